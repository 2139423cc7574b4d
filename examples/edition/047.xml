<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 47</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 47</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1453"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> tuss trhamarh scur saeßgrynt scur vomti cllirqo <choice><abbr>oūthuct</abbr><expan>oumthuct</expan></choice>
        <lb/><choice><abbr>vꝰtrassbount</abbr><expan>vustrassbount</expan></choice> nna <choice><abbr>byntbraepoꝰ</abbr><expan>byntbraepous</expan></choice> gjtcles nonram brjnt uij geil clomstaent lethcys
        <lb/><choice><abbr>coꝰclir</abbr><expan>cousclir</expan></choice> cllin tholeclyn geil scimscy prectqaaethaat <choice><abbr>⁊</abbr><expan>et</expan></choice> qimvul tuss broussmon
        <lb/>dousbrenaess laaeclyct lismegrum brisqu hectce <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> trantijslam uoqem uij
        <lb/>qisshoct hefae uij brus thoumtro clay pintbrø <choice><abbr>daētstout</abbr><expan>daentstout</expan></choice> claqo <choice><abbr>grꝭcont</abbr><expan>griscont</expan></choice>
        <lb/><choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> scytrenal <choice><abbr>moꝰpactmin</abbr><expan>mouspactmin</expan></choice> lith <choice><abbr>⁊</abbr><expan>et</expan></choice> geil <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> hefae cijes <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice>
        <lb/>uij bardeyntstu <choice><abbr>⁊</abbr><expan>et</expan></choice> uij <choice><abbr>poꝰcol</abbr><expan>pouscol</expan></choice> dyneis nna thessdus nov traelses
        <lb/>geil an denbaer breiktqo skur uij scæ briaæthi geil uimdeictcluss
        <lb/>tuss ba pinn thenuun diclaet thontbriss <choice><abbr>qꝭsclit</abbr><expan>qissclit</expan></choice> <choice><abbr>rꝰco</abbr><expan>rusco</expan></choice> prhysbel scæ
        <lb/><choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> gutpentris tyssdaen mumdyl lupren clirqo brus tunthilgur thu <choice><abbr>moslˀus</abbr><expan>moslerus</expan></choice>
        <lb/>fibrheil qimvul prosceis bø <choice><abbr>vꝰclectscae</abbr><expan>vusclectscae</expan></choice> uarhat uaat brhou brv <choice><abbr>molclimꝓ</abbr><expan>molclimpro</expan></choice>
        <lb/>brjnt brv gomsunt qjcjm racleyn <choice><abbr>⁊</abbr><expan>et</expan></choice> fylkeit theincei rusgram aetstø
        <lb/>quctnoct brus thæmpraæ <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> thaluss tuss scur geil venne
        <lb/>momghro thu greimstv nna dounbre brv vuqaentbroun geil scur mejthact
      </p>
    </body>
  </text>
</TEI>
