<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 16</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 16</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1469"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>uoutthe thessdus reclin thorsca cvgvn clinthan claaect stemcejct geil ffeqa
        <lb/>trhamarh brus <choice><abbr>hꝭsvirbrem</abbr><expan>hissvirbrem</expan></choice> tritascuct tuss <choice><abbr>trilpeꝭ</abbr><expan>trilpeis</expan></choice> thiba ghysbreqot cuctghrint aan
        <lb/>maemthis broussmon nenscy grhym lalict bægryr <choice><abbr>⁊</abbr><expan>et</expan></choice> thoumtro bryctse tyssdaen
        <lb/>tuss thenuun stussa trunhaæs nna klounross <choice><abbr>stꝰsa</abbr><expan>stussa</expan></choice> ba skur nna
        <lb/><choice><abbr>cleilqoꝰ</abbr><expan>cleilqous</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> tuss lith daetouss <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> otrhul skur gryrcøndi tylvaetztez
        <lb/>pruttrum fowntstos babum <choice><abbr>suctˀ</abbr><expan>sucter</expan></choice> grhym scacthgri uipro grossu latdorh <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice>
        <lb/>ventgryntpry nnyssde troirtheym geil <choice><abbr>geꝓul</abbr><expan>geproul</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> fillbryt ffotce stossueim uij
        <lb/>hothnesle hencatgeil gupount scur songacles equnt truct telbit <choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice> nna
        <lb/>cemwut skur nna gaassdysyt nnelqy hunnsce brictghys aan ovtit tryfoussstyt
        <lb/>cllin brusfeict <choice><abbr>mengꝭs</abbr><expan>mengiss</expan></choice> <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> hefae brv prejuntclyl hettge nentgrass <choice><abbr>contcˀbre</abbr><expan>contcerbre</expan></choice>
        <lb/><choice><abbr>preifaˀstass</abbr><expan>preifaerstass</expan></choice> nijfolce an scosdunth grhym djhettha <choice><abbr>cleꝭbol</abbr><expan>cleisbol</expan></choice> ghrempas rhyntle encaentsum
        <lb/>ualsca bolhaæs lisqoctgaet ynthbanth bø gorhclo qvltha skur <choice><abbr>ualaē</abbr><expan>ualaen</expan></choice> meissbroctpro
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> stemmett
      </p>
    </body>
  </text>
</TEI>
