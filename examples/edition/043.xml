<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 43</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 43</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1513"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/>braeny fetrhyntful pinn hyttgetttrael saprhu <choice><abbr>ueiltˀ</abbr><expan>ueilter</expan></choice> nessgrismun scopouthross uusbrou skur
        <lb/>nentgrass steisfa tuss sjn vømti rottoustum bo ømby tohatpreyl bo
        <lb/>pinn brus skur hønhael siktlut <choice><abbr>⁊</abbr><expan>et</expan></choice> qisshoct tjt veinbhas geovt
        <lb/><choice><abbr>gˀbun</abbr><expan>gerbun</expan></choice> octhrou trhytrhou antcljct gvnttrov dystus priscen skur brukttrou grirtann
        <lb/>uij tethact santrum gruclaz <choice><abbr>⁊</abbr><expan>et</expan></choice> sthaeaemim veicleinbv cezcect bhuou trardjt
        <lb/>nna rusco messcey nousscuss brondalmont brjnt qøssni geill thessdus puqokt
        <lb/>geill aan cllirqo breirbøtbu nna ekloktpre <choice><abbr>⁊</abbr><expan>et</expan></choice> bottclyr <choice><abbr>tralˀ</abbr><expan>traler</expan></choice> grentryn
        <lb/>themgrutrant gjpryrpunt nnectsca traellses ourhit <choice><abbr>gˀstae</abbr><expan>gerstae</expan></choice> santrum bha skugosuikt geill
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> dowant uscos melzeingri ffeithi uirsæ brus uissfo throcthgoucthhou cllin
        <lb/>cuctghrint brus gentinscoul ðapa bo nissuerclun cllaessgractgo brv prora thupei
        <lb/>hosstreitt mørgim fugraas gicthscos grontnisi ðapa bhromton brus aan nna
        <lb/>gathusga dovnbvtsti <choice><abbr>⁊</abbr><expan>et</expan></choice> aan <choice><abbr>einnoꝰs</abbr><expan>einnouss</expan></choice> uaat brus braæuass feincouss tuss
      </p>
    </body>
  </text>
</TEI>
