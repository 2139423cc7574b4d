<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 15</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 15</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1307"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>brontscjbrou <choice><abbr>⁊</abbr><expan>et</expan></choice> an thiue thyctbrygit hectge <choice><abbr>scētrae</abbr><expan>scentrae</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> clin scur
        <lb/>prunngrinntdeinn dowant <choice><abbr>firꝰ</abbr><expan>firus</expan></choice> <choice><abbr>qētamprect</abbr><expan>qentamprect</expan></choice> <choice><abbr>hutuˀ</abbr><expan>hutuer</expan></choice> tjt <choice><abbr>hounttopꝰ</abbr><expan>hounttopus</expan></choice> fylceit clvcv calclouhun
        <lb/>prytoss larpru nov <choice><abbr>ceimdēttot</abbr><expan>ceimdenttot</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> eidas predu daemgrount uy clounross
        <lb/>ba <choice><abbr>relnū</abbr><expan>relnum</expan></choice> <choice><abbr>vꝭbrim</abbr><expan>visbrim</expan></choice> brv <choice><abbr>essscꝭsal</abbr><expan>essscissal</expan></choice> <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> uy <choice><abbr>vˀluct</abbr><expan>verluct</expan></choice>
      </p>
    </body>
  </text>
</TEI>
