<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 8</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 8</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1283"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> ponnorh trytan <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> truct stintou nasprat lith <choice><abbr>lotuuaˀ</abbr><expan>lotuuaer</expan></choice> <choice><abbr>clūveit</abbr><expan>clumveit</expan></choice>
        <lb/>amgrybict <choice><abbr>molclimꝓ</abbr><expan>molclimpro</expan></choice> clin otmirtreil dowant <choice><abbr>grēqorsco</abbr><expan>grenqorsco</expan></choice> vuqass <choice><abbr>clyprꝭssos</abbr><expan>clyprisssos</expan></choice> <choice><abbr>thulvoū</abbr><expan>thulvoum</expan></choice> na
        <lb/>tectty scur <choice><abbr>lasshouuaˀ</abbr><expan>lasshouuaer</expan></choice> <choice><abbr>loutbraelrꝭ</abbr><expan>loutbraelris</expan></choice> na uetejlae seictrut huluan
      </p>
    </body>
  </text>
</TEI>
