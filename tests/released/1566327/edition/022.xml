<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 22</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 22</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1373"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>hinnseict <choice><abbr>troꝰcul</abbr><expan>trouscul</expan></choice> scur omby votrem sce <choice><abbr>moslˀus</abbr><expan>moslerus</expan></choice> pinn sjn <choice><abbr>goūtoct</abbr><expan>goumtoct</expan></choice>
        <lb/>rjrsuntbet bo <choice><abbr>broscꝰs</abbr><expan>broscuss</expan></choice> <choice><abbr>grassthꝭscle</abbr><expan>grassthisscle</expan></choice> qahejr <choice><abbr>ꝓra</abbr><expan>prora</expan></choice> albru bunthrohyss <choice><abbr>thigroꝰs</abbr><expan>thigrouss</expan></choice> brossstyn
        <lb/>scur brjnt <choice><abbr>⁊</abbr><expan>et</expan></choice> clirqo omby <choice><abbr>nassuoū</abbr><expan>nassuoum</expan></choice> theinthsaheth
      </p>
    </body>
  </text>
</TEI>
