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
    <profileDesc n="tei-temporal">
      <textClass>
        <classCode scheme="urn:x-tei-temporal:1:textHash">sha256:8d6474a2b1084dc24294f598bbf8d2815dc2de630f3a54a3f9c8ee8f06601e92</classCode>
        <classCode scheme="urn:x-tei-temporal:1:factsHash">sha256:9ca9e4ee6f4a4d78</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:level">diplomatic</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:backend">trigram</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:estimator">default</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:seed">0</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:catalogue">catalogue.csv</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:trigram.order">3</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:from_flags">attribute</classCode>
        <classCode scheme="urn:x-tei-temporal:1:estimate">1318</classCode>
        <classCode scheme="urn:x-tei-temporal:1:interval:0.50">1285 1386</classCode>
        <classCode scheme="urn:x-tei-temporal:1:interval:0.80">1267 1478</classCode>
        <classCode scheme="urn:x-tei-temporal:1:interval:0.95">1242 1525</classCode>
        <classCode scheme="urn:x-tei-temporal:1:cluster">4</classCode>
        <classCode scheme="urn:x-tei-temporal:1:settingsHash">sha256:4ec6e45d10f6422b</classCode>
      </textClass>
    </profileDesc>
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
