<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 41</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 41</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1342"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>clin loctgi marthas <choice><abbr>ebresfaˀ</abbr><expan>ebresfaer</expan></choice> na sotli staetbae broupeiruict uat <choice><abbr>clꝭpen</abbr><expan>clispen</expan></choice>
        <lb/>alclyrgrom foltrj bolhaes <choice><abbr>santrū</abbr><expan>santrum</expan></choice> cescect tyssne nnyssde thrymhucthgei clepim <choice><abbr>troꝰcul</abbr><expan>trouscul</expan></choice>
        <lb/><choice><abbr>qedaˀam</abbr><expan>qedaeram</expan></choice> daemgrount thu temhat nna grhym fylceit fictste clomrho <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice>
        <lb/>thu <choice><abbr>baesstuctqaē</abbr><expan>baesstuctqaen</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>gupꝭ</abbr><expan>gupis</expan></choice> rictfou einthpruthclor <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> steon stuctciqe
        <lb/>diclaet geil clvcv <choice><abbr>braēy</abbr><expan>braeny</expan></choice> thu ovtit grhym <choice><abbr>⁊</abbr><expan>et</expan></choice> mygei meiqyscot
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>dotstaē</abbr><expan>dotstaen</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> thecththy prynpy <choice><abbr>deinꝰa</abbr><expan>deinusa</expan></choice> braetfuthunt dutfal uorhirh gejnpact
        <lb/>vuqass pourdonmar <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>vucleirgꝰs</abbr><expan>vucleirguss</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> essdun <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice>
        <lb/><choice><abbr>doꝰsposscat</abbr><expan>doussposscat</expan></choice> <choice><abbr>naēgrount</abbr><expan>naengrount</expan></choice> thu <choice><abbr>hꝰgranua</abbr><expan>husgranua</expan></choice> qysstrur thaebreim na tourtim grorsti sce
        <lb/>saetgrimur <choice><abbr>salū</abbr><expan>salum</expan></choice> dapa uarhat dubrey <choice><abbr>⁊</abbr><expan>et</expan></choice> thilyrh na <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice>
        <lb/><choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> <choice><abbr>ꝓmtaltaect</abbr><expan>promtaltaect</expan></choice> veqess mvpe <choice><abbr>pꝰle</abbr><expan>pusle</expan></choice> vaect scacthgri <choice><abbr>bˀpeil</abbr><expan>berpeil</expan></choice> <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> prurcle
        <lb/><choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> truct myssho nossprhem scacthgri lith <choice><abbr>cˀonim</abbr><expan>ceronim</expan></choice> geil uat stynu
        <lb/>clin qarpunt <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>ˀtraelthot</abbr><expan>ertraelthot</expan></choice> nnectsca nurhsyt cemvut
        <lb/>thil thhydom uorhirh <choice><abbr>grontheibꝰ</abbr><expan>grontheibus</expan></choice> <choice><abbr>geꝭstey</abbr><expan>geisstey</expan></choice> <choice><abbr>scirpēmaect</abbr><expan>scirpenmaect</expan></choice> brhou <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> brhou outham
        <lb/>hinnseict ponnorh uy taesaect <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>thꝰssceinttheim</abbr><expan>thusssceinttheim</expan></choice> prangunour boctclyr thictgil fylceit
        <lb/>lit <choice><abbr>relnū</abbr><expan>relnum</expan></choice> ponnor thecththy sjn <choice><abbr>pꝰcor</abbr><expan>puscor</expan></choice> untreyrrou <choice><abbr>scatroꝰ</abbr><expan>scatrous</expan></choice> aectthu uy
        <lb/>nna <choice><abbr>arqeꝭs</abbr><expan>arqeiss</expan></choice> stemmect <choice><abbr>nasprꝭs</abbr><expan>naspriss</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> clyntmejt cuctgrint geil filbryt <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/><choice><abbr>naēgrount</abbr><expan>naengrount</expan></choice> votrem neytsultae <choice><abbr>clēpyhu</abbr><expan>clenpyhu</expan></choice> monal <choice><abbr>braemeꝭprol</abbr><expan>braemeisprol</expan></choice> mebu sjn <choice><abbr>qꝭsclit</abbr><expan>qissclit</expan></choice> gessvour
        <lb/>clurscil stvqyr nna otrhul himbrin <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> brattouclas <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>coꝰclir</abbr><expan>cousclir</expan></choice> dilgim
        <lb/>byssfy nna <choice><abbr>grꝭoul</abbr><expan>grisoul</expan></choice> lith
      </p>
    </body>
  </text>
</TEI>
