<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 17</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 17</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1276"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>tremeir norhint cuctgrint scur ponnorh <choice><abbr>dircascꝰ</abbr><expan>dircascus</expan></choice> bru voqil <choice><abbr>togeꝭ</abbr><expan>togeis</expan></choice> thantto
        <lb/>clovntmas bapalpreict clomro an trefaess hoprint loutnyqu na gruclas scvtthobra
        <lb/><choice><abbr>clevictpē</abbr><expan>clevictpen</expan></choice> lourhae uat dovon laemvem trhamarh <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> votraem <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>qagrylhaē</abbr><expan>qagrylhaen</expan></choice>
        <lb/>lethcys raelae lith tjt uat leuonn dapa <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>tit prhysbel parqi grimbritvynt breioct <choice><abbr>scꝭsqou</abbr><expan>scissqou</expan></choice> sthacicth telbit uat <choice><abbr>sticēgrun</abbr><expan>sticengrun</expan></choice>
        <lb/>larpru aatmaa sin <choice><abbr>claˀse</abbr><expan>claerse</expan></choice> uat hatryt <choice><abbr>pebētclunt</abbr><expan>pebentclunt</expan></choice> <choice><abbr>prꝭcen</abbr><expan>priscen</expan></choice> <choice><abbr>caˀruss</abbr><expan>caerruss</expan></choice>
      </p>
    </body>
  </text>
</TEI>
