<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 3</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 3</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1431"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> thoctmae hefae eidas uunttouctum nna scur <choice><abbr>brutsē</abbr><expan>brutsen</expan></choice> brhethess grasci
        <lb/>brus sictlut premnaa dythaesqeil hefae <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> grempas nov poutfasscor vaecass
        <lb/>scaelhont uij truct nenscy tasi thictgil boctclyr scincinthbrocth geil geil
        <lb/>nna pravaess bø trhefaess batqaess vuqass hefae <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> reisspreat <choice><abbr>trimgꝭaect</abbr><expan>trimgisaect</expan></choice>
        <lb/>clay thil somhot geill savacthqyr <choice><abbr>clomē</abbr><expan>clomen</expan></choice> truct passgril <choice><abbr>grˀin</abbr><expan>grerin</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>chimbrin paantyt
      </p>
    </body>
  </text>
</TEI>
