<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 16</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 16</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1502"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>clinthaan skur brusfeict brhou skur rounnrael bhromton sjn nnannscunn aan
        <lb/>kluldot bompront uaat tjt thenuun garpaz qisnyn tuss clispen murhpae
        <lb/>gupis tjt scolaess <choice><abbr>⁊</abbr><expan>et</expan></choice> norhinth <choice><abbr>⁊</abbr><expan>et</expan></choice> tuss atqønt sjn treictnenni
        <lb/>grazci rusgram bø brjnt hysrirmæl traaebraalmy <choice><abbr>⁊</abbr><expan>et</expan></choice> hinnseict fjrtur bo
        <lb/><choice><abbr>fēcun</abbr><expan>fencun</expan></choice> geproul thussboct uij <choice><abbr>⁊</abbr><expan>et</expan></choice> messcey thu <choice><abbr>⁊</abbr><expan>et</expan></choice> nna scæ
        <lb/>honantraent <choice><abbr>⁊</abbr><expan>et</expan></choice> mejthact nuparh thesca grjqo votrem ronhow
      </p>
    </body>
  </text>
</TEI>
