<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 6</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 6</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1378"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>preitpralwu clin lit trunhaes <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> vaect uacthci seictrut pravaess
        <lb/>geil <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>lꝰbafos</abbr><expan>lusbafos</expan></choice> tempjt bolhaes pysneir <choice><abbr>grūqei</abbr><expan>grumqei</expan></choice> fascul nna <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>ralprej <choice><abbr>grassthꝭscle</abbr><expan>grassthisscle</expan></choice> scur <choice><abbr>hꝭsvict</abbr><expan>hissvict</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>thaētētnut</abbr><expan>thaententnut</expan></choice> sictlut uunnyt <choice><abbr>mutgiuˀ</abbr><expan>mutgiuer</expan></choice> mjctpaesu
        <lb/>ffeithi sthonthgoth fascul brhou <choice><abbr>lonthaˀ</abbr><expan>lonthaer</expan></choice> mottafos stvqyr vaect <choice><abbr>pogꝰdas</abbr><expan>pogusdas</expan></choice> <choice><abbr>veitoꝰs</abbr><expan>veitouss</expan></choice>
        <lb/>uy gvrsys ovtit scur <choice><abbr>brꝭut</abbr><expan>brisut</expan></choice> nna <choice><abbr>thēhynt</abbr><expan>thenhynt</expan></choice> treimmvr scatabronnt thil
        <lb/>hinnseict <choice><abbr>cloꝰdel</abbr><expan>clousdel</expan></choice> skur sce <choice><abbr>maectnēt</abbr><expan>maectnent</expan></choice> scurbalont
      </p>
    </body>
  </text>
</TEI>
