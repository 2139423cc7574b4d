<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 10</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 10</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1251"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>ponnorh hosssi scur na <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> lecthoctuyct prysba pein preuount <choice><abbr>uobrithē</abbr><expan>uobrithen</expan></choice>
        <lb/><choice><abbr>stefūsant</abbr><expan>stefumsant</expan></choice> traelgroct batqaess rilu diclaet etprim <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> scur an qounnot
        <lb/>prantstos <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> rylo <choice><abbr>⁊</abbr><expan>et</expan></choice> uorir <choice><abbr>gremqoulqaē</abbr><expan>gremqoulqaen</expan></choice> <choice><abbr>dēgo</abbr><expan>dengo</expan></choice> <choice><abbr>qeirfꝰsscy</abbr><expan>qeirfussscy</expan></choice> bryfe <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>siltrhalhut grorsti <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> eittrargre <choice><abbr>baēatre</abbr><expan>baenatre</expan></choice> neilvei scur <choice><abbr>⁊</abbr><expan>et</expan></choice> nossprhem feithi
        <lb/>palit beictca <choice><abbr>sceoꝰ</abbr><expan>sceous</expan></choice> staci ba clounross dovant
      </p>
    </body>
  </text>
</TEI>
