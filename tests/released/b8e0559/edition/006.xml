<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 6</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 6</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1523"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>pinn daetus grentryn uaantuynt rius uaeme tratmaenthass mørgim brjnt tjt
        <lb/>santrum uaemme brosyfey <choice><abbr>gaˀthunt</abbr><expan>gaerthunt</expan></choice> skur bottclyr uij leyaepou pravaess thaatos
        <lb/>molclimpro einffi <choice><abbr>⁊</abbr><expan>et</expan></choice> uij nna skouhat cllirqo gruclaz brv uij
        <lb/>uaat theissper polcimteym uorhirh
      </p>
    </body>
  </text>
</TEI>
