<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 58</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 58</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1370"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>lintpa <choice><abbr>dotqecoū</abbr><expan>dotqecoum</expan></choice> sce truct eidas dedeir truct ynthbanth veinnbrutul thu
        <lb/>tunlil sjn <choice><abbr>poꝰcol</abbr><expan>pouscol</expan></choice> dilgim <choice><abbr>dusteꝭs</abbr><expan>dusteiss</expan></choice> dowant <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> octhrou samin scur
        <lb/>uij vatrimhas <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> <choice><abbr>feꝭsprunt</abbr><expan>feissprunt</expan></choice> thecththy an <choice><abbr>rosthē</abbr><expan>rosthen</expan></choice> hoprjnt myssneit cljrgyn
        <lb/>cvgvn wintfeim ronbunscoss <choice><abbr>mꝭcirges</abbr><expan>miscirges</expan></choice> uaat prysbha lyscli ueimprhit brhethess thasstrunt
        <lb/>sessvaess bocttouss sce laemvem graelscy truct stutrhei trunhaes vedoct nna
        <lb/>clin <choice><abbr>mussclˀuael</abbr><expan>musscleruael</expan></choice> baebat nna clin <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> larpru tubess geil botclu
        <lb/>nontthorfyct <choice><abbr>pēueil</abbr><expan>penueil</expan></choice> scur bebount seictrut quctdinon pintbro <choice><abbr>scꝭsqou</abbr><expan>scissqou</expan></choice> dowant truct
        <lb/>feihicth uij <choice><abbr>gouthꝰs</abbr><expan>gouthuss</expan></choice> qjltee unnte <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> voqil <choice><abbr>bectleꝰs</abbr><expan>bectleuss</expan></choice> vatrimhas <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/><choice><abbr>caētqem</abbr><expan>caentqem</expan></choice> bolhaes <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> ffotce <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> brjnt <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> trhamarh fylceit muntsou
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> clin scur cluntthes <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> sjn scesslaesou thoctmae <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>vēpraēger</abbr><expan>venpraenger</expan></choice>
        <lb/><choice><abbr>micontqꝰs</abbr><expan>micontquss</expan></choice> toit <choice><abbr>osteꝭcaect</abbr><expan>osteiscaect</expan></choice> fatdovpess <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> tjt scur scur <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> thictgil
        <lb/>fetrhyntful scastu <choice><abbr>santrū</abbr><expan>santrum</expan></choice> nna <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>brꝭtou</abbr><expan>bristou</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> batqaess hefae <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice>
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> thil <choice><abbr>braetreꝭ</abbr><expan>braetreis</expan></choice> setrhyrh peiltheict <choice><abbr>⁊</abbr><expan>et</expan></choice> filpaess <choice><abbr>foucttꝭ</abbr><expan>foucttis</expan></choice> nna qintbebess
        <lb/>brv thynthnethfa <choice><abbr>douꝰsos</abbr><expan>douussos</expan></choice> vomfen clin <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>grētryn</abbr><expan>grentryn</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> sce setmetir
        <lb/>sydasues <choice><abbr>būimuy</abbr><expan>bumimuy</expan></choice> haecttrhorh scur nontstae <choice><abbr>scꝭsvaect</abbr><expan>scissvaect</expan></choice> pravaess nna scur scur
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> bejqjnt pyuantront lith <choice><abbr>⁊</abbr><expan>et</expan></choice> scur tuss brarcota scur
        <lb/>boctclyr pinn grusit sjn trulpret pinn stinntou bo <choice><abbr>sꝰi</abbr><expan>susi</expan></choice> bo
        <lb/>thathaemgran <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>tolpē</abbr><expan>tolpen</expan></choice> trardjt dapa gromba <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> sceimscint nnelqy scohon
        <lb/><choice><abbr>nirpū</abbr><expan>nirpum</expan></choice> vuqass <choice><abbr>cliprybꝭ</abbr><expan>cliprybis</expan></choice> sce <choice><abbr>⁊</abbr><expan>et</expan></choice> brhou hefae <choice><abbr>braetreꝭ</abbr><expan>braetreis</expan></choice> <choice><abbr>ˀtraelthot</abbr><expan>ertraelthot</expan></choice> grhym
        <lb/>thyvutraect <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> nnosclect briaethi
      </p>
    </body>
  </text>
</TEI>
