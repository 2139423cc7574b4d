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
    <xenoData n="tei-temporal">
      <tt:analysis xmlns:tt="urn:x-tei-temporal:1" toolVersion="0.1.0" textHash="sha256:d0b10b16560234a8206d1c06b8f7a567f38348997b06b7d3554c0266828a3e67">
        <tt:setting key="level" value="diplomatic"/>
        <tt:setting key="backend" value="trigram"/>
        <tt:setting key="estimator" value="default"/>
        <tt:setting key="seed" value="3"/>
        <tt:setting key="clusters" value="3"/>
        <tt:setting key="document" value="//TEI"/>
        <tt:setting key="text" value=".//body"/>
        <tt:setting key="drop" value="//note"/>
        <tt:setting key="keep_dates" value="true"/>
        <tt:setting key="brackets" value="strip"/>
        <tt:setting key="trigram.order" value="2"/>
        <tt:estimate year="1357" ownDateUsed="false">
          <tt:interval level="0.50" lower="1327" upper="1398"/>
          <tt:interval level="0.80" lower="1308" upper="1470"/>
          <tt:interval level="0.95" lower="1282" upper="1510"/>
          <tt:density start="1236" step="14" permille="3 11 8 14 47 114 100 123 121 106 71 50 56 38 15 12 18 23 25 34 10 1"/>
        </tt:estimate>
        <tt:cluster key="3" size="5" dated="5">
          <tt:density start="1206" step="15" permille="4 7 12 20 28 39 49 57 63 68 70 69 69 66 62 57 51 46 41 36 31 26 20 9"/>
        </tt:cluster>
        <tt:neighbour rank="1" doc="010.xml" year="1512"/>
        <tt:neighbour rank="2" doc="009.xml" year="1512"/>
        <tt:neighbour rank="3" doc="015.xml" year="1423"/>
      </tt:analysis>
    </xenoData>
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
