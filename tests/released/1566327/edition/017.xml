<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 17</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 17</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1279"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> scarcleilbun <choice><abbr>fꝭe</abbr><expan>fise</expan></choice> grym clarfar reclin na gylhil tu hanthou
        <lb/>fatdoupess vassqe sjn lontfothan <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> ba <choice><abbr>gaemfoprū</abbr><expan>gaemfoprum</expan></choice> cjmnjn sjn diclaet
        <lb/>scur <choice><abbr>⁊</abbr><expan>et</expan></choice> pefyssclut stasscei rimtromtha vaect <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> samnol uat hintthont
        <lb/><choice><abbr>tolpē</abbr><expan>tolpen</expan></choice> grhemqaet <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> tjt <choice><abbr>ꝓfa</abbr><expan>profa</expan></choice> <choice><abbr>scytrēal</abbr><expan>scytrenal</expan></choice> loimtre tectnun paelbambra
        <lb/><choice><abbr>hūbosgra</abbr><expan>humbosgra</expan></choice>
      </p>
    </body>
  </text>
</TEI>
