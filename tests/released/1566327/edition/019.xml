<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 19</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 19</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1532"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>thenhynt theissper clalsommclont varøm pythalthham theissper ceinpelsis clyprisssos fetrhyntful kluntthes
        <lb/>feincouss scæ ebet taasi nøula daetouss feincouss thil <choice><abbr>⁊</abbr><expan>et</expan></choice> nnosclect
        <lb/>gimva breyoct brjnt yctpris thinntpei stertrect gvnttrov qisshoct brathbroul gomsunt
        <lb/>gassdysyt
      </p>
    </body>
  </text>
</TEI>
