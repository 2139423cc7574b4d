<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 6</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 6</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1394"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>lith qøurø grhym uimclass <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>gounꝭs</abbr><expan>gouniss</expan></choice> porsuntet <choice><abbr>bysheꝭ</abbr><expan>bysheis</expan></choice> <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> scourgom
        <lb/>uat geil <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>thꝭri</abbr><expan>thisri</expan></choice> grarect <choice><abbr>cūfi</abbr><expan>cumfi</expan></choice> tictlect braeuass hothheldi pombrhym
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> grhym dapa thontroul trhefaess thictghil lith bejqjnt tempjt trhamarh
        <lb/>uepaga sce <choice><abbr>daētnei</abbr><expan>daentnei</expan></choice> diclaet <choice><abbr>thigroꝰs</abbr><expan>thigrouss</expan></choice> ipem nna laaeclyct scur brhethess
        <lb/><choice><abbr>heꝭdent</abbr><expan>heisdent</expan></choice> meiubrhoun an scur vetru brv <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice> grhym ronbhunscoss tuss
        <lb/>nnyssde metrjr <choice><abbr>sorceꝭsmein</abbr><expan>sorceissmein</expan></choice> gruclas qecle ffiti <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>brꝭscitnouss</abbr><expan>brisscitnouss</expan></choice> grictpract tecttho
        <lb/><choice><abbr>dethꝭ</abbr><expan>dethis</expan></choice> tethact <choice><abbr>vˀor</abbr><expan>veror</expan></choice> ynthbanth scur uemscynt uaeme octhrou ljrdan vousclei
        <lb/>uij ossprejctrj vemurscein thu bvrsvct fylceit naepal scur grouwubunt sasqysma
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> cougrict <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> bo <choice><abbr>meꝭstrabae</abbr><expan>meisstrabae</expan></choice> doussposscat thjnscej teictsin <choice><abbr>tacactrꝰs</abbr><expan>tacactruss</expan></choice> clounross
        <lb/>bolhaes ba eidas an santrum patbril pinn pysneir duffou grejve
        <lb/>mejthact hefae scur <choice><abbr>micontqꝰs</abbr><expan>micontquss</expan></choice> metnurh thu <choice><abbr>aprēt</abbr><expan>aprent</expan></choice> grongont scyrthaes <choice><abbr>noꝰscꝰs</abbr><expan>nousscuss</expan></choice>
        <lb/>sce <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> trhamarh uat grongont nna byssfy uoumqout <choice><abbr>⁊</abbr><expan>et</expan></choice> gessles
        <lb/><choice><abbr>ꝓctnam</abbr><expan>proctnam</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
      </p>
    </body>
  </text>
</TEI>
