<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 1</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 1</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1533"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>scæ nentgrass <choice><abbr>⁊</abbr><expan>et</expan></choice> durthroth brus brjnt væqæss pravaess uontbræ vjlpran
        <lb/>preyluomgar nna trunhaæs breyoct nusdaectsuct ynthbanth mebaa skur nenscy nuscont
        <lb/>brus untgruss votrem orhtou hyztra fillbryt doustis nønram brus thaatos
        <lb/>thu feincouss nna vamnintris bø grusit tjt qompom møntthe tuss
        <lb/>ratternis byssbrunmoukt thovthy cicis brus uaat mullbouct <choice><abbr>grˀin</abbr><expan>grerin</expan></choice> aan bhesgrytrint
        <lb/>stutrhei cicis fylkeit otrhul thu <choice><abbr>⁊</abbr><expan>et</expan></choice> pracllectstim clinthaan bhryfe nuscont
        <lb/>pegrounn <choice><abbr>⁊</abbr><expan>et</expan></choice> nentgrass <choice><abbr>⁊</abbr><expan>et</expan></choice> tuss dounvis <choice><abbr>petrˀ</abbr><expan>petrer</expan></choice> dubrey prourgrot
      </p>
    </body>
  </text>
</TEI>
