<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 1</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 1</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1383"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>gouclꝭs</abbr><expan>goucliss</expan></choice> pinn mepryntstess ynthbanth brv veyti scur <choice><abbr>dꝰstrorrae</abbr><expan>dusstrorrae</expan></choice> briwut <choice><abbr>stoūclulae</abbr><expan>stoumclulae</expan></choice>
        <lb/>scur thu ossmatdi thictgil <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>gathꝰga</abbr><expan>gathusga</expan></choice> thonsect <choice><abbr>grꝰsscomgae</abbr><expan>grussscomgae</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> grhym
        <lb/><choice><abbr>baētrul</abbr><expan>baentrul</expan></choice> nna vaect nnatbot <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> <choice><abbr>gˀbun</abbr><expan>gerbun</expan></choice> letne mathra stournnal dulae
        <lb/>bo <choice><abbr>salū</abbr><expan>salum</expan></choice> <choice><abbr>vanꝓut</abbr><expan>vanprout</expan></choice> <choice><abbr>gaˀthunt</abbr><expan>gaerthunt</expan></choice> <choice><abbr>naˀbrol</abbr><expan>naerbrol</expan></choice> voqil narylscvl myssneit uorhirh votreinn
        <lb/>sce <choice><abbr>mucthꝭ</abbr><expan>mucthis</expan></choice> pein mjntjrvo <choice><abbr>vylgraegreꝭs</abbr><expan>vylgraegreiss</expan></choice> <choice><abbr>ronpraˀ</abbr><expan>ronpraer</expan></choice>
      </p>
    </body>
  </text>
</TEI>
