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
    <xenoData n="tei-temporal">
      <tt:analysis xmlns:tt="urn:x-tei-temporal:1" toolVersion="0.1.0" textHash="sha256:3641aece059183e33b14f2cd09e931e87952db5a2b34eb67a875d5cdbeec6674" factsHash="sha256:889cad3b9aeb53b0">
        <tt:setting key="level" value="diplomatic"/>
        <tt:setting key="backend" value="trigram"/>
        <tt:setting key="estimator" value="default"/>
        <tt:setting key="seed" value="0"/>
        <tt:setting key="catalogue" value="catalogue.csv"/>
        <tt:setting key="trigram.order" value="3"/>
        <tt:setting key="from_flags" value="attribute"/>
        <tt:estimate year="1405" ownDateUsed="false">
          <tt:interval level="0.50" lower="1350" upper="1441"/>
          <tt:interval level="0.80" lower="1290" upper="1498"/>
          <tt:interval level="0.95" lower="1255" upper="1545"/>
          <tt:density start="1206" step="18" permille="9 8 11 31 57 48 36 47 65 80 100 120 128 79 34 34 55 23 11 7 4 6 7"/>
        </tt:estimate>
        <tt:cluster key="3" size="2" dated="2">
          <tt:density start="1212" step="18" permille="49 54 58 60 60 59 57 57 58 58 60 60 58 56 49 43 35 26 20 13 9 1"/>
        </tt:cluster>
        <tt:suggestion field="place" ownValueUsed="false">
          <tt:candidate rank="1" value="Southey" probability="0.67"/>
          <tt:candidate rank="2" value="Northwick" probability="0.30"/>
          <tt:candidate rank="3" probability="0.03"/>
        </tt:suggestion>
        <tt:neighbour rank="1" doc="026.xml" year="1303"/>
        <tt:neighbour rank="2" doc="013.xml" year="1445"/>
        <tt:neighbour rank="3" doc="002.xml" year="1284"/>
      </tt:analysis>
    </xenoData>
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
