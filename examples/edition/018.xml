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
          <history><origin><origDate when="1508"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>trutt maectnent prjntdy <choice><abbr>⁊</abbr><expan>et</expan></choice> laktqiktkli baentlacem doustis boumstelrem skur cllin
        <lb/>nna mjlbepu scamufeict steisscosfeis tæictsin otrhul geill uaat thinntpei bha
        <lb/><choice><abbr>scoꝰe</abbr><expan>scouse</expan></choice> bø <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> bhoctciltunt nnirgu nna
        <lb/>sæssvaæss ekwnt rozbryn qæclæ fivæssryt maektve dyntbrein fonnclemqym gremqoulqaen baætbræcloct
        <lb/>seictpro uij ponnorh <choice><abbr>bꝰsvein</abbr><expan>bussvein</expan></choice> lith sjn clijsbomprael paentbarol emfol nenscy
        <lb/>ceissar throlboun steissvy <choice><abbr>stictbamtˀ</abbr><expan>stictbamter</expan></choice> foqaant lejdunt pruttrum brousstul uoupprint lith
        <lb/>dubrey teissho bejqjnt brus geil promnysva thussboct mimqownthect peyn geill
        <lb/>butven braeny lølel nnectsca cantthect burgohus denthe skur fenmunt ðaemgrount
        <lb/>brus hegaarbaa bitheinth scæ treictnenni hosstreitt vousclei skur <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>dolaam hettge <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> finproun paantyt <choice><abbr>tanscˀ</abbr><expan>tanscer</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> gijlhil vaæct
        <lb/>leththral ðitqe uij lejntgaectscar cleacth chinttchont
      </p>
    </body>
  </text>
</TEI>
