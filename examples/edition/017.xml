<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 17</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 17</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1521"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>gˀbun</abbr><expan>gerbun</expan></choice> guppount sylent haaegun iscaen gvrsys <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> nnannscunn fetrhyntful
        <lb/>ðubothou brissuurva <choice><abbr>⁊</abbr><expan>et</expan></choice> geill aan santrum stemmett thu sivæihæ <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>maarthaas vousclei cleilowcaes nnatbot nna klounross vomfen grømba qaauin brjnt
        <lb/>hencatgeil gritæss pombrhym dubrey daetouss mvpe ffaectu qorthaanim nnyssde lith
        <lb/>rhesthael ebet ebaact stethess brjnt antcljct setstisyn ynthbanth paenfaemuact votrem
        <lb/>brambrv scæ uoscleuem braesspasbrent gruclaz <choice><abbr>⁊</abbr><expan>et</expan></choice> ffoctlildon ffanvunt thu <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>santrum ppyruont brousstul peyn ymmpra cegozzthaect cuctghrint filumho waclas nna
        <lb/>bø thaatu couorthei tantthj nnectsca trheintnu tussneit brus vilmeinnbros vynvr
        <lb/>nov stvqyr noclirh tuss thenuun trhamarh bhreiua qicthgro skur stejntcy
        <lb/>traellses grontnisi stuctciqe ginththoth thaauun ðapa nenthyctmo pinn tetriss bvrsvct
        <lb/>skur brossstijn brus grhehourhbout thigrouss thheinthnedul daamuemoul nolmonththa scutbhou amrhoutgont
        <lb/>vylangryct tincinden nna thu ðoun tjt lintgett thinntpei stheprul
      </p>
    </body>
  </text>
</TEI>
