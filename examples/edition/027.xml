<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 27</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 27</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1299"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice> nelqy greiltictfou nnatbot monal faetstimul <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> thorgou <choice><abbr>prūgeim</abbr><expan>prumgeim</expan></choice> <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice>
        <lb/>calclouhun ysbeimfil nov brhessceirh clin lolel sce <choice><abbr>seictꝓ</abbr><expan>seictpro</expan></choice> clin an
        <lb/>asal na liruct pyruont <choice><abbr>hesloꝰstel</abbr><expan>heslousstel</expan></choice> ba <choice><abbr>ūfoss</abbr><expan>umfoss</expan></choice> nirba cugun thontroul
        <lb/><choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> tjt <choice><abbr>prosceꝭ</abbr><expan>prosceis</expan></choice> bo ffeithi clvcv pein na <choice><abbr>bꝰsvein</abbr><expan>bussvein</expan></choice> hyssdaclo
        <lb/>nonbrit <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> lith himbrin ryrovt clvcv byssfy <choice><abbr>⁊</abbr><expan>et</expan></choice> fanvunt <choice><abbr>vomfē</abbr><expan>vomfen</expan></choice>
        <lb/>ucthol clin scur <choice><abbr>grētryn</abbr><expan>grentryn</expan></choice> laemvem <choice><abbr>seiꝓnt</abbr><expan>seipront</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> tjt urosnu cleiththri
        <lb/>gructscun deilmyn <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> lunect scur <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> scur an tysqu <choice><abbr>brꝭdaenthint</abbr><expan>brisdaenthint</expan></choice>
        <lb/>dectmirnant <choice><abbr>ꝓra</abbr><expan>prora</expan></choice> relvirma <choice><abbr>dotstaē</abbr><expan>dotstaen</expan></choice> durueifot daththa an <choice><abbr>bimdē</abbr><expan>bimden</expan></choice> boshir essthounbro
        <lb/><choice><abbr>sasvēttruct</abbr><expan>sasventtruct</expan></choice> coqeham <choice><abbr>haesbaˀ</abbr><expan>haesbaer</expan></choice> nohycth gylhil clounross doutre scur <choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice> uy
        <lb/>na vaect <choice><abbr>salū</abbr><expan>salum</expan></choice> uaemclyct vjlpran <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> cletetsut <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> gricess theincei
        <lb/>pin <choice><abbr>prˀgrursouss</abbr><expan>prergrursouss</expan></choice> sictlut <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> thipicththou <choice><abbr>⁊</abbr><expan>et</expan></choice> grym reclin nov ba
        <lb/>brossstyn <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> stostect prhysbel treimmvr <choice><abbr>⁊</abbr><expan>et</expan></choice> uorhirh <choice><abbr>⁊</abbr><expan>et</expan></choice> fotce scur
        <lb/>sannrannlae geil ditnasvem pythalthham clovntmas <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> <choice><abbr>trycꝭ</abbr><expan>trycis</expan></choice> dectmirnant <choice><abbr>⁊</abbr><expan>et</expan></choice> gylhil
        <lb/>thil truct cirol <choice><abbr>bemseꝭs</abbr><expan>bemseiss</expan></choice> brovcthvngyr thoththou loubrou thatos <choice><abbr>scꝭsqou</abbr><expan>scissqou</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>scur <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> fintheth <choice><abbr>veitoꝰs</abbr><expan>veitouss</expan></choice> nectsca <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> ba scosssteim scur <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>trolymbrounn clirqo metrontuact teictsin til <choice><abbr>yctprꝭ</abbr><expan>yctpris</expan></choice> <choice><abbr>loqaēt</abbr><expan>loqaent</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> maeshossclass gurscont
        <lb/>mimqounthect antclam lylant an loutnyqu na clinthan <choice><abbr>baesstuctqaē</abbr><expan>baesstuctqaen</expan></choice> <choice><abbr>favorrˀ</abbr><expan>favorrer</expan></choice> <choice><abbr>clꝭpen</abbr><expan>clispen</expan></choice>
        <lb/><choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> cuntvou grasci <choice><abbr>⁊</abbr><expan>et</expan></choice> sjn stethess foqant dobroct otrul <choice><abbr>femgaē</abbr><expan>femgaen</expan></choice>
        <lb/>til clin scur <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> almictbroul fylceit sjn thantto <choice><abbr>clꝰsca</abbr><expan>clussca</expan></choice> <choice><abbr>qynimrū</abbr><expan>qynimrum</expan></choice>
        <lb/><choice><abbr>classrēt</abbr><expan>classrent</expan></choice> clin telbit <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> teyssvass sjn <choice><abbr>bysheꝭ</abbr><expan>bysheis</expan></choice> brv imprutou scur
        <lb/>bulclithhoth arhdel <choice><abbr>uꝰsrat</abbr><expan>uussrat</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> geil nounlei <choice><abbr>beimfꝰta</abbr><expan>beimfusta</expan></choice> bounict <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>laētaer</abbr><expan>laentaer</expan></choice> <choice><abbr>scētfuss</abbr><expan>scentfuss</expan></choice> <choice><abbr>ēcaētsum</abbr><expan>encaentsum</expan></choice> <choice><abbr>ētmos</abbr><expan>entmos</expan></choice> tyqombyl scur scynqact bjnthom qinthscosve <choice><abbr>grūqei</abbr><expan>grumqei</expan></choice>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> cactcleictfa <choice><abbr>nūmit</abbr><expan>nummit</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> scovo sotli <choice><abbr>bꝭprestent</abbr><expan>bisprestent</expan></choice> <choice><abbr>bꝰshyprict</abbr><expan>busshyprict</expan></choice> sthydouthess ula
        <lb/>votraem prhunfu <choice><abbr>⁊</abbr><expan>et</expan></choice> myntvonbrass
      </p>
    </body>
  </text>
</TEI>
