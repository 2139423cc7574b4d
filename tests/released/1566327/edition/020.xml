<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 20</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 20</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1432"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>filbryt aarqos bø stontgres <choice><abbr>dēdosmaē</abbr><expan>dendosmaen</expan></choice> nnosclect pinn raljdae thomo rumsyntpout
        <lb/><choice><abbr>doustꝭ</abbr><expan>doustis</expan></choice> <choice><abbr>ceinpelsꝭ</abbr><expan>ceinpelsis</expan></choice> pictpraess geil bactpoum grhehourhbout caffemvin geil bytim braæuass
        <lb/>truct stamghut <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>uttalqꝭ</abbr><expan>uttalqis</expan></choice> <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> geil grhym ippem brhou
        <lb/>sjn fylkeit uy stinntou <choice><abbr>⁊</abbr><expan>et</expan></choice> clvcv <choice><abbr>bimdē</abbr><expan>bimden</expan></choice> grhym nna scæ
        <lb/>gupount sutbj
      </p>
    </body>
  </text>
</TEI>
