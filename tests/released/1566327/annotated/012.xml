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
    <xenoData n="tei-temporal">
      <tt:analysis xmlns:tt="urn:x-tei-temporal:1" toolVersion="0.1.0" textHash="sha256:64d9fea33ebd42c661c3976a234ead9b350540ed45c43c1f2136574796f7d77b">
        <tt:setting key="level" value="diplomatic"/>
        <tt:setting key="backend" value="trigram"/>
        <tt:setting key="estimator" value="default"/>
        <tt:setting key="seed" value="0"/>
        <tt:setting key="trigram.order" value="3"/>
        <tt:estimate year="1427" ownDateUsed="false">
          <tt:interval level="0.50" lower="1397" upper="1431"/>
          <tt:interval level="0.80" lower="1389" upper="1433"/>
          <tt:interval level="0.95" lower="1374" upper="1435"/>
          <tt:density start="1248" step="9" permille="1 0 0 0 1 0 0 0 1 1 0 2 3 13 41 71 165 52 48 115 476 8 2"/>
        </tt:estimate>
        <tt:cluster key="5" size="2" dated="1">
          <tt:density start="1368" step="3" permille="5 54 242 398 242 54 5"/>
        </tt:cluster>
        <tt:neighbour rank="1" doc="005.xml" year="1385"/>
        <tt:neighbour rank="2" doc="010.xml" year="1251"/>
        <tt:neighbour rank="3" doc="008.xml" year="1283"/>
      </tt:analysis>
    </xenoData>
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
