<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 34</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 34</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1296"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>na vaadaa <choice><abbr>cꝰtas</abbr><expan>custas</expan></choice> quclyt uat eidas sce <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> sovicth sjn
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> hyctgecttrael <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> scur stournnal tubess hefae <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> geil qondem
        <lb/>feithi lith <choice><abbr>thaēgru</abbr><expan>thaengru</expan></choice> nalcoctbel <choice><abbr>sˀpi</abbr><expan>serpi</expan></choice> an <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> claevem boctclyr
        <lb/>truct gruclas <choice><abbr>grūqei</abbr><expan>grumqei</expan></choice> qorandynt ynthbanth <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> garpas thu <choice><abbr>seiꝓnt</abbr><expan>seipront</expan></choice> <choice><abbr>thaeꝓum</abbr><expan>thaeproum</expan></choice>
        <lb/><choice><abbr>traētpryl</abbr><expan>traentpryl</expan></choice> <choice><abbr>raesuūass</abbr><expan>raesuumass</expan></choice> scur belocttaes preuount <choice><abbr>trurvefꝰ</abbr><expan>trurvefus</expan></choice> brv tu <choice><abbr>tꝭscatsaent</abbr><expan>tisscatsaent</expan></choice> bunttro
        <lb/>thulgur <choice><abbr>uousfeꝭs</abbr><expan>uousfeiss</expan></choice> marthas <choice><abbr>thulvoū</abbr><expan>thulvoum</expan></choice> messcei catmourfo <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>tripraē</abbr><expan>tripraen</expan></choice> <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> bactbynstou
        <lb/>uy scur clucu brjnt grhegalon <choice><abbr>mūdyl</abbr><expan>mumdyl</expan></choice> cvgvn uat geil <choice><abbr>hēti</abbr><expan>henti</expan></choice>
        <lb/>ralprej cluntthes brjnt larpru fotce clounross pein brethess nov <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>truct brhou <choice><abbr>neictscoū</abbr><expan>neictscoum</expan></choice> bo uy sjn na metrjr <choice><abbr>claēqyceil</abbr><expan>claenqyceil</expan></choice> na
        <lb/>ujtsty bampregu na <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> nna <choice><abbr>geꝓul</abbr><expan>geproul</expan></choice> <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> passgril brjnt <choice><abbr>rꝭsyn</abbr><expan>rissyn</expan></choice>
        <lb/>cuctgrint <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> pinn <choice><abbr>brꝭsuurva</abbr><expan>brissuurva</expan></choice>
      </p>
    </body>
  </text>
</TEI>
