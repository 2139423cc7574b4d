"""The words of dates in the Nordic languages. `words.py` explains the tables."""

DANISH = {
    "month": "januar februar marts april maj juni juli august september oktober november december",
    "nth": """første anden|andet tredje fjerde femte sjette syvende ottende niende tiende ellevte
        tolvte trettende fjortende femtende sekstende syttende attende nittende tyvende""",
    "occasion": """mandag tirsdag onsdag torsdag fredag lørdag søndag forår foråret sommer sommeren
        efterår efteråret vinter vinteren jul juledag juleaften nytår kyndelmisse fastelavn
        palmesøndag skærtorsdag langfredag påske påskedag pinse pinsedag sankthans mikkelsdag
        mortensdag allehelgen dag""",
    "saint": "sankt skt sct",
    "century_word": "århundrede århundredes århundreder aarhundrede årh aarh årh_s",
    "decade_after": "tallet tallets tal t erne ernes",
    "early": "begyndelsen begyndelse beg starten tidlig tidligt tidlige",
    "middle": "midten midte midt",
    "late": "slutningen slutning slutn sent sene",
    "last": "sidste",
    "half": "halvdel",
    "third": "tredjedel",
    "quarter": "fjerdedel",
    "tenth": "årti",
    "turn": "århundredskiftet overgangen",
    "bce": "f_kr før_kristus før_kr f_v_t",
    "ce": "e_kr efter_kristus efter_kr e_v_t",
    "circa": "omkring omkr omtrent cirka",
    "about": "o",
    "after": "efter tidligst ikke_før",
    "before": "før inden indtil senest ikke_efter til",
    "later": "eller_senere",
    "earlier": "eller_tidligere eller_før",
    "from": "mellem fra",
    "to": "til",
    "and": "og men",
    "or": "eller el",
    "recte": "d_v_s rettere",
    "no_date": "u_å u_d u_dat uden_år uden_dato uden_årstal udateret ukendt u_år ingen_dato",
    "aside": "formentlig sandsynligvis antagelig vist måske muligvis kort u_st uden_sted",
    "filler": "den det d af i på år året aar dateret",
    "particle": "ved",
    "other_event": "ikke kopi afskrift vidisse senere tidligere",
}

NORWEGIAN = {
    "month": "januar februar mars april mai juni juli august september oktober november desember",
    "nth": """første|fyrste andre|annen|annet tredje fjerde femte sjette sjuende|syvende åttende
        niende tiende ellevte tolvte trettende fjortende femtende sekstende syttende attende
        nittende tjuende""",
    "occasion": """måndag tysdag laurdag sundag vår våren høst høsten haust hausten kyndelsmesse
        korsmesse jonsok olsok mikkelsmesse""",
    "century_word": "århundre århundret hundreår hundreåret",
    "decade_after": "tall talet årene åra",
    "early": "begynnelsen byrjinga tidleg",
    "late": "slutten seint",
    "last": "siste",
    "half": "halvpart helvt",
    "third": "tredel",
    "quarter": "fjerdedel firedel kvartal",
    "tenth": "tiår",
    "turn": "århundreskiftet hundreårsskiftet",
    "ce": "etter_kristus etter_kr",
    "circa": "rundt kring ikring",
    "after": "etter",
    "before": "innen inntil seinest ikke_etter",
    "later": "eller_seinere eller_seinare",
    "from": "mellom frå",
    "no_date": "udatert uten_år uten_dato ukjent uten_årstall",
    "aside": "trolig truleg sannsynligvis antakelig kanskje",
    "filler": "av datert",
    "other_event": "ikkje avskrift",
}

SWEDISH = {
    "month": """januari februari mars april maj juni juli augusti september oktober november
        december""",
    "nth": """första|förra andra tredje fjärde femte sjätte sjunde åttonde nionde tionde elfte
        tolfte trettonde fjortonde femtonde sextonde sjuttonde artonde nittonde tjugonde""",
    "suffix": "e a",
    "occasion": """tisdag lördag söndag sommar sommaren höst hösten vintern påsk påsken påskdagen
        pingst midsommar kyndelsmässa mickelsmäss""",
    "saint": "s_t s_ta sankta",
    "century_word": "århundrade århundradet sekel seklet",
    "decade_after": "talet talets talen",
    "early": "början tidig tidigt tidiga",
    "middle": "mitten mitt",
    "late": "slutet slut sent sena",
    "last": "sista senare",
    "half": "hälft hälften halvan",
    "third": "tredjedelen",
    "quarter": "fjärdedel fjärdedelen",
    "tenth": "årtionde årtiondet decenniet",
    "turn": "sekelskiftet",
    "bce": "före_kristus före_kr",
    "circa": "runt ungefär c_a",
    "after": "tidigast ej_före inte_före",
    "before": "före senast ej_efter inte_efter",
    "later": "eller_senare",
    "earlier": "eller_tidigare",
    "from": "mellan från",
    "to": "till",
    "and": "och",
    "no_date": "odaterad odaterat odat utan_år utan_datum okänt okänd",
    "aside": "troligen sannolikt möjligen kanske strax u_o utan_ort",
    "filler": "under daterad",
    "particle": "vid",
    "other_event": "inte ej kopia tidigare",
}

ICELANDIC = {
    "endings": "i a u",
    "month": "janúar febrúar mars apríl maí júní júlí ágúst september október nóvember desember",
    "nth": """fyrst~ annar|önnur|annarri|annarrar|öðrum þriðji|þriðja|þriðju fjórð~ fimmt~ sjött~
        sjöund~ áttund~ níund~ tíund~ elleft~ tólft~ þrettánd~ fjórtánd~ fimmtánd~ sextánd~
        sautjánd~|seytjánd~ átjánd~ nítjánd~ tuttugast~""",
    "occasion": """mánudagur mánudaginn þriðjudagur þriðjudaginn miðvikudagur miðvikudaginn
        fimmtudagur fimmtudaginn föstudagur föstudaginn laugardagur laugardaginn sunnudagur
        sunnudaginn vorið sumar sumarið haustið vetur veturinn jól jólin páskar páska hvítasunna
        jónsmessa""",
    "century_word": "öld aldar öldin öldinni aldarinnar aldir",
    "early": "upphaf upphafi byrjun snemma öndverð öndverðri",
    "middle": "mið miðja miðri miðbik",
    "late": "lok lokum seint ofanverð ofanverðri",
    "earlier_part": "fyrri_hluti fyrri_hluta fyrri_helmingur fyrri_helmingi",
    "later_part": """síðari_hluti síðari_hluta seinni_hluti seinni_hluta síðari_helmingur
        síðari_helmingi seinni_helmingur seinni_helmingi""",
    "last": "síðast~",
    "half": "helmingur helmingi",
    "third": "þriðjungur þriðjungi",
    "quarter": "fjórðungur fjórðungi",
    "tenth": "áratugur áratug",
    "turn": "aldamót aldamótin",
    "bce": "fyrir_krist",
    "ce": "eftir_krist",
    "about": "um um_það_bil u_þ_b kringum nálægt",
    "after": "eftir ekki_fyrir",
    "before": "fyrir ekki_eftir",
    "later": "eða_síðar eða_seinna",
    "earlier": "eða_fyrr",
    "from": "milli frá",
    "to": "til",
    "and": "og",
    "or": "eða",
    "no_date": "án_árs án_ártals án_dagsetningar ódagsett ótímasett óþekkt",
    "aside": "líklega sennilega kannski skömmu",
    "filler": "á í ár árið árinu þann hinn",
    "other_event": "ekki afrit uppskrift eftirrit",
}
