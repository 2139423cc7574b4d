<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 46</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 46</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1410"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>leuonn sthicthlythpal sce yctfontcot thu gopresce <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> cuctghrint <choice><abbr>deinꝰa</abbr><expan>deinusa</expan></choice> <choice><abbr>qꝭstham</abbr><expan>qisstham</expan></choice>
        <lb/><choice><abbr>togeꝭ</abbr><expan>togeis</expan></choice> malcle <choice><abbr>grꝰsscomgae</abbr><expan>grussscomgae</expan></choice> <choice><abbr>avuscaˀ</abbr><expan>avuscaer</expan></choice> <choice><abbr>grētelgru</abbr><expan>grentelgru</expan></choice> claaect <choice><abbr>avuscaˀ</abbr><expan>avuscaer</expan></choice> cuctgrint skur noclirh
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> grumfuss ympra <choice><abbr>grustynaēt</abbr><expan>grustynaent</expan></choice> broupeiruict brjnt equnt vaect luctthot heirhqaeqo
        <lb/>trunhaes thil himbrin <choice><abbr>gounꝭs</abbr><expan>gouniss</expan></choice> lelcocthhycth couror nnectsca uemscynt thil <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>veitoꝰs</abbr><expan>veitouss</expan></choice> <choice><abbr>aentbeꝭ</abbr><expan>aentbeis</expan></choice> <choice><abbr>vomfē</abbr><expan>vomfen</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> setrhyrh ynthbanth veyctnalbry <choice><abbr>brētlat</abbr><expan>brentlat</expan></choice> scæ
        <lb/>clin grossu scur <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> uysstivaael nov vvlhoss <choice><abbr>⁊</abbr><expan>et</expan></choice> uyfu <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/><choice><abbr>mucthꝭ</abbr><expan>mucthis</expan></choice> jrbaclom ymhir thictgil dyqys stuctciqe <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> diclaet sce pinn
        <lb/>samin graægomqu brus grylune fotsco geil <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> brus larpru <choice><abbr>nēpu</abbr><expan>nenpu</expan></choice>
        <lb/>unnte nnectsca brjnt sirhou <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> truslae thu <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> geil larpru
        <lb/>ampryl doumgynbrot mjlbepu <choice><abbr>qorꝭsues</abbr><expan>qorissues</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> ipem cuctgrint sjn thu hysrirmel
        <lb/>vaect <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> thesca gylhil brus <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> <choice><abbr>sꝰqo</abbr><expan>susqo</expan></choice> nnatbot uysstivaael
        <lb/><choice><abbr>ꝭclunteꝭ</abbr><expan>isclunteis</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> skur groambri dulae latdorh clvcv nuscont <choice><abbr>faētyl</abbr><expan>faentyl</expan></choice> tjt
        <lb/>scuctpowbict <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> vaect aan scur cescect sjn tourtraebun clirqo clin
        <lb/><choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> tuttralchant weirosto bintuectgir stutrhei <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> ba lelnecthpructh <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> dubrey
        <lb/>cvgvn cufectqej <choice><abbr>santrū</abbr><expan>santrum</expan></choice> sictlut diclaet cjtgjuejn nnectsca <choice><abbr>thaˀclasyn</abbr><expan>thaerclasyn</expan></choice> trhamarh <choice><abbr>sculreqˀ</abbr><expan>sculreqer</expan></choice>
        <lb/>brv dubrey sthacthpanthmy brus nna <choice><abbr>stigraētvir</abbr><expan>stigraentvir</expan></choice> uij geil tjt nov
        <lb/>sotomsyrh cliveir thu geovt uy virhrhyti <choice><abbr>pridꝭs</abbr><expan>pridiss</expan></choice> uy geil clounross
        <lb/>trhouolgan <choice><abbr>dūuuct</abbr><expan>dumuuct</expan></choice> truct <choice><abbr>ꝓlga</abbr><expan>prolga</expan></choice> sjn sjn <choice><abbr>pounscēa</abbr><expan>pounscena</expan></choice> <choice><abbr>trimgꝭaect</abbr><expan>trimgisaect</expan></choice> røntuuctcei <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>qothhassi thynthnethfa cothhim <choice><abbr>brumbressꝓn</abbr><expan>brumbresspron</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> fylceit klounross stournnal broussmon <choice><abbr>tētpes</abbr><expan>tentpes</expan></choice>
        <lb/>clovntmas <choice><abbr>broꝰstul</abbr><expan>brousstul</expan></choice> <choice><abbr>gaētclictua</abbr><expan>gaentclictua</expan></choice> brjnt uy haefou <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>braēy</abbr><expan>braeny</expan></choice> cumfi uy
        <lb/>brholfoulta geil brjnt <choice><abbr>predentꝓm</abbr><expan>predentprom</expan></choice> uy grazci <choice><abbr>satfustrꝭs</abbr><expan>satfustriss</expan></choice> aatmaa puttrint nna
        <lb/>scur oulij nna <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> sce sce <choice><abbr>braꝰs</abbr><expan>brauss</expan></choice> <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> vetru
        <lb/>pein <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> nasmo <choice><abbr>naerꝓnt</abbr><expan>naerpront</expan></choice> clicttetou <choice><abbr>preirꝰeint</abbr><expan>preiruseint</expan></choice> <choice><abbr>santrū</abbr><expan>santrum</expan></choice> pyjr votrem <choice><abbr>qꝭnyn</abbr><expan>qisnyn</expan></choice>
        <lb/>tholnaeil geil
      </p>
    </body>
  </text>
</TEI>
