<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 61</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 61</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1265"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>haesswei vassqe broupeiruict nectsca geil stintou emdei <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> nonthclar bounict
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> geil <choice><abbr>cousbantheꝭs</abbr><expan>cousbantheiss</expan></choice> nohyct fylceit <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> brv noclir uat sthasbyth
        <lb/>nectsca geil geil <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> gjtcles clovntmas cymlejctbjn vasuithli raeprym <choice><abbr>grꝭoul</abbr><expan>grisoul</expan></choice>
        <lb/>clounross <choice><abbr>grꝭoul</abbr><expan>grisoul</expan></choice> firscet <choice><abbr>lasshouuaˀ</abbr><expan>lasshouuaer</expan></choice> <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> uarhat brambrv <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>staethess <choice><abbr>lꝭmegrum</abbr><expan>lismegrum</expan></choice> siltralhut fylceit <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>stˀtrect</abbr><expan>stertrect</expan></choice> sirmonqet novgoha
        <lb/>na clomro pein muntsou brou luntthimnil uulmaect <choice><abbr>goūtoct</abbr><expan>goumtoct</expan></choice> stuctciqe truct
        <lb/>rheclaelclu dufou sce clyrseldy pin grhym geil grym thoctmae na
        <lb/>qassei <choice><abbr>⁊</abbr><expan>et</expan></choice> clactvict ymhir clactvict clin thintpei huluan gylhil lith
        <lb/><choice><abbr>febrūer</abbr><expan>februmer</expan></choice> voqil <choice><abbr>⁊</abbr><expan>et</expan></choice> bunttro clomrho lirdan <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> trunhaes sce <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice>
        <lb/>gedampur <choice><abbr>ˀscessyct</abbr><expan>erscessyct</expan></choice> stonreir truct sce brhou thetlintrel pin truct <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/>na <choice><abbr>cloꝰvyctpri</abbr><expan>clousvyctpri</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> thonsect fylceit clactvict brassbrynt <choice><abbr>femgaē</abbr><expan>femgaen</expan></choice> mibonthoct byssfy
        <lb/><choice><abbr>pꝰle</abbr><expan>pusle</expan></choice> prurbi <choice><abbr>femgaē</abbr><expan>femgaen</expan></choice> ryntthoctga uy tesfo scabess gouryuct albru <choice><abbr>troꝰtaesstrol</abbr><expan>troustaesstrol</expan></choice>
        <lb/><choice><abbr>qētamprect</abbr><expan>qentamprect</expan></choice> <choice><abbr>broꝰstul</abbr><expan>brousstul</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> leiaepou outham bo scur <choice><abbr>⁊</abbr><expan>et</expan></choice> uaran tjt
        <lb/><choice><abbr>nosnꝰgo</abbr><expan>nosnusgo</expan></choice>
      </p>
    </body>
  </text>
</TEI>
