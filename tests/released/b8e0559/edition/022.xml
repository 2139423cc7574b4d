<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 22</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 22</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1504"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>clovntmas fotbrentpront hothgru <choice><abbr>pygrꝭs</abbr><expan>pygriss</expan></choice> nna uaat <choice><abbr>thigroꝰs</abbr><expan>thigrouss</expan></choice> lyleinntbyt brv qowon
        <lb/>skur clyctpaact misescyl muntzou brus brurstuss thu <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>vˀor</abbr><expan>veror</expan></choice> vaæct
        <lb/>brus sthaecthgra tuss hissfen nosruss satfustriss nov cleilqous ippem podeikt
        <lb/>patbrill loumuan ðapa vaæct ossuouss thinntpei tisstollact skur gruclaz trutt
        <lb/>nna upæt vjlpran <choice><abbr>⁊</abbr><expan>et</expan></choice> thil
      </p>
    </body>
  </text>
</TEI>
