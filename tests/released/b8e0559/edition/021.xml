<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 21</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 21</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1434"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>argathhanth <choice><abbr>⁊</abbr><expan>et</expan></choice> yntprent cleacth <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> clin sovntcoct fumpra geil diclaet
        <lb/>clounross gruclas hothgru clontqussoul ossprejctrj scur atqont dutj nna preuounnt
        <lb/>scur <choice><abbr>dystꝰ</abbr><expan>dystus</expan></choice> nna latgrem <choice><abbr>micontqꝰs</abbr><expan>micontquss</expan></choice> thu cluctpiss vaect <choice><abbr>gupꝭ</abbr><expan>gupis</expan></choice> bo
        <lb/>uat foussstont
      </p>
    </body>
  </text>
</TEI>
