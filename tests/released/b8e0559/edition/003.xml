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
