<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 14</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 14</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1265"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>uꝰstet</abbr><expan>uusstet</expan></choice> telbit gaebei stintou vaepryl stuntcess rimtromtha clounross faseint aur
        <lb/>sin uat thyctbrygit bo brint nupar ba an yntbant peyn
        <lb/><choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> styrclevor nna fascul pegroun <choice><abbr>nirpū</abbr><expan>nirpum</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> cysmas byssfy
        <lb/><choice><abbr>pꝰcor</abbr><expan>puscor</expan></choice> stintou <choice><abbr>santrū</abbr><expan>santrum</expan></choice> otrhul
      </p>
    </body>
  </text>
</TEI>
