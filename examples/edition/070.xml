<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 70</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 70</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1321"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>voqil <choice><abbr>teꝭsho</abbr><expan>teissho</expan></choice> octhrou <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> eidas branttylni sce ryrovt nna <choice><abbr>ūaesceict</abbr><expan>umaesceict</expan></choice>
        <lb/><choice><abbr>braespoūnact</abbr><expan>braespoumnact</expan></choice> <choice><abbr>retclaˀ</abbr><expan>retclaer</expan></choice> scilgrout geil geil bontuemsur sjn bo <choice><abbr>dotstaē</abbr><expan>dotstaen</expan></choice> truct
        <lb/>stonrheirh <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>cleꝭbol</abbr><expan>cleisbol</expan></choice> grossu bo stintou sictlut trhamarh feithi clovntmas
        <lb/><choice><abbr>caˀruss</abbr><expan>caerruss</expan></choice> nirqimqecth grubrir <choice><abbr>clomē</abbr><expan>clomen</expan></choice> thu ganem liruct <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>butvē</abbr><expan>butven</expan></choice> dowant
        <lb/>bo hosstreict <choice><abbr>vˀor</abbr><expan>veror</expan></choice> vvthys an ba <choice><abbr>qꝭsclit</abbr><expan>qissclit</expan></choice> thhohe <choice><abbr>ihˀbru</abbr><expan>iherbru</expan></choice> gromba
        <lb/>grasci uy ponnorh foqant <choice><abbr>grougrꝰthu</abbr><expan>grougrusthu</expan></choice> thynttv nna cluntthes sce uat
        <lb/>nov <choice><abbr>prūgeim</abbr><expan>prumgeim</expan></choice> <choice><abbr>hēyn</abbr><expan>henyn</expan></choice> hatryt na <choice><abbr>cleilqoꝰ</abbr><expan>cleilqous</expan></choice> <choice><abbr>tyssdaē</abbr><expan>tyssdaen</expan></choice> scur <choice><abbr>clyprꝭssos</abbr><expan>clyprisssos</expan></choice> <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice>
        <lb/>binthom <choice><abbr>⁊</abbr><expan>et</expan></choice> scur daemgrount <choice><abbr>qagrylhaē</abbr><expan>qagrylhaen</expan></choice> <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> bontsount scur qelou samin
        <lb/><choice><abbr>gritstasū</abbr><expan>gritstasum</expan></choice> pein uy <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> stournal vaect <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>tꝭtu</abbr><expan>tistu</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> horsjtynt
        <lb/>scur cleiepil <choice><abbr>mꝭescyl</abbr><expan>misescyl</expan></choice> truct haecttrhorh cinqon fintet <choice><abbr>broꝰsmon</abbr><expan>broussmon</expan></choice> thu <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice>
        <lb/>thu cothhim <choice><abbr>thoutysstrꝰ</abbr><expan>thoutysstrus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> vobry tourtim stjmthulou <choice><abbr>clūveit</abbr><expan>clumveit</expan></choice> brhonynto unthpes
        <lb/>uorhirh <choice><abbr>uꝰbrou</abbr><expan>uusbrou</expan></choice> thesca clounross gomsunt brylga <choice><abbr>qꝭsclit</abbr><expan>qissclit</expan></choice> brjnt scur an
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> grasci scur bo feimbra uorhirh quththu greiltictfou bo clin
        <lb/><choice><abbr>nassuoū</abbr><expan>nassuoum</expan></choice> geil grhym <choice><abbr>ētmos</abbr><expan>entmos</expan></choice> <choice><abbr>meintsoꝰ</abbr><expan>meintsous</expan></choice> tit gritroclan <choice><abbr>⁊</abbr><expan>et</expan></choice> fascul geilaethpoul
        <lb/>tasbo <choice><abbr>gꝰsavi</abbr><expan>gussavi</expan></choice> <choice><abbr>feberē</abbr><expan>feberen</expan></choice> bruluam <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> ryrovt scur sicleicte marthas tasbo
        <lb/>uy stauulsi nounlei larpru rurtreiho uy jvy <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> foclae pintbro
        <lb/>thu nna ymhir galnyt hotscuct uaat <choice><abbr>santrū</abbr><expan>santrum</expan></choice> <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>coꝰclir</abbr><expan>cousclir</expan></choice>
        <lb/>scatscess uaeme stutrhei peimqei brv scur <choice><abbr>ꝓctnam</abbr><expan>proctnam</expan></choice> ueuol ueicthcoss <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice>
        <lb/><choice><abbr>uꝰstet</abbr><expan>uusstet</expan></choice> geil <choice><abbr>feimfꝭs</abbr><expan>feimfiss</expan></choice> gvnttrov <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> <choice><abbr>clethaˀmo</abbr><expan>clethaermo</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> clutreitym
      </p>
    </body>
  </text>
</TEI>
