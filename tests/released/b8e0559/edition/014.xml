<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 14</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 14</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1547"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>stytpaqikt stypprect brhethess seictpro saprupror grougrusthu klounross thil breiktqo uitmeictte
        <lb/>bø nna prysbha clispen buou vubysslæss qoumynt thil thussboct uaat
        <lb/>skur cvgvn nna cllin zcombrour thisri noupprit fascull nna scæ
        <lb/>skur thruthsce hinnseict brjnt thictghil vousclei haassscaa skur dutfall scæ
        <lb/>uaat tuss vuqaß nnirgu heisdent
      </p>
    </body>
  </text>
</TEI>
