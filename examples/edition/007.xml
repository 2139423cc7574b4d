<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 7</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 7</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1415"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>pamthropur moulthemthi uij <choice><abbr>⁊</abbr><expan>et</expan></choice> clin peyn uat sjn stontgres sjn
        <lb/>uat vaæct tethact sce uunnyt <choice><abbr>ꝓthofi</abbr><expan>prothofi</expan></choice> clicttetou pegrounn <choice><abbr>seiꝭnem</abbr><expan>seiisnem</expan></choice> gritroclan
        <lb/>samin thycthae clirqo setrhyrh stamvovl scacthgri cescect ghrarect himbrin nna
        <lb/>votrem <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> nuthdosthaem <choice><abbr>bectleꝰs</abbr><expan>bectleuss</expan></choice> thatos scur geill truct <choice><abbr>ꝓurgrot</abbr><expan>prourgrot</expan></choice> geil
        <lb/>ynthbanth aan geil geil geil sanect aan geil stejntcy uosto
        <lb/>trolgrabou scur <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> nna <choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice> scur uourqinnt otrhul uat
        <lb/>nna uemscynt ztatra braeuass thu cutcuqaas <choice><abbr>broꝰstul</abbr><expan>brousstul</expan></choice> fintheth thesect bhyssfy
        <lb/>geil <choice><abbr>firꝰ</abbr><expan>firus</expan></choice> thil thytfovnt caeon trunhaes <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>brygrētqu</abbr><expan>brygrentqu</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>scur sovntcoct <choice><abbr>cꝰssae</abbr><expan>cusssae</expan></choice> entmos ursthoss <choice><abbr>mꝭescyl</abbr><expan>misescyl</expan></choice> claemgovl <choice><abbr>iqaē</abbr><expan>iqaen</expan></choice> traebralmy trargram
        <lb/>gruclaz voroum breyoct orhtou passgril <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> melzeingri <choice><abbr>⁊</abbr><expan>et</expan></choice> caltrjm
        <lb/>brjnt thenhynt pryntpatun <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> ourhit nneilvei uy <choice><abbr>fꝭe</abbr><expan>fise</expan></choice> prugheirsect doutclubhri
        <lb/>sjn scur <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> geil pinn <choice><abbr>⁊</abbr><expan>et</expan></choice> dowant ynthbanth gruclas larppru
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> boctclyr <choice><abbr>nasstoū</abbr><expan>nasstoum</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> claevem sunyrlu liruct sitpputtro fatdovpess ourhit
        <lb/>nna clinthaan <choice><abbr>⁊</abbr><expan>et</expan></choice> trhysbrhu scur bo an brhiei clejndybouct vovtsvnt
        <lb/>stossthijn truct claessgractgo geil brv grhoulrhourh narvhym thæintdaæhil unoncos bo
        <lb/><choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> prasthout prugeirsect cvgrir nna <choice><abbr>stˀstaqat</abbr><expan>sterstaqat</expan></choice> <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice> brus <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> pralbimscaem
        <lb/><choice><abbr>meꝭlae</abbr><expan>meislae</expan></choice> gryfotbont <choice><abbr>lꝭqoctgaet</abbr><expan>lisqoctgaet</expan></choice> cemwut
      </p>
    </body>
  </text>
</TEI>
