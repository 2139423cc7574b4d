<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 29</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 29</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1270"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>equnt <choice><abbr>broꝰstul</abbr><expan>brousstul</expan></choice> lutcictbaess uirse nou <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> sin <choice><abbr>uoullanꝰ</abbr><expan>uoullanus</expan></choice> na
        <lb/>scincinthbrocth <choice><abbr>byntbraepoꝰ</abbr><expan>byntbraepous</expan></choice> aetbyn <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> tourtim marthas <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>scꝭsqou</abbr><expan>scissqou</expan></choice> daprj vaect
        <lb/>gyslu <choice><abbr>mꝰuounge</abbr><expan>musuounge</expan></choice> pounyl lit fouthet tethact thynttv prupeinbil brou lith
        <lb/><choice><abbr>taestrꝰs</abbr><expan>taestruss</expan></choice> lolel thuco emdej <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> clounross sotli feqa <choice><abbr>nysqē</abbr><expan>nysqen</expan></choice>
        <lb/>trhefaess ectbot graelscy thintpei uat <choice><abbr>nētsim</abbr><expan>nentsim</expan></choice> wulgru boctclyr cluntthes scur
        <lb/>uy tafant pein geil clin tu claegyssprant prectqaethat scur <choice><abbr>fˀthouss</abbr><expan>ferthouss</expan></choice>
        <lb/>lotpom taua nna nossprhem stivithas bo voo uat liruct <choice><abbr>ꝓlvys</abbr><expan>prolvys</expan></choice>
        <lb/>teictsin breioct stutrhei treldol <choice><abbr>dethꝭ</abbr><expan>dethis</expan></choice> scur nassnir <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> clin <choice><abbr>nototdū</abbr><expan>nototdum</expan></choice>
        <lb/>ueimprit <choice><abbr>rꝭsyn</abbr><expan>rissyn</expan></choice> <choice><abbr>cꝰtas</abbr><expan>custas</expan></choice> <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> sce ovtit <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> bo claevem
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> thynttv ivy <choice><abbr>taeroūrous</abbr><expan>taeroumrous</expan></choice> <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> mosceint nyssde <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> <choice><abbr>ueꝭsgrinnos</abbr><expan>ueissgrinnos</expan></choice> feithi
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>stoūclulae</abbr><expan>stoumclulae</expan></choice> dubrei <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice> diclaet vasor uy scoulscy cluntthes
        <lb/><choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> cuctgrint thintpei <choice><abbr>sceꝭsnatpa</abbr><expan>sceissnatpa</expan></choice> fectgantprel pintodei <choice><abbr>daltrētvar</abbr><expan>daltrentvar</expan></choice> bolhaes <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> <choice><abbr>caētar</abbr><expan>caentar</expan></choice>
        <lb/>eidas yctfontcot <choice><abbr>prourteꝭhuct</abbr><expan>prourteishuct</expan></choice> <choice><abbr>ountvē</abbr><expan>ountven</expan></choice> <choice><abbr>porrꝰ</abbr><expan>porrus</expan></choice> trhefaess fascul <choice><abbr>tryfoꝰsstyt</abbr><expan>tryfoussstyt</expan></choice> <choice><abbr>dethꝭ</abbr><expan>dethis</expan></choice> <choice><abbr>ūem</abbr><expan>umem</expan></choice>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> prhunnont essdun gounuat bru staci cegossthaect <choice><abbr>scictfēt</abbr><expan>scictfent</expan></choice> <choice><abbr>braeveitheꝭs</abbr><expan>braeveitheiss</expan></choice> <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice>
        <lb/>thintpei
      </p>
    </body>
  </text>
</TEI>
