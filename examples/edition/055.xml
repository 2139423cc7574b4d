<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 55</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 55</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1352"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>ronbunscoss <choice><abbr>⁊</abbr><expan>et</expan></choice> dyqyclyl brjnt poithfu qomotress prumgeim <choice><abbr>mꝭthem</abbr><expan>misthem</expan></choice> setrhyrh aan
        <lb/><choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> nanol diclaet nna cuctgrint octfulvoct <choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>thubrēt</abbr><expan>thubrent</expan></choice> sumcly
        <lb/><choice><abbr>qētnaem</abbr><expan>qentnaem</expan></choice> thu prurcle dirhict <choice><abbr>thaˀclasyn</abbr><expan>thaerclasyn</expan></choice> geil grhym <choice><abbr>nototdū</abbr><expan>nototdum</expan></choice> <choice><abbr>gesthaetqaēt</abbr><expan>gesthaetqaent</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/><choice><abbr>ountvē</abbr><expan>ountven</expan></choice> dulae vaect scur seictrut <choice><abbr>trimgꝭaect</abbr><expan>trimgisaect</expan></choice> siltrhalhut <choice><abbr>hūcoctduss</abbr><expan>humcoctduss</expan></choice> nnatbot <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice>
        <lb/>emfol nna recthejclaes <choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice> scur stasscei scossbyl cluntthes dahalthre bo
        <lb/>na gelgrol cuctness <choice><abbr>staraˀui</abbr><expan>staraerui</expan></choice> <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> factnnir <choice><abbr>⁊</abbr><expan>et</expan></choice> hefae <choice><abbr>vˀoss</abbr><expan>veross</expan></choice> <choice><abbr>ˀscessyct</abbr><expan>erscessyct</expan></choice>
        <lb/><choice><abbr>noꝰscꝰs</abbr><expan>nousscuss</expan></choice> <choice><abbr>cutuˀtry</abbr><expan>cutuertry</expan></choice> <choice><abbr>binvꝰces</abbr><expan>binvusces</expan></choice> <choice><abbr>donsꝰs</abbr><expan>donsuss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> dectpruct groutgrannbil gritor brjnt
        <lb/>clounross <choice><abbr>uꝰsrat</abbr><expan>uussrat</expan></choice> dulae qouro scur scur <choice><abbr>grūqei</abbr><expan>grumqei</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> thinntpei <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>sjn truct <choice><abbr>teꝭssass</abbr><expan>teisssass</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> coucthol fillem mimstovct <choice><abbr>uꝭcat</abbr><expan>uiscat</expan></choice> bo
        <lb/>bo clounross scur djhettha thu vaect dulae ba braclint an
        <lb/>theincei <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> thu santrum prhilhovu <choice><abbr>baēatre</abbr><expan>baenatre</expan></choice> thu
      </p>
    </body>
  </text>
</TEI>
