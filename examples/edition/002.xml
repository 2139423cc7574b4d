<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 2</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 2</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1455"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> tuss nneilvei greissno tuss qejnlejl ðaemgrount ossuouss delscilminn dyqyz
        <lb/>sjn uij lyssmou uij racleyn peyn ynthbanth grentryn lamgectma <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>uij <choice><abbr>meꝭsbroctpro</abbr><expan>meissbroctpro</expan></choice> <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> thil livvtgryr brjnt thipicththou clathcace <choice><abbr>gꝭsuess</abbr><expan>gissuess</expan></choice> bryrdaprj
        <lb/><choice><abbr>clomstaēt</abbr><expan>clomstaent</expan></choice> seiit vaect luctthot cutcuqaas <choice><abbr>rētsomra</abbr><expan>rentsomra</expan></choice> sysv pelhosreth nna fylceit
        <lb/>sæictrut bructtrou isthaem brjnt <choice><abbr>⁊</abbr><expan>et</expan></choice> thil chilstam <choice><abbr>⁊</abbr><expan>et</expan></choice> uij brv
        <lb/>maaemthul ynthbanth thussuuleit bo <choice><abbr>trꝰlae</abbr><expan>truslae</expan></choice> ghritor yrgrounnt cjmcon <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>nalgryssꝓum</abbr><expan>nalgryssproum</expan></choice>
        <lb/>cletstol cezcect <choice><abbr>⁊</abbr><expan>et</expan></choice> uij gotfococt nna peyn grhym clæpim trhefaess
        <lb/>nna nentgrass gruclaz rhuyctcont nnectsca <choice><abbr>qectdescˀ</abbr><expan>qectdescer</expan></choice> setrhyrh bisprestent greyrtractthaet dapa
        <lb/><choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice> rissyn pomhomdol tuss <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> vomti thictgil stonrheirh stemmect ponnorh
        <lb/>stypprect thessdus <choice><abbr>rꝰco</abbr><expan>rusco</expan></choice> clijsbomprael <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> gruclas tigraahil pussclam grobeni <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>sceoꝰ</abbr><expan>sceous</expan></choice> casentmect hossqoctbrom bonmirbrin thenhynt ciltho braclint <choice><abbr>pouprꝰs</abbr><expan>poupruss</expan></choice> tyssdaen ba
        <lb/>nna voussdictuass rottoustum an tristentscu tjt
      </p>
    </body>
  </text>
</TEI>
