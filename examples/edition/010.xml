<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 10</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 10</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="A"/></handDesc></physDesc>
          <history><origin><origDate when="1283"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>lit <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>stˀstaqat</abbr><expan>sterstaqat</expan></choice> uorhirh uorhirh <choice><abbr>baētrul</abbr><expan>baentrul</expan></choice> <choice><abbr>santrū</abbr><expan>santrum</expan></choice> <choice><abbr>vūvutou</abbr><expan>vumvutou</expan></choice> qouro votrem
        <lb/>nectsca brv sceqel <choice><abbr>dethꝭ</abbr><expan>dethis</expan></choice> scur na <choice><abbr>trotletfoū</abbr><expan>trotletfoum</expan></choice> ymprei teimsalsi scur
        <lb/>grhym bitrho pjnuoutur grynuuclym an grylune printdy clilim clovntmas lourhae
        <lb/>sce uoqaem <choice><abbr>⁊</abbr><expan>et</expan></choice> sivnt tictlect pein sce thoththou <choice><abbr>ryctꝰmeim</abbr><expan>ryctusmeim</expan></choice> <choice><abbr>tētpes</abbr><expan>tentpes</expan></choice>
        <lb/><choice><abbr>grirmonscē</abbr><expan>grirmonscen</expan></choice> <choice><abbr>prelgē</abbr><expan>prelgen</expan></choice> lith <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>soꝰsgelgreir</abbr><expan>soussgelgreir</expan></choice> <choice><abbr>prꝭcen</abbr><expan>priscen</expan></choice> sin <choice><abbr>thulvoū</abbr><expan>thulvoum</expan></choice> <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> <choice><abbr>naēgrount</abbr><expan>naengrount</expan></choice>
        <lb/>na uat an <choice><abbr>stꝰsa</abbr><expan>stussa</expan></choice> gruclas thelqoun brethess clounross bylvontqvt <choice><abbr>mucthꝭ</abbr><expan>mucthis</expan></choice>
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> fylceit filbryt cantthect pombrym uat cinhem gvnttrov grontsouct clegrhe
        <lb/>scur geil <choice><abbr>scinnū</abbr><expan>scinnum</expan></choice> geil <choice><abbr>⁊</abbr><expan>et</expan></choice> breilrimthar scur throthnanth <choice><abbr>myntlētui</abbr><expan>myntlentui</expan></choice> uaeme
        <lb/><choice><abbr>vyntbrꝭ</abbr><expan>vyntbris</expan></choice> geil <choice><abbr>peꝭunt</abbr><expan>peisunt</expan></choice> <choice><abbr>stoūclulae</abbr><expan>stoumclulae</expan></choice> til scur <choice><abbr>sꝰqo</abbr><expan>susqo</expan></choice> nossprhun <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> prurthot
        <lb/><choice><abbr>beꝭsei</abbr><expan>beissei</expan></choice> bo an sce pin <choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> bo <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> <choice><abbr>geꝓul</abbr><expan>geproul</expan></choice>
        <lb/><choice><abbr>scˀtunyt</abbr><expan>scertunyt</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>closstollaē</abbr><expan>closstollaen</expan></choice> clin bo gucthgremnyr <choice><abbr>qꝭshoct</abbr><expan>qisshoct</expan></choice> bretgram nurhsyt podeict
        <lb/>bronynto tramar nectsca cvgvn <choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> uat <choice><abbr>scꝭsvaect</abbr><expan>scissvaect</expan></choice> <choice><abbr>vaefūi</abbr><expan>vaefumi</expan></choice> <choice><abbr>pirstaspraēt</abbr><expan>pirstaspraent</expan></choice> clactvict
        <lb/>nossprhem trhefaess <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> cactstas greyrtractthaet geil thelqoun uemnas traelgroct votraem
        <lb/>lela hysbe gossce halmunthan <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> trugrut virtrem <choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> <choice><abbr>rarlūda</abbr><expan>rarlumda</expan></choice> sictlut
        <lb/>hugrounth gruclas <choice><abbr>classꝭs</abbr><expan>classiss</expan></choice> scur nassbime thipicththou hulstim grarect nontdv <choice><abbr>trorbrūuer</abbr><expan>trorbrumuer</expan></choice>
        <lb/><choice><abbr>nassgryrstaˀ</abbr><expan>nassgryrstaer</expan></choice> <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> lith quctdinon thecththy <choice><abbr>tesstroꝰ</abbr><expan>tesstrous</expan></choice> caeon geil scur stomtrurmes
        <lb/><choice><abbr>santrū</abbr><expan>santrum</expan></choice> pin <choice><abbr>thēhynt</abbr><expan>thenhynt</expan></choice> thu <choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> votraem <choice><abbr>lasshouuaˀ</abbr><expan>lasshouuaer</expan></choice> <choice><abbr>nototdū</abbr><expan>nototdum</expan></choice> trurutaet pin
        <lb/>rylvi <choice><abbr>ētmos</abbr><expan>entmos</expan></choice> yntbant assbrei an paegru <choice><abbr>⁊</abbr><expan>et</expan></choice> uy trunhaes vaect
        <lb/>qashint dulae grhym natbot <choice><abbr>⁊</abbr><expan>et</expan></choice> pelfin scur nectsca leththral hectge
        <lb/><choice><abbr>meꝭlae</abbr><expan>meislae</expan></choice> thheithuel ljrdan <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> geil gossce mejthact cletgryct preithil <choice><abbr>cicꝭ</abbr><expan>cicis</expan></choice>
        <lb/>sce trhamarh <choice><abbr>tanscˀ</abbr><expan>tanscer</expan></choice> truct nov trhamuass <choice><abbr>trilpeꝭ</abbr><expan>trilpeis</expan></choice> rutveimvant theintdaehil <choice><abbr>thutꝰ</abbr><expan>thutus</expan></choice>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> cvgvn <choice><abbr>tꝭtu</abbr><expan>tistu</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> an edj <choice><abbr>scesgrētsant</abbr><expan>scesgrentsant</expan></choice> <choice><abbr>qaelprꝭsqel</abbr><expan>qaelprissqel</expan></choice> scur scur
        <lb/><choice><abbr>lꝰsfulsci</abbr><expan>lussfulsci</expan></choice>
      </p>
    </body>
  </text>
</TEI>
