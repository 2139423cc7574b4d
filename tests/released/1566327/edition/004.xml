<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 4</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 4</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1396"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>neilueil dilgim <choice><abbr>qoꝰspassclun</abbr><expan>qousspassclun</expan></choice> peyn retoclo <choice><abbr>santrū</abbr><expan>santrum</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> bo <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> vjlpran
        <lb/>uij tethact gruclas brounnceirtrou thil thu thil uat huluan pyjr
        <lb/><choice><abbr>cosstū</abbr><expan>cosstum</expan></choice> geil clelfoun <choice><abbr>gˀbun</abbr><expan>gerbun</expan></choice> gatstyntqin <choice><abbr>traēdehēt</abbr><expan>traendehent</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> au grhym dictclo
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>prosceꝭ</abbr><expan>prosceis</expan></choice> <choice><abbr>gremqoulqaē</abbr><expan>gremqoulqaen</expan></choice> <choice><abbr>cicꝭ</abbr><expan>cicis</expan></choice> tjt thhydom bructde pinn geil vousclei
        <lb/>ðapa hefae nasstranha thu scur <choice><abbr>⁊</abbr><expan>et</expan></choice> thecththy brjnt gijlhil <choice><abbr>gathꝰga</abbr><expan>gathusga</expan></choice>
        <lb/><choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> clactnu uaat
      </p>
    </body>
  </text>
</TEI>
