<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 9</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 9</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1511"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>uij pruttrum bolraæ scæ geill brjnt stinntou puntbejnno grhym besstacttom
        <lb/>ðaehur <choice><abbr>⁊</abbr><expan>et</expan></choice> vaæct corbhrynt graellscy uij batqaæss dowant bontzount haestonthut
        <lb/>nuscont uyø skur virhrhyti nna grentryn <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> bæithi brusfeict pinn
        <lb/>prurbj daetouss kluntthes taectlus dicllaet ffeithi pictpraaess havonthjm baaebaat <choice><abbr>faeuꝭs</abbr><expan>faeuiss</expan></choice>
        <lb/>nna <choice><abbr>vˀor</abbr><expan>veror</expan></choice> stonrheirh brus nungikt thenhynt geill geill geill brus
        <lb/>hyztra nna ðapa thil nasstoum gesthaetqaent mumdyl bactpoum nneilvei trætas
        <lb/>cvgvn bø geill cousclir qesslisbae fetrhyntful throlboun samnnol nna pygriss
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> allbru braeny tuss mucthis geill skur rius thusdassdynt thaatos
        <lb/>gructetcis lattræi scissvaect cezcect uentvintclos clin thu fibrheil dounbre truct
        <lb/>peyn <choice><abbr>⁊</abbr><expan>et</expan></choice> nna thessdus nna <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>caˀruss</abbr><expan>caerruss</expan></choice> gjpryrpunt <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> klounross
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> isthaem geill ppyruont timmprir qejnlejl geill tumbarar mossgriss vaæct
        <lb/>qarvath trhamarh truct uij trhouolgan naegraclis paenfaemuact tjt uaat pruntneyfae
        <lb/>proqenlou thycthae <choice><abbr>⁊</abbr><expan>et</expan></choice> nna qillu <choice><abbr>⁊</abbr><expan>et</expan></choice> veicleinbv rothhou <choice><abbr>haˀry</abbr><expan>haerry</expan></choice> cinhem
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> geill pictzto <choice><abbr>gˀbun</abbr><expan>gerbun</expan></choice> geill <choice><abbr>⁊</abbr><expan>et</expan></choice> geill uinhælnyl tjt dithnasvem
        <lb/>cusssae diclaet qjltee qovtgri geill tuss mmintpa sontrowlthoss tuntqechit mvpe
        <lb/>cemejqass cezcect fudantbent vaetbhe thictghil thil geill birko sussnomhar bunthrohyss
        <lb/>grhym gaesprumsaet scæ foucttis uij eidaz cletghryct hantamis thouheinnnnys tethaesuj
        <lb/>claqo scur <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>stoutbˀ</abbr><expan>stoutber</expan></choice> hormountffae <choice><abbr>⁊</abbr><expan>et</expan></choice> pruttrum casentmect helcijtrut uuthurhnarh
        <lb/>brus nuscont ppetreit veaent <choice><abbr>bˀpeil</abbr><expan>berpeil</expan></choice> clenpyhu brissuurva grhym qemsvn trutt
        <lb/>thafanth fillbryt brhou <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> tuss brus nobe thinntpei prosceis <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>vemmos letbraekt brousstul scontpruscyt hatmorhot thenhynt <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> praadaar aan daentstout
        <lb/>guttheis aan cllirqo pamthropur thu cetbrofv scacthgri rulghro tethatt naectgollqa
        <lb/>pomokt cactcleictffa theissper trhefaess cllin banpraenle geil
      </p>
    </body>
  </text>
</TEI>
