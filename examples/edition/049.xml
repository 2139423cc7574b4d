<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 49</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 49</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1442"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>an pvy an hefae tjt uemscynt tjry <choice><abbr>vꝭbrim</abbr><expan>visbrim</expan></choice> stanestrei bøshir
        <lb/>prhimstat tuss goprha nov scur nna bø vaelsteictstint stescotre fvnscovrae
        <lb/>sjn grumveit <choice><abbr>seictꝓ</abbr><expan>seictpro</expan></choice> otrhul sjn unnte uaat scur brjnt leuonn
        <lb/>nna funthscyntho <choice><abbr>soꝰsgelgreir</abbr><expan>soussgelgreir</expan></choice> ejho thenuun <choice><abbr>binvꝰces</abbr><expan>binvusces</expan></choice> thenuun aetclem <choice><abbr>⁊</abbr><expan>et</expan></choice> leiqont
        <lb/>aan <choice><abbr>bratrꝰ</abbr><expan>bratrus</expan></choice> ztezbifunt methaenvass <choice><abbr>aeꝭ</abbr><expan>aeis</expan></choice> clovntmas brv uat cescect scanbrownact
        <lb/>fyssuect <choice><abbr>gounꝭs</abbr><expan>gouniss</expan></choice> sjn <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> himbrin pribraaetgor <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> ronhou næli
        <lb/>uij aan uotræict geill thrigrar <choice><abbr>prethˀ</abbr><expan>prether</expan></choice> clin trulpret <choice><abbr>thiꝓuss</abbr><expan>thiprouss</expan></choice> geil
        <lb/>scur <choice><abbr>uaecteꝭs</abbr><expan>uaecteiss</expan></choice> <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> bægryr ryrovt laemvem cescect bontuæmsur dofocth <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>lelouct uij qemsvn gijslu nuparh qouro pputtrint <choice><abbr>⁊</abbr><expan>et</expan></choice> trullpret <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice>
        <lb/>thustrosstae <choice><abbr>sˀpi</abbr><expan>serpi</expan></choice> clasfeint patbril dosaa nulreis nuscont vaæct gitclantsous qimvul
        <lb/>clinthaan clovntmas clovntmas <choice><abbr>gꝭsuess</abbr><expan>gissuess</expan></choice> clejndybouct geil brholfoulta tethact sceissnatpa uij
        <lb/>ynthbanth meihempim breniss goseict tuss aan uctgrotscein <choice><abbr>vˀoss</abbr><expan>veross</expan></choice> clussca brv
        <lb/>uaat <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> thinntpei uij <choice><abbr>thꝭri</abbr><expan>thisri</expan></choice> entcict nnectsca <choice><abbr>caecthēt</abbr><expan>caecthent</expan></choice> ghrihor nuparh
        <lb/>thu fovcan sjn moulthemthi veyctnalbry hepaessceth thu tjt ronhou ghritor
        <lb/>ijbittri trouscul nov lith <choice><abbr>⁊</abbr><expan>et</expan></choice> scur pemhon <choice><abbr>ihˀbru</abbr><expan>iherbru</expan></choice> clirqo traelgroct
        <lb/>untful <choice><abbr>⁊</abbr><expan>et</expan></choice> thelvet <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> lestriktqir aan <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> thaengru jvy sconrantsil
        <lb/>clessqeyt <choice><abbr>bantcasbꝰs</abbr><expan>bantcasbuss</expan></choice> despro truct <choice><abbr>cousbantheꝭs</abbr><expan>cousbantheiss</expan></choice> truct grhemqaet stournnal chanstae vovtsvnt
        <lb/><choice><abbr>graēu</abbr><expan>graenu</expan></choice> clirqo aan qylghram scosdunth <choice><abbr>daˀmas</abbr><expan>daermas</expan></choice> foqant aahi bægryr <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>ronhit towpi <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> cugos qictge tirscamwyct sjn stebaess ghrubrir uorhirh
        <lb/>scacthgri <choice><abbr>⁊</abbr><expan>et</expan></choice> sunntrinntbrect brv ghronghont <choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> nuparh geil
        <lb/>eidaz trhytrhou thelprobre graebyr <choice><abbr>parunreꝭ</abbr><expan>parunreis</expan></choice> tylvaetstes clin <choice><abbr>broꝰsmon</abbr><expan>broussmon</expan></choice> thigrouss pinn
        <lb/>vassqæ uaat skur geill loubrou gomsunt <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> thasvas liruct brhemvarhta
        <lb/>nov <choice><abbr>brētvaētclem</abbr><expan>brentvaentclem</expan></choice> bo <choice><abbr>qagrylhaē</abbr><expan>qagrylhaen</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>fꝭe</abbr><expan>fise</expan></choice> <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> uat scæ <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>peyn claaect telbhit cllirqo
      </p>
    </body>
  </text>
</TEI>
