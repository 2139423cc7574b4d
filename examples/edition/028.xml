<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 28</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 28</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1439"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>trhamarh bemsthegro uarhat vaect antpram nna baaebaat vaect dictclo thecththy
        <lb/>uethbrynra thuntbhry polagus brheitfa haprhyl scentfuss fugraas dusuylront peyn cysmas
        <lb/>sitpputtro feithanmir <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> pinn <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> mirvv <choice><abbr>⁊</abbr><expan>et</expan></choice> clorqannt nna
        <lb/><choice><abbr>dugrꝭass</abbr><expan>dugrisass</expan></choice> <choice><abbr>prꝰbro</abbr><expan>prusbro</expan></choice> thecththy aan uaat truct thhysssces trunhaæs prantztoz cuctnezz
        <lb/>vonttrij <choice><abbr>thigroꝰs</abbr><expan>thigrouss</expan></choice> uij nirpum thauun trhefaess stemgritein sjn helfaemgø ymhir
        <lb/><choice><abbr>atꝓt</abbr><expan>atprot</expan></choice> <choice><abbr>grꝭoul</abbr><expan>grisoul</expan></choice> <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice> ghysbreqot prourgrot fascul geil arhdel tamstimcim behijtbe
        <lb/>scur thictghil <choice><abbr>prꝭcen</abbr><expan>priscen</expan></choice> nna soutbeyctfey marthas tuss bo <choice><abbr>⁊</abbr><expan>et</expan></choice> bha
        <lb/>loimtræ batqaæss ba grhym loubrou <choice><abbr>stigraētvir</abbr><expan>stigraentvir</expan></choice> <choice><abbr>ꝰcos</abbr><expan>uscos</expan></choice> stemmect <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> votrem
        <lb/><choice><abbr>qictscˀmant</abbr><expan>qictscermant</expan></choice> hinnseict luclas brossstijn scæ geil rijlo uaat scilgout <choice><abbr>einnoꝰs</abbr><expan>einnouss</expan></choice>
        <lb/>uoutthour cuctghrint stethess bha toit <choice><abbr>ˀnim</abbr><expan>ernim</expan></choice> stottrhess qvltha pebhresvem brhou
        <lb/>thheithuel <choice><abbr>thetraē</abbr><expan>thetraen</expan></choice> thessdus scur lith thil brhou <choice><abbr>gupꝭ</abbr><expan>gupis</expan></choice> caeøn larppru
        <lb/>nuscont <choice><abbr>ꝓurgrot</abbr><expan>prourgrot</expan></choice> zcohon <choice><abbr>⁊</abbr><expan>et</expan></choice> tovpa <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> grentfeqoul bolhaes klay hippa
        <lb/>lumcae <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> scæ <choice><abbr>prꝭcen</abbr><expan>priscen</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> scur bha <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> <choice><abbr>qectdescˀ</abbr><expan>qectdescer</expan></choice> nna
        <lb/>lantgra <choice><abbr>salū</abbr><expan>salum</expan></choice> uaat haanscuct narvhym lotneil stampryssuect proqenlou klounross qentrictreim
        <lb/><choice><abbr>doꝰsposscat</abbr><expan>doussposscat</expan></choice> grosmel <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> geproul kantthekt pinn <choice><abbr>trilpeꝭ</abbr><expan>trilpeis</expan></choice> vaect thil ueuøl
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> teymtuct <choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> grhemqaet fylceit
      </p>
    </body>
  </text>
</TEI>
