<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 18</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 18</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1323"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>praēbrepraes</abbr><expan>praenbrepraes</expan></choice> uat daemgrount votrem vounnscur uat thinntpei scur grantqanes tjt
        <lb/>grhym voulhu <choice><abbr>huctlescaˀ</abbr><expan>huctlescaer</expan></choice> <choice><abbr>clˀtrus</abbr><expan>clertrus</expan></choice> gvnttrov <choice><abbr>hashū</abbr><expan>hashum</expan></choice> uy clin an thatos
        <lb/>sovntcoct vaect fascul <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> vaect <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> thu uaeme <choice><abbr>⁊</abbr><expan>et</expan></choice> thictgil
        <lb/>lolho scur <choice><abbr>tessbēt</abbr><expan>tessbent</expan></choice> scur qounntvot diclaet nna ynthbanth na
      </p>
    </body>
  </text>
</TEI>
