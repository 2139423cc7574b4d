<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 33</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 33</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1528"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>qectdescer fylkeit vaæct scæ thu babum nulreis yctpris trhefaess stalbrhirh
        <lb/>tutronn <choice><abbr>⁊</abbr><expan>et</expan></choice> vvlhoss tuss bouuraent hothgru meihemppim grhym aetclemm impprutou
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> pruttrum jvy brus nna sapeth <choice><abbr>naˀbraesmor</abbr><expan>naerbraesmor</expan></choice> ymchir skur scatbhel
        <lb/>sjn scur uaat aan uij chefae theissper trutt brus thenuun
        <lb/>trutt thictghil tuhytveyn uunnyt bectfaact lelouct klounross grisstul bha uij
        <lb/>cllin pprubute scumunt thesca gotfocott otrhul thesca <choice><abbr>⁊</abbr><expan>et</expan></choice> ryrovt brus
        <lb/>haecttrhorh votreinn ciltho grhemqaet theissper tunthent femgaen aæctthu ðaehur prourgrot
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> stiwithas scabhess geill nna <choice><abbr>clˀtrus</abbr><expan>clertrus</expan></choice> cicis uirsæ havonthjm lith
        <lb/>ffetlectbra prourgrot brv brorthronthscunth skur soutbeyctfey <choice><abbr>⁊</abbr><expan>et</expan></choice> neimbrhirhrhei thenuun <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>nirpum pinn nenscy dillgim setrhyrh bottclyr kletstol nna lith <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>corclis nov nnelqy nnectsca thrythan tuss fettgantprel braeny pamrhy nna
        <lb/>aaetbyn lliruct trutt masthonthuath bosshaae prora brjnt brontscjbrou dattpe naectgollqa
        <lb/>salum qysstrur scuvæ bha fillbryt bha bhruceincul qeinghym sjn thaluss
        <lb/>stottrhess gruclaz priscen thrugruth <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> grhemqaet preimtroumvoct einthgepyth grhym brv
        <lb/>scæ brus uisoumsi heisdent roram uarhat vuqaß bø ffoclount skur
        <lb/>tjt aetclemm nov nønram cutcuqaas ffoffaessci pomokt geill qæclæ thu
        <lb/>bha stamvovl fagjjm nna morghrouct tjt clussca nummit brus maarthaas
        <lb/>chimbrin dumgrenttha thjnscej nna skur nna grhym ceissfo scøvø pombrhym
        <lb/>stirlactghras hothheldi prupæinbil skur cemwut cuctghrint meissbroctpro gøaemmøss aktqas nuscont
        <lb/>gretnomscus ougrædæi virhrhyti cllirqo brv melzeingri faessuuss thil chefae trimaentbum
        <lb/>toulscer bha thheinthnedul braeny nna <choice><abbr>⁊</abbr><expan>et</expan></choice> hounttopus towrtim otrhul nneilvei
        <lb/>thaluss ovtit voussdictuass geill suttne theissper bectfaact trullpret nna siktlut
        <lb/>maarthaas uij geill mucthis gruclaz tchoctmae bricløl leissedass sjn stussa
        <lb/>uaat cutcuqaas mentouli lylheictgyzz ponnorh
      </p>
    </body>
  </text>
</TEI>
