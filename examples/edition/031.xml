<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 31</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 31</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1323"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>gupount liruct pinn tjt sce <choice><abbr>ūgynt</abbr><expan>umgynt</expan></choice> nnectsca tethact <choice><abbr>⁊</abbr><expan>et</expan></choice> fotsco
        <lb/>scur quththu <choice><abbr>heꝭdent</abbr><expan>heisdent</expan></choice> an nna <choice><abbr>stasrū</abbr><expan>stasrum</expan></choice> ffedeir <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice>
        <lb/>stinntou <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> betscein cvnytlem scur clomrho buou <choice><abbr>onsuthū</abbr><expan>onsuthum</expan></choice> grinthae
        <lb/><choice><abbr>graetbū</abbr><expan>graetbum</expan></choice> fossthaetry thatos <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> scilgrout <choice><abbr>lꝭmegrum</abbr><expan>lismegrum</expan></choice> clin <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> <choice><abbr>trycꝭ</abbr><expan>trycis</expan></choice> thesca
        <lb/>pamthropur scur nna hoci <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> scur scur qimvul uij bo
        <lb/>vomti nna an <choice><abbr>douꝰsos</abbr><expan>douussos</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> bjnthom thruthsce <choice><abbr>⁊</abbr><expan>et</expan></choice> stinntou clin
        <lb/><choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> scur geil putoubro brjnt <choice><abbr>clasꝓumoul</abbr><expan>clasproumoul</expan></choice> <choice><abbr>branbrꝰs</abbr><expan>branbruss</expan></choice> <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> lith brhalse
        <lb/>na <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> <choice><abbr>scastū</abbr><expan>scastum</expan></choice> <choice><abbr>taēeicthe</abbr><expan>taeneicthe</expan></choice> trotoctruct <choice><abbr>braēy</abbr><expan>braeny</expan></choice> gryrcondi deocthpam <choice><abbr>caēsyctueil</abbr><expan>caensyctueil</expan></choice> besset
        <lb/><choice><abbr>gounꝭs</abbr><expan>gouniss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> clovntmas <choice><abbr>preirꝰeint</abbr><expan>preiruseint</expan></choice> cleiimmict weirosto <choice><abbr>ꝓqenlou</abbr><expan>proqenlou</expan></choice> <choice><abbr>gˀbun</abbr><expan>gerbun</expan></choice> haembrys <choice><abbr>bˀpremhein</abbr><expan>berpremhein</expan></choice>
        <lb/>sectbolgjm <choice><abbr>ꝓctstithint</abbr><expan>proctstithint</expan></choice> <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> <choice><abbr>funsaˀ</abbr><expan>funsaer</expan></choice> sessvaess <choice><abbr>byntbraepoꝰ</abbr><expan>byntbraepous</expan></choice> thalscubit <choice><abbr>prosceꝭ</abbr><expan>prosceis</expan></choice> cuctgrint <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice>
        <lb/>uat hosssi foqant vaect scur an <choice><abbr>⁊</abbr><expan>et</expan></choice> ymhir staci cluntthes
        <lb/>gruclas thintpei <choice><abbr>broꝰtor</abbr><expan>broustor</expan></choice> filpaess <choice><abbr>cleꝭbol</abbr><expan>cleisbol</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> rictfou scur <choice><abbr>clꝭstral</abbr><expan>clisstral</expan></choice>
        <lb/>sjn <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> scur ectbot <choice><abbr>ueiltˀ</abbr><expan>ueilter</expan></choice> <choice><abbr>gaˀnoct</abbr><expan>gaernoct</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> stasceiraem bvrsvct gupount
        <lb/>scur cleirmol scur na tasbo minbein clovntmas uat uy sthylboupynth
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> <choice><abbr>rꝭsyn</abbr><expan>rissyn</expan></choice> geil bo grossu <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> tjt <choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice> uitgictvess
        <lb/>bo <choice><abbr>loutꝰs</abbr><expan>loutuss</expan></choice> nov <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>clꝰsca</abbr><expan>clussca</expan></choice> outham dovnbvtsti eittrargre pyjr stemmect
        <lb/><choice><abbr>scoꝰtuhei</abbr><expan>scoustuhei</expan></choice> scur brhou grhym scur clounross bha buou treimmvr quththu
        <lb/>caegem <choice><abbr>cumdalgꝭ</abbr><expan>cumdalgis</expan></choice> <choice><abbr>liꝓntmae</abbr><expan>liprontmae</expan></choice> clirqo sanqulein clin <choice><abbr>qaelprꝭsqel</abbr><expan>qaelprissqel</expan></choice> tectnun chimbrin <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> bryntthect trulos <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> truct sin nontthorfyct foqant <choice><abbr>staeshꝰbul</abbr><expan>staeshusbul</expan></choice> <choice><abbr>cꝰtas</abbr><expan>custas</expan></choice>
        <lb/>reclin ovtit <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice>
      </p>
    </body>
  </text>
</TEI>
