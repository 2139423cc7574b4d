<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 57</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 57</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1268"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>ba boctclyr <choice><abbr>moꝰpactmin</abbr><expan>mouspactmin</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> natbot dapa lit cuctgrint sutbj <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>qecetuoct <choice><abbr>cꝰtas</abbr><expan>custas</expan></choice> brhou scur cvgvn <choice><abbr>assiteꝭs</abbr><expan>assiteiss</expan></choice> bru pintbro clounross fouthet
        <lb/><choice><abbr>puctmētrel</abbr><expan>puctmentrel</expan></choice> pefyssclut na clirqo <choice><abbr>prutheꝭ</abbr><expan>prutheis</expan></choice> brovcthvngyr <choice><abbr>clꝰsca</abbr><expan>clussca</expan></choice> trhefaess uy fuctpu
        <lb/>til tremeir <choice><abbr>gˀbun</abbr><expan>gerbun</expan></choice> <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> uthyss uy pein <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> feinotant
        <lb/>tu sictlut toluct cuctgrint <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>baēso</abbr><expan>baenso</expan></choice> <choice><abbr>ꝓurgrot</abbr><expan>prourgrot</expan></choice> scur dapa geil
        <lb/>deifeimgre <choice><abbr>aeeꝭs</abbr><expan>aeeiss</expan></choice> huldessbreit nelqy <choice><abbr>scꝭsvaect</abbr><expan>scissvaect</expan></choice> bru <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>bemseꝭs</abbr><expan>bemseiss</expan></choice> cletgryct theimroutro
        <lb/>raryct nneimsect stutrhei <choice><abbr>ihˀbru</abbr><expan>iherbru</expan></choice> <choice><abbr>santrū</abbr><expan>santrum</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> uy calclouhun vulhoss pounyl
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> sce haecttrhorh pradar an vessmon brytoss <choice><abbr>naegraclꝭ</abbr><expan>naegraclis</expan></choice> ficto <choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice>
        <lb/>grhym scosdunth uapreict nibovl scirro <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>dithūuoun</abbr><expan>dithumuoun</expan></choice> <choice><abbr>hꝭsfu</abbr><expan>hissfu</expan></choice> <choice><abbr>donsꝰs</abbr><expan>donsuss</expan></choice>
        <lb/><choice><abbr>qꝭshoct</abbr><expan>qisshoct</expan></choice> truct <choice><abbr>dossstūan</abbr><expan>dossstuman</expan></choice> clyfonba <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> <choice><abbr>qꝭshoct</abbr><expan>qisshoct</expan></choice> geil cipyct <choice><abbr>femgaē</abbr><expan>femgaen</expan></choice> yntbant
        <lb/><choice><abbr>meꝭsbroctpro</abbr><expan>meissbroctpro</expan></choice> sictlut <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> tjt brv <choice><abbr>⁊</abbr><expan>et</expan></choice> thauun uy cuctgrint cemwut
        <lb/>til sulmi sjn tit uat <choice><abbr>ourstꝰuo</abbr><expan>ourstusuo</expan></choice> <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> cemejqass dovant <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>reqꝰ</abbr><expan>requs</expan></choice> ourhit <choice><abbr>naclˀdem</abbr><expan>naclerdem</expan></choice> scur grym brhou pombrhym buou
      </p>
    </body>
  </text>
</TEI>
