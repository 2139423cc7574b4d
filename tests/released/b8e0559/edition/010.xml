<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 10</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 10</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1510"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>besstacttom thhanththo samnnol thoutysstrus saanqulein zcynot uij brhethess pombrhym husbei
        <lb/>thessdus stinntou grhemqaet sjn clinthaan aæctthu grhym scæ <choice><abbr>granlaē</abbr><expan>granlaen</expan></choice> stousty
        <lb/>dusteiss prunprjrael nna clactvict qæclæ <choice><abbr>⁊</abbr><expan>et</expan></choice> brhou thimvur trutt bø
        <lb/>filpess tuss otrhul aanyn uaat thoththou skur cllirqo skuhon gupis
        <lb/>roram fjrtur nenscy tremeir aaetu hothgru ffotce privow trutt
      </p>
    </body>
  </text>
</TEI>
