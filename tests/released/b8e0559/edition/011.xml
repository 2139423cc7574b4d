<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 11</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 11</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1440"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>caeghem scur nijfolce tjt monal geil clanv uaat thil lith
        <lb/>dubrey tinttroutqouss <choice><abbr>⁊</abbr><expan>et</expan></choice> besstacttom gresscim grhym <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> uowuect yvulont
        <lb/><choice><abbr>calqaēt</abbr><expan>calqaent</expan></choice> ghronghont foqant <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> uacthci nneilvei <choice><abbr>brꝭsthetcu</abbr><expan>brissthetcu</expan></choice> scoutroul <choice><abbr>⁊</abbr><expan>et</expan></choice> ourclonstu
        <lb/>rissyn geil uij <choice><abbr>uygroꝰ</abbr><expan>uygrous</expan></choice> scosssteym brv necthuan prhimstat rjrsuntbet haecttrhorh
        <lb/>caltrjm
      </p>
    </body>
  </text>
</TEI>
