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
          <history>
            <origin>
              <origDate notBefore="1267" notAfter="1478" cert="medium" resp="#The-editors-50422b1d" source="#dating-50422b1d" ana="urn:x-tei-temporal:accepted:1267:1478">1267–1478</origDate>
              <note xml:id="dating-50422b1d" type="tei-temporal" xml:lang="en">None, Invented 12: estimated from its spelling and wording at 1318 (80 % interval: 1267–1478). Method: ridge regression on character n-grams and perplexity, at the diplomatic level of transcription (tei-temporal 0.1.0). Reference collection: this edition's 25 dated documents of 1260–1547. On 25 held-out texts the mean error was 42 years, and the 80 % interval held the date in 84 %. Closest in wording: Invented 26 (1303); Invented 25 (1508); Invented 1 (1383). The years given are the 80 % interval. Accepted by <name xml:id="The-editors-50422b1d">The editors</name>.</note>
            </origin>
          </history>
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
