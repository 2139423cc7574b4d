<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 21</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 21</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1497"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>brusfeict bø tuss diclaet gruclaz zcatfunbrezz cvgvn votrem nna bratsuntthønt
        <lb/>leuonn thaatos tuss sywar <choice><abbr>hˀsceit</abbr><expan>hersceit</expan></choice> scorpillaan <choice><abbr>⁊</abbr><expan>et</expan></choice> brucoct clinthan equnt
        <lb/><choice><abbr>nꝰspir</abbr><expan>nusspir</expan></choice> rirthymm tuss nnectsca truct fylkeit eidaz dythaesqeil fotzco nnectsca
        <lb/>foqaant <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> ponnorh batqaæss roceiss <choice><abbr>⁊</abbr><expan>et</expan></choice> vaæct tjt lejdunt <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>bø jmhejmvel <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> qocthha <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice>
      </p>
    </body>
  </text>
</TEI>
