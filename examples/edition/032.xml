<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 32</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 32</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1334"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>scur vassqe au scur sicleicte uirscaeua <choice><abbr>pytrꝰ</abbr><expan>pytrus</expan></choice> <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> bolhaes virbrunnt
        <lb/>gruclas nelqy vomfecth pein grhym upet ba bounict <choice><abbr>qimeꝭsqae</abbr><expan>qimeissqae</expan></choice> aan
        <lb/><choice><abbr>ueitclētstoss</abbr><expan>ueitclentstoss</expan></choice> <choice><abbr>clucunprū</abbr><expan>clucunprum</expan></choice> nneilvei thurtoct <choice><abbr>prethˀ</abbr><expan>prether</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> grhemqaet <choice><abbr>tagaēclae</abbr><expan>tagaenclae</expan></choice> <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> nnectsca
        <lb/>untful nnectsca qejnlejl truct lit marthas <choice><abbr>braessgaˀ</abbr><expan>braessgaer</expan></choice> bo nnascei einthgepyth
        <lb/>himbrin <choice><abbr>dyneꝭ</abbr><expan>dyneis</expan></choice> na daol skur clirqo <choice><abbr>nysqē</abbr><expan>nysqen</expan></choice> <choice><abbr>qesslꝭbae</abbr><expan>qesslisbae</expan></choice> <choice><abbr>neꝭsfoum</abbr><expan>neissfoum</expan></choice> teilscaectsat
        <lb/>betscein sceifymcunt telbit cilmoul <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> thassrint uy vaect uat cocttrant
        <lb/>qouro <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>thontbrꝭs</abbr><expan>thontbriss</expan></choice> <choice><abbr>uꝰbrou</abbr><expan>uusbrou</expan></choice> loubrou geil aan uy uat vvthys
        <lb/>brv diclaet leiqont qondem grhym pinn trhefaess <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> buou
        <lb/>fylceit geil <choice><abbr>gructetcꝭ</abbr><expan>gructetcis</expan></choice> scur sessvaess grontsouct grhym breirbotbu tramuass nna
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> scur <choice><abbr>deinꝰa</abbr><expan>deinusa</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> uat pinn preyluomgar meitgrhae grhym geil
        <lb/><choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> stinntou uarhat lottrvntclo pounyl nuparh vocthno <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> lourhae filpess
      </p>
    </body>
  </text>
</TEI>
