<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 4</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 4</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1273"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>fivēt</abbr><expan>fivent</expan></choice> fibreil thatos raljdae uy dubrei biteint nymuy <choice><abbr>molclimꝓ</abbr><expan>molclimpro</expan></choice> groctgrot
        <lb/>uaeme <choice><abbr>pirstaspraēt</abbr><expan>pirstaspraent</expan></choice> <choice><abbr>brēsyl</abbr><expan>brensyl</expan></choice> <choice><abbr>gremqoulqaē</abbr><expan>gremqoulqaen</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> nna <choice><abbr>oūqoctva</abbr><expan>oumqoctva</expan></choice> scur mapram <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>uat <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> hymronnor tjt <choice><abbr>pˀsem</abbr><expan>persem</expan></choice> trimryntthoct clouctbunn <choice><abbr>santrū</abbr><expan>santrum</expan></choice> haecttrhorh ycli
        <lb/>qeingym pemhon <choice><abbr>brētlat</abbr><expan>brentlat</expan></choice> uy rirthym dulae sturso thacola batqaess
      </p>
    </body>
  </text>
</TEI>
