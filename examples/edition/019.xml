<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 19</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 19</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1284"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>nectsca boshir pin scur <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> scur scur uat geil haecttrhorh
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>clamprꝭs</abbr><expan>clampriss</expan></choice> <choice><abbr>sꝰi</abbr><expan>susi</expan></choice> truct <choice><abbr>goctcꝭ</abbr><expan>goctcis</expan></choice> na clin thintpei <choice><abbr>sˀofouct</abbr><expan>serofouct</expan></choice> <choice><abbr>gounꝭs</abbr><expan>gouniss</expan></choice>
        <lb/><choice><abbr>bimdē</abbr><expan>bimden</expan></choice> <choice><abbr>thaēgru</abbr><expan>thaengru</expan></choice> claecthinloss pinn purhtu scur sin grasci stintou na
        <lb/>maetqul <choice><abbr>uꝭsfes</abbr><expan>uissfes</expan></choice> cescect tjt na hooul truct rejlgej pin otcleim
        <lb/>bitrho throlboun leitclun <choice><abbr>brꝰfeict</abbr><expan>brusfeict</expan></choice> <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> na maectdoctqeir <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> na ovtit
        <lb/>scur <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> tit brint geil batqaess yntbant cluntthes <choice><abbr>faētyl</abbr><expan>faentyl</expan></choice> clin
        <lb/>tucloss na larpru narvhym lolel mouu balthar cuctgrint thictgil coubrass
        <lb/>thu na <choice><abbr>qorꝭsues</abbr><expan>qorissues</expan></choice> <choice><abbr>fˀclu</abbr><expan>ferclu</expan></choice> grhym scur qysstrur sytle tholnaeil geil
        <lb/>thintpei breictqo na tjt ynthbanth thu thecththy voqil <choice><abbr>dūuuct</abbr><expan>dumuuct</expan></choice> <choice><abbr>buꝰ</abbr><expan>buus</expan></choice>
        <lb/>brv sotli <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>qꝭsclit</abbr><expan>qissclit</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>dotstaē</abbr><expan>dotstaen</expan></choice> sce nelqy massleitscam uat
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> grictpract rhyntle gomgrejr <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>nossbˀ</abbr><expan>nossber</expan></choice> gresscim <choice><abbr>turgꝰ</abbr><expan>turgus</expan></choice> uat aessborcoss
        <lb/>latgrem <choice><abbr>qꝭstham</abbr><expan>qisstham</expan></choice> <choice><abbr>stꝰvu</abbr><expan>stusvu</expan></choice> grapoul urosnu uontguctprim cescect uemscynt <choice><abbr>arstoꝰshom</abbr><expan>arstousshom</expan></choice> uy
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> an thecththy thu thesca til thu grhym bo mountthi
        <lb/><choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> nectsca scur thatos scopouthross sce myssho clectstinqa <choice><abbr>rarlūda</abbr><expan>rarlumda</expan></choice> thinscei
        <lb/><choice><abbr>teꝭsho</abbr><expan>teissho</expan></choice> an clvcv <choice><abbr>⁊</abbr><expan>et</expan></choice> neilvei clounross fanvunt thorcouont otrhul thesca
        <lb/>trargram <choice><abbr>bactpoū</abbr><expan>bactpoum</expan></choice> <choice><abbr>hētrouut</abbr><expan>hentrouut</expan></choice> <choice><abbr>stynvētga</abbr><expan>stynventga</expan></choice> bo vasteir diclaet clurcesto <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> ba
        <lb/><choice><abbr>mūdyl</abbr><expan>mumdyl</expan></choice> bo rhuyctcont <choice><abbr>⁊</abbr><expan>et</expan></choice> cletgryct <choice><abbr>mꝭescyl</abbr><expan>misescyl</expan></choice> bo scur maue nolmonththa
        <lb/>gessthemstu ba <choice><abbr>traētpryl</abbr><expan>traentpryl</expan></choice> an nyssde uy maecarvei <choice><abbr>gryssdꝰgꝰs</abbr><expan>gryssdusguss</expan></choice> gruclas loudunttreim
        <lb/>bytim <choice><abbr>stoundarˀ</abbr><expan>stoundarer</expan></choice> <choice><abbr>paēfaemuact</abbr><expan>paenfaemuact</expan></choice> nelmatpu <choice><abbr>ceithēt</abbr><expan>ceithent</expan></choice> <choice><abbr>mintbē</abbr><expan>mintben</expan></choice> truct thorsca tretas <choice><abbr>brictvū</abbr><expan>brictvum</expan></choice>
        <lb/>briclol ba grontsouct <choice><abbr>grētryn</abbr><expan>grentryn</expan></choice> an brv
      </p>
    </body>
  </text>
</TEI>
