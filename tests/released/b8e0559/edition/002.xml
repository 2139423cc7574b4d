<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 2</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 2</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1284"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>qꝰsꝰtoꝰs</abbr><expan>qussustouss</expan></choice> <choice><abbr>ꝭsvei</abbr><expan>issvei</expan></choice> <choice><abbr>scoūscour</abbr><expan>scoumscour</expan></choice> grhym hothgru teictsin <choice><abbr>scˀo</abbr><expan>scero</expan></choice> tosgrituant scur votrein
        <lb/><choice><abbr>fꝰsbructsot</abbr><expan>fussbructsot</expan></choice> <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> pounyl ba cuntgu an truct clin <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>dystꝰ</abbr><expan>dystus</expan></choice>
        <lb/><choice><abbr>stefūsant</abbr><expan>stefumsant</expan></choice> uy sce uorir tit <choice><abbr>doustꝭ</abbr><expan>doustis</expan></choice> geil braeuass sictlut geil
        <lb/>fascul <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> scur gruclas <choice><abbr>sꝰi</abbr><expan>susi</expan></choice> baelnurgem vimbanttae stivithas dapa <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>staclaeuae <choice><abbr>mucthꝭ</abbr><expan>mucthis</expan></choice> <choice><abbr>brosꝓnt</abbr><expan>brospront</expan></choice> grym geinvv na
      </p>
    </body>
  </text>
</TEI>
