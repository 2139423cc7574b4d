<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 15</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 15</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1500"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>galnnyt tjt skur molclimpro <choice><abbr>fehꝭspim</abbr><expan>fehisspim</expan></choice> baenatre bha tuss uaat scutprodout
        <lb/>qaßei <choice><abbr>qinꝰ</abbr><expan>qinus</expan></choice> vectnectgoll brhou dubrey geill isthaem geill laaeclyct nov
        <lb/>uaeme bægryr thetrantact dubrey vaæct grhym sceissthaentdae qubhut einbevo <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>rarproun fimpræt canbass vvlhoss stethess scæ recthejclaes ðapa fylkeit nnyssde
        <lb/>nnounntscossstoct brhou aan clisspyr grouctlumdot baenatre lonnthoucttrem gaezolbei thu <choice><abbr>rultrētryt</abbr><expan>rultrentryt</expan></choice>
        <lb/>sovntcoct geill <choice><abbr>meꝭlae</abbr><expan>meislae</expan></choice>
      </p>
    </body>
  </text>
</TEI>
