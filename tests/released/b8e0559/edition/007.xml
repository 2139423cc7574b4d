<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 7</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 7</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1395"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>scur cuctghrint <choice><abbr>uꝭsfes</abbr><expan>uissfes</expan></choice> ynthbanth seictrut nnectsca uat <choice><abbr>preꝭhyshyn</abbr><expan>preishyshyn</expan></choice> filbryt tharacthce
        <lb/><choice><abbr>ꝓurgrot</abbr><expan>prourgrot</expan></choice> stvqyr otrhul clvcv qoutry <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> clirqo nna osalqet <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/>grhemqaet clounross nna cluntthes <choice><abbr>thulvoū</abbr><expan>thulvoum</expan></choice> cojltjl nna <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> dimpruress nnyssde
        <lb/>eidas breyoct nna <choice><abbr>baettrꝭ</abbr><expan>baettris</expan></choice> sce clessqeyt uat <choice><abbr>cicꝭ</abbr><expan>cicis</expan></choice> nna uy
      </p>
    </body>
  </text>
</TEI>
