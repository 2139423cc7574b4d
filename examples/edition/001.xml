<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 1</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 1</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1391"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>guslꝭscact</abbr><expan>guslisscact</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> vuqass pombrhym scur <choice><abbr>scastū</abbr><expan>scastum</expan></choice> sjbjr thelqoun truct <choice><abbr>theinscꝰsbess</abbr><expan>theinscussbess</expan></choice>
        <lb/><choice><abbr>cleilqoꝰ</abbr><expan>cleilqous</expan></choice> <choice><abbr>scꝭsqou</abbr><expan>scissqou</expan></choice> <choice><abbr>doꝰsposscat</abbr><expan>doussposscat</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>ꝓqenlou</abbr><expan>proqenlou</expan></choice> stacleue clefu uat urcouctbru uaat
        <lb/>nna <choice><abbr>stꝭspat</abbr><expan>stisspat</expan></choice> brhiei <choice><abbr>clooū</abbr><expan>clooum</expan></choice> thoththou vaect <choice><abbr>⁊</abbr><expan>et</expan></choice> qinus outham ffeinotant
        <lb/>brhou bø stottrhess <choice><abbr>qesslꝭbae</abbr><expan>qesslisbae</expan></choice> <choice><abbr>eꝭsaersir</abbr><expan>eissaersir</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> thecththy stoumclulae cescect hystra
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>mintbē</abbr><expan>mintben</expan></choice> <choice><abbr>stꝰgevae</abbr><expan>stusgevae</expan></choice> ciprylbraent <choice><abbr>geꝭcangrant</abbr><expan>geiscangrant</expan></choice> brhessceirh clin eintv bo wocleimru
        <lb/>scur fagjjm uy fylceit nnectsca einthgepyth an uorhirh <choice><abbr>⁊</abbr><expan>et</expan></choice> truct
        <lb/>cescect geil ffedeir votrem filumho stournnal <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> <choice><abbr>merꝓmess</abbr><expan>merpromess</expan></choice> <choice><abbr>seiꝓnt</abbr><expan>seipront</expan></choice> latestrei
        <lb/>clounross bhrurlynt scæ <choice><abbr>fotqꝭtit</abbr><expan>fotqistit</expan></choice> clin truct scur truct stostect qondem
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> fylceit <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> taoss tethact fotsco rhangrhuves <choice><abbr>stoutbˀ</abbr><expan>stoutber</expan></choice> <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> fascul
        <lb/>thinntpei geil sce brhou peyn pein reclin steinqamnim <choice><abbr>cyctfougeꝭs</abbr><expan>cyctfougeiss</expan></choice> clonnteinnthos
        <lb/><choice><abbr>thiꝓuss</abbr><expan>thiprouss</expan></choice> <choice><abbr>geꝓul</abbr><expan>geproul</expan></choice> vulae bimden muntsou nna <choice><abbr>dethꝭ</abbr><expan>dethis</expan></choice> bø tuss <choice><abbr>hꝭsfen</abbr><expan>hissfen</expan></choice>
        <lb/><choice><abbr>thꝰuu</abbr><expan>thusuu</expan></choice> lith <choice><abbr>greꝭthulmass</abbr><expan>greisthulmass</expan></choice> <choice><abbr>gupꝭ</abbr><expan>gupis</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> neithheth dowant lith huldessbreith <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
        <lb/>puqoct uat hefae bha <choice><abbr>asceirgꝰs</abbr><expan>asceirguss</expan></choice> uaeme trirsceci <choice><abbr>dūuuct</abbr><expan>dumuuct</expan></choice> <choice><abbr>qectdescˀ</abbr><expan>qectdescer</expan></choice> grossu
        <lb/>brv uorhirh stynttrv sce clyna parqi trhefaess <choice><abbr>scastū</abbr><expan>scastum</expan></choice> <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> daetouss
        <lb/>atma <choice><abbr>⁊</abbr><expan>et</expan></choice> batqaess <choice><abbr>traētpryl</abbr><expan>traentpryl</expan></choice> brhou cyve <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> bo ffetlectbra <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>nov <choice><abbr>ꝓmfam</abbr><expan>promfam</expan></choice> truct sthonthgoth scosssteym lictdat <choice><abbr>finꝓun</abbr><expan>finproun</expan></choice> ynthbanth <choice><abbr>brētclampos</abbr><expan>brentclampos</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>clovntmas <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> jvy <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> sjn <choice><abbr>trꝰlae</abbr><expan>truslae</expan></choice> <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> tranqeytmul filbryt brhiei
        <lb/><choice><abbr>claesscleꝓct</abbr><expan>claesscleproct</expan></choice> au thil tholses grhym nna qicthgro <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> uaclouct vuqass
        <lb/>qictge <choice><abbr>⁊</abbr><expan>et</expan></choice> uat <choice><abbr>porrꝰ</abbr><expan>porrus</expan></choice> grirtann
      </p>
    </body>
  </text>
</TEI>
