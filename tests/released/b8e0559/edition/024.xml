<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 24</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 24</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>qisstham skur sattiset nnectsca geill rosthen greisthulmass tolpen qeinghym satfustriss
        <lb/>towrtim ghronghont meintsous uij femgaen gesclocet qouro fintheth rhuyctcont tesssum
        <lb/>trolmatpam grhym uij <choice><abbr>⁊</abbr><expan>et</expan></choice> dosaa <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> nnelqy vtvescos qagrylhaen chimbrin
        <lb/>clelnouss taasi ðaol nna luklu geil vassqæ <choice><abbr>⁊</abbr><expan>et</expan></choice> nnatbot nenscy
        <lb/><choice><abbr>falgˀoct</abbr><expan>falgeroct</expan></choice> truct ffoclount brhou haestønthut dictclø grhym cllin <choice><abbr>foꝰspiltrael</abbr><expan>fousspiltrael</expan></choice> breiktqo
        <lb/>tuss messcey thracthgre thaebhae lith scæ trvctbam uaeme ponnorh thussboct
        <lb/>cløneict
      </p>
    </body>
  </text>
</TEI>
