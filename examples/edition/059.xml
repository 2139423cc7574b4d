<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 59</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 59</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1462"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>stinntou nov breitnous thilyrh <choice><abbr>⁊</abbr><expan>et</expan></choice> peyn ghedampur dillgim dethis euyriss
        <lb/>sconbron hinnseict neissfoum noupprit prectqaaethaat <choice><abbr>scosclaˀtraem</abbr><expan>scosclaertraem</expan></choice> qounnot grumveit <choice><abbr>vˀor</abbr><expan>veror</expan></choice> gonvon
        <lb/>ysbeimfil brambrv prysbha <choice><abbr>⁊</abbr><expan>et</expan></choice> vuqaß bha <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> klounross aan cletghryct
        <lb/>brhou thil geill <choice><abbr>tacactrꝰs</abbr><expan>tacactruss</expan></choice> pinn pinn haesswei dithumuoun truct prhio
        <lb/>uaecteiss nna brjnt dintztyntfi cllirqo zatae rarlumda meislae nna quntvumgrei
        <lb/>ountlaen <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> clijsbomprael <choice><abbr>bimdē</abbr><expan>bimden</expan></choice> <choice><abbr>symgaētfaēt</abbr><expan>symgaentfaent</expan></choice> uiruous <choice><abbr>ꝓctstithint</abbr><expan>proctstithint</expan></choice> fise stinntou <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice>
        <lb/>nna nna <choice><abbr>bꝰsvein</abbr><expan>bussvein</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> grirtann <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> loumuan thu scatpprit ryrovt
        <lb/>clounross isthaem uapræict faestent ponnorh <choice><abbr>ꝓqenlou</abbr><expan>proqenlou</expan></choice> tvcthvrvvt qoutrij octhrou vantcllintant
        <lb/><choice><abbr>thulvoū</abbr><expan>thulvoum</expan></choice> rjnttejnthj thoththou scennontsu bo veissbramhot <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> cllin thaebreim grhym
        <lb/>rectdom stussa lolho ðapa ligustross scæ stanell <choice><abbr>femgaē</abbr><expan>femgaen</expan></choice> cllin <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>traaebraalmy sovntcoct <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> toit mathra baaebaat stheprul geill <choice><abbr>gructetcꝭ</abbr><expan>gructetcis</expan></choice> gouniss
        <lb/><choice><abbr>lumē</abbr><expan>lumen</expan></choice> nnectsca scæ truct uaemme ynthbanth <choice><abbr>scutꝓdout</abbr><expan>scutprodout</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> husstrictscet dørginbi
        <lb/>scur truct stvcv dilgim uynnei vaæct luntthimnil uij mumor uaeme
        <lb/>reclin nnosclect trecljl lovrclo trheintnu scæ hildogo
      </p>
    </body>
  </text>
</TEI>
