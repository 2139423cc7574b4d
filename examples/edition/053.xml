<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 53</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 53</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1288"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>unoncos na scur scabess <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> scur scur <choice><abbr>mūdyl</abbr><expan>mumdyl</expan></choice> scur thil
        <lb/><choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> ebet <choice><abbr>thigroꝰs</abbr><expan>thigrouss</expan></choice> dapa nna <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> na hasssca <choice><abbr>bˀpremhein</abbr><expan>berpremhein</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/>uirtrem <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> qondem <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> vaect scesslaesou grhemqaet tructcu cojltjl
        <lb/><choice><abbr>clūveit</abbr><expan>clumveit</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> na ynthbanth an <choice><abbr>finꝓun</abbr><expan>finproun</expan></choice> clin neitsultae clin tit
        <lb/>rynthgranth <choice><abbr>scaētqer</abbr><expan>scaentqer</expan></choice> scur thil dubrei scur <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> dutrassthun na ticimoss
        <lb/>grhym trheham vaepryl thatos <choice><abbr>fudantbēt</abbr><expan>fudantbent</expan></choice> <choice><abbr>marꝭspri</abbr><expan>marisspri</expan></choice> na faetstimul hefae foqant
        <lb/>geil liprv <choice><abbr>relnū</abbr><expan>relnum</expan></choice> <choice><abbr>huctlescaˀ</abbr><expan>huctlescaer</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> munnttei hvtrect <choice><abbr>qorꝭsues</abbr><expan>qorissues</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>byctthaētclas</abbr><expan>byctthaentclas</expan></choice>
        <lb/>votrem pein <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> clatuect na <choice><abbr>⁊</abbr><expan>et</expan></choice> ueteilae pein eidas <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>paelbambra na <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> gassdysyt <choice><abbr>anthē</abbr><expan>anthen</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> uy scaebry scur calclouhun
        <lb/>nov clinthan aetclem recthejclaes nov <choice><abbr>clꝰsvito</abbr><expan>clussvito</expan></choice> monal <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> lanraebath <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice>
        <lb/>na scur noula cugos nectsca <choice><abbr>taectlꝰ</abbr><expan>taectlus</expan></choice> qejnlejl pombrhym voulhu feithi
        <lb/><choice><abbr>symgaētfaēt</abbr><expan>symgaentfaent</expan></choice> <choice><abbr>faestēt</abbr><expan>faestent</expan></choice> lethcys <choice><abbr>fˀclu</abbr><expan>ferclu</expan></choice> <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> <choice><abbr>ꝓulsyl</abbr><expan>proulsyl</expan></choice>
      </p>
    </body>
  </text>
</TEI>
