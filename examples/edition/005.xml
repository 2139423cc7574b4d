<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 5</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 5</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="B"/></handDesc></physDesc>
          <history><origin><origDate when="1456"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>meꝭsbroctpro</abbr><expan>meissbroctpro</expan></choice> skur traelses nnatbot trhamarh vuqo geil <choice><abbr>hountsatscaē</abbr><expan>hountsatscaen</expan></choice> scæ <choice><abbr>broscꝰs</abbr><expan>broscuss</expan></choice>
        <lb/>muntzou haecttrhorh clin vøqil naktqaepy skur brhomlos brus sjn botclu
        <lb/>skur theuou skur <choice><abbr>cleilqoꝰ</abbr><expan>cleilqous</expan></choice> rictfou <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>hˀtir</abbr><expan>hertir</expan></choice> sjn qouro thu
        <lb/>graesus grhym truct <choice><abbr>⁊</abbr><expan>et</expan></choice> qycuss <choice><abbr>⁊</abbr><expan>et</expan></choice> peyn rulghro thessdus tesfo
        <lb/>theissper paaelbaambraa uij <choice><abbr>⁊</abbr><expan>et</expan></choice> nna prourgrot dulaæ tincinden scossmorh dowant
        <lb/><choice><abbr>naesstrēqeil</abbr><expan>naesstrenqeil</expan></choice> cuctgrint <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> tuss lætnæ stinntou lethcys nuparh daztaz grhym
        <lb/>stethess grultælmaæ uat polalbre sotli geil gouryuct grasci qouro <choice><abbr>brˀyn</abbr><expan>breryn</expan></choice>
        <lb/>viloundoss clin <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>stoundarˀ</abbr><expan>stoundarer</expan></choice> clathus clovntmas ghricess osgultræ caahaa pyruont
        <lb/>usstreita qysvvne bhryntthect geil truslae scøvø gozcae thoctmae bounict sitdimclol
        <lb/>nna skur <choice><abbr>⁊</abbr><expan>et</expan></choice> geil grhym skur loumuan thrythan tethact <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/>dilgim <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>hꝭsfu</abbr><expan>hissfu</expan></choice> <choice><abbr>sortrotuꝰ</abbr><expan>sortrotuus</expan></choice> scur vounnscur skur theincei taasbo
        <lb/>fotsco nemaen <choice><abbr>dusteꝭs</abbr><expan>dusteiss</expan></choice> uij uimclass tjt sywar marthas uaztezz nna
        <lb/>thinntpei breniss tesfo trejctdolsoss tjt santrum donsuss bo pravaess nnectsca
        <lb/>taasbo brheitfa sceifymcunt qounntvot ba <choice><abbr>⁊</abbr><expan>et</expan></choice> au sjn <choice><abbr>⁊</abbr><expan>et</expan></choice> fylceit
        <lb/>vaæct montsuntcict tjt thinntpei clectstinqa saprhu uij fotzco irghry thaenscaect
        <lb/><choice><abbr>saespꝰtot</abbr><expan>saespustot</expan></choice> brhou uonthsinthso scæ dowant geil hoßsi onsuthum <choice><abbr>prꝰsguctit</abbr><expan>prussguctit</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice>
        <lb/><choice><abbr>gētclel</abbr><expan>gentclel</expan></choice> brv jmhejmvel relgruss ginththoth pyjr setrhyrh <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> daetouss pabhu
        <lb/>scatscess bijtim ffeqa <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice> loutsous stinntou uaat scontrhe uij nynpoth
        <lb/><choice><abbr>stˀtrect</abbr><expan>stertrect</expan></choice> geil <choice><abbr>⁊</abbr><expan>et</expan></choice> maectnent <choice><abbr>⁊</abbr><expan>et</expan></choice> scur grasci fascul bemtrhourh <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice>
      </p>
    </body>
  </text>
</TEI>
