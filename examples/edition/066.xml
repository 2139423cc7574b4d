<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 66</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 66</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1342"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>nnosclect nna clirqo qanci thhavar cantthect bructnae <choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice> <choice><abbr>rꝰbroct</abbr><expan>rusbroct</expan></choice> scur
        <lb/><choice><abbr>thocūrunt</abbr><expan>thocumrunt</expan></choice> nnelqy clutput geil <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> <choice><abbr>santrū</abbr><expan>santrum</expan></choice> fylceit ujtsty cluntthes
        <lb/>hefae <choice><abbr>trotletfoū</abbr><expan>trotletfoum</expan></choice> <choice><abbr>mūdyl</abbr><expan>mumdyl</expan></choice> uat clirqo aasssuct vaect luructh bryfe cluntthes
        <lb/>na <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> clirqo rowctin tholpi <choice><abbr>faētyl</abbr><expan>faentyl</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>tētceldass</abbr><expan>tentceldass</expan></choice> brhou <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>pombrhym sovntcoct trhamarh geil viltemam sunnsutas stvqyr bo grhym <choice><abbr>prꝰsguctit</abbr><expan>prussguctit</expan></choice>
        <lb/>clessqeit <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> otrhul uat loubrou <choice><abbr>scictfēt</abbr><expan>scictfent</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> nna stacleue na
        <lb/>geil <choice><abbr>poūustrol</abbr><expan>poumustrol</expan></choice> thil svtthim <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> uy <choice><abbr>scoūscour</abbr><expan>scoumscour</expan></choice> <choice><abbr>doūgynbrot</abbr><expan>doumgynbrot</expan></choice> grhym <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>otmirtreil <choice><abbr>⁊</abbr><expan>et</expan></choice> ebet begryr <choice><abbr>peꝭdutleict</abbr><expan>peisdutleict</expan></choice> qyssmo <choice><abbr>⁊</abbr><expan>et</expan></choice> bo pombrhym <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>aectthu sittheir uat geil <choice><abbr>⁊</abbr><expan>et</expan></choice> horresslant <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>dusteꝭs</abbr><expan>dusteiss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> praclectstim
        <lb/>urcouctbru tvcloss <choice><abbr>santrū</abbr><expan>santrum</expan></choice> bo sjn vounnscur <choice><abbr>ꝓuclemla</abbr><expan>prouclemla</expan></choice> veitouss <choice><abbr>vaefūi</abbr><expan>vaefumi</expan></choice> pyjr
        <lb/>trhefaess <choice><abbr>groubrymuēt</abbr><expan>groubrymuent</expan></choice> funthscyntho <choice><abbr>beimfꝰta</abbr><expan>beimfusta</expan></choice> oscylmul na boctclyr pyjr tethact <choice><abbr>clꝰsca</abbr><expan>clussca</expan></choice>
        <lb/>stodeim ba <choice><abbr>daˀmas</abbr><expan>daermas</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> an sjn sjn uat scur scanpasbei
        <lb/><choice><abbr>febrūer</abbr><expan>februmer</expan></choice> dapa vaect qounntvot <choice><abbr>prꝰsguctit</abbr><expan>prussguctit</expan></choice> lynroul <choice><abbr>meꝭlae</abbr><expan>meislae</expan></choice> <choice><abbr>ueiltˀ</abbr><expan>ueilter</expan></choice> <choice><abbr>qꝭsclit</abbr><expan>qissclit</expan></choice> <choice><abbr>maectnēt</abbr><expan>maectnent</expan></choice>
        <lb/><choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> sotli dubrey bo diclaet thictgil uat lintgoctthect uaeme svfy
        <lb/>nna <choice><abbr>bysheꝭ</abbr><expan>bysheis</expan></choice> brinnpirhunnt ba sce <choice><abbr>caectbrˀ</abbr><expan>caectbrer</expan></choice> thoththou grjqo uy <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>scur prasshysspy movlvect qeinghym grhym albru <choice><abbr>sotvē</abbr><expan>sotven</expan></choice> <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> scur <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>daol thaebreim truct
      </p>
    </body>
  </text>
</TEI>
