<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 24</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 24</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>deictdv thil sywar daaemsigaass scur <choice><abbr>reꝭthoctnaen</abbr><expan>reisthoctnaen</expan></choice> geil <choice><abbr>nasprꝭs</abbr><expan>naspriss</expan></choice> sjn an
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> eirahae thafanth <choice><abbr>ꝓsspraet</abbr><expan>prosspraet</expan></choice> vassqe uat thinntpei uinðact brirqosru vvlhoss
        <lb/>uaeme scur uaeme <choice><abbr>⁊</abbr><expan>et</expan></choice> filpess pintbro <choice><abbr>gictprˀ</abbr><expan>gictprer</expan></choice> qotni uat stinntou
        <lb/><choice><abbr>neꝭsfoum</abbr><expan>neissfoum</expan></choice> uat
      </p>
    </body>
  </text>
</TEI>
