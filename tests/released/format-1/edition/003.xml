<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 3</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 3</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1503"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>faentyl prora <choice><abbr>⁊</abbr><expan>et</expan></choice> qounntvot uysstivaael brus nenscy <choice><abbr>⁊</abbr><expan>et</expan></choice> nna sjn
        <lb/>ponnorh deitmeiss bhronmict nnectsca <choice><abbr>⁊</abbr><expan>et</expan></choice> haprhyl skur nna tussgin <choice><abbr>scˀet</abbr><expan>sceret</expan></choice>
        <lb/>trhamarh tuss <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> trhamarh <choice><abbr>uactbunpraˀ</abbr><expan>uactbunpraer</expan></choice> toulscer nna maeshøssclass kantthekt geill
        <lb/>geill himbrin nna gresskim stheprul
      </p>
    </body>
  </text>
</TEI>
