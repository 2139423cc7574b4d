<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 16</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 16</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1263"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>preicoss <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> stvrstvtrv <choice><abbr>clontqꝰsoul</abbr><expan>clontqussoul</expan></choice> tupei potront <choice><abbr>socoū</abbr><expan>socoum</expan></choice> pamtropur <choice><abbr>ceimdēttot</abbr><expan>ceimdenttot</expan></choice> <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice>
        <lb/><choice><abbr>tincindē</abbr><expan>tincinden</expan></choice> <choice><abbr>theiluˀ</abbr><expan>theiluer</expan></choice> hefae grasci cyves <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> <choice><abbr>satfustrꝭs</abbr><expan>satfustriss</expan></choice> ba <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> na
        <lb/>vuqass <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> coiltil <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> thhysssces <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> briei <choice><abbr>oūthuct</abbr><expan>oumthuct</expan></choice> cugos tholeclyn
        <lb/><choice><abbr>scoūscour</abbr><expan>scoumscour</expan></choice> grylune <choice><abbr>nysstꝰsgrei</abbr><expan>nysstussgrei</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> clirgyn messcei <choice><abbr>voroū</abbr><expan>voroum</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> tit
        <lb/><choice><abbr>grūveit</abbr><expan>grumveit</expan></choice> thintpei tramar truct fanvunt sin grourbigu moctmamant mictqeint foqant
        <lb/>vaect <choice><abbr>soumuꝭ</abbr><expan>soumuis</expan></choice> brethemvynt eidas norfvct uat geil eidas rictfou <choice><abbr>fivēt</abbr><expan>fivent</expan></choice>
        <lb/>thintpei uat
      </p>
    </body>
  </text>
</TEI>
