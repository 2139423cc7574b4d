<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 21</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 21</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1303"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>taˀfunt</abbr><expan>taerfunt</expan></choice> <choice><abbr>stobꝭ</abbr><expan>stobis</expan></choice> brjnt clactvict hectge sjn hosstrass arhdel praecol <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>sejtnjtroul <choice><abbr>qoūynt</abbr><expan>qoumynt</expan></choice> uat trassstuct thactuat <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>naˀdeimpri</abbr><expan>naerdeimpri</expan></choice> votrein scultu syjnou
        <lb/>uy <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> veirsv lit <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>breitꝰs</abbr><expan>breituss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>daētstout</abbr><expan>daentstout</expan></choice> an grasci
        <lb/>threicthrath <choice><abbr>⁊</abbr><expan>et</expan></choice> clanv nna <choice><abbr>brꝭtou</abbr><expan>bristou</expan></choice> fylceit qountvot <choice><abbr>clossnontuꝰ</abbr><expan>clossnontuus</expan></choice> vvlhoss uat
        <lb/>uy uorir dubrei nectsca bolhaes pein na gunthmecthsthu pintbro <choice><abbr>bēueon</abbr><expan>benueon</expan></choice>
        <lb/>uapreict nna brv geil <choice><abbr>ꝓumeit</abbr><expan>proumeit</expan></choice> na dowant nna <choice><abbr>ceimdēttot</abbr><expan>ceimdenttot</expan></choice> bo
        <lb/><choice><abbr>gupꝭ</abbr><expan>gupis</expan></choice> truct <choice><abbr>santrū</abbr><expan>santrum</expan></choice> toit <choice><abbr>clūveit</abbr><expan>clumveit</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> dilgim nectsca sjn <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>gessvour <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice> ba an <choice><abbr>⁊</abbr><expan>et</expan></choice> vaect bo gvnttrov scur
        <lb/>bryntueilom raessossa <choice><abbr>anbrētci</abbr><expan>anbrentci</expan></choice> <choice><abbr>trimꝭs</abbr><expan>trimiss</expan></choice> uopifei sictlut vounscur grym brinpirhunt sovntcoct
        <lb/><choice><abbr>nuldoꝰ</abbr><expan>nuldous</expan></choice> sjn scectbritha dapa <choice><abbr>cꝰssae</abbr><expan>cusssae</expan></choice> brv <choice><abbr>mūdyl</abbr><expan>mumdyl</expan></choice> qarpunt cescect <choice><abbr>brētvaētclem</abbr><expan>brentvaentclem</expan></choice>
        <lb/>uy <choice><abbr>scinnū</abbr><expan>scinnum</expan></choice> thhydom thu brhou <choice><abbr>grꝰit</abbr><expan>grusit</expan></choice> himbrin <choice><abbr>tyssdaē</abbr><expan>tyssdaen</expan></choice> dunhaesstreit <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>thictgil clirqo thupei <choice><abbr>grꝰit</abbr><expan>grusit</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>gounꝭs</abbr><expan>gouniss</expan></choice> brjnt tjt scur cluntthes
        <lb/>nelqy na ghranty <choice><abbr>ꝓurgrot</abbr><expan>prourgrot</expan></choice> <choice><abbr>tꝭtu</abbr><expan>tistu</expan></choice> truct scugosuict scur thil thu
        <lb/>ueimprhit vuqass qounntvot classcal classcal pamcleint <choice><abbr>scosclaˀtraem</abbr><expan>scosclaertraem</expan></choice> <choice><abbr>cꝰssae</abbr><expan>cusssae</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> uectbio
        <lb/>trosspin <choice><abbr>santrū</abbr><expan>santrum</expan></choice> bectfact pinn na boctclyr <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> scictscovtpass biount
        <lb/>putoubro scur vaect ectdounnel thatu <choice><abbr>moꝰu</abbr><expan>mousu</expan></choice> dirict <choice><abbr>⁊</abbr><expan>et</expan></choice> claevem dulae
        <lb/>preiluomgar <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> geovt <choice><abbr>clomē</abbr><expan>clomen</expan></choice> vaect <choice><abbr>doꝰsposscat</abbr><expan>doussposscat</expan></choice> tu gruclas scur pytbrosso
        <lb/>tetpat clin tjnnot stvqyr dedeir geintatscu tramar samin ansacte graelscy
        <lb/>grhym pamthropur vilmeinbros hothgru <choice><abbr>dūuuct</abbr><expan>dumuuct</expan></choice> tjt <choice><abbr>braēy</abbr><expan>braeny</expan></choice> <choice><abbr>scꝭsvaect</abbr><expan>scissvaect</expan></choice> scaebry ffanvunt
        <lb/>sictlut haeless <choice><abbr>yctprꝭ</abbr><expan>yctpris</expan></choice> <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> tjt nyntintso thassrinnt truct sjn
        <lb/>assbrei emdej truct <choice><abbr>⁊</abbr><expan>et</expan></choice> clirqo trvctbam <choice><abbr>fynminqē</abbr><expan>fynminqen</expan></choice> clounross ueimprhit prymthasstrunt
        <lb/><choice><abbr>hēpu</abbr><expan>henpu</expan></choice> <choice><abbr>pintqurgꝰ</abbr><expan>pintqurgus</expan></choice> patbril grongont raryct otrhul tharffei <choice><abbr>⁊</abbr><expan>et</expan></choice> theintdaehil pomscul
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> movv <choice><abbr>seictꝓ</abbr><expan>seictpro</expan></choice> prysba thheithuel
      </p>
    </body>
  </text>
</TEI>
