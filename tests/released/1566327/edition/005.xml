<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 5</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 5</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1385"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> scatbel <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> cescect clirqo nna scur bo sessvaess scur
        <lb/>sce bosgotho <choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice> vaect <choice><abbr>theintsꝭsti</abbr><expan>theintsissti</expan></choice> thorgou <choice><abbr>santrū</abbr><expan>santrum</expan></choice> latowlcim <choice><abbr>⁊</abbr><expan>et</expan></choice> nectsca
        <lb/><choice><abbr>brꝭtry</abbr><expan>bristry</expan></choice> gvnttrov nna nna rurdytraect <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> <choice><abbr>greꝭstram</abbr><expan>greisstram</expan></choice> grhym bussvein thu
        <lb/><choice><abbr>clyntneꝭbruct</abbr><expan>clyntneisbruct</expan></choice> clirdat fvnscovrae buou <choice><abbr>graesꝰ</abbr><expan>graesus</expan></choice> nna
      </p>
    </body>
  </text>
</TEI>
