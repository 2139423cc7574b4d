<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 3</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 3</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1300"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>bructmū</abbr><expan>bructmum</expan></choice> <choice><abbr>qynimrū</abbr><expan>qynimrum</expan></choice> quntuucu feqa raelae tjt uy thuntbry uy <choice><abbr>trꝰvet</abbr><expan>trusvet</expan></choice>
        <lb/><choice><abbr>geꝓul</abbr><expan>geproul</expan></choice> <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> uethlan <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>broꝰstul</abbr><expan>brousstul</expan></choice> nna motpemlam <choice><abbr>stˀtrect</abbr><expan>stertrect</expan></choice> <choice><abbr>qꝭdaespel</abbr><expan>qisdaespel</expan></choice> brou
        <lb/><choice><abbr>vꝭsyn</abbr><expan>vissyn</expan></choice> <choice><abbr>naēcass</abbr><expan>naencass</expan></choice> cugos <choice><abbr>hꝰcir</abbr><expan>huscir</expan></choice> marthas <choice><abbr>braēy</abbr><expan>braeny</expan></choice> <choice><abbr>stynvētga</abbr><expan>stynventga</expan></choice> qorandynt stintou prhysbel
        <lb/>bo thhanththo gessdant scur <choice><abbr>ceimdēttot</abbr><expan>ceimdenttot</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>fessꝰsle</abbr><expan>fessussle</expan></choice> clinthan otrhul <choice><abbr>uꝭsfes</abbr><expan>uissfes</expan></choice>
        <lb/>pyjr thvrtoct na caeon sotli difeimgru <choice><abbr>⁊</abbr><expan>et</expan></choice> eidas mathra <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice>
        <lb/>scur thynttv sjn sce qutly sce haecttrhorh <choice><abbr>stꝭcar</abbr><expan>stiscar</expan></choice> gysbreqot samin
        <lb/><choice><abbr>grˀtrem</abbr><expan>grertrem</expan></choice> himbrin paljt <choice><abbr>feberē</abbr><expan>feberen</expan></choice> <choice><abbr>nassuoū</abbr><expan>nassuoum</expan></choice> stutrhei cuctgrint sotli uorhirh uoqaem
        <lb/>votraem vassqe <choice><abbr>funsaˀ</abbr><expan>funsaer</expan></choice> sictlut trhamarh
      </p>
    </body>
  </text>
</TEI>
