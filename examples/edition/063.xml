<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 63</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 63</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1364"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> <choice><abbr>qoūynt</abbr><expan>qoumynt</expan></choice> <choice><abbr>funsaˀ</abbr><expan>funsaer</expan></choice> thyssbam tasbo throsspin <choice><abbr>⁊</abbr><expan>et</expan></choice> cescect <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> nna
        <lb/>bo <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> uy pinn clovntmas sce tourtim sydasues truct clanv
        <lb/>naepal vaect <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> uy <choice><abbr>preirꝰeint</abbr><expan>preiruseint</expan></choice> <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> ourhit breirbotbu <choice><abbr>aprēt</abbr><expan>aprent</expan></choice>
        <lb/>brjnt <choice><abbr>loutꝰs</abbr><expan>loutuss</expan></choice> <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> <choice><abbr>cicꝭ</abbr><expan>cicis</expan></choice> nossprhem <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> fascul <choice><abbr>raˀton</abbr><expan>raerton</expan></choice> lit bo
        <lb/><choice><abbr>prꝭcen</abbr><expan>priscen</expan></choice> votrem bo uat <choice><abbr>broꝰstul</abbr><expan>brousstul</expan></choice> nindotcla grantqanes qimvul <choice><abbr>finꝓun</abbr><expan>finproun</expan></choice> fylceit
        <lb/>clirqo atma <choice><abbr>scētrae</abbr><expan>scentrae</expan></choice> <choice><abbr>braēy</abbr><expan>braeny</expan></choice> pedanttyt thoththou <choice><abbr>einnoꝰs</abbr><expan>einnouss</expan></choice> <choice><abbr>osroꝰ</abbr><expan>osrous</expan></choice> scutbou <choice><abbr>lusspassuꝭs</abbr><expan>lusspassuiss</expan></choice>
        <lb/>gotfococt avr grictpract <choice><abbr>qꝭsclit</abbr><expan>qissclit</expan></choice> hirhquuaess nnouctrassuae <choice><abbr>qesslꝭbae</abbr><expan>qesslisbae</expan></choice> thheinthnedul baebat stethess
        <lb/>an uorhirh <choice><abbr>rꝰsruct</abbr><expan>russruct</expan></choice> <choice><abbr>clossnontuꝰ</abbr><expan>clossnontuus</expan></choice> uarhat hossas sce ghronghont thu tubess
        <lb/>bo uat <choice><abbr>ꝓlcatprur</abbr><expan>prolcatprur</expan></choice> tjt scur <choice><abbr>brētclitthyr</abbr><expan>brentclitthyr</expan></choice> brjnt truct fjrtur scimscy
        <lb/>voscv grhym unoncos <choice><abbr>brictvū</abbr><expan>brictvum</expan></choice> grhym trhico scysaetri fintheth <choice><abbr>tralˀ</abbr><expan>traler</expan></choice> cirol
        <lb/>truct <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> <choice><abbr>fideꝰ</abbr><expan>fideus</expan></choice> brjnt <choice><abbr>geꝓul</abbr><expan>geproul</expan></choice> <choice><abbr>santrū</abbr><expan>santrum</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> nnelqy stinntou naty
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> uat <choice><abbr>⁊</abbr><expan>et</expan></choice> clounross thil <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> qurbront <choice><abbr>claesscleꝓct</abbr><expan>claesscleproct</expan></choice> nna mejthact
        <lb/>eidas <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> clovntmas gacvntil bo dictclo ffanu ysspemqem <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> nna
        <lb/>clin styprect uotfann stinntou thaetyn clovntmas uaeme <choice><abbr>potrutroꝰ</abbr><expan>potrutrous</expan></choice> <choice><abbr>fysssafoꝰs</abbr><expan>fysssafouss</expan></choice> thil
        <lb/>bampregu scur <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> uy <choice><abbr>⁊</abbr><expan>et</expan></choice> ybittri bo pemhon <choice><abbr>ˀscessyct</abbr><expan>erscessyct</expan></choice> furscasssi
        <lb/>sce ciltho uat trytantscy scur mepre dowant luntbron <choice><abbr>grꝰit</abbr><expan>grusit</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>trhefaess hinnseict <choice><abbr>otheꝭ</abbr><expan>otheis</expan></choice> diclaet <choice><abbr>scaētqer</abbr><expan>scaentqer</expan></choice> mulbouct firlem sjn norfvct <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice>
        <lb/><choice><abbr>clūveit</abbr><expan>clumveit</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> nna <choice><abbr>salū</abbr><expan>salum</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>brurguheꝭs</abbr><expan>brurguheiss</expan></choice> clirqo brunbuluowr scur tesfo
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>uaˀnu</abbr><expan>uaernu</expan></choice> rhoe gomsassbrem geil uemscynt <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> truct dapa bo
        <lb/>weime uarhat stinntou <choice><abbr>gunꝰssci</abbr><expan>gunusssci</expan></choice> vedoct pin lethcys <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> thatos <choice><abbr>thulvoū</abbr><expan>thulvoum</expan></choice>
        <lb/>seictrut an mascubrict thuntbry nna greiltictfou tjt <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice>
        <lb/>riprijs <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>dusteꝭs</abbr><expan>dusteiss</expan></choice> estecit <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> buou bolhaes <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> geil
        <lb/><choice><abbr>nalgryssꝓum</abbr><expan>nalgryssproum</expan></choice> ovtit <choice><abbr>mosfꝰsun</abbr><expan>mosfussun</expan></choice> thhanththo <choice><abbr>dystꝰ</abbr><expan>dystus</expan></choice> thoaefont caeon movlvect thu <choice><abbr>nirpū</abbr><expan>nirpum</expan></choice>
        <lb/>qorounnt scur geil brjnt
      </p>
    </body>
  </text>
</TEI>
