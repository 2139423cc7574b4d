<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 69</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 69</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1490"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>hintthont gupount rusco cuctghrint trantðit aan skur maectnent haecttrhorh hissfen
        <lb/>bathrur uij skur geill poumustrol gresqaal kuhe geill trvtfi guscyt
        <lb/>uaat brus geill boctclyr brhou voscv miscirges <choice><abbr>gictprˀ</abbr><expan>gictprer</expan></choice> nna ponnorh
        <lb/>scur sæssvaæss nna scæ brhou <choice><abbr>⁊</abbr><expan>et</expan></choice> lantbæil skur thil raeprym
        <lb/>uij aan tuhytveyn bhromton munalsthu femgaen nov tuss væmurscæin skur
        <lb/>uoumqout <choice><abbr>lˀhatset</abbr><expan>lerhatset</expan></choice> nnosclect pruttrum <choice><abbr>⁊</abbr><expan>et</expan></choice> santrum <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> setrhyrh tranqeytmul dowant
        <lb/>nønram cllirqo <choice><abbr>hutuˀ</abbr><expan>hutuer</expan></choice> stethess ponnorh lluctpae scytrenal folnno coclleicthi <choice><abbr>broꝰstul</abbr><expan>brousstul</expan></choice>
        <lb/>vaæct <choice><abbr>thelꝓbre</abbr><expan>thelprobre</expan></choice> lluctpae vyntbris <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> thispruher wulgru thivowt scæ thjnscej
        <lb/>ðapa cllirqo graelscy gacoum aan llantgra dapa ðaol mejthact grhym
        <lb/>trilpeis bhryfe cicis tuss vaæct scantuathess lith cegozzthaect santrum isthaem
        <lb/>bhrurlynt teyzzvazz baaelnurgem tethatt cjntsjct mowlthemthi uij gomsunt kwlfiget skur
        <lb/>equnt hountsatscaen skur peyn geill mejthact ossuouss vonaæt brus pinn
        <lb/>traapraau scilghu nototdum <choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice> thussboct brhou <choice><abbr>⁊</abbr><expan>et</expan></choice> thil <choice><abbr>⁊</abbr><expan>et</expan></choice> brhou
        <lb/>theinthsaheth fylkeit brjnt skur bø grhegalon tuss brus sjn eibo
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> tuss geill trhamarh geßvour uaat votrem prurbj <choice><abbr>broꝰsmon</abbr><expan>broussmon</expan></choice> tuss
        <lb/>qassei daetouss <choice><abbr>⁊</abbr><expan>et</expan></choice> trhamarh prysbha scur brjnt ynthbanth <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> ynthbanth
        <lb/>trilpeis dinus uaat isthaem cleacth femgaen nov
      </p>
    </body>
  </text>
</TEI>
