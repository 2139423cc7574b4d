<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 48</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 48</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>peyn leiqont na svlmi <choice><abbr>maˀscassrect</abbr><expan>maerscassrect</expan></choice> scur thu fylceit trhamarh qorounnt
        <lb/>lolho nna <choice><abbr>rētstur</abbr><expan>rentstur</expan></choice> nna uaat filbryt nuthdosthaem <choice><abbr>brꝭdaenthint</abbr><expan>brisdaenthint</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> toulgreinbol
        <lb/><choice><abbr>thubrēt</abbr><expan>thubrent</expan></choice> nna cletstol lith ponfitouct trunhaes clecthinloss qimvul truct <choice><abbr>nasstoū</abbr><expan>nasstoum</expan></choice>
        <lb/>tethact sce <choice><abbr>grētryn</abbr><expan>grentryn</expan></choice> aan <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> latgrem <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> gylhil cleacth <choice><abbr>pudaēstoss</abbr><expan>pudaenstoss</expan></choice>
        <lb/>uaeme quctnoct eidas tjt tunthilgur fascul brhou uy <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>stētmaetco</abbr><expan>stentmaetco</expan></choice>
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> pruttrum equnt grempas dentmoss founhaessclem <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> clin <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> nna
        <lb/>scur uat <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> <choice><abbr>uꝰbrou</abbr><expan>uusbrou</expan></choice> fylceit <choice><abbr>⁊</abbr><expan>et</expan></choice> yrgrounnt scur <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>bo sjn ba laemanem lith grederen bo <choice><abbr>hꝭsfen</abbr><expan>hissfen</expan></choice> ujmstulgj geil
        <lb/>himbrin cuctgrint brjnt hosssi tibect byssfy scigou uat truct <choice><abbr>salū</abbr><expan>salum</expan></choice>
        <lb/>vetru uat clinthan grictso <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> scur goaemmoss fidoclo <choice><abbr>pruprū</abbr><expan>pruprum</expan></choice> loimtre
        <lb/>geil uy <choice><abbr>hesloꝰstel</abbr><expan>heslousstel</expan></choice> votreinn hethsthathas uy lumen thipicththou
      </p>
    </body>
  </text>
</TEI>
