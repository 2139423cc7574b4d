<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 22</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 22</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1264"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>scur scactgri <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> diclaet bejqjnt grym geil <choice><abbr>⁊</abbr><expan>et</expan></choice> pruhinthyss essthounbro
        <lb/>brjnt diclaet prunfu scur <choice><abbr>fudantbēt</abbr><expan>fudantbent</expan></choice> tesca nelqy <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>hˀsceit</abbr><expan>hersceit</expan></choice> geil
        <lb/>latestrei <choice><abbr>nototdū</abbr><expan>nototdum</expan></choice> <choice><abbr>stūcesno</abbr><expan>stumcesno</expan></choice> uorhirh <choice><abbr>trilpeꝭ</abbr><expan>trilpeis</expan></choice> scohon cactcleictfa <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> rabaetor tottou
        <lb/>claaect theintnedul stethess til reclin boctclyr <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> cletgryct griltint uy
        <lb/>na cluntthes fascul brarun dovant sictlut <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> scur buou helfaemgo
        <lb/>tottou clutreitym <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>clontfoꝰ</abbr><expan>clontfous</expan></choice> gysbreqot <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>voūgaem</abbr><expan>voumgaem</expan></choice> maectdoctqeirh uy
        <lb/>garpas edi thintpei grasci badj leuon lotbrasteim <choice><abbr>stygꝰ</abbr><expan>stygus</expan></choice> tyssnne <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice>
        <lb/><choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> dolstes clin <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>claˀse</abbr><expan>claerse</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>gouclꝭs</abbr><expan>goucliss</expan></choice> scur <choice><abbr>⁊</abbr><expan>et</expan></choice> an
        <lb/><choice><abbr>qagrylhaē</abbr><expan>qagrylhaen</expan></choice> grylune na thouamhess tu <choice><abbr>prourteꝭhuct</abbr><expan>prourteishuct</expan></choice> an pein scur qecetuoct
        <lb/>na prectqaethat <choice><abbr>clꝭnontstoun</abbr><expan>clisnontstoun</expan></choice> thictgil thvrtoct pomscul haessvei clirqo cluntthes sce
        <lb/>vaect pin uy <choice><abbr>caecthēt</abbr><expan>caecthent</expan></choice> vassqe tharbaembro muntsou <choice><abbr>thaˀclasyn</abbr><expan>thaerclasyn</expan></choice> stesbifunt ynthbanth
        <lb/>thinntpei <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>clꝭpen</abbr><expan>clispen</expan></choice> <choice><abbr>braēy</abbr><expan>braeny</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> scur ralstu na an <choice><abbr>sēqyprunt</abbr><expan>senqyprunt</expan></choice>
        <lb/><choice><abbr>stꝭsuspaem</abbr><expan>stissuspaem</expan></choice> deidont <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> brhou tu <choice><abbr>essgꝭs</abbr><expan>essgiss</expan></choice> <choice><abbr>mucthꝭ</abbr><expan>mucthis</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> galtheir tunthilgur
        <lb/>na <choice><abbr>scoūscour</abbr><expan>scoumscour</expan></choice> hyltountco sictlut <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>dumgrēttha</abbr><expan>dumgrenttha</expan></choice> telqoun tu bo otrhul
        <lb/>thu <choice><abbr>clucapeꝭ</abbr><expan>clucapeis</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> stinntou <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> telqoun <choice><abbr>bantcasbꝰs</abbr><expan>bantcasbuss</expan></choice> veirosto scur veiocthovt
        <lb/>gresscim <choice><abbr>bꝰputgont</abbr><expan>busputgont</expan></choice> voqil an sin ditrhi scur <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> thauun asho
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>vyntbrꝭ</abbr><expan>vyntbris</expan></choice> foupantaes hystra vuqass trunhouct thu <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> stuvun eidas
        <lb/>tu peiltheict <choice><abbr>⁊</abbr><expan>et</expan></choice> grasci clin vvnclei marthas printdy <choice><abbr>cleilqoꝰ</abbr><expan>cleilqous</expan></choice> boctclyr
        <lb/><choice><abbr>gilthouctbˀ</abbr><expan>gilthouctber</expan></choice> nov thorgou ueimprhit <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> fylceit truct pin <choice><abbr>⁊</abbr><expan>et</expan></choice> boulgrom
        <lb/>geil boctciltunt <choice><abbr>sꝭbrar</abbr><expan>sisbrar</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> uy dovant til <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> geil
      </p>
    </body>
  </text>
</TEI>
