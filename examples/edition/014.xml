<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 14</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 14</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1428"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>dapa peyn uat <choice><abbr>rꝭde</abbr><expan>risde</expan></choice> tuss preitpralwu <choice><abbr>yssnꝰs</abbr><expan>yssnuss</expan></choice> dosfamrovr nenscy nyctgøuntnes
        <lb/>bactbynstou clvcv montsuntcict <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> fintheth nov cintfess <choice><abbr>⁊</abbr><expan>et</expan></choice> geil
        <lb/>vaæct ossuouss mjctpaesu thenbrar haecttrhorh brholfoulta <choice><abbr>pirbē</abbr><expan>pirben</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> tuss pinn
        <lb/>troumess <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> ebaact munalsthu unoncos uirscaeua <choice><abbr>gructetcꝭ</abbr><expan>gructetcis</expan></choice> nna gettrhe
        <lb/>dicllaet thulvoum peyn sjn aan geil votrem lestriktqir <choice><abbr>stˀtrect</abbr><expan>stertrect</expan></choice> tjt
        <lb/>cutu <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> clovntmas <choice><abbr>uutꝰcar</abbr><expan>uutuscar</expan></choice> grasci grhym dowant brossstijn <choice><abbr>pirstaspraēt</abbr><expan>pirstaspraent</expan></choice> thuntbry
        <lb/><choice><abbr>ceꝭsfo</abbr><expan>ceissfo</expan></choice> pravaess loubrou dapa uij <choice><abbr>qictscˀmant</abbr><expan>qictscermant</expan></choice> nna thil sjn clay
        <lb/>ueimprhit vaæct an thu stinntou uaeme ffeca dovonn stournnal scur
        <lb/>grumveit mejthact grapoul nuscont galtheir alneilffal nnyssde buou geil scur
        <lb/>bhoungin gupount brjnt stauulsi scur hjro uij ybraentthy lith gremvej
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> brhou brhonynto <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> tuss uussfon gouniss skur
        <lb/>brhou cleiimmict bryfe lvtovr metrjr <choice><abbr>nētsim</abbr><expan>nentsim</expan></choice> latestrei nna cllirqo <choice><abbr>hꝭsvict</abbr><expan>hissvict</expan></choice>
        <lb/>lith clovntmas ryrovt geill <choice><abbr>treictnēni</abbr><expan>treictnenni</expan></choice> <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> corant <choice><abbr>dethꝭ</abbr><expan>dethis</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> quctdinon
        <lb/><choice><abbr>gathꝰga</abbr><expan>gathusga</expan></choice> ispre <choice><abbr>broꝰtor</abbr><expan>broustor</expan></choice> claevem vobry uat <choice><abbr>naclˀdem</abbr><expan>naclerdem</expan></choice> tuhytveyn clvcv <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>ponnorh clirqo stontgres
      </p>
    </body>
  </text>
</TEI>
