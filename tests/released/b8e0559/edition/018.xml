<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 18</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 18</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1405"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>scutꝓdout</abbr><expan>scutprodout</expan></choice> fjrtur scur <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> tyuen <choice><abbr>⁊</abbr><expan>et</expan></choice> hytscetrhy <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> geil <choice><abbr>fotlꝭnam</abbr><expan>fotlisnam</expan></choice>
        <lb/>vumvutou grjqo tjt <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> lith stosgaehect grhym brjnt volcleirh truct
        <lb/><choice><abbr>gactleveꝭs</abbr><expan>gactleveiss</expan></choice> braeuass qysstrur vaect <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> sthaelqe <choice><abbr>stytrabū</abbr><expan>stytrabum</expan></choice> clounross sovntcoct scur
        <lb/>pribraaetgor mejthact scontrhe <choice><abbr>clamprꝭs</abbr><expan>clampriss</expan></choice> <choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> uy towpi ympra
        <lb/>ba hefae begrant montsuntcict scur
      </p>
    </body>
  </text>
</TEI>
