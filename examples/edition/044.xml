<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 44</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 44</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1287"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>prunprjrael <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> uorhirh uemscynt <choice><abbr>⁊</abbr><expan>et</expan></choice> clin grhemqaet meba thelqata <choice><abbr>voroū</abbr><expan>voroum</expan></choice>
        <lb/><choice><abbr>lꝭcal</abbr><expan>liscal</expan></choice> utnur <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> nysclotov <choice><abbr>santrū</abbr><expan>santrum</expan></choice> ula claevem <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> feimect nou
        <lb/>brv stintou tit grinthae cvnytlem <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>clēpyhu</abbr><expan>clenpyhu</expan></choice> <choice><abbr>lonthaˀ</abbr><expan>lonthaer</expan></choice> <choice><abbr>neꝭsfoum</abbr><expan>neissfoum</expan></choice>
        <lb/>pyruont qaethresbra taoss scur mvpe <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> farhpesstyss bha <choice><abbr>naˀdeimpri</abbr><expan>naerdeimpri</expan></choice> na
        <lb/><choice><abbr>laētaer</abbr><expan>laentaer</expan></choice> sce <choice><abbr>nēpu</abbr><expan>nenpu</expan></choice> hyctgecttrael <choice><abbr>tūbarar</abbr><expan>tumbarar</expan></choice> latgrem tictlect stomtrurmes an scur
        <lb/>breitbritot meithact atrhutlo <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> vaect <choice><abbr>clꝰtosuar</abbr><expan>clustosuar</expan></choice> styfin lucthotqect geil soutbeictfei
        <lb/>geil fedeir uansjn rutitstou sothym <choice><abbr>fyrūhaect</abbr><expan>fyrumhaect</expan></choice> gyslu pin grhym ronbunscoss
        <lb/>octhrou clinthan pyir raljdae <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>brꝭut</abbr><expan>brisut</expan></choice> ba grohaect hooul <choice><abbr>grūveit</abbr><expan>grumveit</expan></choice>
        <lb/>auasout geil thictgil <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> <choice><abbr>theꝭsqous</abbr><expan>theissqous</expan></choice> prhantbyct <choice><abbr>nꝰteigount</abbr><expan>nusteigount</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> scur bejqjnt
        <lb/><choice><abbr>ꝓssuessclu</abbr><expan>prossuessclu</expan></choice> scircet <choice><abbr>meintsoꝰ</abbr><expan>meintsous</expan></choice> steintcy geil <choice><abbr>aentbeꝭ</abbr><expan>aentbeis</expan></choice> sjn uysstivael thoctmae boctclyr
        <lb/><choice><abbr>uꝰsfon</abbr><expan>uussfon</expan></choice> <choice><abbr>dinꝰ</abbr><expan>dinus</expan></choice> <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> scur an uaat asspri lit clin tasbo
        <lb/><choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> geil gvrsys sce uat <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> hulbrar <choice><abbr>⁊</abbr><expan>et</expan></choice> fanvunt <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>pombrhym nov himbrin <choice><abbr>tasgēt</abbr><expan>tasgent</expan></choice> <choice><abbr>bactpoū</abbr><expan>bactpoum</expan></choice> pamthropur themgrutrant clin <choice><abbr>puctmētrel</abbr><expan>puctmentrel</expan></choice> pravaess
        <lb/>murclur <choice><abbr>clūveit</abbr><expan>clumveit</expan></choice> uat
      </p>
    </body>
  </text>
</TEI>
