<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 25</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 25</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1508"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> brus qounntvot dunhaaesstreit hountsatscaen <choice><abbr>⁊</abbr><expan>et</expan></choice> liruct an nov chefae
        <lb/>bvnpan klounross brjnt tralgrastijnt bha gijslu uaat qylpromteiss staesthv cutraecen
        <lb/>brus prourgrot rutveimvannt cleacth qounntvot nenscy choci thictghil aan nna
        <lb/>trvctbam theissper gatstijntqin pinn cllirqo geill saespustot lliruct grjqo jvy
        <lb/>clin merpromess geill fylceit santrum
      </p>
    </body>
  </text>
</TEI>
