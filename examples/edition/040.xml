<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 40</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 40</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1338"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> pinn gruclas vynntpurra <choice><abbr>⁊</abbr><expan>et</expan></choice> pamnolsthom reclin thil <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice>
        <lb/><choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> na <choice><abbr>grūveit</abbr><expan>grumveit</expan></choice> <choice><abbr>qꝭstham</abbr><expan>qisstham</expan></choice> grhym scur <choice><abbr>sˀpi</abbr><expan>serpi</expan></choice> qassei patbril <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/><choice><abbr>lˀgoct</abbr><expan>lergoct</expan></choice> grossu thatos <choice><abbr>cordˀoct</abbr><expan>corderoct</expan></choice> fossthaetry <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> na geil <choice><abbr>gounꝭs</abbr><expan>gouniss</expan></choice> qimvul
        <lb/>ba nna nna gomsunt scyfoct <choice><abbr>byctthaētclas</abbr><expan>byctthaentclas</expan></choice> hyyt thil scectemyss <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice>
        <lb/>stinntou <choice><abbr>⁊</abbr><expan>et</expan></choice> uat peintbosveil hystra scur stouj grhym <choice><abbr>scecthorleꝭs</abbr><expan>scecthorleiss</expan></choice> nna
        <lb/>ba folmej <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> ba trhamarh haecttrhorh ba aetu cletgryct tethact
        <lb/>bo <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> nna thjrdouclyss peyn <choice><abbr>⁊</abbr><expan>et</expan></choice> feithi nontstae geil <choice><abbr>santrū</abbr><expan>santrum</expan></choice>
        <lb/>himbrin grubrir <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> geil <choice><abbr>scutꝓdout</abbr><expan>scutprodout</expan></choice> brus passghril clirdat uat uat
        <lb/>peseitqin clvcv <choice><abbr>trourstalclēt</abbr><expan>trourstalclent</expan></choice> vassqe <choice><abbr>trꝰlae</abbr><expan>truslae</expan></choice> praestrv nna brhou ba <choice><abbr>sēqyprunt</abbr><expan>senqyprunt</expan></choice>
        <lb/>catbroti <choice><abbr>grūveit</abbr><expan>grumveit</expan></choice> <choice><abbr>qeirfꝰsscy</abbr><expan>qeirfussscy</expan></choice> qeingym geil brovcthvngyr mejthact <choice><abbr>prilprꝰ</abbr><expan>prilprus</expan></choice> an scur
        <lb/>votreinn nanthouclul nov gahym fascul <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>naethꝭil</abbr><expan>naethisil</expan></choice> scanbrounact an nna
        <lb/>cvgvn betscein scamrimscael prysba <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> brhomlos ffie fintheth nnectsca clay
        <lb/>larpru gvnttrov uy uuuulscot ljctlu <choice><abbr>uaeluēqos</abbr><expan>uaeluenqos</expan></choice> arffot peyn scur <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> grhoulrhourh <choice><abbr>braemeꝭprol</abbr><expan>braemeisprol</expan></choice> veicleinbv gruclas trhefaess aectthu scur tethact <choice><abbr>oꝰsbrytbram</abbr><expan>oussbrytbram</expan></choice>
        <lb/>brjnt dowant <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>vˀor</abbr><expan>veror</expan></choice> <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>ueiltˀ</abbr><expan>ueilter</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>bemseꝭs</abbr><expan>bemseiss</expan></choice> uat hefae
        <lb/>lith geil classconpou uat aan eilbrhectdaet <choice><abbr>⁊</abbr><expan>et</expan></choice> nogvbov cescect qecle
        <lb/>uy hefae <choice><abbr>femgaē</abbr><expan>femgaen</expan></choice> <choice><abbr>dethꝭ</abbr><expan>dethis</expan></choice> <choice><abbr>fūpra</abbr><expan>fumpra</expan></choice> doutre <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> nna <choice><abbr>grētryn</abbr><expan>grentryn</expan></choice> <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice>
        <lb/>thinntpei limmou <choice><abbr>qꝭnyn</abbr><expan>qisnyn</expan></choice> trinotru <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> dubrei raryct nontthorfyct buou bryctse
        <lb/><choice><abbr>assiteꝭs</abbr><expan>assiteiss</expan></choice> ffoclount <choice><abbr>meintsoꝰ</abbr><expan>meintsous</expan></choice> wulgru <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> daehur truct na sictlut bo
        <lb/>stinntou <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> brhou
      </p>
    </body>
  </text>
</TEI>
