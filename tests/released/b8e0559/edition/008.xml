<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 8</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 8</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1411"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> dowant <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> diclaet <choice><abbr>tolpē</abbr><expan>tolpen</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> uaeme <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> bystuit bratsuntthont
        <lb/>scounqjnt <choice><abbr>uousfeꝭs</abbr><expan>uousfeiss</expan></choice> urnal pirqij thaatu scur thelvet bolhaes <choice><abbr>⁊</abbr><expan>et</expan></choice> uy
        <lb/>bhryfe movv leinogra <choice><abbr>hꝰbei</abbr><expan>husbei</expan></choice> gaemfoprum scur boctclyr ybittri pacthscou sce
        <lb/><choice><abbr>uꝰbrou</abbr><expan>uusbrou</expan></choice> clin <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
      </p>
    </body>
  </text>
</TEI>
