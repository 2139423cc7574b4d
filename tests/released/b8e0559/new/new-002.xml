<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 2</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 2</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1277"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>aētusstaes</abbr><expan>aentusstaes</expan></choice> tjry scur tramar nectsca geil luctthot etcal pein clyctpact
        <lb/>dufou <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>ueꝭsgrinnos</abbr><expan>ueissgrinnos</expan></choice> <choice><abbr>thꝰsuuleit</abbr><expan>thussuuleit</expan></choice> sce <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> treimmur <choice><abbr>broꝰsmon</abbr><expan>broussmon</expan></choice> na <choice><abbr>thigroꝰs</abbr><expan>thigrouss</expan></choice>
        <lb/><choice><abbr>seiꝓnt</abbr><expan>seipront</expan></choice> <choice><abbr>sˀpi</abbr><expan>serpi</expan></choice> <choice><abbr>būimuy</abbr><expan>bumimuy</expan></choice> gruclas <choice><abbr>byntbraepoꝰ</abbr><expan>byntbraepous</expan></choice> qaethresbra gryssvi uy <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>faētyl</abbr><expan>faentyl</expan></choice>
        <lb/>bo gupount <choice><abbr>clirvꝰs</abbr><expan>clirvuss</expan></choice> votraem grym seictrut vedoct geil <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/>aetclem fasvetbae fylceit <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> sywar bo clin <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> seictrut na
        <lb/><choice><abbr>brūlor</abbr><expan>brumlor</expan></choice> <choice><abbr>uꝰbrou</abbr><expan>uusbrou</expan></choice> tjt na grylune <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> nna <choice><abbr>grētfeqoul</abbr><expan>grentfeqoul</expan></choice>
        <lb/>brjnt nou thaqantte gossce uat boctclyr lylstaeton fylceit <choice><abbr>riꝰ</abbr><expan>rius</expan></choice> na
        <lb/>ralstect <choice><abbr>dētmoss</abbr><expan>dentmoss</expan></choice> tovpa saprhu
      </p>
    </body>
  </text>
</TEI>
