<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 42</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 42</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1403"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>thasstrunt stiwithas graegomqu <choice><abbr>bimdē</abbr><expan>bimden</expan></choice> <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> hefae gomsunt theincei grasci <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> eidas <choice><abbr>raerꝓpri</abbr><expan>raerpropri</expan></choice> <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> stussqyboct <choice><abbr>guslꝭscact</abbr><expan>guslisscact</expan></choice> nna <choice><abbr>clomstaēt</abbr><expan>clomstaent</expan></choice> qetrant tjt
        <lb/>clovntmas foqant <choice><abbr>salū</abbr><expan>salum</expan></choice> clivolu <choice><abbr>ussgrē</abbr><expan>ussgren</expan></choice> sothhym <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>stˀae</abbr><expan>sterae</expan></choice> styprect thhanthhoubun
        <lb/>hefae nov trhamarh <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> <choice><abbr>scoūol</abbr><expan>scoumol</expan></choice> <choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice> thil hytscetrhy skur <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice>
        <lb/>stovnpint <choice><abbr>clꝭpen</abbr><expan>clispen</expan></choice> ynthbanth vaect nna <choice><abbr>⁊</abbr><expan>et</expan></choice> sce gylhil seictrut vuqass
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> husstunt goaemmoss warthi sotli nijfolce <choice><abbr>⁊</abbr><expan>et</expan></choice> stinntou nnyssde trustoul
        <lb/>truct thil thatos rutveimvannt gettrhe clouctbunn pinn ongruct <choice><abbr>oꝰclꝰs</abbr><expan>ouscluss</expan></choice> sywar
        <lb/>brjnt <choice><abbr>uˀtrountthir</abbr><expan>uertrountthir</expan></choice> leuonn <choice><abbr>qaetroustēt</abbr><expan>qaetroustent</expan></choice> cescect thigrouss <choice><abbr>⁊</abbr><expan>et</expan></choice> grhym nov guscyt
        <lb/>styprect scur sotli boctclyr norfvct bo stinntou uij ppefyssclut clovntmas
        <lb/>sjn maarthaas grhemqaet <choice><abbr>gꝰsclam</abbr><expan>gussclam</expan></choice> clin scur clin scur <choice><abbr>⁊</abbr><expan>et</expan></choice> clounross
        <lb/><choice><abbr>avuscaˀ</abbr><expan>avuscaer</expan></choice> thanceimci <choice><abbr>pessaēt</abbr><expan>pessaent</expan></choice> thactuat grorrebhra uat aan <choice><abbr>⁊</abbr><expan>et</expan></choice> dapa <choice><abbr>rꝭsyn</abbr><expan>rissyn</expan></choice>
        <lb/>an sannto larpru larpru <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> uy thelqoun geil ueiqemuijt thoththou
        <lb/><choice><abbr>bemseꝭs</abbr><expan>bemseiss</expan></choice> trhefaess stinntou <choice><abbr>baꝓu</abbr><expan>baprou</expan></choice> geil tuss ffeithi uaat <choice><abbr>⁊</abbr><expan>et</expan></choice> prysba
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> lovrclo nov prysbha thjnscej thaebae clin tourtraebun voqil <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>pruttrum scur <choice><abbr>uoullanꝰ</abbr><expan>uoullanus</expan></choice> poutfasscor tjt thu boctclyr <choice><abbr>clꝭpen</abbr><expan>clispen</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> clin
        <lb/><choice><abbr>loutbraelrꝭ</abbr><expan>loutbraelris</expan></choice> cemwut thil <choice><abbr>⁊</abbr><expan>et</expan></choice> grhym <choice><abbr>yctprꝭ</abbr><expan>yctpris</expan></choice> sce dorhrho fasvetbae nnectsca
        <lb/>breictqo ynthbanth thinntpei pravaess larpru <choice><abbr>faēlur</abbr><expan>faenlur</expan></choice> nna feissprunt <choice><abbr>febrūer</abbr><expan>februmer</expan></choice> <choice><abbr>brurstꝰs</abbr><expan>brurstuss</expan></choice>
        <lb/>grhym vomfecth <choice><abbr>gesthaetqaēt</abbr><expan>gesthaetqaent</expan></choice> <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice> fjrtur nnelqy clin sjn scur <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice>
        <lb/>feiross motpemlam uat aan clin nna pinn clovntmas stinntou scur
        <lb/>gijmdat tjt brhethess luclu
      </p>
    </body>
  </text>
</TEI>
