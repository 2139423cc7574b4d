<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 35</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 35</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="C"/></handDesc></physDesc>
          <history><origin><origDate when="1461"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>thenuun scourgom thelvet nna rele thu cowgrict <choice><abbr>⁊</abbr><expan>et</expan></choice> bhryfe bo
        <lb/>atbactses otrhul bo mumdyl mjlbepu <choice><abbr>nysqē</abbr><expan>nysqen</expan></choice> thoththou firus gryrcondi <choice><abbr>grūveit</abbr><expan>grumveit</expan></choice>
        <lb/>hemrym baamsarh daetouss skur uij thussboct <choice><abbr>dyntrꝭtu</abbr><expan>dyntristu</expan></choice> emfol sauj uaat
        <lb/>bo uij scæ uorhirh sturso clirqo piltroutt cegozzthaect <choice><abbr>yntprēt</abbr><expan>yntprent</expan></choice> geill
        <lb/>pinn tuss haltholgar atqont pyjr <choice><abbr>aēlir</abbr><expan>aenlir</expan></choice> trutt <choice><abbr>roulstaētuer</abbr><expan>roulstaentuer</expan></choice> scur <choice><abbr>thꝰsboct</abbr><expan>thussboct</expan></choice>
        <lb/>scissqou qurbront thinntpei daltrentvar thenuun bhuou thessdus thaebreim <choice><abbr>⁊</abbr><expan>et</expan></choice> ppyruont
        <lb/>nentgrass fjgyu votrem uethgoss uæitacto nov <choice><abbr>grˀin</abbr><expan>grerin</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> fylceit <choice><abbr>brētclampos</abbr><expan>brentclampos</expan></choice>
        <lb/><choice><abbr>asscˀ</abbr><expan>asscer</expan></choice> bunðesspe cluntthes <choice><abbr>⁊</abbr><expan>et</expan></choice> larppru proctcil nuscont morghrouct daemgrount hothgru
        <lb/>uij lictdat brv dorginbi theincei maaemthul dæilmyn thoctmae thu bounict
        <lb/>geiscangrant thintneis <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> nissfos buou teoldos <choice><abbr>thaˀclasyn</abbr><expan>thaerclasyn</expan></choice> vethqei seibrhoss
        <lb/>cloulthactuom bremtructce toupri lith <choice><abbr>trotletfoū</abbr><expan>trotletfoum</expan></choice> nna bhrarcota stomtrurmes santrum sjn
        <lb/>lonbro brhou <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>togeꝭ</abbr><expan>togeis</expan></choice> thessdus uij thu atqønt wulgru
        <lb/>diclaet clossnontuus graægomqu grazci <choice><abbr>⁊</abbr><expan>et</expan></choice> stapo scictscou moctmamant
      </p>
    </body>
  </text>
</TEI>
