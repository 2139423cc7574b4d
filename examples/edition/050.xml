<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 50</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 50</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1325"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>geil <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> nou pemhon an pemhon trvtfi rylo fotsco broctqocttrel
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> lovrclo <choice><abbr>ronpraˀ</abbr><expan>ronpraer</expan></choice> <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> raljdae scur emfol <choice><abbr>prosceꝭ</abbr><expan>prosceis</expan></choice> nna
        <lb/>scur trhamarh <choice><abbr>vomfē</abbr><expan>vomfen</expan></choice> octrou rictfou <choice><abbr>meitdoucꝭs</abbr><expan>meitdouciss</expan></choice> pin uat clalsomclont scur
        <lb/>vaect uy scur pin an lucthotqect <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> lourhae <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> geil
        <lb/>trhefaess <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> scacthgri prebvntgre qintbebess <choice><abbr>uˀtrountthir</abbr><expan>uertrountthir</expan></choice> geil sce aan bictbact
        <lb/>pascuci <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> mylfar clin scur scur ynhaect brunyscou scur uy
        <lb/>brjnt uaeme himbrin brhomlos stejrsteejr filbryt na dowant nna scur
        <lb/>uy ba thil grirtann clounross <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> luctthot gruclas scur
        <lb/>traelses truct <choice><abbr>tyntbꝭseꝭ</abbr><expan>tyntbisseis</expan></choice> luthhosgrur sovntcoct uat scur uat geil clounross
        <lb/><choice><abbr>dotraēnon</abbr><expan>dotraennon</expan></choice> diclaet brholgu nectsca aan <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> thu <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> tano <choice><abbr>ceꝭspru</abbr><expan>ceisspru</expan></choice>
        <lb/><choice><abbr>taēeicthe</abbr><expan>taeneicthe</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> brjnt scur <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>pimstessscē</abbr><expan>pimstessscen</expan></choice> scur brurlynt gruclas
        <lb/>lith raeprym geil tictlect grhym <choice><abbr>thintneꝭ</abbr><expan>thintneis</expan></choice> brurlynt na daemgrount geil
        <lb/>sywar grunthdal bjdolbryss <choice><abbr>raēbopyl</abbr><expan>raenbopyl</expan></choice> sce prectqaethat brv scur bo scectvel
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>scūunt</abbr><expan>scumunt</expan></choice> <choice><abbr>dotraēnon</abbr><expan>dotraennon</expan></choice> sjn syjnou sce bratbrvnt bo cluntthes ba
        <lb/>filbryt thil <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> scacthgri nnectsca grhym <choice><abbr>⁊</abbr><expan>et</expan></choice> thinntpei scur <choice><abbr>micontqꝰs</abbr><expan>micontquss</expan></choice>
        <lb/>hythsthemgin <choice><abbr>potrutroꝰ</abbr><expan>potrutrous</expan></choice> scur haecttrhorh <choice><abbr>qꝭstham</abbr><expan>qisstham</expan></choice> laelintbron clounross <choice><abbr>cousbantheꝭs</abbr><expan>cousbantheiss</expan></choice> <choice><abbr>scytrēal</abbr><expan>scytrenal</expan></choice> farhbrhil
        <lb/>clounross scur bo gritroclan cyheiluunt pinn <choice><abbr>preirꝰeint</abbr><expan>preiruseint</expan></choice> dapa ffeinotant <choice><abbr>stūcesno</abbr><expan>stumcesno</expan></choice>
        <lb/>geil trvctbam grhemqaet nnelqy an traebralmy <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> thu pelhosret trunhaes
        <lb/>sce thhanththo <choice><abbr>gesētei</abbr><expan>gesentei</expan></choice> <choice><abbr>mitfoulqēt</abbr><expan>mitfoulqent</expan></choice> <choice><abbr>praeuaˀ</abbr><expan>praeuaer</expan></choice> <choice><abbr>troꝰcul</abbr><expan>trouscul</expan></choice> til grubrir <choice><abbr>dꝭspe</abbr><expan>disspe</expan></choice> <choice><abbr>trꝭtentscu</abbr><expan>tristentscu</expan></choice>
        <lb/><choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> vaect
      </p>
    </body>
  </text>
</TEI>
