<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 7</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 7</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1428"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>poutfasscor vaæct geil brjnt scur nystanhou klounross trulos octhrou reicthectuir
        <lb/>brhethess an thu ponnorh geil nasprhat scur loubrou bhrurlynt tharbaembro
        <lb/>cescect motaan muntsou eßdun <choice><abbr>gurprentdeꝭs</abbr><expan>gurprentdeiss</expan></choice> trunhaæs semprhys qesgaa chefae goaemmoss
        <lb/>uij thu uaebacth thil <choice><abbr>nꝭtu</abbr><expan>nistu</expan></choice> uy brusfeict uat clatuect donsuss
      </p>
    </body>
  </text>
</TEI>
