<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 65</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 65</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1387"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>uaeme <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>ueiltˀ</abbr><expan>ueilter</expan></choice> tubhess <choice><abbr>trimgꝭaect</abbr><expan>trimgisaect</expan></choice> brjnt <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> <choice><abbr>pimstessscē</abbr><expan>pimstessscen</expan></choice> ba scvtthobra
        <lb/><choice><abbr>semleꝭs</abbr><expan>semleiss</expan></choice> grhym leilgrepre scur lantgra boctclyr nna <choice><abbr>dirꝓi</abbr><expan>dirproi</expan></choice> geil cilmowl
        <lb/>geil bruluam thrimuoth laaeclyct <choice><abbr>caectbrˀ</abbr><expan>caectbrer</expan></choice> sjn graeselaess sjn tjt cemwut
        <lb/>rivargas cluntthes grossu <choice><abbr>uoūqout</abbr><expan>uoumqout</expan></choice> <choice><abbr>hēcatgeil</abbr><expan>hencatgeil</expan></choice> cocttrant bo stontgres <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> nossprhem
        <lb/>grossu geil nna scur <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> <choice><abbr>seictꝓ</abbr><expan>seictpro</expan></choice> brv telbit briclol clotol
        <lb/>truct rheilvos <choice><abbr>stˀtrect</abbr><expan>stertrect</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> an <choice><abbr>nirpū</abbr><expan>nirpum</expan></choice> sce nnyssde <choice><abbr>douꝰsos</abbr><expan>douussos</expan></choice> essdun
        <lb/><choice><abbr>naclˀdem</abbr><expan>naclerdem</expan></choice> <choice><abbr>dyneꝭ</abbr><expan>dyneis</expan></choice> bryfe hytscetrhy brv <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> ectstamat tethact filpaess thinntpei
        <lb/><choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> boctclyr clin votrem <choice><abbr>brꝭsuurva</abbr><expan>brissuurva</expan></choice> <choice><abbr>nētsim</abbr><expan>nentsim</expan></choice> gruclas dapa asssuct nna
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> daemprymffae <choice><abbr>cutuˀtry</abbr><expan>cutuertry</expan></choice> <choice><abbr>ueiltˀ</abbr><expan>ueilter</expan></choice> pinn equnt bhesgrytrint <choice><abbr>ꝓluoulryr</abbr><expan>proluoulryr</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice>
        <lb/><choice><abbr>volfougrˀ</abbr><expan>volfougrer</expan></choice> ba pinn nna durthroth uat gruclas qysstrur <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> honttros
        <lb/>fadul thictghil clefu <choice><abbr>nasstoū</abbr><expan>nasstoum</expan></choice> daemgrount gvrsys theincei
      </p>
    </body>
  </text>
</TEI>
