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
        <lb/>ombrothint rutveimvannt sictlut geil scur dubrey <choice><abbr>clēpyhu</abbr><expan>clenpyhu</expan></choice> <choice><abbr>tꝰlolgoul</abbr><expan>tuslolgoul</expan></choice> grarect <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>pyntmut comlogra <choice><abbr>bamdē</abbr><expan>bamden</expan></choice> <choice><abbr>tricētcleil</abbr><expan>tricentcleil</expan></choice> vaect pinn prauunn <choice><abbr>brēsyl</abbr><expan>brensyl</expan></choice> nna brv
        <lb/><choice><abbr>nirpū</abbr><expan>nirpum</expan></choice> qomotress bvrsvct <choice><abbr>gathꝰga</abbr><expan>gathusga</expan></choice> an ba stinntou clirqo thessdour uy
        <lb/>cutu ourhit cyves brhou geil
      </p>
    </body>
  </text>
</TEI>
