<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 54</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 54</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1363"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>uyntcaecttunt <choice><abbr>ountlaē</abbr><expan>ountlaen</expan></choice> <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> nybantcan <choice><abbr>qꝭsclit</abbr><expan>qissclit</expan></choice> scur bolhaes uaat urhvu
        <lb/>scectvel qounntvot thictwoulthil bo scur ynthbanth <choice><abbr>⁊</abbr><expan>et</expan></choice> uorhirh <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> geil
        <lb/><choice><abbr>uuvactbraˀ</abbr><expan>uuvactbraer</expan></choice> vaect <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> ffotce uat <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> nijmuij an <choice><abbr>ꝓsspraet</abbr><expan>prosspraet</expan></choice> clitlact
        <lb/>thatos <choice><abbr>uꝰsfon</abbr><expan>uussfon</expan></choice> jvy <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> breictqo <choice><abbr>⁊</abbr><expan>et</expan></choice> sjn breituescon lantgra <choice><abbr>ꝓssuessclu</abbr><expan>prossuessclu</expan></choice>
        <lb/>brhiby <choice><abbr>classrēt</abbr><expan>classrent</expan></choice> clvcv ba thecththy geil <choice><abbr>⁊</abbr><expan>et</expan></choice> uat <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>rˀnoss</abbr><expan>rernoss</expan></choice>
        <lb/>roctsejtrel grhym <choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice> clyruth stuctciqe ba <choice><abbr>grētryn</abbr><expan>grentryn</expan></choice> <choice><abbr>tꝭtu</abbr><expan>tistu</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> clin
        <lb/>uaeme <choice><abbr>dinꝰ</abbr><expan>dinus</expan></choice> clirqo stovnpint <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> runntheictstunnt <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> <choice><abbr>brimvꝰs</abbr><expan>brimvuss</expan></choice> brhyhon dyntbrein
        <lb/>hytscetrhy <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> truct <choice><abbr>laētaer</abbr><expan>laentaer</expan></choice> uy cemwut grhym <choice><abbr>loutꝰs</abbr><expan>loutuss</expan></choice> thil stethess
        <lb/><choice><abbr>daētnei</abbr><expan>daentnei</expan></choice> <choice><abbr>graēclynclol</abbr><expan>graenclynclol</expan></choice> vetru vaect brhou gruclas stouj <choice><abbr>vꝰtrassbount</abbr><expan>vustrassbount</expan></choice> niraesta arhbylba
        <lb/><choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> <choice><abbr>grūveit</abbr><expan>grumveit</expan></choice> sce trhytrhou voucloct tectnun poctgymstor <choice><abbr>trꝰvae</abbr><expan>trusvae</expan></choice> thictgil vaect
        <lb/><choice><abbr>santrū</abbr><expan>santrum</expan></choice> fascul thintpei <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
      </p>
    </body>
  </text>
</TEI>
