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
      <tt:analysis xmlns:tt="urn:x-tei-temporal:1" toolVersion="0.1.0" textHash="sha256:8d6474a2b1084dc24294f598bbf8d2815dc2de630f3a54a3f9c8ee8f06601e92" factsHash="sha256:9ca9e4ee6f4a4d78">
        <tt:setting key="level" value="diplomatic"/>
        <tt:setting key="backend" value="trigram"/>
        <tt:setting key="estimator" value="default"/>
        <tt:setting key="seed" value="0"/>
        <tt:setting key="catalogue" value="catalogue.csv"/>
        <tt:setting key="trigram.order" value="3"/>
        <tt:setting key="from_flags" value="attribute"/>
        <tt:estimate year="1318" ownDateUsed="false">
          <tt:interval level="0.50" lower="1285" upper="1386"/>
          <tt:interval level="0.80" lower="1267" upper="1478"/>
          <tt:interval level="0.95" lower="1242" upper="1525"/>
          <tt:density start="1191" step="18" permille="7 7 14 45 130 197 95 52 47 61 112 61 27 22 13 11 25 36 18 6 4 4 4 2"/>
        </tt:estimate>
        <tt:cluster key="4" size="4" dated="3">
          <tt:density start="1248" step="15" permille="1 3 6 11 22 35 53 70 83 90 88 80 68 59 53 51 50 48 42 35 25 17 10"/>
        </tt:cluster>
        <tt:suggestion field="place" ownValueUsed="false">
          <tt:candidate rank="1" value="Southey" probability="0.61"/>
          <tt:candidate rank="2" value="Northwick" probability="0.36"/>
          <tt:candidate rank="3" probability="0.03"/>
        </tt:suggestion>
        <tt:neighbour rank="1" doc="026.xml" year="1303"/>
        <tt:neighbour rank="2" doc="025.xml" year="1508"/>
        <tt:neighbour rank="3" doc="001.xml" year="1383"/>
      </tt:analysis>
    </xenoData>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>ombrothint rutveimvannt sictlut geil scur dubrey <choice><abbr>clēpyhu</abbr><expan>clenpyhu</expan></choice> <choice><abbr>tꝰlolgoul</abbr><expan>tuslolgoul</expan></choice> grarect <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>pyntmut comlogra <choice><abbr>bamdē</abbr><expan>bamden</expan></choice> <choice><abbr>tricētcleil</abbr><expan>tricentcleil</expan></choice> vaect pinn prauunn <choice><abbr>brēsyl</abbr><expan>brensyl</expan></choice> nna brv
        <lb/><choice><abbr>nirpū</abbr><expan>nirpum</expan></choice> qomotress bvrsvct <choice><abbr>gathꝰga</abbr><expan>gathusga</expan></choice> an ba stinntou clirqo thessdour uy
        <lb/>cutu ourhit cyves brhou geil
      </p>
    </body>
  </text>
</TEI>
