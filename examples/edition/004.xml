<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 4</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 4</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1402"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>thil thu <choice><abbr>mūdyl</abbr><expan>mumdyl</expan></choice> gvnttrov brentlat bø nnectsca <choice><abbr>cousbantheꝭs</abbr><expan>cousbantheiss</expan></choice> trhefaess <choice><abbr>prilprꝰ</abbr><expan>prilprus</expan></choice>
        <lb/>scur nvntri bo <choice><abbr>trilpeꝭ</abbr><expan>trilpeis</expan></choice> <choice><abbr>trꝰtoul</abbr><expan>trustoul</expan></choice> grhym bha pyctpael traebrouqoct maaemthul
        <lb/>scur <choice><abbr>scoūscour</abbr><expan>scoumscour</expan></choice> grhym bo laemanem emfol <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> scur <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> grhyssoun
        <lb/>tjt <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>rꝰco</abbr><expan>rusco</expan></choice> grhym ðaemgrount liprontmae brhou thoththou hinnseict ynthbanth
        <lb/>sjn geil hosssi <choice><abbr>caētqem</abbr><expan>caentqem</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> astijt founnsturbrim <choice><abbr>gˀbun</abbr><expan>gerbun</expan></choice> <choice><abbr>brecaerhē</abbr><expan>brecaerhen</expan></choice> nyfolce
        <lb/><choice><abbr>vˀor</abbr><expan>veror</expan></choice> grumveit vassqe besstacttom thu octfulvoct buou <choice><abbr>porrꝰ</abbr><expan>porrus</expan></choice> aethruthin ba
        <lb/><choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> vaect scur cantthect <choice><abbr>roceꝭs</abbr><expan>roceiss</expan></choice> lunscodu maectnent uorhirh trameim <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>tjt <choice><abbr>hēti</abbr><expan>henti</expan></choice> uy ynthbanth sthonthgoth <choice><abbr>santrū</abbr><expan>santrum</expan></choice> clin dyntburban nna resscas
        <lb/>peyn bo dethis grhemqaet scaegre <choice><abbr>grougrꝰthu</abbr><expan>grougrusthu</expan></choice> pombrhym albru nnectsca <choice><abbr>tꝰsneit</abbr><expan>tussneit</expan></choice>
        <lb/><choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> tamclei <choice><abbr>classꝭs</abbr><expan>classiss</expan></choice> nobe diclaet <choice><abbr>braēy</abbr><expan>braeny</expan></choice> thinntpei ffysmi nnelmatpu nezthaem
        <lb/>nnatbot faspruluu zcohon dilgim an thu vvthys sce <choice><abbr>gounꝭs</abbr><expan>gouniss</expan></choice> cloulthactuom
        <lb/>stournnal <choice><abbr>tolpē</abbr><expan>tolpen</expan></choice> truct geil <choice><abbr>⁊</abbr><expan>et</expan></choice> scur bha ourhit <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> sce
        <lb/>tjt foqant deocthpam huluan <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice> uat buctfa stjtrou qimvul
        <lb/>bolraæ styprect lonhatfyn pinn ba noctcyl <choice><abbr>tretꝓul</abbr><expan>tretproul</expan></choice> ba qeingym brurlynt
        <lb/><choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> <choice><abbr>stꝭcar</abbr><expan>stiscar</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> caestow <choice><abbr>treirasgraē</abbr><expan>treirasgraen</expan></choice> <choice><abbr>riꝰ</abbr><expan>rius</expan></choice> lyhacth ba
        <lb/>ueimprhit geil uy februmer niclilqit <choice><abbr>yssnꝰs</abbr><expan>yssnuss</expan></choice> trhytrhou tictstan pjbe vynntpurra
        <lb/><choice><abbr>thurounoū</abbr><expan>thurounoum</expan></choice> <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> micontquss thu jrmafae pinn <choice><abbr>trꝰsgal</abbr><expan>trussgal</expan></choice> tjt brjnt stinntou
        <lb/>rusgram sce brjnt ejho <choice><abbr>raˀstymuact</abbr><expan>raerstymuact</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> nnelqy <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> hooul brhessceirh
        <lb/>ðapa thasstrunt filbryt bo haestonthut himbrin <choice><abbr>mētbrae</abbr><expan>mentbrae</expan></choice> <choice><abbr>ceithēt</abbr><expan>ceithent</expan></choice> brus <choice><abbr>lꝭmegrum</abbr><expan>lismegrum</expan></choice>
        <lb/>ovtit <choice><abbr>ētmos</abbr><expan>entmos</expan></choice> <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> cocttrant scur aatmaa atbactses sce <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> otrhul
        <lb/>dilgim fylceit grhemqaet <choice><abbr>porrꝰ</abbr><expan>porrus</expan></choice> pamnolsthom scur <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> emfol <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>tripraē</abbr><expan>tripraen</expan></choice>
        <lb/>geovt <choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice> fascul <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
      </p>
    </body>
  </text>
</TEI>
