<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 2</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 2</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1338"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>folmej clirqo ronbunscoss sce mepre <choice><abbr>preꝭact</abbr><expan>preisact</expan></choice> <choice><abbr>qagrylhaē</abbr><expan>qagrylhaen</expan></choice> nelqy <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> nna
        <lb/>brhuli <choice><abbr>ꝓluoulryr</abbr><expan>proluoulryr</expan></choice> telbit <choice><abbr>scytrēal</abbr><expan>scytrenal</expan></choice> ba pithyva grhym rimtromtha <choice><abbr>⁊</abbr><expan>et</expan></choice> larpru
        <lb/>thu <choice><abbr>⁊</abbr><expan>et</expan></choice> truct <choice><abbr>scellaˀhuct</abbr><expan>scellaerhuct</expan></choice> tjt geil mvpe scugosuict <choice><abbr>santrū</abbr><expan>santrum</expan></choice> clywactoss
        <lb/>bretgram rylo
      </p>
    </body>
  </text>
</TEI>
