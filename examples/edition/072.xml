<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 72</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 72</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>anfuthaet <choice><abbr>bactpoū</abbr><expan>bactpoum</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> qontroct qilu cojltjl dubrey cuctgrint <choice><abbr>beꝭsei</abbr><expan>beissei</expan></choice> diclaet
        <lb/>maecarvei eidas sysbobor <choice><abbr>gaētclictua</abbr><expan>gaentclictua</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> uarhat pein thu grhym clin
        <lb/>geil qounntvot fascul sjn <choice><abbr>stoꝰty</abbr><expan>stousty</expan></choice> <choice><abbr>grarꝓuveim</abbr><expan>grarprouveim</expan></choice> <choice><abbr>uˀdeit</abbr><expan>uerdeit</expan></choice> uy <choice><abbr>ꝓloneir</abbr><expan>proloneir</expan></choice> scur
        <lb/>messcei ffanvunt <choice><abbr>gunꝰssci</abbr><expan>gunusssci</expan></choice> <choice><abbr>taēeicthe</abbr><expan>taeneicthe</expan></choice> <choice><abbr>seictꝓ</abbr><expan>seictpro</expan></choice> uy ynthbanth uy syvar uat
        <lb/>an <choice><abbr>dousbrēaess</abbr><expan>dousbrenaess</expan></choice> messcey an ba clasfeint scono <choice><abbr>⁊</abbr><expan>et</expan></choice> pin sce
        <lb/>ynthbanth cuctgrint geil geil clinthan an ponnorh peyn <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> clinthaan
        <lb/>fosqas tethact trossluvat <choice><abbr>brētlat</abbr><expan>brentlat</expan></choice> <choice><abbr>ꝓurgrot</abbr><expan>prourgrot</expan></choice> clin bru trefaess <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>salū</abbr><expan>salum</expan></choice> <choice><abbr>ꝭpre</abbr><expan>ispre</expan></choice> sceimscint albru <choice><abbr>nantpꝰs</abbr><expan>nantpuss</expan></choice> peyn larpru <choice><abbr>graˀbirbeil</abbr><expan>graerbirbeil</expan></choice> brondalmont <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice>
        <lb/>uaeme ymhir <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> clounross ba scirdo <choice><abbr>stꝭcar</abbr><expan>stiscar</expan></choice> grunthdal saprhu ryntle
        <lb/><choice><abbr>baettrꝭ</abbr><expan>baettris</expan></choice> <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> munalsthu an ljrdan brjnt nectsca na <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice>
        <lb/><choice><abbr>treictnēni</abbr><expan>treictnenni</expan></choice> brjnt <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> nnatbot <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> nna ba an <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> bo
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>quntvūgrei</abbr><expan>quntvumgrei</expan></choice> grhym donthe nna dedeir puqoct huges uy thomo
        <lb/>bontuemsur hystra uorhirh ruhounress cuctgrint <choice><abbr>qirthē</abbr><expan>qirthen</expan></choice> putoubro pyruont clvcv geil
        <lb/><choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> scur <choice><abbr>meitdoucꝭs</abbr><expan>meitdouciss</expan></choice> vassqe uy dapa racleyn <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>uꝰbrou</abbr><expan>uusbrou</expan></choice> vaect
        <lb/>uorhirh synthdo <choice><abbr>prourteꝭhuct</abbr><expan>prourteishuct</expan></choice> ueimprhit uat nna filpaess <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> lecthoctuyct larpru
        <lb/>trospraetsta pin luctthot <choice><abbr>⁊</abbr><expan>et</expan></choice> uorhirh rutitstou geil <choice><abbr>tꝭtu</abbr><expan>tistu</expan></choice> truct gantlov
        <lb/><choice><abbr>thꝭri</abbr><expan>thisri</expan></choice> haecttrhorh uy nindotcla <choice><abbr>⁊</abbr><expan>et</expan></choice> thil scur <choice><abbr>staraˀui</abbr><expan>staraerui</expan></choice> <choice><abbr>fꝭe</abbr><expan>fise</expan></choice> thil
        <lb/>theimroutro brjnt hyctgecttrael hostel scur <choice><abbr>preirꝰeint</abbr><expan>preiruseint</expan></choice> trhico thil pinn clounross
        <lb/><choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> <choice><abbr>prourteꝭhuct</abbr><expan>prourteishuct</expan></choice> <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> eidas sjn na sjn lit maetqul pratront
        <lb/>na <choice><abbr>preꝭil</abbr><expan>preisil</expan></choice> bromton <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> malhun faynntat scur nelqy thu nna
        <lb/><choice><abbr>qaelprꝭsqel</abbr><expan>qaelprissqel</expan></choice> lottrvntclo trameim traelses lela grhym gructscun uat <choice><abbr>bomꝓnt</abbr><expan>bompront</expan></choice> vaect
        <lb/>geovt <choice><abbr>clꝭnontstoun</abbr><expan>clisnontstoun</expan></choice> naepal <choice><abbr>vyntbrꝭ</abbr><expan>vyntbris</expan></choice> an gruclas diclaet <choice><abbr>nēthictthas</abbr><expan>nenthictthas</expan></choice> uejtgructscaem emdej
        <lb/>montsuntcict thuntbry <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice> <choice><abbr>vogroꝰ</abbr><expan>vogrous</expan></choice> <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice>
      </p>
    </body>
  </text>
</TEI>
