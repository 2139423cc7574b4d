<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 25</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 25</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1291"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> <choice><abbr>salū</abbr><expan>salum</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> uy gotryctbym reintgut thomo eidas <choice><abbr>aēmimbo</abbr><expan>aenmimbo</expan></choice>
        <lb/>clounross <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> dovant theimroutro styprect femsor emfol na <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> tvcloss
        <lb/>unstigrar thynve <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> uysstivael <choice><abbr>nēpu</abbr><expan>nenpu</expan></choice> vaect uy <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> breioct <choice><abbr>clyprꝭssos</abbr><expan>clyprisssos</expan></choice>
        <lb/>preintgreimstei ouctstunt <choice><abbr>romē</abbr><expan>romen</expan></choice> ba <choice><abbr>prilaestēt</abbr><expan>prilaestent</expan></choice> clatamos <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> grhemqaet clin <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice>
        <lb/>preuounnt nna bundesspe cemvut <choice><abbr>⁊</abbr><expan>et</expan></choice> sjn <choice><abbr>stucaerqē</abbr><expan>stucaerqen</expan></choice> classras pedasshel <choice><abbr>cleilqoꝰ</abbr><expan>cleilqous</expan></choice>
        <lb/>thintaso bo <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> qictge thorsca peyn nna pinn nna <choice><abbr>gathꝰga</abbr><expan>gathusga</expan></choice>
        <lb/>scur <choice><abbr>meꝭlae</abbr><expan>meislae</expan></choice> <choice><abbr>rꝭsyn</abbr><expan>rissyn</expan></choice> nasmo lith qounntvot prhimstat thessdour clin trhouolgan
        <lb/>mejthact thauun <choice><abbr>femgaē</abbr><expan>femgaen</expan></choice> nectsca <choice><abbr>brētlat</abbr><expan>brentlat</expan></choice> fjrtur <choice><abbr>clelnoꝰs</abbr><expan>clelnouss</expan></choice> gomsunt latoulcim founhaessclem
        <lb/>hugrounth gruclas uaeme pjpj <choice><abbr>⁊</abbr><expan>et</expan></choice> haecttrhorh vocthno <choice><abbr>⁊</abbr><expan>et</expan></choice> matra gomsunt
        <lb/><choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> <choice><abbr>pafꝰsfꝰ</abbr><expan>pafussfus</expan></choice> scosthact qontroct na thactuat <choice><abbr>gaētclictua</abbr><expan>gaentclictua</expan></choice> stemmect graegomqu sce
        <lb/>nnelqy batqaess votraem scyfoct <choice><abbr>nūgeintbar</abbr><expan>numgeintbar</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> gremqaet ebaet scur munthsath
        <lb/>geil <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> geil bo <choice><abbr>gilthouctbˀ</abbr><expan>gilthouctber</expan></choice> tjt <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> <choice><abbr>hꝭsfen</abbr><expan>hissfen</expan></choice> staelqe sacei
        <lb/><choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> tjt an sjn treimmvr dovant <choice><abbr>itgasꝓ</abbr><expan>itgaspro</expan></choice> cluntthes <choice><abbr>falgˀoct</abbr><expan>falgeroct</expan></choice> latgrem
        <lb/>dyntbrein diclaet <choice><abbr>gaētclictua</abbr><expan>gaentclictua</expan></choice> <choice><abbr>grymsacꝰ</abbr><expan>grymsacus</expan></choice> cytgribreit ueitacto dedeir staclaeuae na bo
        <lb/>fovov <choice><abbr>hˀtir</abbr><expan>hertir</expan></choice> grultelmae na vuqass datscym hyngrictcet uamtrinsto <choice><abbr>sꝰi</abbr><expan>susi</expan></choice> <choice><abbr>dotraēnon</abbr><expan>dotraennon</expan></choice>
        <lb/>geil dapa feca grhym cluntthes na qountvot truct <choice><abbr>grūqei</abbr><expan>grumqei</expan></choice> <choice><abbr>mꝭstessrom</abbr><expan>misstessrom</expan></choice>
        <lb/>eintv pravaess <choice><abbr>yssnꝰs</abbr><expan>yssnuss</expan></choice> batqaess <choice><abbr>salū</abbr><expan>salum</expan></choice> sthethnu thoctmae thictgil scur tu
        <lb/>stectcysboss scur sce qompom <choice><abbr>bunstimcēt</abbr><expan>bunstimcent</expan></choice> pombrhym goctu sjn <choice><abbr>nirpū</abbr><expan>nirpum</expan></choice> <choice><abbr>clꝰsca</abbr><expan>clussca</expan></choice>
        <lb/>coqeham mepre bo hossgrant tructcu <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> dintmalthos uaeme <choice><abbr>relnū</abbr><expan>relnum</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>nithebrhoss victclo uuryssith
      </p>
    </body>
  </text>
</TEI>
