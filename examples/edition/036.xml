<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 36</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 36</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> peyn prurpruraant uij <choice><abbr>fˀdon</abbr><expan>ferdon</expan></choice> clovntmas vonppres thil gvnovl <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>grhym brensyl nna gruclaz peyn peyn rapaen <choice><abbr>prosceꝭ</abbr><expan>prosceis</expan></choice> scur <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>brv pinn æirahaæ thaengru lith scur loumuan clurcesto uy vaæct
        <lb/>cezcect ffeithi metronntuact qeicotru <choice><abbr>hesshꝰste</abbr><expan>hesshusste</expan></choice> hvtrect scur skugosuikt lungrha gijlhil
        <lb/>sicleycte scæ scur skur <choice><abbr>bronscꝰs</abbr><expan>bronscuss</expan></choice> sthalpruth qiscaent brus bha bha
        <lb/>skur cjmcon brv feincouss geovt <choice><abbr>⁊</abbr><expan>et</expan></choice> fylkeit nna foqaant ralprej
        <lb/><choice><abbr>grētfeqoul</abbr><expan>grentfeqoul</expan></choice> cowgrict uij uij nna scæ <choice><abbr>rꝭsyn</abbr><expan>rissyn</expan></choice> haeshouththrinth roceiss ponnorh
        <lb/>aan amrhoutgont gruclaz bha clounross aohol <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> stottrhess an fylceit
        <lb/>aan nna uaaegraae <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> tjt yghronclan mumdyl scur aan cuctghrint
        <lb/>treimmvr deitmeiss pyjr thaebreim nenscy votrem <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> deitmeiss brenbersco prysbha
        <lb/>cllirqo uij <choice><abbr>toꝰsnomrount</abbr><expan>toussnomrount</expan></choice> pyruont truct daemgrount mæintrimvo gaentnostrel nirpum <choice><abbr>vˀor</abbr><expan>veror</expan></choice>
        <lb/>guppount bolhaæs <choice><abbr>gyluscēt</abbr><expan>gyluscent</expan></choice> maarthaas ycli geil qeirfussscy tjt stossueim scytrenal
      </p>
    </body>
  </text>
</TEI>
