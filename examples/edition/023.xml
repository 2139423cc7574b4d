<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 23</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 23</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1297"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>yctfontcot gruclas <choice><abbr>⁊</abbr><expan>et</expan></choice> stintou <choice><abbr>nirpū</abbr><expan>nirpum</expan></choice> brhonynto <choice><abbr>ueꝭtoul</abbr><expan>ueistoul</expan></choice> <choice><abbr>hountsatscaē</abbr><expan>hountsatscaen</expan></choice> uy foqant
        <lb/>brethess naty <choice><abbr>pꝰcor</abbr><expan>puscor</expan></choice> <choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice> samin <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> <choice><abbr>vultrantuꝰ</abbr><expan>vultrantuus</expan></choice> <choice><abbr>hountsatscaē</abbr><expan>hountsatscaen</expan></choice> uat
        <lb/>an bryctse clinthan pin <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> <choice><abbr>byntbraepoꝰ</abbr><expan>byntbraepous</expan></choice> ljrdan brhessceirh limmou sado
        <lb/><choice><abbr>bꝭprestent</abbr><expan>bisprestent</expan></choice> nohyct <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>stꝰsa</abbr><expan>stussa</expan></choice> <choice><abbr>trotletfoū</abbr><expan>trotletfoum</expan></choice> scuctot sce <choice><abbr>⁊</abbr><expan>et</expan></choice> uurgraeuant <choice><abbr>aprēt</abbr><expan>aprent</expan></choice>
        <lb/>na gictmurnat <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> thjnscej <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> vaepryl pressbraegys haecttrhorh <choice><abbr>gupꝭ</abbr><expan>gupis</expan></choice> prurcle
        <lb/>thyul tethact uy brarcota brhomlos <choice><abbr>clꝰsca</abbr><expan>clussca</expan></choice> uy geil <choice><abbr>grꝭoul</abbr><expan>grisoul</expan></choice> sce
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> bru cescect <choice><abbr>tꝭstollact</abbr><expan>tisstollact</expan></choice> nnelqy tu thu grhym grinar bassei
        <lb/>fotsco atma sjn satcas <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> geil lejdunt dapa <choice><abbr>grūveit</abbr><expan>grumveit</expan></choice> <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice>
        <lb/>an aasspri olcloun <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>pꝰcor</abbr><expan>puscor</expan></choice> eidas cantthect <choice><abbr>clꝭspyr</abbr><expan>clisspyr</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> bretuosclet
        <lb/>uat stinscam <choice><abbr>claˀse</abbr><expan>claerse</expan></choice> qobrictste sceifymcunt theimroutro <choice><abbr>thaˀutpri</abbr><expan>thaerutpri</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> ahi dedeir
        <lb/>prunfatstar <choice><abbr>vouctsꝰ</abbr><expan>vouctsus</expan></choice> na grjqo <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> pin an na geil loubrou
        <lb/>ba uat hyctgecttrael <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>fūolmoū</abbr><expan>fumolmoum</expan></choice> pin <choice><abbr>⁊</abbr><expan>et</expan></choice> an uemscynt prvhinthyss
        <lb/>vassqe svlmi praeqass <choice><abbr>cicꝭ</abbr><expan>cicis</expan></choice> <choice><abbr>bimdē</abbr><expan>bimden</expan></choice> nuparh <choice><abbr>⁊</abbr><expan>et</expan></choice> roctsejtrel <choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice> geil
        <lb/>ganem na brheitfa <choice><abbr>faētyl</abbr><expan>faentyl</expan></choice> vuqass <choice><abbr>⁊</abbr><expan>et</expan></choice> bemsthegro uat <choice><abbr>mucthꝭ</abbr><expan>mucthis</expan></choice> <choice><abbr>fehꝭspim</abbr><expan>fehisspim</expan></choice>
        <lb/><choice><abbr>santrū</abbr><expan>santrum</expan></choice> tethact <choice><abbr>clomē</abbr><expan>clomen</expan></choice> sado <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> bampregu <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> daol uat
        <lb/><choice><abbr>stigraētvir</abbr><expan>stigraentvir</expan></choice> scur <choice><abbr>⁊</abbr><expan>et</expan></choice> uy qontroct vuqass <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> geil stasgrhorh sjn
        <lb/><choice><abbr>grūveit</abbr><expan>grumveit</expan></choice> bo <choice><abbr>grūveit</abbr><expan>grumveit</expan></choice> thintpei <choice><abbr>santrū</abbr><expan>santrum</expan></choice> pombrym geil bo geil sce
        <lb/>nuparh thil quness an gupount bryssclinqoct scabess bo vontffass <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/><choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> varom grossu scessnectru
      </p>
    </body>
  </text>
</TEI>
