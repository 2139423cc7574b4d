<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 13</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 13</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1507"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>vaæct octhrou eidaz breniss sotlli sotlli skur pintqurgus thhanththo nna
        <lb/>nna bemtrhourh prilprus salum proctnam uij hyrthrass votrem auazout stethess
        <lb/>trotletfoum fylkeit truct uij qøurø eidas ynthbanth scyfoct scilghu scæ
        <lb/>geill vomfen ðamin estecit brus an tyssdaen <choice><abbr>⁊</abbr><expan>et</expan></choice>
      </p>
    </body>
  </text>
</TEI>
