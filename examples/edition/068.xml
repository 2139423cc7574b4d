<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 68</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 68</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1416"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>vaect breyoct <choice><abbr>liprorcꝭs</abbr><expan>liprorciss</expan></choice> prhilhovu scur grhym ecloctpre scosssteym <choice><abbr>⁊</abbr><expan>et</expan></choice> pombrhym
        <lb/>voscv hythsthemgin truct truct novothaæs thu <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> norhgessas <choice><abbr>⁊</abbr><expan>et</expan></choice> lith
        <lb/>nna dysscospo nna brasontor vaæct broussmon fylceit luctthot sjn dectmirnant
        <lb/>breyoct <choice><abbr>vꝰsqꝰnal</abbr><expan>vussqusnal</expan></choice> vomti zeiuaei osalqet larpru geil <choice><abbr>pirbē</abbr><expan>pirben</expan></choice> claevem <choice><abbr>gaētpyro</abbr><expan>gaentpyro</expan></choice>
        <lb/>vaæct nna qontroct <choice><abbr>⁊</abbr><expan>et</expan></choice> vassqæ <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> trhamarh clin <choice><abbr>⁊</abbr><expan>et</expan></choice> ynthbanth
        <lb/>chaint <choice><abbr>⁊</abbr><expan>et</expan></choice> scosthhacth <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> ourclonstu <choice><abbr>aentbeꝭ</abbr><expan>aentbeis</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> scosdunth thoctmae uy
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> klounross lith clin scurbalont brhomlos hentrouut geil <choice><abbr>hꝭsfen</abbr><expan>hissfen</expan></choice> dyntburban
        <lb/>rynthgranth aetsto <choice><abbr>⁊</abbr><expan>et</expan></choice> qurlin bjdolbryss brusfeict <choice><abbr>baētrul</abbr><expan>baentrul</expan></choice> tictlect <choice><abbr>trilpeꝭ</abbr><expan>trilpeis</expan></choice> larpru
        <lb/>tjt brhou <choice><abbr>hꝰthy</abbr><expan>husthy</expan></choice> dilgim grasci stinntou nibovl liruct <choice><abbr>grˀin</abbr><expan>grerin</expan></choice> <choice><abbr>lˀbaesshu</abbr><expan>lerbaesshu</expan></choice>
        <lb/>thil paepralmoss dowant pinn cocttrant uunnyt <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> brjnt scanpasbæi
        <lb/><choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> qurhty scur ruhownress vatrimhas faætstimul <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> peyn <choice><abbr>einnoꝰs</abbr><expan>einnouss</expan></choice> sywar
        <lb/>nna bha uy <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> veicleinbv brv grylune einthgepyth truct <choice><abbr>gretnomscꝰ</abbr><expan>gretnomscus</expan></choice>
        <lb/><choice><abbr>prosceꝭ</abbr><expan>prosceis</expan></choice> <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> caeon ymhir uacthci uat gruclas stournnal foqant ponnorh
        <lb/>lith <choice><abbr>ceꝭspru</abbr><expan>ceisspru</expan></choice> pyruont grhym thorgou grhym <choice><abbr>rosthē</abbr><expan>rosthen</expan></choice> praaemdu <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
      </p>
    </body>
  </text>
</TEI>
