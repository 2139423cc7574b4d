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
          <history><origin><origDate when="1496"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>novothaæs trhamarh vømti untgruss grentfeqoul sjn geill thulvoum prhilhovu uaeme
        <lb/>clin antcljct pinn dicllaet braelmogrej qounntvot <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> ðaol thu cyves
        <lb/>skur dapa uurgreuant <choice><abbr>dētmoss</abbr><expan>dentmoss</expan></choice> dyneis uaat toutfonnt grumveit bhraclint boutussnel
        <lb/>uaat hekttri fonnclemqym <choice><abbr>⁊</abbr><expan>et</expan></choice> sjn <choice><abbr>bouctstetcoꝰs</abbr><expan>bouctstetcouss</expan></choice> uij
      </p>
    </body>
  </text>
</TEI>
