<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 56</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 56</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1413"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>tjt theissper <choice><abbr>braēy</abbr><expan>braeny</expan></choice> tictstaan thinntaso fimpræt aan vøqil <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice> <choice><abbr>classꝭs</abbr><expan>classiss</expan></choice>
        <lb/>nniqeil hanclocthpeim raarnaa pruttrum ymprei morgim thelqata thil grirtann voulhu
        <lb/>zcultu vassqæ <choice><abbr>clyntneꝭbruct</abbr><expan>clyntneisbruct</expan></choice> sce geil nna <choice><abbr>⁊</abbr><expan>et</expan></choice> theincei cescect <choice><abbr>oꝰti</abbr><expan>ousti</expan></choice>
        <lb/><choice><abbr>dusteꝭs</abbr><expan>dusteiss</expan></choice> <choice><abbr>meitdoucꝭs</abbr><expan>meitdouciss</expan></choice> <choice><abbr>broꝰsmon</abbr><expan>broussmon</expan></choice> <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> rusgram vounnscur setrhyrh sictlut trolmatpam ynthbanth
        <lb/>uat uat balthar untprass rutveimvannt <choice><abbr>sictstulaē</abbr><expan>sictstulaen</expan></choice> <choice><abbr>scellaˀhuct</abbr><expan>scellaerhuct</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>essgꝭs</abbr><expan>essgiss</expan></choice> <choice><abbr>claēpoul</abbr><expan>claenpoul</expan></choice>
        <lb/>sjn thrythan qomotress bo thunthcli clin <choice><abbr>fˀclu</abbr><expan>ferclu</expan></choice> raecttrys dyttrhe thaatos
        <lb/>vaect brurlynt <choice><abbr>praeuaˀ</abbr><expan>praeuaer</expan></choice> thimvur yctfontcot scur uucthvu <choice><abbr>broꝰsmon</abbr><expan>broussmon</expan></choice> qøurø sitdimclol
        <lb/>gijlhil thu <choice><abbr>santrū</abbr><expan>santrum</expan></choice> thelqoun <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>ueitclētstoss</abbr><expan>ueitclentstoss</expan></choice> nna gopresce aan stjmthulou
        <lb/><choice><abbr>thꝰuu</abbr><expan>thusuu</expan></choice> <choice><abbr>gꝭsgan</abbr><expan>gissgan</expan></choice> grownown tharffei bijtim nuthdosthaem bhrurlynt <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> thictgil gremqoulqaen
        <lb/><choice><abbr>ꝓqerprul</abbr><expan>proqerprul</expan></choice> iclurret nnectsca <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> cluntthes bryfe <choice><abbr>ꝓsspraet</abbr><expan>prosspraet</expan></choice> <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> <choice><abbr>bysheꝭ</abbr><expan>bysheis</expan></choice>
        <lb/>trunhaes svlmi sjn grhym neytsultae dulae scur dowant <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice>
        <lb/>ysspemqem diclaet brv <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> <choice><abbr>mꝭgerus</abbr><expan>misgerus</expan></choice> emdej an <choice><abbr>qoꝰue</abbr><expan>qousue</expan></choice> qimvul geil
        <lb/>scur seictrut <choice><abbr>nolpuqaˀ</abbr><expan>nolpuqaer</expan></choice> albru <choice><abbr>naerꝓnt</abbr><expan>naerpront</expan></choice> sjn vaect prurclle maemthul <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>tetpat <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> brjnt ualzca <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> tupethect thaatos liruct uat <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>stoundarˀ</abbr><expan>stoundarer</expan></choice> trouldelwam <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> outham pravaess <choice><abbr>thigroꝰs</abbr><expan>thigrouss</expan></choice> graelscy grhym luthhosgrur
        <lb/>vousclei seictrut onsuthum truct liruct
      </p>
    </body>
  </text>
</TEI>
