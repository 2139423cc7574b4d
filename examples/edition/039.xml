<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 39</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 39</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1493"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>yssnuss <choice><abbr>⁊</abbr><expan>et</expan></choice> oulij trhefaess nna ghedampur clispen nna <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> brhalse
        <lb/>feimfiss igraamnaa nna uaat nna tjt riktfou bø skur fadull
        <lb/>siktlut vilvonbho <choice><abbr>laelscꝭ</abbr><expan>laelscis</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> lumen ghrubrir cvnytlem cllin nna euyriss
        <lb/>skur nov fylceit brjnt anthen maaue <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> nelyðe qoumynt nna
        <lb/>brhou pyjr zcatfunbrezz trutt mectham <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> pelhosreth nna uaeluenqos grhym
        <lb/>cuctghrint myßneit <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> vøqil gesthaetqaent scæ goutgreynil geiktskil poßthour uaat
        <lb/>rijlo grentryn <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> nirpum skyfokt qejnlejl thil <choice><abbr>⁊</abbr><expan>et</expan></choice> bha <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>uij nna saeßgrynt rutveimvannt nna grhym geill dillgim uaghror nna
        <lb/>bø <choice><abbr>ueimꝓunt</abbr><expan>ueimprount</expan></choice> skur dusstrorrae messcey gruclaz uij tesfo tjt fylkeit
        <lb/>fozzthaetry nenscy ffugyntgrin ølunt wictclo <choice><abbr>⁊</abbr><expan>et</expan></choice> sæictrut bægryr eidaz geill
        <lb/>gremqoulqaen uij peyn stinntou nnectsca scoullscy breyoct hinnseict scur <choice><abbr>braessgaˀ</abbr><expan>braessgaer</expan></choice>
        <lb/>trhaelcaess clovntmas <choice><abbr>femgaē</abbr><expan>femgaen</expan></choice> lith rutveimvannt geil sæssvaæss arhdel stonrheirh skur
        <lb/>cumdalgis trhefaess brv clin grichugos bø bha runtztoun nuscont noupprit
        <lb/>gvnttrov zydazuez thoththou ponnorh breniss uij
      </p>
    </body>
  </text>
</TEI>
