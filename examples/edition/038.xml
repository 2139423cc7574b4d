<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 38</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 38</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1505"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>løubrøu lothclelces breyoct letbraekt raenttysstren løubrøu geill qisdaespel scopjl coqæham
        <lb/>klay <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> nna <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> scæ vjlpran tosnithaan <choice><abbr>⁊</abbr><expan>et</expan></choice> bhraclint cllin
        <lb/>thæidyn hissfen nna femgaen broussmon dowant qanttrhon haesswei yctføntcøt nossprhem
        <lb/>ducllymscu nna skyfokt sovntcoct ðaemgrount eitðat gruclaz <choice><abbr>⁊</abbr><expan>et</expan></choice> uij eintv
        <lb/>curenaen skur thu stynventga ðapa gerbun nov thatqonn thæmpraæ geill
        <lb/>luntfentry roceiss fibrheil <choice><abbr>heꝭdent</abbr><expan>heisdent</expan></choice> ghrinar aan scur peyn cemwut <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>thylowntbre uapræict soungatscaent ekloktpre faassten fylkeit aenlir vorqengo <choice><abbr>thigroꝰs</abbr><expan>thigrouss</expan></choice> ffeithi
        <lb/>stinntou qissclit trvctbam cllirqo brjnt thasstrunt salum skur emfol dillgim
        <lb/>breniss skur oloumthil thecththy tuss bægrant luklu trilpeis bvnpan bo
        <lb/>larpru bhuou thu cllin nentgrass tuss nneilvei uaat mantrhat ysspemmqemm
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> uaat grentryn lith bha yctføntcøt tuss breniss thessdus nna
        <lb/>theissper nna nna bø <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> kluntthes thhaecthbrom <choice><abbr>⁊</abbr><expan>et</expan></choice> thogæilpar grhym
        <lb/>ðaemgrount brousstul myctoulclem traaebraalmy ozzi bha theipraen thu brhou thu
        <lb/>scorclus geill trullpret <choice><abbr>⁊</abbr><expan>et</expan></choice> bha vaectpir qøtni lliruct dotstaen skur
        <lb/>prjntfes tuss grhym gruclaz
      </p>
    </body>
  </text>
</TEI>
