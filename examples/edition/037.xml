<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 37</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 37</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1284"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>lalvuness gictscos <choice><abbr>gꝰsavi</abbr><expan>gussavi</expan></choice> <choice><abbr>ortinlꝭ</abbr><expan>ortinlis</expan></choice> nou thheithuel <choice><abbr>nirpū</abbr><expan>nirpum</expan></choice> <choice><abbr>scoūscour</abbr><expan>scoumscour</expan></choice> <choice><abbr>salū</abbr><expan>salum</expan></choice> claetbreit
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>claēqyceil</abbr><expan>claenqyceil</expan></choice> qimvul <choice><abbr>hꝰstunt</abbr><expan>husstunt</expan></choice> grhym cescect til <choice><abbr>daētprei</abbr><expan>daentprei</expan></choice> vaect <choice><abbr>stꝰsa</abbr><expan>stussa</expan></choice>
        <lb/><choice><abbr>lumē</abbr><expan>lumen</expan></choice> otrhul <choice><abbr>prosceꝭ</abbr><expan>prosceis</expan></choice> liprv clanv clasmuth hethsthathas scuctcur clutreitym diclaet
        <lb/>thelvet qountvot tethact thorgou groutet breyoct brhou esathhae <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> grhym
        <lb/>nasclittran nuparh <choice><abbr>⁊</abbr><expan>et</expan></choice> nna tethact dectmirnant <choice><abbr>thulvoū</abbr><expan>thulvoum</expan></choice> uy brheitfa uy
        <lb/><choice><abbr>trēstetou</abbr><expan>trenstetou</expan></choice> clvcv faeqectgrul uuuulscot uouprint cescect clin brv <choice><abbr>hantamꝭ</abbr><expan>hantamis</expan></choice> trytan
        <lb/>scur an <choice><abbr>gaētnostrel</abbr><expan>gaentnostrel</expan></choice> valguount <choice><abbr>ramprˀ</abbr><expan>ramprer</expan></choice> an sce nectsca <choice><abbr>stoundarˀ</abbr><expan>stoundarer</expan></choice> antpram
        <lb/>truct scurbalont <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> montci sce thheithuel <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> <choice><abbr>ꝓmnargu</abbr><expan>promnargu</expan></choice> stutrhei grym
        <lb/>beictuae stheprul gomsunt <choice><abbr>⁊</abbr><expan>et</expan></choice> geil stountqovict brhomlos an <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> uy
        <lb/>truct thaebreim sictlut prulbrjlte <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>grougrꝰthu</abbr><expan>grougrusthu</expan></choice> <choice><abbr>clathꝰ</abbr><expan>clathus</expan></choice> <choice><abbr>rultrētryt</abbr><expan>rultrentryt</expan></choice> thatos toit
        <lb/>clounross hosstrass <choice><abbr>nꝰsdetbryn</abbr><expan>nussdetbryn</expan></choice> prhysbel scur scoulhi decthor <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> peimqei
        <lb/>thelqata <choice><abbr>clꝰsvito</abbr><expan>clussvito</expan></choice> <choice><abbr>ꝓurgrot</abbr><expan>prourgrot</expan></choice> <choice><abbr>santrū</abbr><expan>santrum</expan></choice> prynpy prhunfu fylceit vaect clin sce
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> tjt <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>ꝓfa</abbr><expan>profa</expan></choice> uaeme <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> <choice><abbr>thˀprecttrou</abbr><expan>therprecttrou</expan></choice> ynthbanth pin pedasshel
        <lb/><choice><abbr>tolpē</abbr><expan>tolpen</expan></choice> uat <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> clinthan <choice><abbr>⁊</abbr><expan>et</expan></choice> breictqo nyssso uat sufy uat
        <lb/>tretas <choice><abbr>poꝰcol</abbr><expan>pouscol</expan></choice> ueipreiryct <choice><abbr>figreꝭsruss</abbr><expan>figreissruss</expan></choice> <choice><abbr>qꝭsclit</abbr><expan>qissclit</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> tu seictrut <choice><abbr>clūveit</abbr><expan>clumveit</expan></choice> <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice>
        <lb/><choice><abbr>bꝰsvein</abbr><expan>bussvein</expan></choice> styctpontstem seictrut sectbolgim grasci clysbomprael abrunrin <choice><abbr>votthēt</abbr><expan>votthent</expan></choice> <choice><abbr>coꝰclir</abbr><expan>cousclir</expan></choice> pein
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> brv brurlynt uyfu samin uy meithact <choice><abbr>santrū</abbr><expan>santrum</expan></choice> qelstosejn thu
        <lb/><choice><abbr>fꝭcinuir</abbr><expan>fiscinuir</expan></choice> <choice><abbr>tandeꝭbrou</abbr><expan>tandeisbrou</expan></choice> thontroul tit maue molgesbrul fesinstoct <choice><abbr>qynimrū</abbr><expan>qynimrum</expan></choice> uat trantvaelor
        <lb/>scactgri trhamarh tit parqi bo grhym <choice><abbr>grˀtrem</abbr><expan>grertrem</expan></choice> qounntvot begrant filbryt
        <lb/>geinuu <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>hantamꝭ</abbr><expan>hantamis</expan></choice> qecle clecthsthanthues havonthjm scur geil
      </p>
    </body>
  </text>
</TEI>
