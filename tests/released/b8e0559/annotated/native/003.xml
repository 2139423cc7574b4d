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
          <history><origin><origDate when="1260"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
    <profileDesc n="tei-temporal">
      <textClass>
        <classCode scheme="urn:x-tei-temporal:1:textHash">sha256:3641aece059183e33b14f2cd09e931e87952db5a2b34eb67a875d5cdbeec6674</classCode>
        <classCode scheme="urn:x-tei-temporal:1:factsHash">sha256:889cad3b9aeb53b0</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:level">diplomatic</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:backend">trigram</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:estimator">default</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:seed">0</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:catalogue">catalogue.csv</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:trigram.order">3</classCode>
        <classCode scheme="urn:x-tei-temporal:1:setting:from_flags">attribute</classCode>
        <classCode scheme="urn:x-tei-temporal:1:estimate">1405</classCode>
        <classCode scheme="urn:x-tei-temporal:1:interval:0.50">1350 1441</classCode>
        <classCode scheme="urn:x-tei-temporal:1:interval:0.80">1290 1498</classCode>
        <classCode scheme="urn:x-tei-temporal:1:interval:0.95">1255 1545</classCode>
        <classCode scheme="urn:x-tei-temporal:1:cluster">3</classCode>
        <classCode scheme="urn:x-tei-temporal:1:settingsHash">sha256:4ec6e45d10f6422b</classCode>
      </textClass>
    </profileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>peyn scur graesus <choice><abbr>teꝭssass</abbr><expan>teisssass</expan></choice> foqaant vassqæ uaeme dirhict <choice><abbr>⁊</abbr><expan>et</expan></choice> geil
        <lb/>nna geil <choice><abbr>grētryn</abbr><expan>grentryn</expan></choice> <choice><abbr>braēy</abbr><expan>braeny</expan></choice> geinvv hothgru tholses <choice><abbr>naēcass</abbr><expan>naencass</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> nna
        <lb/>taoss pintqurgus dounbre nna <choice><abbr>maectnēt</abbr><expan>maectnent</expan></choice> brus tjt <choice><abbr>pygrꝭs</abbr><expan>pygriss</expan></choice> maue sothhym
        <lb/>filbryt <choice><abbr>thētthorront</abbr><expan>thentthorront</expan></choice> vaæct stussa polbrirzo tunthilgur scur bo <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> vapress
        <lb/>thil <choice><abbr>euyrꝭs</abbr><expan>euyriss</expan></choice> naectgollqa <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> grhym thu bha femgaen bhrurlynt <choice><abbr>arstoꝰshom</abbr><expan>arstousshom</expan></choice>
      </p>
    </body>
  </text>
</TEI>
