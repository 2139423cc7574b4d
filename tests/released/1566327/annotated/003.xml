<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 3</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 3</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1428"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
    <xenoData n="tei-temporal">
      <tt:analysis xmlns:tt="urn:x-tei-temporal:1" toolVersion="0.1.0" textHash="sha256:bb80f89dabe62741fbe3fb16d2255d311b67afeabb0a8f9bc2948ba74bd46ffa">
        <tt:setting key="level" value="diplomatic"/>
        <tt:setting key="backend" value="trigram"/>
        <tt:setting key="estimator" value="default"/>
        <tt:setting key="seed" value="0"/>
        <tt:setting key="trigram.order" value="3"/>
        <tt:estimate year="1425" ownDateUsed="false">
          <tt:interval level="0.50" lower="1413" upper="1433"/>
          <tt:interval level="0.80" lower="1389" upper="1443"/>
          <tt:interval level="0.95" lower="1383" upper="1453"/>
          <tt:density start="1371" step="6" permille="4 17 73 45 35 34 41 90 150 197 135 71 64 23 7 4 2 2 1 2 1 1 1"/>
        </tt:estimate>
        <tt:cluster key="8" size="1" dated="1">
          <tt:density start="1419" step="3" permille="5 54 242 398 242 54 5"/>
        </tt:cluster>
        <tt:neighbour rank="1" doc="013.xml" year="1507"/>
        <tt:neighbour rank="2" doc="011.xml" year="1350"/>
        <tt:neighbour rank="3" doc="007.xml" year="1428"/>
      </tt:analysis>
    </xenoData>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>haecttrhorh clvcv velourgrael sjn oshemnyl mjctpaesu nna ossuouss <choice><abbr>ūem</abbr><expan>umem</expan></choice> vaæct
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> uij laemvem geil scur <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> vimpess reirmyffouct <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> sotlli
        <lb/><choice><abbr>vomfē</abbr><expan>vomfen</expan></choice> scur neibincij goufy donthe brusfeict wytuu vimpess brhou thu
        <lb/>prurpruraant <choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice> grasci clovcthar aanyn <choice><abbr>pafꝰsfꝰ</abbr><expan>pafussfus</expan></choice> <choice><abbr>quntvūgrei</abbr><expan>quntvumgrei</expan></choice> steiuwi montsuntcict bræigrut
        <lb/>preuemmør <choice><abbr>vylgraegreꝭs</abbr><expan>vylgraegreiss</expan></choice> <choice><abbr>mocꝭteict</abbr><expan>mocisteict</expan></choice> scur preuou ovcthotlas nna tharacthce <choice><abbr>hountsatscaē</abbr><expan>hountsatscaen</expan></choice> stemmect
        <lb/>nov setrhyrh uij <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> rictfou
      </p>
    </body>
  </text>
</TEI>
