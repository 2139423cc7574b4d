<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 9</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 9</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1512"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>naamqunsunt bha bha jtstjn pridiss taauaa hentrouut qisnyn scur geill
        <lb/>cllin garnnuluounnt trhamarh skur growvei fylkeit skur doutclubhri masthonthuath nov
        <lb/>geil fesinstott skur thaauun brousstul ztynu thussboct pessaent scøvø nuscont
        <lb/>thenhynt nenscy fylkeit sjn hoßsi kluntthes thenuun <choice><abbr>⁊</abbr><expan>et</expan></choice> brannuctclent brjnt
        <lb/>reictppret
      </p>
    </body>
  </text>
</TEI>
