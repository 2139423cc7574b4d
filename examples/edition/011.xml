<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 11</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 11</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1319"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>ponnorh <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> sotli <choice><abbr>brꝭsva</abbr><expan>brissva</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> an <choice><abbr>hountsatscaē</abbr><expan>hountsatscaen</expan></choice> clefu <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>traelgroct pein varthi <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> loubrou lourhae clvcv <choice><abbr>trꝭsdaebum</abbr><expan>trissdaebum</expan></choice> edj peirclobuct
        <lb/>lourhae an <choice><abbr>togeꝭ</abbr><expan>togeis</expan></choice> <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> scilgout <choice><abbr>hꝰgranua</abbr><expan>husgranua</expan></choice> qesga gjtcles ba cuctgrint
        <lb/>teictsin grirtann uat lela <choice><abbr>seictꝓ</abbr><expan>seictpro</expan></choice> reclin sce buou brjnt stinntou
        <lb/>clounross scosssteim <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> bundesspe clanint reictpret qictge qounntvot hefae <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>ꝓctcil</abbr><expan>proctcil</expan></choice> pein <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>gintsammoū</abbr><expan>gintsammoum</expan></choice> thu nna praemdu doutclubri doutclubri prysba
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> vomti haleount tethact lit ourhit <choice><abbr>dyneꝭ</abbr><expan>dyneis</expan></choice> lith thunthcli <choice><abbr>gurprentdeꝭs</abbr><expan>gurprentdeiss</expan></choice>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> na muntsou scur sce meitgrhae <choice><abbr>nagꝭgru</abbr><expan>nagisgru</expan></choice> qeigreves uy sysbobor
        <lb/>theincei thiba brhou <choice><abbr>rapaē</abbr><expan>rapaen</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> sin preihuntfym pravaess bo <choice><abbr>clēpyhu</abbr><expan>clenpyhu</expan></choice>
        <lb/>nnectsca gjtcles <choice><abbr>braēy</abbr><expan>braeny</expan></choice> nna scur brvnscy asnytlei sovntcoct thu <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/>vasquct <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>dūuuct</abbr><expan>dumuuct</expan></choice> netthina nov <choice><abbr>ꝰpru</abbr><expan>uspru</expan></choice> scur geil luclu
        <lb/><choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice> <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> <choice><abbr>aprēt</abbr><expan>aprent</expan></choice> <choice><abbr>paētbarol</abbr><expan>paentbarol</expan></choice> <choice><abbr>uttalqꝭ</abbr><expan>uttalqis</expan></choice> dutj thil nov an <choice><abbr>fynminqē</abbr><expan>fynminqen</expan></choice>
        <lb/>morgim hinnseict scur golou <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>cleilqoꝰ</abbr><expan>cleilqous</expan></choice> atbactses trhefaess seictrut tigrahil
        <lb/>lith eidas <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> dapa <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> <choice><abbr>greictˀ</abbr><expan>greicter</expan></choice> nyntintso <choice><abbr>⁊</abbr><expan>et</expan></choice> qoutry <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>nna <choice><abbr>qꝭsclit</abbr><expan>qissclit</expan></choice> teictsin uy <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> ynthbanth vvthys <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> larpru fagjjm
        <lb/>dyntbrein geil <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> sjn vaect guot breilci trhefaess hothgru nna
        <lb/>sconntpofeinnt an <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> vaect dilgim tjt clinthan nnelqy guot bectfact
        <lb/>breictqo grotcactvunt bromscir sovntcoct <choice><abbr>⁊</abbr><expan>et</expan></choice> nuclom sovntcoct purhtu euinsti nna
        <lb/><choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> <choice><abbr>nētsim</abbr><expan>nentsim</expan></choice> nnatbot nnatbot <choice><abbr>trilpeꝭ</abbr><expan>trilpeis</expan></choice> <choice><abbr>traēdehēt</abbr><expan>traendehent</expan></choice> thu uy estecit uectthoss
        <lb/>scur <choice><abbr>dusteꝭs</abbr><expan>dusteiss</expan></choice> sivnt pythalthham <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
      </p>
    </body>
  </text>
</TEI>
