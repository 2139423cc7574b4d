<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 2</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 2</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1331"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>raesuūass</abbr><expan>raesuumass</expan></choice> sjn <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> otrhul truct pinn nontthorfyct mejthact grymess nna
        <lb/>lith veyti boctclyr <choice><abbr>clꝰfiqaect</abbr><expan>clusfiqaect</expan></choice> marthas cuctgrint gucthgremnyr pein begrant clay
        <lb/>scur nna thu <choice><abbr>⁊</abbr><expan>et</expan></choice> staclaeuae <choice><abbr>uꝰbrou</abbr><expan>uusbrou</expan></choice> clounross <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
      </p>
    </body>
  </text>
</TEI>
