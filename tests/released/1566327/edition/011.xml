<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 11</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 11</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1350"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>geil fascul fylceit lintgect scur tuss <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> sotli gupount brupre
        <lb/>lith <choice><abbr>hountbrꝭtur</abbr><expan>hountbristur</expan></choice> sectbolgjm ralprej brhou thuctfutteir beictuae <choice><abbr>byntbraepoꝰ</abbr><expan>byntbraepous</expan></choice> loubrou <choice><abbr>neꝭsfoum</abbr><expan>neissfoum</expan></choice>
        <lb/>vuqass stemcejct <choice><abbr>grugraētbat</abbr><expan>grugraentbat</expan></choice> nov <choice><abbr>scosclaˀtraem</abbr><expan>scosclaertraem</expan></choice> uy nna djhettha sjn scur
        <lb/>thu guctmar <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> grasci anontto
      </p>
    </body>
  </text>
</TEI>
