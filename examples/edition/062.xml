<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 62</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 62</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1377"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>theuou hectge ore scur <choice><abbr>bactpoū</abbr><expan>bactpoum</expan></choice> timprir thil dyqys nna graebhyr
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> maemthul sessvaess nna marthas nna nna larpru clvcv brjnt
        <lb/>thil scynqact thinntpei uat pyruont balthvt wytuu <choice><abbr>daqꝭsge</abbr><expan>daqissge</expan></choice> truct uaat
        <lb/>thinntpei cvnytlem caeon <choice><abbr>⁊</abbr><expan>et</expan></choice> truct uucthvu svfy prvnprel nna qolgrownto
        <lb/>tethact deocthpam stosgaehect <choice><abbr>uetroꝰse</abbr><expan>uetrousse</expan></choice> nuparh nohycth <choice><abbr>dituuctscˀ</abbr><expan>dituuctscer</expan></choice> toit gramnanposs nna
        <lb/>hossacact prhysbel geil <choice><abbr>⁊</abbr><expan>et</expan></choice> eilbrhectdaet thouhe ynthbanth trolmatpam <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>dousbrēaess</abbr><expan>dousbrenaess</expan></choice>
        <lb/><choice><abbr>braēy</abbr><expan>braeny</expan></choice> brhou <choice><abbr>potrutroꝰ</abbr><expan>potrutrous</expan></choice> nna vomti brhou ba peyn <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> <choice><abbr>qaētlo</abbr><expan>qaentlo</expan></choice>
        <lb/><choice><abbr>mˀbruprel</abbr><expan>merbruprel</expan></choice> pinn scuctcur <choice><abbr>retclaˀ</abbr><expan>retclaer</expan></choice> grossu <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> nna waetlut geil ffanvunt
        <lb/>geil sce nna gryhegyt <choice><abbr>pirbē</abbr><expan>pirben</expan></choice> stunstuctmyr vvnclei uat faspruluu clysbomprael
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>faētthoruu</abbr><expan>faentthoruu</expan></choice> uaeme scuve sovntcoct uorhirh <choice><abbr>⁊</abbr><expan>et</expan></choice> ghrubrir nov <choice><abbr>santrū</abbr><expan>santrum</expan></choice>
        <lb/>lejdunt <choice><abbr>trūclintyss</abbr><expan>trumclintyss</expan></choice> scur hocthejgam prjntdy ponnorh hectge <choice><abbr>⁊</abbr><expan>et</expan></choice> dapa himbrin
        <lb/>thil clilso nifeirhsce
      </p>
    </body>
  </text>
</TEI>
