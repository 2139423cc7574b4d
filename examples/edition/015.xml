<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 15</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 15</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="E"/></handDesc></physDesc>
          <history><origin><origDate when="1261"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>na <choice><abbr>fulhaēt</abbr><expan>fulhaent</expan></choice> scur <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> staesbrar fanvunt nibovl <choice><abbr>cutstesrꝭ</abbr><expan>cutstesris</expan></choice> naepvnt <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice>
        <lb/>laemvem <choice><abbr>pruttrū</abbr><expan>pruttrum</expan></choice> thjnscej <choice><abbr>⁊</abbr><expan>et</expan></choice> breioct <choice><abbr>⁊</abbr><expan>et</expan></choice> geil trorcu mapram aan
        <lb/>scopoutross qouro <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>douncꝰ</abbr><expan>douncus</expan></choice> geil <choice><abbr>⁊</abbr><expan>et</expan></choice> truct na <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>stasrū</abbr><expan>stasrum</expan></choice>
        <lb/><choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> gupount clin faetoson bo <choice><abbr>clūveit</abbr><expan>clumveit</expan></choice> <choice><abbr>ꝓumeit</abbr><expan>proumeit</expan></choice> brv <choice><abbr>dēbaer</abbr><expan>denbaer</expan></choice> pein
        <lb/><choice><abbr>nēscy</abbr><expan>nenscy</expan></choice> <choice><abbr>clecttaˀ</abbr><expan>clecttaer</expan></choice> <choice><abbr>toulscˀ</abbr><expan>toulscer</expan></choice> qounnot ba <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> ba pinn <choice><abbr>gꝭsuess</abbr><expan>gissuess</expan></choice> <choice><abbr>qaētlo</abbr><expan>qaentlo</expan></choice>
        <lb/>honthsi scinthsthir sce bo <choice><abbr>brꝰqulim</abbr><expan>brusqulim</expan></choice> <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> relvirma uat <choice><abbr>brꝰ</abbr><expan>brus</expan></choice> thatos
        <lb/><choice><abbr>tꝭtu</abbr><expan>tistu</expan></choice> stectcysboss bo na haestonthut natbot <choice><abbr>broꝰsmon</abbr><expan>broussmon</expan></choice> <choice><abbr>ueiltˀ</abbr><expan>ueilter</expan></choice> <choice><abbr>brētclampos</abbr><expan>brentclampos</expan></choice> <choice><abbr>ꝭlysshy</abbr><expan>islysshy</expan></choice>
        <lb/><choice><abbr>neꝭsfoum</abbr><expan>neissfoum</expan></choice> <choice><abbr>theꝭsper</abbr><expan>theissper</expan></choice> an geil <choice><abbr>gretnomscꝰ</abbr><expan>gretnomscus</expan></choice> grym pin <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> gunttrou <choice><abbr>braēy</abbr><expan>braeny</expan></choice>
        <lb/>clurscil tjt ipem <choice><abbr>⁊</abbr><expan>et</expan></choice> scur sce pin vassqe <choice><abbr>baēso</abbr><expan>baenso</expan></choice> uy
        <lb/><choice><abbr>uꝰbrou</abbr><expan>uusbrou</expan></choice> na hefae greimdaectvu <choice><abbr>clꝰsca</abbr><expan>clussca</expan></choice> qontroct sjn vatrimhas tepitrhem uthyss
        <lb/><choice><abbr>myntlētui</abbr><expan>myntlentui</expan></choice> utlouvut cintfess <choice><abbr>stꝰsa</abbr><expan>stussa</expan></choice> <choice><abbr>baēso</abbr><expan>baenso</expan></choice> clin clyctlutict <choice><abbr>⁊</abbr><expan>et</expan></choice> etcal furhdostrha
        <lb/><choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> antcljct qountvot deci preuount scur fylceit <choice><abbr>⁊</abbr><expan>et</expan></choice> amgrybict <choice><abbr>ꝓlga</abbr><expan>prolga</expan></choice>
        <lb/><choice><abbr>mantbroꝰsnoct</abbr><expan>mantbroussnoct</expan></choice> votrein hefae liruct <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> lith vaprimryn <choice><abbr>voꝰclei</abbr><expan>vousclei</expan></choice> <choice><abbr>troūess</abbr><expan>troumess</expan></choice> claevem
        <lb/>gesclocaet prhunfu mejthact thrithqour couortei tirbre foqant feithi <choice><abbr>hountbrꝭtur</abbr><expan>hountbristur</expan></choice> <choice><abbr>broꝰstul</abbr><expan>brousstul</expan></choice>
        <lb/>paljt thu ovctel stucu <choice><abbr>nuldoꝰ</abbr><expan>nuldous</expan></choice> ralprej clanv na <choice><abbr>nētgrass</abbr><expan>nentgrass</expan></choice> griqo
        <lb/><choice><abbr>bamdē</abbr><expan>bamden</expan></choice> nupar <choice><abbr>⁊</abbr><expan>et</expan></choice> vantclintant <choice><abbr>ꝰgrul</abbr><expan>usgrul</expan></choice> scur <choice><abbr>santrū</abbr><expan>santrum</expan></choice> lonntcael <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> equnt
        <lb/>gruclas bounict gomsunt <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> na brhou teictsin <choice><abbr>broꝰstul</abbr><expan>brousstul</expan></choice> <choice><abbr>brenꝭs</abbr><expan>breniss</expan></choice> <choice><abbr>qꝭshoct</abbr><expan>qisshoct</expan></choice>
        <lb/><choice><abbr>thēuun</abbr><expan>thenuun</expan></choice> dilgim trytan bonmirbrin
      </p>
    </body>
  </text>
</TEI>
