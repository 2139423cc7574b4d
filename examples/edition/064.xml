<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 64</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 64</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1325"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>geil <choice><abbr>greꝭsno</abbr><expan>greissno</expan></choice> <choice><abbr>vanꝓut</abbr><expan>vanprout</expan></choice> <choice><abbr>uꝰbrou</abbr><expan>uusbrou</expan></choice> diclaet bryfe <choice><abbr>qaētlo</abbr><expan>qaentlo</expan></choice> <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> nov an
        <lb/>scur pin <choice><abbr>clꝭspyr</abbr><expan>clisspyr</expan></choice> thinntpei svfy mysinn cescect na thil <choice><abbr>rosthē</abbr><expan>rosthen</expan></choice>
        <lb/>haeless clysbomprael <choice><abbr>clomstaēt</abbr><expan>clomstaent</expan></choice> <choice><abbr>uoūbrouss</abbr><expan>uoumbrouss</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> na <choice><abbr>bꝭsthent</abbr><expan>bissthent</expan></choice> <choice><abbr>rꝭsyn</abbr><expan>rissyn</expan></choice> graeselaess mejthact
        <lb/>pein dilgim brhethess breictqo fintheth cleibeto sin <choice><abbr>braetreꝭ</abbr><expan>braetreis</expan></choice> teincei scur
        <lb/><choice><abbr>feincoꝰs</abbr><expan>feincouss</expan></choice> sjn vuqass equnt nnectsca <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> pyjr thil
        <lb/><choice><abbr>femscimscꝰs</abbr><expan>femscimscuss</expan></choice> thjnscej cvgvn <choice><abbr>⁊</abbr><expan>et</expan></choice> sce thessdus grhym vobry <choice><abbr>caˀruss</abbr><expan>caerruss</expan></choice> <choice><abbr>stynvētga</abbr><expan>stynventga</expan></choice>
        <lb/><choice><abbr>clamprꝭs</abbr><expan>clampriss</expan></choice> uorhirh <choice><abbr>salū</abbr><expan>salum</expan></choice> pinn <choice><abbr>fysssafoꝰs</abbr><expan>fysssafouss</expan></choice> filbryt <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>gupꝭ</abbr><expan>gupis</expan></choice> uaeme <choice><abbr>tyssdaē</abbr><expan>tyssdaen</expan></choice>
        <lb/>geil leidunt an muthaect sovntcoct cluntthes clovntmas cliveir <choice><abbr>scˀvou</abbr><expan>scervou</expan></choice> <choice><abbr>baesstuctqaē</abbr><expan>baesstuctqaen</expan></choice>
        <lb/><choice><abbr>hountbrꝭtur</abbr><expan>hountbristur</expan></choice> na scur scur <choice><abbr>maectnēt</abbr><expan>maectnent</expan></choice> <choice><abbr>tyssdaē</abbr><expan>tyssdaen</expan></choice> <choice><abbr>qaētlo</abbr><expan>qaentlo</expan></choice> <choice><abbr>teꝭssass</abbr><expan>teisssass</expan></choice> <choice><abbr>nuctpraē</abbr><expan>nuctpraen</expan></choice> scur
        <lb/>odeit <choice><abbr>liꝓntmae</abbr><expan>liprontmae</expan></choice> na <choice><abbr>⁊</abbr><expan>et</expan></choice> geil <choice><abbr>santrū</abbr><expan>santrum</expan></choice> <choice><abbr>clꝭspyr</abbr><expan>clisspyr</expan></choice> trhefaess eidas ditdol
        <lb/>scur geil thil scur clurcesto <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>ceintbrusoū</abbr><expan>ceintbrusoum</expan></choice> gylhil theincei taoss
        <lb/><choice><abbr>ꝭthaem</abbr><expan>isthaem</expan></choice> <choice><abbr>tyuē</abbr><expan>tyuen</expan></choice> trhamarh an brontscjbrou odeit votraem <choice><abbr>⁊</abbr><expan>et</expan></choice> sce clounross
        <lb/><choice><abbr>mꝭescyl</abbr><expan>misescyl</expan></choice> scur <choice><abbr>scastū</abbr><expan>scastum</expan></choice> scur peyn <choice><abbr>qētbra</abbr><expan>qentbra</expan></choice> <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> sce tylvaetstes toit
        <lb/>clanint vymlessce <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>vaefūi</abbr><expan>vaefumi</expan></choice> nnectsca thu ampryl <choice><abbr>gupꝭ</abbr><expan>gupis</expan></choice> fylceit gremho
        <lb/><choice><abbr>qesslꝭbae</abbr><expan>qesslisbae</expan></choice> uaeme aetclem vonffoctcat nov clirqo <choice><abbr>⁊</abbr><expan>et</expan></choice> nnatbot dithnasvem <choice><abbr>stˀtrect</abbr><expan>stertrect</expan></choice>
        <lb/>trhamarh nossprhem <choice><abbr>⁊</abbr><expan>et</expan></choice> scur nna <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> pein stynu nna thu
        <lb/>fectgantprel vassqe larpru nelqy truct ba claevem <choice><abbr>dethꝭ</abbr><expan>dethis</expan></choice> cescect gylhil
        <lb/>nna trhytrhou getet <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> sthaelqe sovntcoct <choice><abbr>trunheꝭ</abbr><expan>trunheis</expan></choice> an ryruei daaehictgrem
        <lb/>brhou lith brhou bo batqaess ba netthina <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>ossuoꝰs</abbr><expan>ossuouss</expan></choice> tjt
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> na sado trhamarh cluntthes rhyntle thictgil gricess <choice><abbr>pafꝰsfꝰ</abbr><expan>pafussfus</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> brhethess tesfo braetfuthunt <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> buou raeprym <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>meꝭlae</abbr><expan>meislae</expan></choice> naty
        <lb/>brhou sjn ba octhrou uat trurutaet grhym <choice><abbr>qabūfouss</abbr><expan>qabumfouss</expan></choice> maetlaega brjnt
        <lb/>bitcess aan daemgrount fosqas thil tjt reant <choice><abbr>deitmeꝭs</abbr><expan>deitmeiss</expan></choice> messcei uaeme
        <lb/>nov na nnassnnir <choice><abbr>nꝰcont</abbr><expan>nuscont</expan></choice> <choice><abbr>clūveit</abbr><expan>clumveit</expan></choice> <choice><abbr>naˀdeimpri</abbr><expan>naerdeimpri</expan></choice>
      </p>
    </body>
  </text>
</TEI>
