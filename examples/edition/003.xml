<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 3</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 3</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1472"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> scur cerstict stinntou nnectsca zeiuaei nnectsca grontnisi thinntpei lith
        <lb/><choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> uij nna beirhurhto tholnaaeil foqaant <choice><abbr>qinpꝭtou</abbr><expan>qinpistou</expan></choice> lotomm hefae <choice><abbr>uꝰsfon</abbr><expan>uussfon</expan></choice>
        <lb/>rottoustum nna <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>stꝭcar</abbr><expan>stiscar</expan></choice> fassthin uaat havonthjm taelgreilcum thessdus trhamarh
        <lb/>geill <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> geill llaemvem leuonn graelscy scur maaue grantqanes <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>bemseiss thhunpeigun uaat brvnscy wictclo caecthent bhatcul vaæct taaoss sannrannlae
        <lb/>skur nowlstoaess thu vaecass messcey vussqusnal dowant salum cijes skur
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> ppetas nefuctuaz <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> binscin brjnt ppasroun træfæt <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>gruclas scotfirpi stovnpint nenscy cliprybis brv <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> uaat geintatscu <choice><abbr>qꝭdaespel</abbr><expan>qisdaespel</expan></choice>
        <lb/>deitmeiss brjnt acarhrhet uorhirh bo ossuouss <choice><abbr>hantamꝭ</abbr><expan>hantamis</expan></choice> fatdovpess geill preicaer
        <lb/><choice><abbr>porrꝰ</abbr><expan>porrus</expan></choice> skur <choice><abbr>clontqꝰsoul</abbr><expan>clontqussoul</expan></choice> wictclo classras <choice><abbr>⁊</abbr><expan>et</expan></choice> loubrou gjtcles <choice><abbr>pudaēstoss</abbr><expan>pudaenstoss</expan></choice> siktlut
        <lb/>nna requs bralvroct brhethess skur vysthol
      </p>
    </body>
  </text>
</TEI>
