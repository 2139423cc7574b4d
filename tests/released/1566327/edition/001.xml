<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 1</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 1</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1433"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> graesus <choice><abbr>⁊</abbr><expan>et</expan></choice> cannom <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>coꝰclir</abbr><expan>cousclir</expan></choice> <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> uij southomil
        <lb/>naessvethae melzeingri cousclir <choice><abbr>bˀpremhein</abbr><expan>berpremhein</expan></choice> <choice><abbr>rosthē</abbr><expan>rosthen</expan></choice> sotli <choice><abbr>balfaˀ</abbr><expan>balfaer</expan></choice> brhou sjn <choice><abbr>cortrꝭs</abbr><expan>cortriss</expan></choice>
        <lb/>hetqun qouro aaetu scaebry fintmomus nna rabaetør muntzou salum styprect
        <lb/>stheprul thictgil thil grebount
      </p>
    </body>
  </text>
</TEI>
