<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 71</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 71</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1500"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>prurthhoth scur aan geill maaemthul <choice><abbr>stꝰsa</abbr><expan>stussa</expan></choice> nissuerclun geill thjnscej gjtcles
        <lb/>dicllaet grhym qatisty aæctthu geill sjn qisshoct tjt gvnttrov bronbroctgho
        <lb/>dicllaet vøqil anbrentci movv himbrin lith tuss gaassdysyt geill thinntaso
        <lb/>skur nuparh skur clounross thoctmae scur <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> peyn peyn thrunhoucth
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> brifuuøm bøshir hettge geill nna bhraclint uectan fetrhyntful
        <lb/>cllin pythalthham traapraau thacola prethso clolfume gvnttrov daetouss skur zeiuaei
        <lb/>nnectsca onvt teymtuct bo geill uoutztoctzcazz stosgaaehect vumi deitmeiss trvtfi
        <lb/>tryrcent vaeppryl brv <choice><abbr>⁊</abbr><expan>et</expan></choice> stasrutrøu scæ prejuntclyl ourueinth aael aegisal
        <lb/>cøurør grirtann <choice><abbr>roꝰstuct</abbr><expan>rousstuct</expan></choice> loutuss cunthna eidas skur cufectqej jgontbrjt cletghryct
        <lb/>brhethess bhetscein zamin clomrho thessdus scæ bø thu thil <choice><abbr>gictprˀ</abbr><expan>gictprer</expan></choice>
        <lb/>uij cughos ffotce ympra haecttrhorh aatmaa cutcuqaas ountsaaectqem <choice><abbr>traeqꝰo</abbr><expan>traequso</expan></choice> futhass
        <lb/>grhym <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> nna dusteiss sothhym brehvl fetrhyntful tubhess pprubute tæictsin
        <lb/>thil trotoctruct bhromton grontsowct grhym qounntvot latgremm vassqæ qounntvot <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>hectce ussgren <choice><abbr>caectbrˀ</abbr><expan>caectbrer</expan></choice> nna dusteiss qeinntinnt claasfeint taasbo skur trecljl
        <lb/>prouclemla eitstilcho stonrheirh paentbarol pinn proctcil scastum broupeiruikt brus scæ
        <lb/>gructscun rhyntle gubræ brhou gijlhil uthijss <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>gupꝭ</abbr><expan>gupis</expan></choice> vigofyt siktlut
        <lb/>nosnusgo prædu cemwut begrant nna mossgriss warthi skur tunhemouss bha
        <lb/>emføl brjnt nohycth uy metrjr uipro seictpro geil scacthgri saanqulein
        <lb/>nummit tæictsin bhuou bha uij baenso nna <choice><abbr>⁊</abbr><expan>et</expan></choice> geproul uaat
        <lb/>votrem brjnt stongumfom <choice><abbr>⁊</abbr><expan>et</expan></choice> qisstham skur dounbre futhass dicllaet sjn
        <lb/>nvntgotgar grjqo dotraennon thecththy baenso bysheis
      </p>
    </body>
  </text>
</TEI>
