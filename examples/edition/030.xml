<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 30</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 30</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1395"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> hoctfin fylceit <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> truct <choice><abbr>thigroꝰs</abbr><expan>thigrouss</expan></choice> <choice><abbr>mosfꝰsun</abbr><expan>mosfussun</expan></choice> <choice><abbr>brētclitthyr</abbr><expan>brentclitthyr</expan></choice> <choice><abbr>clomē</abbr><expan>clomen</expan></choice>
        <lb/><choice><abbr>larsꝰs</abbr><expan>larsuss</expan></choice> pulass <choice><abbr>faeuꝭs</abbr><expan>faeuiss</expan></choice> passgril <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> clounross <choice><abbr>uoneꝭtom</abbr><expan>uoneistom</expan></choice> scur <choice><abbr>fˀclu</abbr><expan>ferclu</expan></choice> scur
        <lb/>brhou geil brjnt <choice><abbr>thulvoū</abbr><expan>thulvoum</expan></choice> clin <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> pombrhym <choice><abbr>seictꝓ</abbr><expan>seictpro</expan></choice> steitclatprel an
        <lb/>ictwem <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> qorounnt skur brossstijn <choice><abbr>clucapeꝭ</abbr><expan>clucapeis</expan></choice> brhou geil <choice><abbr>gounꝭs</abbr><expan>gouniss</expan></choice> truct
        <lb/>mejthact suntgrhurhfe vaect <choice><abbr>mossgrꝭs</abbr><expan>mossgriss</expan></choice> <choice><abbr>prosceꝭ</abbr><expan>prosceis</expan></choice> <choice><abbr>ferꝓnsin</abbr><expan>ferpronsin</expan></choice> vomti begrant geil <choice><abbr>vyucttaēt</abbr><expan>vyucttaent</expan></choice>
        <lb/>rheclaelclu <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>cleilqoꝰ</abbr><expan>cleilqous</expan></choice> scur <choice><abbr>⁊</abbr><expan>et</expan></choice> scur <choice><abbr>tagaēclae</abbr><expan>tagaenclae</expan></choice> grhym vaect <choice><abbr>vaessteꝭ</abbr><expan>vaessteis</expan></choice>
        <lb/>clin vjlpran thipicththou <choice><abbr>ceithēt</abbr><expan>ceithent</expan></choice> vaect nna arhdel thu comlogra ljrdan
        <lb/>rhyntle <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> brethess tuss chimbrin <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> sce <choice><abbr>taēdos</abbr><expan>taendos</expan></choice> scur nna
        <lb/>clin styfin cantthect gyqour <choice><abbr>prꝰsguctit</abbr><expan>prussguctit</expan></choice> uy geil gowfy <choice><abbr>nirpū</abbr><expan>nirpum</expan></choice> qaethresbra
        <lb/>prynpy cvgvn meba pounyl sce scur <choice><abbr>⁊</abbr><expan>et</expan></choice> sce sce an
        <lb/>uarhat <choice><abbr>naēgrount</abbr><expan>naengrount</expan></choice> sessvaess brhou hymronnnnor lith <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> uaat brjnt <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>essthounbro <choice><abbr>⁊</abbr><expan>et</expan></choice> thictgil <choice><abbr>trꝰlae</abbr><expan>truslae</expan></choice> <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> broulothrou <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> thil moros clovntmas
        <lb/>oncaectcu cletstol <choice><abbr>gictprˀ</abbr><expan>gictprer</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>trilpeꝭ</abbr><expan>trilpeis</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>tētceldass</abbr><expan>tentceldass</expan></choice> thotmol gruclas <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice>
        <lb/>passghril parqi ossuouss <choice><abbr>prosceꝭ</abbr><expan>prosceis</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> sjn octhrou <choice><abbr>doustꝭ</abbr><expan>doustis</expan></choice> <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice>
        <lb/>clactvict boungin daemgrount seictrut scacthgri uy <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> ynthbanth geil truct
        <lb/><choice><abbr>porrꝰ</abbr><expan>porrus</expan></choice> sovntcoct loctsat thu <choice><abbr>⁊</abbr><expan>et</expan></choice> sce <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> geil stottrhess clinthan
        <lb/>ponnorh <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> baemve naty teymtuct <choice><abbr>thiꝓuss</abbr><expan>thiprouss</expan></choice> truct nov <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> truct
        <lb/>thu saanqulein <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> braeuass prysba <choice><abbr>⁊</abbr><expan>et</expan></choice> ombrothint toit aan taoss
        <lb/><choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> skur scur bhryfe brheitfa <choice><abbr>dumgrēttha</abbr><expan>dumgrenttha</expan></choice> sce nneilvei bolhaes <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice>
        <lb/><choice><abbr>grougrꝰthu</abbr><expan>grougrusthu</expan></choice> latgrem bradaæ brv <choice><abbr>byntbraepoꝰ</abbr><expan>byntbraepous</expan></choice> bounict <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> sjn breigrut tictlect
        <lb/>trhefaess
      </p>
    </body>
  </text>
</TEI>
