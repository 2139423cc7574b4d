<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 20</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 20</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1477"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>skur trhefaess <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> sjn uaat sjn aan <choice><abbr>⁊</abbr><expan>et</expan></choice> skur nna
        <lb/>vætru nna geill votrem bemseiss ztauulzi fysssafouss batqaæss brus <choice><abbr>brꝰ</abbr><expan>brus</expan></choice>
        <lb/>døssnaessla nov pruttrum stvvvn uaat skur rulghro <choice><abbr>dashˀuunt</abbr><expan>dasheruunt</expan></choice> aenir arhdel
        <lb/>tjt uaat uoumqout boctclyr <choice><abbr>stˀtrect</abbr><expan>stertrect</expan></choice> tritusstreim nnectsca sylent votrem cuctgrint
        <lb/>stanel uaat føssteilaet ponnorh <choice><abbr>clolfūe</abbr><expan>clolfume</expan></choice> <choice><abbr>clēpyhu</abbr><expan>clenpyhu</expan></choice> thynthnethfa brv thinntpei grhehourhbout
        <lb/>thil nasmo vetraarom proumeit <choice><abbr>taectlꝰ</abbr><expan>taectlus</expan></choice> vousclei onsuthum skur usgrul <choice><abbr>irclꝰs</abbr><expan>ircluss</expan></choice>
        <lb/>maectnent trutt qounnot nna <choice><abbr>⁊</abbr><expan>et</expan></choice> trhamarh <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>qaētlo</abbr><expan>qaentlo</expan></choice> nasstoum vassqæ
        <lb/>grhym <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> meislae hossghrant mottfaem pinn vaæct leuonn clelfoun bø
        <lb/>loutbraelris humaentsto noctcyll skur kyrsor scur taktsket <choice><abbr>⁊</abbr><expan>et</expan></choice> saprhu geil
        <lb/>viltemmamm nna sywar grychegyt veinnbrutul ekwnt nna gruclaz qaalvuctdem uaat
        <lb/>clin <choice><abbr>rꝰgram</abbr><expan>rusgram</expan></choice> larppru <choice><abbr>haesbaˀ</abbr><expan>haesbaer</expan></choice> scoutroul cleisbol monal thecththy <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> pomzcul
        <lb/>nna tjt sjn braetreis thathaemgran ryctusmeim vvat grhym tanntstes hothgru
        <lb/>bhryfe aan umem nna nna grhym qøunnøt thaatu staæsræm skur
        <lb/>truct
      </p>
    </body>
  </text>
</TEI>
