<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 12</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 12</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>nasprhat <choice><abbr>scꝭsqou</abbr><expan>scissqou</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> brus qimvul tourtim <choice><abbr>uꝰbrou</abbr><expan>uusbrou</expan></choice> <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> aau
        <lb/>geil truct clupri uy <choice><abbr>⁊</abbr><expan>et</expan></choice> preuounnt latgrem clin <choice><abbr>prosceꝭ</abbr><expan>prosceis</expan></choice> thranhaefe
        <lb/>pulass pinn <choice><abbr>caecthēt</abbr><expan>caecthent</expan></choice> <choice><abbr>qꝭsclit</abbr><expan>qissclit</expan></choice> <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> feimbra an thu stinntou pictpraaess
        <lb/>nov brus <choice><abbr>curēaē</abbr><expan>curenaen</expan></choice> brus thu stheinththhaeth uemscynt scur <choice><abbr>doustꝭ</abbr><expan>doustis</expan></choice> nnatbot
        <lb/>nenscy clirqo rounnrael ba rhimgyun <choice><abbr>vaessteꝭ</abbr><expan>vaessteis</expan></choice> geil saatcaas <choice><abbr>symgaētfaēt</abbr><expan>symgaentfaent</expan></choice> <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice>
        <lb/>dowant hountghrunt <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> nentgrass movlvect
      </p>
    </body>
  </text>
</TEI>
