<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 9</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 9</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1518"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>caentqem aæctthu vonpres growvei hoßsi trhonnessstas <choice><abbr>hꝭsfen</abbr><expan>hissfen</expan></choice> isthaem steissvy thinntpei
        <lb/>larppru trhamarh sjn santrum vaæct pusle mowlthemthi telbhit putris noctcyll
        <lb/>bosgotcho uij tjt <choice><abbr>gˀceitru</abbr><expan>gerceitru</expan></choice> cllirqo <choice><abbr>⁊</abbr><expan>et</expan></choice> cllin uij thrigrar ellitztazz
        <lb/><choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> vuqass ynthbanth grhym skur hvttebryl fascull
      </p>
    </body>
  </text>
</TEI>
