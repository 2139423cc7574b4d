<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 3</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 3</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1503"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
    <profileDesc n="tei-temporal">
      <textClass>
        <classCode scheme="urn:x-tei-temporal:1:textHash">sha256:d0b10b16560234a8206d1c06b8f7a567f38348997b06b7d3554c0266828a3e67</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:level">diplomatic</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:backend">trigram</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:estimator">default</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:seed">3</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:clusters">3</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:document">//TEI</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:text">.//body</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:drop">//note</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:keep_dates">true</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:brackets">strip</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:trigram.order">2</classCode>
        <classCode scheme="urn:x-tei-temporal:1:estimate">1357</classCode>
        <classCode scheme="urn:x-tei-temporal:1:interval:0.50">1327 1398</classCode>
        <classCode scheme="urn:x-tei-temporal:1:interval:0.80">1308 1470</classCode>
        <classCode scheme="urn:x-tei-temporal:1:interval:0.95">1282 1510</classCode>
        <classCode scheme="urn:x-tei-temporal:1:cluster">3</classCode>
      </textClass>
    </profileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>faentyl prora <choice><abbr>⁊</abbr><expan>et</expan></choice> qounntvot uysstivaael brus nenscy <choice><abbr>⁊</abbr><expan>et</expan></choice> nna sjn
        <lb/>ponnorh deitmeiss bhronmict nnectsca <choice><abbr>⁊</abbr><expan>et</expan></choice> haprhyl skur nna tussgin <choice><abbr>scˀet</abbr><expan>sceret</expan></choice>
        <lb/>trhamarh tuss <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> trhamarh <choice><abbr>uactbunpraˀ</abbr><expan>uactbunpraer</expan></choice> toulscer nna maeshøssclass kantthekt geill
        <lb/>geill himbrin nna gresskim stheprul
      </p>
    </body>
  </text>
</TEI>
