<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 60</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 60</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>gylhil thinntpei piqan motortu haecttrhorh forpifunt claqo leipretbu grubrir vassqe
        <lb/><choice><abbr>vˀor</abbr><expan>veror</expan></choice> thu <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> sce <choice><abbr>santrū</abbr><expan>santrum</expan></choice> thu rylo uat <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> clotol
        <lb/>vuqass thu uy <choice><abbr>cutstesrꝭ</abbr><expan>cutstesris</expan></choice> <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> clounross cactcleictfa ffotce uy <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/>til pysneir na <choice><abbr>qꝭcaent</abbr><expan>qiscaent</expan></choice> <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice> <choice><abbr>praslaˀsoct</abbr><expan>praslaersoct</expan></choice> loubrou clounross qunpor grirtann
        <lb/>ba <choice><abbr>⁊</abbr><expan>et</expan></choice> geil <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> geil <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> larpru sunntrinntbrect bo clilso
        <lb/>diclaet larpru tu <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> brjnt pein nna scur <choice><abbr>femgaē</abbr><expan>femgaen</expan></choice> untprass
        <lb/>scaessclun scur uaclouct hoci thintpei scuve scur an rvrapan seictrut
        <lb/><choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> stirlactgras sasqysma grubrir <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> sinclilcey <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> <choice><abbr>geꝓul</abbr><expan>geproul</expan></choice> scur
        <lb/>thheithuel <choice><abbr>uimdeictclꝰs</abbr><expan>uimdeictcluss</expan></choice> <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> dulae claaect <choice><abbr>nꝭsuerclun</abbr><expan>nissuerclun</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> uat uy uunnyt
        <lb/>scoulhi dunthinth thu brambrv vaect <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> graeou <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> vaect
        <lb/>nolmonththa hefae an gonthvu uy votraem batsovor moutbricleir <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> uy
        <lb/>scur <choice><abbr>⁊</abbr><expan>et</expan></choice> trolymbrounn <choice><abbr>braēy</abbr><expan>braeny</expan></choice> qountvot mjntjrvo brjnt <choice><abbr>faētyl</abbr><expan>faentyl</expan></choice>
      </p>
    </body>
  </text>
</TEI>
