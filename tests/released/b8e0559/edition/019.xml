<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 19</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 19</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1505"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>fylkeit geil bø clin vaecass <choice><abbr>ebresfaˀ</abbr><expan>ebresfaer</expan></choice> aan vaæct bha thunozzge
        <lb/>thaemmsa lith aan lith stutrhei thussboct bægrant cllutput greissno grouscym
        <lb/>cemwut taasbo thessdus qinpistou gantfobaent fillllem brus <choice><abbr>scaelsˀos</abbr><expan>scaelseros</expan></choice> klounross geill
        <lb/>dyneis briwut æindaæ scæ <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> mvrovnt <choice><abbr>⁊</abbr><expan>et</expan></choice> braarun mibhonthoct scønø
        <lb/>grupro dicllaet grhym thynthnethfa qisstham brus dowant nuscont nna dowant
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> tectnun taasi <choice><abbr>⁊</abbr><expan>et</expan></choice> geil
      </p>
    </body>
  </text>
</TEI>
