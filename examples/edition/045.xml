<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 45</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 45</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1516"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>dicllaet scæ dumuuct brus prora staaseleim batqaæss traellses theincei usgrul
        <lb/>bhuou corant pombrhym tæictsin thil jmhejmvel bemseiss clazzcal isthaem tryfoussstyt
        <lb/>aan thictghil <choice><abbr>⁊</abbr><expan>et</expan></choice> grijssvi thenuun foucttis skur bectfaact veicleinbv stongumfom
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> aan faqictfv traellses trholbegam geill salum uarhat cattne eidaz
        <lb/>brousstul fæimbra bectfaact stypprect clactvict votrem sjn tuss telbhit ymchir
        <lb/>skur grentryn <choice><abbr>⁊</abbr><expan>et</expan></choice> grhym denttrerrul aentbeis thu lvtovr grhym <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>tronntbufae uaat baelpro <choice><abbr>scusaˀprei</abbr><expan>scusaerprei</expan></choice> hattaescovn pinn uij tjt reisspreat skur
        <lb/>nantpuss skur thil truct grazci horræsslant klounross bructmum fantpraelbhont tuss
        <lb/>gathusga hismeipous scæ skur vonttrij gunstelføu mvpe brentlat sysbhobhor tjt
        <lb/>aan hysrirmæl brhou trutt caaltraa skur peyn thoththou ynthbanth grhym
        <lb/>brus rataßme raljdae thil gresskim grhym ryrovt brus dethis thynttv
        <lb/>aatmaa hosstreitt nna batqaæss <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> sovntcoct vaæct <choice><abbr>⁊</abbr><expan>et</expan></choice> polobreyl
        <lb/>troctscisstae stytrabum maaue deitmeiss trhytrhou scur <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>bigrounsaˀ</abbr><expan>bigrounsaer</expan></choice> greprenuct geil
        <lb/>næpu lothclelces clomen banbrisbou bhetscein uij votrem thrythan votrem nijfolce
        <lb/>uij grazci dillgim ztectcyzbozz <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> scæ thoumtro pruttrum føctmei
        <lb/>uaat claevem qejnlejl <choice><abbr>⁊</abbr><expan>et</expan></choice> stinntou skur bratnent <choice><abbr>⁊</abbr><expan>et</expan></choice> trosej nna
        <lb/>brjnt skur
      </p>
    </body>
  </text>
</TEI>
