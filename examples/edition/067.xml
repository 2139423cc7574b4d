<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 67</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 67</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1274"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> geil gitcles focloprur <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> qarpunt <choice><abbr>ortinlꝭ</abbr><expan>ortinlis</expan></choice> <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> na
        <lb/>scur uetejlae prugeirsect cescect <choice><abbr>⁊</abbr><expan>et</expan></choice> prassloa <choice><abbr>⁊</abbr><expan>et</expan></choice> ba bo saprhu
        <lb/><choice><abbr>clꝭnontstoun</abbr><expan>clisnontstoun</expan></choice> pin vovtsvnt samin <choice><abbr>qꝭstham</abbr><expan>qisstham</expan></choice> <choice><abbr>qatꝭty</abbr><expan>qatisty</expan></choice> hefae scur nna brint
        <lb/>rictscvt scur grompress sjn qimvul thhomo claevem uat <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> grygontqont
        <lb/>vetru <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> sjn brint nou <choice><abbr>clossnontuꝰ</abbr><expan>clossnontuus</expan></choice> cespa grym tranqeitmul <choice><abbr>uoullanꝰ</abbr><expan>uoullanus</expan></choice>
        <lb/>cugun cugos brjnt clinthan <choice><abbr>uꝰstet</abbr><expan>uusstet</expan></choice> <choice><abbr>santrū</abbr><expan>santrum</expan></choice> <choice><abbr>stꝰsa</abbr><expan>stussa</expan></choice> nasprhat uaeme <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice>
        <lb/>truct haecttrhorh uat <choice><abbr>tolpē</abbr><expan>tolpen</expan></choice> scilgout clin <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> grubrir na <choice><abbr>aētscect</abbr><expan>aentscect</expan></choice>
        <lb/>maehothy nanttemre <choice><abbr>byltaeꝭ</abbr><expan>byltaeis</expan></choice> <choice><abbr>cicꝭ</abbr><expan>cicis</expan></choice> vedoct sasqysma pin aessborcoss <choice><abbr>bysheꝭ</abbr><expan>bysheis</expan></choice> rhectnipi
        <lb/>vimpaess claaect scur geil <choice><abbr>yssnꝰs</abbr><expan>yssnuss</expan></choice> <choice><abbr>nasstoū</abbr><expan>nasstoum</expan></choice> <choice><abbr>dauiclaēt</abbr><expan>dauiclaent</expan></choice> <choice><abbr>nirpū</abbr><expan>nirpum</expan></choice> ipem clin
        <lb/>galtheir grjqo galtheir bo <choice><abbr>muttetmꝰ</abbr><expan>muttetmus</expan></choice> <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> lotneil vaect <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice>
        <lb/>brhou uat uaeme <choice><abbr>thulvoū</abbr><expan>thulvoum</expan></choice> prectqaethat til uat printdy gotryctbym pictpraess
        <lb/>essryctmect <choice><abbr>nꝭshit</abbr><expan>nisshit</expan></choice> <choice><abbr>gryssdꝰgꝰs</abbr><expan>gryssdusguss</expan></choice> <choice><abbr>clomstaēt</abbr><expan>clomstaent</expan></choice> dubrei <choice><abbr>cꝭsso</abbr><expan>cissso</expan></choice> vaect hegyss gouclem <choice><abbr>clamnaꝭ</abbr><expan>clamnais</expan></choice>
        <lb/>sce <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> syscaepruct <choice><abbr>veaēt</abbr><expan>veaent</expan></choice> geil <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> bo passgril bomilcem <choice><abbr>ebresfaˀ</abbr><expan>ebresfaer</expan></choice>
        <lb/>bo brint <choice><abbr>feꝭsbrylei</abbr><expan>feissbrylei</expan></choice> toutcont gruclas geil <choice><abbr>⁊</abbr><expan>et</expan></choice> batcul vuqass horvei
        <lb/>mastontuat uy cugos grasci paevongaect <choice><abbr>quruosstꝰs</abbr><expan>quruosstuss</expan></choice> nna <choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice> geil <choice><abbr>bouloꝰpet</abbr><expan>boulouspet</expan></choice>
        <lb/>geil tjt <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> til <choice><abbr>pirbē</abbr><expan>pirben</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
      </p>
    </body>
  </text>
</TEI>
