<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 5</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 5</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1399"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>vˀor</abbr><expan>veror</expan></choice> brhethess <choice><abbr>⁊</abbr><expan>et</expan></choice> clin deilmyn claßras vantði <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>cꝰtas</abbr><expan>custas</expan></choice>
        <lb/>clirqo ba uaat grhegalon <choice><abbr>monvostꝭ</abbr><expan>monvostis</expan></choice> <choice><abbr>grˀin</abbr><expan>grerin</expan></choice> <choice><abbr>clervēt</abbr><expan>clervent</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice>
        <lb/>holgrim nnyssde truct <choice><abbr>aoꝰ</abbr><expan>aous</expan></choice> urhvu <choice><abbr>santrū</abbr><expan>santrum</expan></choice> <choice><abbr>seictꝓ</abbr><expan>seictpro</expan></choice> thheithuel nna <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice>
        <lb/><choice><abbr>scoūscour</abbr><expan>scoumscour</expan></choice> nna an <choice><abbr>⁊</abbr><expan>et</expan></choice> sjn <choice><abbr>⁊</abbr><expan>et</expan></choice> raeprym pruntneifae geil <choice><abbr>fynminqē</abbr><expan>fynminqen</expan></choice>
        <lb/>thu <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> tjt diclaet nnectsca southomil <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> scincinthbrocth cletstol
        <lb/>ruhownress oumqoctva an
      </p>
    </body>
  </text>
</TEI>
