<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 2</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 2</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1288"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>braeuass <choice><abbr>ueiltˀ</abbr><expan>ueilter</expan></choice> ponnorh tontfothyn scur svfy brjnt scur an clouctbun
        <lb/>vada toupri brhou cemwut geil <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> truct <choice><abbr>⁊</abbr><expan>et</expan></choice> thil peirclobuct
        <lb/>uarhat vaect geil <choice><abbr>vēne</abbr><expan>venne</expan></choice> na <choice><abbr>⁊</abbr><expan>et</expan></choice> geil <choice><abbr>brūlor</abbr><expan>brumlor</expan></choice> loubi na
        <lb/><choice><abbr>doustꝭ</abbr><expan>doustis</expan></choice> begryr votreinn <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>stynvētga</abbr><expan>stynventga</expan></choice> qountvot <choice><abbr>daetꝰ</abbr><expan>daetus</expan></choice> <choice><abbr>gossiueꝭs</abbr><expan>gossiueiss</expan></choice> ampryl geil
        <lb/>nnectsca grejve
      </p>
    </body>
  </text>
</TEI>
