<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 26</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 26</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1455"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>nna thessdus pruttrum vømti bha purhtu tutamlun nna uæitacto truct
        <lb/>uaeme ronbhunscoss thil thil scur staßcei <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> potrutrous marscoct thouheinnnnys
        <lb/>brhethess grantqanez nnectsca mossbrheclun geil scissqou tyssdaen hothheldi faspruluu cvnytlem
        <lb/>narylscvl cocleicthi <choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice> uij clin hefae guppount passonn <choice><abbr>⁊</abbr><expan>et</expan></choice> sthuess
        <lb/>thenuun cvgvn <choice><abbr>faeuꝭs</abbr><expan>faeuiss</expan></choice> skur brjnt gotfococt sjn nna aan <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>qoæ bhrurlynt theirhdolunt scur brounnceirtrou <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> sjn <choice><abbr>gregeꝭs</abbr><expan>gregeiss</expan></choice> brv <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>brus <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> trhamarh vaæct skur <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> femset stinttunt gintsammoum uoumqout
        <lb/>aan <choice><abbr>stynvētga</abbr><expan>stynventga</expan></choice> lith geil skur scæ lintgect tuss dithnasvem ppetas
        <lb/><choice><abbr>dethꝭ</abbr><expan>dethis</expan></choice> messcey nvntgotgar brjnt fynthaebo uapræict haecttrhorh hectge <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> ictwem
        <lb/><choice><abbr>heꝭsthetqe</abbr><expan>heissthetqe</expan></choice> rusco pruttrum ðapa nna grorsti thil <choice><abbr>⁊</abbr><expan>et</expan></choice> daththa an
        <lb/>marthas nna qulfiget <choice><abbr>clamprꝭs</abbr><expan>clampriss</expan></choice> <choice><abbr>hesshꝰste</abbr><expan>hesshusste</expan></choice> sictlut thinntaso votrem hysbe uij
        <lb/>clounross geil <choice><abbr>braēy</abbr><expan>braeny</expan></choice> <choice><abbr>cēpa</abbr><expan>cenpa</expan></choice> uissfes rejntom vuqo bunnttro clessqeyt uij
        <lb/>trhamarh gictmurnnat porrus bø gruclaz <choice><abbr>rꝰco</abbr><expan>rusco</expan></choice> nuscont geil gruclaz <choice><abbr>paēfaemuact</abbr><expan>paenfaemuact</expan></choice>
        <lb/>clvnthit cyves dintceimaet scur nna bactpoum thu bolhaæs uuryssith sjn
        <lb/>tuss <choice><abbr>scanpaētcan</abbr><expan>scanpaentcan</expan></choice>
      </p>
    </body>
  </text>
</TEI>
