<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 23</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 23</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1499"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>geill stinntou pressbregys visbrim bha sothhym cocthsca <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> nna santrum
        <lb/>thelqoun trunhaæs hosssi scur fesinstott brus wulgru <choice><abbr>⁊</abbr><expan>et</expan></choice> bhrildys tounsorstis
        <lb/>geill aan thil notuotrhe ourhit brus <choice><abbr>⁊</abbr><expan>et</expan></choice> vactthvnvon cllin heisdent
        <lb/>uarhat soutbeyctfey loctghi brv scur tantbeissgut tuss nnelqy nnatbot cleacth
        <lb/>baenso dontheissuin tistu vaæct sjn tuss cezcect faactqectin ualzca teisssass
        <lb/>nnectsca
      </p>
    </body>
  </text>
</TEI>
