<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 26</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 26</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1303"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>vaect <choice><abbr>prelnꝭs</abbr><expan>prelniss</expan></choice> ymdet <choice><abbr>lasshouuaˀ</abbr><expan>lasshouuaer</expan></choice> claemgovl <choice><abbr>⁊</abbr><expan>et</expan></choice> nna ictwem vaect <choice><abbr>oꝰsvetet</abbr><expan>oussvetet</expan></choice>
        <lb/>sothym votrem bo <choice><abbr>clomē</abbr><expan>clomen</expan></choice> <choice><abbr>qycꝰs</abbr><expan>qycuss</expan></choice> brheitfa traeltutant scur cescect nna
        <lb/>cantthect clirqo nov scur <choice><abbr>trilpeꝭ</abbr><expan>trilpeis</expan></choice> brv einbevo vaect <choice><abbr>brētlat</abbr><expan>brentlat</expan></choice> <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice>
        <lb/>sovntcoct syvar thil <choice><abbr>vˀor</abbr><expan>veror</expan></choice> <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> hilstam setteinaem gruclas <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> uat
        <lb/>thu geil ponnorh <choice><abbr>stꝰsa</abbr><expan>stussa</expan></choice> an scur scur stottrhess <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> clin
        <lb/>tethaesui truct <choice><abbr>theꝭqonthi</abbr><expan>theisqonthi</expan></choice> thaebreim brjnt <choice><abbr>hountbrꝭtur</abbr><expan>hountbristur</expan></choice> <choice><abbr>dethꝭ</abbr><expan>dethis</expan></choice> an uat qoutry
        <lb/>ymhir <choice><abbr>preuꝭ</abbr><expan>preuis</expan></choice> gruclas hetrhyrh ciltho clvcv clin norgo na <choice><abbr>meꝭsbroctpro</abbr><expan>meissbroctpro</expan></choice>
        <lb/>pinn taoss hamvar <choice><abbr>trꝭsdaebum</abbr><expan>trissdaebum</expan></choice> truct clovntmas <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> clin <choice><abbr>dethꝭ</abbr><expan>dethis</expan></choice> clin
        <lb/><choice><abbr>gathꝰga</abbr><expan>gathusga</expan></choice> scur uemscynt telbit <choice><abbr>noꝰscꝰs</abbr><expan>nousscuss</expan></choice> gomsunt gesclocaet staci <choice><abbr>rūuynt</abbr><expan>rumuynt</expan></choice> brjnt
        <lb/>begrant <choice><abbr>nētsim</abbr><expan>nentsim</expan></choice> brou uy hefae <choice><abbr>braēy</abbr><expan>braeny</expan></choice> stutrhei uy <choice><abbr>scꝭsqou</abbr><expan>scissqou</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>poūustrol</abbr><expan>poumustrol</expan></choice> qountvot geil <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>grymsacꝰ</abbr><expan>grymsacus</expan></choice> scur <choice><abbr>prꝰstrectouct</abbr><expan>prusstrectouct</expan></choice> prhysbel thouamhess stancligrei
        <lb/><choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> larpru siino geil pein raesspount siltrhalhut grinnthot clin <choice><abbr>femgaē</abbr><expan>femgaen</expan></choice>
        <lb/>qondem nou racleyn clin <choice><abbr>presmymmeꝭ</abbr><expan>presmymmeis</expan></choice> qythpes clomrho vaect <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/><choice><abbr>geꝓul</abbr><expan>geproul</expan></choice> <choice><abbr>avuscaˀ</abbr><expan>avuscaer</expan></choice> bounict <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> tjt bonmirbrin <choice><abbr>bactpoū</abbr><expan>bactpoum</expan></choice> dovant tunlil <choice><abbr>raˀton</abbr><expan>raerton</expan></choice>
        <lb/><choice><abbr>grūqei</abbr><expan>grumqei</expan></choice> brhou clinthan <choice><abbr>thaēgru</abbr><expan>thaengru</expan></choice> thu <choice><abbr>gructetcꝭ</abbr><expan>gructetcis</expan></choice> clirqo dowant thulvi hilstam
        <lb/>trhamarh thu veqess thrithqour <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>thˀprecttrou</abbr><expan>therprecttrou</expan></choice> <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> sce sjn <choice><abbr>finꝓun</abbr><expan>finproun</expan></choice>
        <lb/>lecthoctuyct sthaecthgra lith <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> fylceit <choice><abbr>⁊</abbr><expan>et</expan></choice> nov na brv
        <lb/>clucu thintpei ponnorh <choice><abbr>trycꝭ</abbr><expan>trycis</expan></choice> <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> filbryt <choice><abbr>qaētgra</abbr><expan>qaentgra</expan></choice> thinntpei <choice><abbr>dounvꝭ</abbr><expan>dounvis</expan></choice> elhi
        <lb/>thipicththou lothclelces geil gruclas <choice><abbr>oꝰsvetet</abbr><expan>oussvetet</expan></choice> clactvict <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> pein <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> nov
        <lb/><choice><abbr>nantpꝰs</abbr><expan>nantpuss</expan></choice> sutbj besstei uy <choice><abbr>qactlulthēt</abbr><expan>qactlulthent</expan></choice> uy truct nna tubess <choice><abbr>fulhaēt</abbr><expan>fulhaent</expan></choice>
        <lb/>gomsunt thatos <choice><abbr>soꝰuict</abbr><expan>sousuict</expan></choice> <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> na pamnolsthom na iprham diclaet lethcys
        <lb/>na pinn veicleinbu <choice><abbr>muttroꝰs</abbr><expan>muttrouss</expan></choice> gomsunt trhefaess scur prunprjrael <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice>
        <lb/>dovant na uysstivael prulbrilte <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> dapa <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> ba tethaesuj <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> dvhi marthas rihypo scur <choice><abbr>prethˀ</abbr><expan>prether</expan></choice> <choice><abbr>santrū</abbr><expan>santrum</expan></choice> thvrtoct scectbritha <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/>scur <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>togeꝭ</abbr><expan>togeis</expan></choice> waclas daetsou <choice><abbr>broꝰstul</abbr><expan>brousstul</expan></choice> <choice><abbr>prꝭcen</abbr><expan>priscen</expan></choice> cescect uemscynt <choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice>
        <lb/>nna sce <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> scontrhe <choice><abbr>gˀbun</abbr><expan>gerbun</expan></choice> <choice><abbr>scetrottꝭ</abbr><expan>scetrottis</expan></choice> <choice><abbr>vˀor</abbr><expan>veror</expan></choice> scvtthobra <choice><abbr>⁊</abbr><expan>et</expan></choice> gritor
        <lb/>scur boctclyr grapraam trhefaess milbepu stasrutrou ryntthoctga scur claevem eidas
        <lb/>stintou fotsco pinn liruct pintbro <choice><abbr>grētryn</abbr><expan>grentryn</expan></choice> <choice><abbr>femgaē</abbr><expan>femgaen</expan></choice> raeprym tremeir braeuass
        <lb/><choice><abbr>clomē</abbr><expan>clomen</expan></choice> nna <choice><abbr>⁊</abbr><expan>et</expan></choice> scur sotli naeljl vasteirh <choice><abbr>⁊</abbr><expan>et</expan></choice> an sounntgronn
        <lb/>gourbra pein <choice><abbr>pugormēt</abbr><expan>pugorment</expan></choice> daprj <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> sin <choice><abbr>⁊</abbr><expan>et</expan></choice> teictsin meba
        <lb/>bo <choice><abbr>scꝭsqou</abbr><expan>scissqou</expan></choice> nalcoctbel <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> clinthan naessbrhasstrhi theincei thictgil <choice><abbr>qētamprect</abbr><expan>qentamprect</expan></choice> tictlect
        <lb/>stesbifunt fylceit malhun ujtsty sin <choice><abbr>dꝭsscei</abbr><expan>dissscei</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> sin <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> thheithuel
        <lb/>vuqass
      </p>
    </body>
  </text>
</TEI>
