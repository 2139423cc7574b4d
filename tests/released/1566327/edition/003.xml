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
