<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 12</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 12</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>tjt <choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>uꝰbrou</abbr><expan>uusbrou</expan></choice> <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> cimut <choice><abbr>qesslꝭbae</abbr><expan>qesslisbae</expan></choice> nna <choice><abbr>sectgeꝭs</abbr><expan>sectgeiss</expan></choice> hanclocthpeim
        <lb/>cocleicthi clin grhym <choice><abbr>tantthꝭtur</abbr><expan>tantthistur</expan></choice> scur geil luclu thu dilgim uarhat
        <lb/>dowant atqont sce hyctgecttrael ponnorh <choice><abbr>ꝓluoulryr</abbr><expan>proluoulryr</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> ba gruclas bo
        <lb/>nov larpru brhyntclyntscel pressbraegys hancloctpeim thesca thil <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>pēclus</abbr><expan>penclus</expan></choice> luctthot
        <lb/>bo nov qilu <choice><abbr>grūveit</abbr><expan>grumveit</expan></choice> scur brv <choice><abbr>qꝭstham</abbr><expan>qisstham</expan></choice> <choice><abbr>naˀdeimpri</abbr><expan>naerdeimpri</expan></choice> uat thu
        <lb/>cescect thil qaarpunt samin sjn ymhir dilgim brjnt stonrheirh <choice><abbr>thintneꝭ</abbr><expan>thintneis</expan></choice>
        <lb/>sjn tjt brus nnectsca trhico <choice><abbr>stoundarˀ</abbr><expan>stoundarer</expan></choice> vassoctgrvl uaeme na uy
        <lb/>sessvaess geil neitsultae tjt qouro grasci <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> vysthol <choice><abbr>⁊</abbr><expan>et</expan></choice> svthvnnys
        <lb/>nna <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> sce scurbalont <choice><abbr>lithꝰsvun</abbr><expan>lithussvun</expan></choice> uy begrant pemhon uat <choice><abbr>daltrētvar</abbr><expan>daltrentvar</expan></choice>
        <lb/>pombrhym clin clin fotce <choice><abbr>⁊</abbr><expan>et</expan></choice> grelict sunyrlu begrant <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>aprēt</abbr><expan>aprent</expan></choice>
        <lb/>fylceit scur pein <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>giclollꝰ</abbr><expan>giclollus</expan></choice> cluntthes affas tesfo <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice>
        <lb/>nossprhem <choice><abbr>hꝭsfen</abbr><expan>hissfen</expan></choice> votrem geil roththrolueil sictlut aatmaa nnatbot <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> thorsca
        <lb/>grelclu cimut scur larpru <choice><abbr>qoꝰspassclun</abbr><expan>qousspassclun</expan></choice> thhanththo ithstheses brhou <choice><abbr>uttalqꝭ</abbr><expan>uttalqis</expan></choice> nov
        <lb/><choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice> truct
      </p>
    </body>
  </text>
</TEI>
