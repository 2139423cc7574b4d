<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 8</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 8</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1415"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>stemmect daetouss <choice><abbr>tꝭscatsaent</abbr><expan>tisscatsaent</expan></choice> clinthaan sothhym feincouss clirqo an scur <choice><abbr>qꝭshoct</abbr><expan>qisshoct</expan></choice>
        <lb/>diclaet <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> votreinn <choice><abbr>scanpaētcan</abbr><expan>scanpaentcan</expan></choice> grejve <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> <choice><abbr>grꝰit</abbr><expan>grusit</expan></choice> uorhirh thatos
        <lb/><choice><abbr>tasgēt</abbr><expan>tasgent</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> aan <choice><abbr>naˀbrol</abbr><expan>naerbrol</expan></choice> <choice><abbr>stētril</abbr><expan>stentril</expan></choice> uij scur lonhatfyn <choice><abbr>prosceꝭ</abbr><expan>prosceis</expan></choice> clin
        <lb/>scur <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> dighro <choice><abbr>hēpu</abbr><expan>henpu</expan></choice> rele feimo nov geil patbril
        <lb/>clin <choice><abbr>lahaē</abbr><expan>lahaen</expan></choice> scur clounross <choice><abbr>petrˀ</abbr><expan>petrer</expan></choice> rhunauut nna nnatbot clirdaetscae scur
        <lb/>tethact bhrunyscou <choice><abbr>stꝰsa</abbr><expan>stussa</expan></choice> <choice><abbr>ꝓlcatprur</abbr><expan>prolcatprur</expan></choice> <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> nov <choice><abbr>⁊</abbr><expan>et</expan></choice> bolhaæs <choice><abbr>loutsoꝰ</abbr><expan>loutsous</expan></choice> qoubunt
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> scur hactanbect theissper pinn bromton trhamarh <choice><abbr>daetoꝰs</abbr><expan>daetouss</expan></choice> <choice><abbr>treictnēni</abbr><expan>treictnenni</expan></choice>
        <lb/><choice><abbr>lūuotprus</abbr><expan>lumuotprus</expan></choice> an scæ sce lycthsthyth allbru claemgovl uat threicthrath tjt
        <lb/>paljt sjn nossprhem <choice><abbr>scˀet</abbr><expan>sceret</expan></choice> an stomdylross thhysssces odeyt clutrhuct brhou
        <lb/>nna gruclas <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> stinntou estecit an scur stvvvn <choice><abbr>fꝰgy</abbr><expan>fusgy</expan></choice> otrhul
        <lb/>bo mimstovct scur santrum seiit preitpralwu hosstrass <choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice> vvthys nov
        <lb/>ectdounnel vultrantuus chossacact rhoe bampreghu uat <choice><abbr>cicꝭ</abbr><expan>cicis</expan></choice> nna vocthno stovclvct
        <lb/>vomti dinthoudym soloshes trhefaess haeleß tuss scur zcircet sjn cuctgrint
        <lb/>gylhil stanlot nouprit qecle thurounoum clin nna grhym <choice><abbr>prꝭcen</abbr><expan>priscen</expan></choice> stinntou
        <lb/><choice><abbr>closarꝭ</abbr><expan>closaris</expan></choice> <choice><abbr>grˀin</abbr><expan>grerin</expan></choice> ppyruont thogæilpar <choice><abbr>broꝰstul</abbr><expan>brousstul</expan></choice> aan sce haecttrhorh grhym bo
        <lb/>thinntpei sunijrlu <choice><abbr>tessbēt</abbr><expan>tessbent</expan></choice> brjnt sce <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> thinntpei uat sictlut
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> luctthot ourhit <choice><abbr>pirstaspraēt</abbr><expan>pirstaspraent</expan></choice> trassstuct geil nirpum thinntpei <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice>
        <lb/>nirqimqecth <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> sce qounntvot brjnt stesbifunt brjnt cenpa
      </p>
    </body>
  </text>
</TEI>
