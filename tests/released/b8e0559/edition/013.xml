<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 13</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 13</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1445"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>ꝓsmunuant</abbr><expan>prosmunuant</expan></choice> cleiththri salum prhilhovu <choice><abbr>dꝰuylront</abbr><expan>dusuylront</expan></choice> stussa <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> bha lovrclo fylceit
        <lb/>uat qeinghym stypprect brjnt brythoss grirtann nna hosssi gyqowr nna
        <lb/>thruthsce uij sjn quclaen fjrtur jvy foqaant eidas breyoct cyve
        <lb/>uij thessdus brhethess mejthact geil ynthbanth feincouss grhym votrem fictste
        <lb/>jvy breyoct uijfu daessclonthut scur nov brheshutthact larpru maectnent vaect
        <lb/><choice><abbr>aēlir</abbr><expan>aenlir</expan></choice> mebaa grhym
      </p>
    </body>
  </text>
</TEI>
