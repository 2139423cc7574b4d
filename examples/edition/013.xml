<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 13</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 13</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1498"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> vaæct nnatbot skur <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> baaebaat hoktfin <choice><abbr>⁊</abbr><expan>et</expan></choice> norfvct nov
        <lb/>ponnorh cetclectqunt dicllaet scæ wocleimru sjn rictfou aæctthu uij haestonthut
        <lb/>susi nna fictstæ thinntpei klounross thhydom <choice><abbr>⁊</abbr><expan>et</expan></choice> gunthmecthsthu ovtit caecthent
        <lb/>gessdanth ffeilgou nniqeil brhou nneilvei vuqass bejqjnt grosmæl nentgrass <choice><abbr>grˀin</abbr><expan>grerin</expan></choice>
        <lb/>trvctbam tuss <choice><abbr>scusaˀprei</abbr><expan>scusaerprei</expan></choice> uemmscynt tuss clin <choice><abbr>⁊</abbr><expan>et</expan></choice> lith brus husbei
        <lb/>gaezolbei vaæct ourhit brjnt <choice><abbr>⁊</abbr><expan>et</expan></choice> votrem bysheis raeprym ffanvunt kluntthes
        <lb/>fuctpu trhysbrhu nna geill cilmowl edj batqaæss tuss stinntou mejthact
        <lb/>bezzet ynthbanth breyoct uaeluenqos bectfaact trutt scæ baenso bøtclu qitnaaespru
        <lb/>geill proumeit trutt brjnt breiktqo rørscøssscass thil <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> nnectsca brv
        <lb/>meihemppim ceithent scønø bottclyr nneilvei dithnasvem <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>gˀstae</abbr><expan>gerstae</expan></choice> aanyn skur
        <lb/>groubrymuent ynthbanth skur ghysbreqot firus uapræict peyn tuss scæ cuctghrint
        <lb/>brhou nenscy peyn tronntbufae
      </p>
    </body>
  </text>
</TEI>
