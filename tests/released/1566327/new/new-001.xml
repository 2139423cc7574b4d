<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 1</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 1</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1518"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>thaauun nnectsca skur cløheinli mapram tethatt ghrictpract jvy tuss scoumscour
        <lb/>putoubhro dauiclaent thhanththo hail sceisbrunt scynjtclou nentgrass brjnt ffeithi ueuol
        <lb/>uij allbru husstunt <choice><abbr>⁊</abbr><expan>et</expan></choice> toulscer pruttrum vumpritva skur
      </p>
    </body>
  </text>
</TEI>
