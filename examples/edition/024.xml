<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 24</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 24</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>femgaē</abbr><expan>femgaen</expan></choice> yntbant <choice><abbr>graesꝰ</abbr><expan>graesus</expan></choice> gritess <choice><abbr>mētpoussclun</abbr><expan>mentpoussclun</expan></choice> scur stofou gunttrou seictrut scesslaesou
        <lb/>eintv gassdysyt dilgim clovntmas geil samin otrhul <choice><abbr>prilprꝰ</abbr><expan>prilprus</expan></choice> <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> cirgru
        <lb/><choice><abbr>steꝭsgromclil</abbr><expan>steissgromclil</expan></choice> otrhul clovntmas <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>gaclꝭs</abbr><expan>gacliss</expan></choice> uy <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> stintou <choice><abbr>stoutbˀ</abbr><expan>stoutber</expan></choice>
        <lb/><choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> sce truct uorir clirqo <choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice> scur scoutnonuael <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>qꝭsclit</abbr><expan>qissclit</expan></choice>
        <lb/>trassstuct braclint stournal <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> scosdunt <choice><abbr>pꝰshigꝰ</abbr><expan>pusshigus</expan></choice> <choice><abbr>memuoū</abbr><expan>memuoum</expan></choice> foqant dosfamrour <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>ouly grasci gotril gremvei scosssteim bectfact <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>dousbrēaess</abbr><expan>dousbrenaess</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>uꝰbrou</abbr><expan>uusbrou</expan></choice>
        <lb/><choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice> <choice><abbr>grūveit</abbr><expan>grumveit</expan></choice> stintou <choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice> <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> hinseict clounross briclol otrhul beictta
        <lb/>statra <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> clirqo brunbuluour brinpirhunt ourclonstu loubrou paedunbrj uorhirh dubrei
        <lb/>uapreict nossprhem <choice><abbr>branbrꝰs</abbr><expan>branbruss</expan></choice> pyruont theinthsaheth toutcont <choice><abbr>clathꝰ</abbr><expan>clathus</expan></choice> nov qorthanim <choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> tralgrastynt scur velourgrael na <choice><abbr>⁊</abbr><expan>et</expan></choice> feithi nectsca <choice><abbr>theiluˀ</abbr><expan>theiluer</expan></choice> nou
        <lb/>na foclount <choice><abbr>scꝭsqou</abbr><expan>scissqou</expan></choice> clirqo ictwem hvtrect uy nasprhat <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> pinn
        <lb/>fascul <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> stemmect tretas grossu sin clurscil <choice><abbr>⁊</abbr><expan>et</expan></choice> briclol
        <lb/>clountmas himbrin scimqalscan <choice><abbr>classꝭs</abbr><expan>classiss</expan></choice> ponnorh <choice><abbr>byntbraepoꝰ</abbr><expan>byntbraepous</expan></choice> pein otrul <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>prꝰsguctit</abbr><expan>prussguctit</expan></choice>
        <lb/>clutreitym sin scur mynntvonnbrass clin hefae <choice><abbr>ꝓꝓtint</abbr><expan>proprotint</expan></choice> scur <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice>
        <lb/>liruct haecttrhorh <choice><abbr>⁊</abbr><expan>et</expan></choice> saegretrar ba <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> bo mambre <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> <choice><abbr>tetvū</abbr><expan>tetvum</expan></choice> <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> scur uy grhym bo <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/><choice><abbr>treluꝰsle</abbr><expan>treluussle</expan></choice> clyvactoss scur grym stespebyct teictsin uy hefae luthhosgrur cinqon
        <lb/>qinthscosve lith trolmatpam cactcleictfa setrhyrh <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>hethꝭs</abbr><expan>hethiss</expan></choice> sce tjt grym
        <lb/>marscoct <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> uy molrhe melseingri toutfouct hotscuct cuctgrint sin trhamarh
        <lb/>sin vilpran na <choice><abbr>bouctstetcoꝰs</abbr><expan>bouctstetcouss</expan></choice> sceircant vaect <choice><abbr>baelꝓ</abbr><expan>baelpro</expan></choice> geil stimos <choice><abbr>brēsyl</abbr><expan>brensyl</expan></choice>
        <lb/>scur tougoscas scovo qetti <choice><abbr>vuteꝭvunt</abbr><expan>vuteisvunt</expan></choice> <choice><abbr>mintbē</abbr><expan>mintben</expan></choice> clin
      </p>
    </body>
  </text>
</TEI>
