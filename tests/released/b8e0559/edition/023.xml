<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter 23</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented 23</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="D"/></handDesc></physDesc>
          <history><origin><origDate when="1429"/></origin></history>
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>
        <lb/><choice><abbr>brꝰ</abbr><expan>brus</expan></choice> <choice><abbr>gaˀnoct</abbr><expan>gaernoct</expan></choice> an großu nnectsca <choice><abbr>tꝰs</abbr><expan>tuss</expan></choice> <choice><abbr>stꝭspat</abbr><expan>stisspat</expan></choice> dowant <choice><abbr>ꝓsspraet</abbr><expan>prosspraet</expan></choice> grirtann
        <lb/>geill nna bha <choice><abbr>thessdꝰ</abbr><expan>thessdus</expan></choice> vedoct bo dutj scur uaeme claenqyceil
        <lb/><choice><abbr>groꝰcym</abbr><expan>grouscym</expan></choice> titvt tubess uinhælnyl brhou <choice><abbr>nꝰdaectsuct</abbr><expan>nusdaectsuct</expan></choice> uij bontsount luclu votrem
        <lb/>grejve thinntpei lauordy vuqaß <choice><abbr>⁊</abbr><expan>et</expan></choice> thivout <choice><abbr>brꝭtou</abbr><expan>bristou</expan></choice> an pysneir rusgram
        <lb/>thecththy truct <choice><abbr>gossiueꝭs</abbr><expan>gossiueiss</expan></choice> ourclonstu cuctghrint hutgroctqa brhotho vaæct <choice><abbr>⁊</abbr><expan>et</expan></choice> <choice><abbr>bruthoussdaē</abbr><expan>bruthoussdaen</expan></choice>
        <lb/><choice><abbr>⁊</abbr><expan>et</expan></choice> vaæct <choice><abbr>⁊</abbr><expan>et</expan></choice> daemgrount ghronghont
      </p>
    </body>
  </text>
</TEI>
