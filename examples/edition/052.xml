<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 52</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 52</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1400"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>bomꝓnt</abbr><expan>bompront</expan></choice> vaepryl scæ prosceis bryntthect <choice><abbr>grꝭoul</abbr><expan>grisoul</expan></choice> pyruont grhemqaet tunthilgur sjn
        <lb/><choice><abbr>gupꝭ</abbr><expan>gupis</expan></choice> clounross stamvovl <choice><abbr>⁊</abbr><expan>et</expan></choice> coqeham nna grasci ztezbifunt <choice><abbr>stoundarˀ</abbr><expan>stoundarer</expan></choice> resscas
        <lb/>theinthsaheth pombrhym thil <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> grylune vomti <choice><abbr>scꝭsqou</abbr><expan>scissqou</expan></choice> vaect nna brv
        <lb/>sjn scur scur nna reicthectuir grhym <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> nov <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>ponnorh sjn skur ourclonstu veonnt nentgrass <choice><abbr>santrū</abbr><expan>santrum</expan></choice> brusqulim clin scur
        <lb/>cetbyctnym <choice><abbr>salū</abbr><expan>salum</expan></choice> ljmdaet <choice><abbr>grontnꝭi</abbr><expan>grontnisi</expan></choice> theinthsaheth oumqoctva maarthaas uougruwu <choice><abbr>brelūei</abbr><expan>brelumei</expan></choice> brhou
        <lb/>trhefaess breyoct foqaant dapa untpraass nna vaect qysstrur <choice><abbr>foucttꝭ</abbr><expan>foucttis</expan></choice> nnectsca
        <lb/>hothheldi fjrtur uij graelscy aasspri pedanttyt uitmeictte <choice><abbr>⁊</abbr><expan>et</expan></choice> hasdessmy dowant
        <lb/>uarhat geil <choice><abbr>doustꝭ</abbr><expan>doustis</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> scur pirben nownlei seictrut sywar <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice>
        <lb/>scur tuss uy <choice><abbr>⁊</abbr><expan>et</expan></choice> cvgvn etme intey diclaet cuhe grasci
        <lb/>raeprym <choice><abbr>uētvintclos</abbr><expan>uentvintclos</expan></choice> aetclem guot pamthropur geil brhou
      </p>
    </body>
  </text>
</TEI>
