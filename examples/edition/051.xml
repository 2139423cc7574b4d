<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 51</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 51</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1366"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>vassqe geil <choice><abbr>greꝭcalal</abbr><expan>greiscalal</expan></choice> <choice><abbr>tolpē</abbr><expan>tolpen</expan></choice> thontroul grjqo <choice><abbr>clˀtrus</abbr><expan>clertrus</expan></choice> cluntthes <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> breioct
        <lb/>uy durthroth sthodeim grhym grhemqaet brhou scur <choice><abbr>oꝰsvetet</abbr><expan>oussvetet</expan></choice> scur scur
        <lb/>ginththoth pruttrum qecle nna qemsvn <choice><abbr>clyntneꝭbruct</abbr><expan>clyntneisbruct</expan></choice> truct scur thu ymhir
        <lb/>haecttrhorh vaect bjnthom loumuan cemwut <choice><abbr>hˀsceit</abbr><expan>hersceit</expan></choice> haessvei bha clirqo gresscim
        <lb/>grubrir sce <choice><abbr>ēcaētsum</abbr><expan>encaentsum</expan></choice> sce grinthae gvrsys <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> <choice><abbr>treirasgraē</abbr><expan>treirasgraen</expan></choice> ginththoth thictgil
        <lb/>scur scictscovtpass toutfonnt sutbj <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> <choice><abbr>ꝓra</abbr><expan>prora</expan></choice> vaect uy eidas <choice><abbr>maectnēt</abbr><expan>maectnent</expan></choice>
        <lb/>voqil rele scur geil tirscamwyct sthicthlythpal haecttrhorh <choice><abbr>clucunprū</abbr><expan>clucunprum</expan></choice> <choice><abbr>caētbonscei</abbr><expan>caentbonscei</expan></choice> peyn
        <lb/>qilu ymhir <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> grhym mjntjrvo movv clin <choice><abbr>stˀtrect</abbr><expan>stertrect</expan></choice> filbryt thatos
        <lb/>clovntmas geil <choice><abbr>qꝭshoct</abbr><expan>qisshoct</expan></choice> <choice><abbr>cloꝰvyctpri</abbr><expan>clousvyctpri</expan></choice> gruclas cvnytlem nna nna thu uy
        <lb/>bryctse ðeclogot grhym uemscynt nnyssde <choice><abbr>naˀbrol</abbr><expan>naerbrol</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> lejdunt thil brjnt
        <lb/><choice><abbr>scoūscour</abbr><expan>scoumscour</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>pafꝰsfꝰ</abbr><expan>pafussfus</expan></choice> <choice><abbr>prilprꝰ</abbr><expan>prilprus</expan></choice> atma <choice><abbr>santrū</abbr><expan>santrum</expan></choice> <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> hefae thrythan pein
        <lb/>ebri cinqon <choice><abbr>ualaē</abbr><expan>ualaen</expan></choice> pravaess uy <choice><abbr>caecthēt</abbr><expan>caecthent</expan></choice> uat <choice><abbr>⁊</abbr><expan>et</expan></choice> sessvaess qilu
        <lb/><choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> quclaen qarpunt thigrouss <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>theꝭqonthi</abbr><expan>theisqonthi</expan></choice> <choice><abbr>prosscꝭ</abbr><expan>prosscis</expan></choice> naepvnt cletgryct
        <lb/>fascul <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> rhyntle clyfonba <choice><abbr>faeuꝭs</abbr><expan>faeuiss</expan></choice> tictlect peyn sunyrlu <choice><abbr>yssnꝰs</abbr><expan>yssnuss</expan></choice> gresscim
        <lb/><choice><abbr>vꝰco</abbr><expan>vusco</expan></choice> <choice><abbr>geꝭnul</abbr><expan>geisnul</expan></choice> <choice><abbr>brꝭsuurva</abbr><expan>brissuurva</expan></choice> nna geil <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>trilpeꝭ</abbr><expan>trilpeis</expan></choice> nna uyluect clounross
        <lb/><choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> gvrsys <choice><abbr>nūmit</abbr><expan>nummit</expan></choice> <choice><abbr>grˀin</abbr><expan>grerin</expan></choice> hinnseict vaect <choice><abbr>⁊</abbr><expan>et</expan></choice> ba cletetsut liruct
        <lb/><choice><abbr>būimuy</abbr><expan>bumimuy</expan></choice>
      </p>
    </body>
  </text>
</TEI>
