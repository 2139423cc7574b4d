"""The words of dates in English, German and Dutch. `words.py` explains the tables."""

ENGLISH = {
    "month": """january february march april may june july august september october november
        december""",
    "nth": """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
        thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
        twenty_first""",
    "tens": "twenties thirties forties fifties sixties seventies eighties nineties",
    "suffix": "st nd rd th d",
    "occasion": """spring summer autumn fall winter christmas epiphany candlemas lent whitsuntide
        midsummer lammas michaelmas martinmas advent annunciation assumption all_saints all_souls
        lady_day hilary new_year eve vigil morrow octave term""",
    "saint": "st saint",
    "century_word": "century centuries cent cents cen",
    "century_after": "c cc",
    "decade_after": "s ies",
    "early": "early beginning start first_years first_decades early_years opening_years",
    "middle": "mid middle",
    "late": "late end close last_years last_decades final_years closing_years",
    "earlier_part": "earlier",
    "later_part": "later",
    "last": "last latter final later",
    "half": "half",
    "third": "third",
    "quarter": "quarter quarters qtr",
    "tenth": "decade",
    "turn": "turn",
    "bce": "b_c b_c_e before_christ",
    "ce": "a_d c_e year_of_our_lord",
    "circa": "approx approximately roughly cir",
    "about": "about around near towards toward",
    "after": """after aft since not_before no_earlier_than not_earlier_than in_or_after on_or_after
        later_than""",
    "before": """before bef pre by until up_to prior_to not_after no_later_than not_later_than
        in_or_before on_or_before earlier_than to till""",
    "later": "or_later or_after and_later and_after onwards onward at_the_earliest ff",
    "earlier": "or_earlier or_before and_earlier at_the_latest",
    "from": "from between betw",
    "to": "to until till through",
    "and": "and but",
    "or": "or",
    "recte": "i_e correctly really corrected_to",
    "new_style": "n_s new_style",
    "no_date": """n_d n/a undated not_dated unknown none null n_a nan not_known not_available
        not_given no_date_given date_uncertain uncertain undatable illegible""",
    "aside": """probably prob possibly perhaps presumably likely shortly soon just very sometime o_s
        old_style julian gregorian n_p morning afternoon evening poss""",
    "without": "no without",
    "unknown": "unknown not_given",
    "nor": "or and",
    "detail": "day month place",
    "whole": "date year",
    "filler": "the of in on at year dated date written part s years",
    "particle": "upon under near",
    "calendar": """AH A_H AM A_M hijra hijri hegira islamic hebrew jewish seleucid coptic saka
        byzantine regnal reign olympiad indiction b_p edward edw henry hen richard ric samvat vikram
        hegirae hijrah showa meiji heisei eliz""",
    "other_event": """not no copy copied forged forgery reprint printed revised received transcript
        folio page box number volume edition published born died""",
}

GERMAN = {
    "endings": "e er es en em",
    "month": """januar|jänner februar|feber märz|maerz|mrz april mai juni juli august september
        oktober november dezember""",
    "nth": """erst~ zweit~ dritt~ viert~ fünft~ sechst~ siebt~|siebent~ acht~ neunt~ zehnt~ elft~
        zwölft~ dreizehnt~ vierzehnt~ fünfzehnt~ sechzehnt~ siebzehnt~ achtzehnt~ neunzehnt~
        zwanzigst~ einundzwanzigst~""",
    "tens": "zwanziger dreissiger vierziger fünfziger sechziger siebziger achtziger neunziger",
    "suffix": "t~ st~",
    "occasion": """frühling frühjahr sommer herbst winter weihnachten weihnacht neujahr dreikönig
        lichtmess fastnacht allerheiligen allerseelen mariä johannis michaelis martini
        georgi jakobi jahresanfang jahresende abend mariä_himmelfahrt maria_himmelfahrt""",
    "saint": "sankt hl",
    "century_word": "jahrhundert jahrhunderts jahrhunderte jh jhs jhd jhds jhdt jhdts jht jahrh",
    "decade_after": "er er_jahre er_jahren",
    "early": """anfang anf beginn früh frühe frühes frühen A beginnend~ frühem erste_jahre
        erste_jahrzehnte""",
    "middle": "mitte mittler~ M",
    "late": """ende ausgang spät späte spätes späten ausgehend~ E spätem letzte_jahre
        letzte_jahrzehnte""",
    "last": "letzt~",
    "half": "hälfte haelfte h hä hälf",
    "third": "drittel dr",
    "quarter": "viertel v viert vtl",
    "tenth": "jahrzehnt",
    "turn": "wende jahrhundertwende",
    "bce": "v_chr vor_chr vor_christus v_u_z v_d_z v_chr_geb",
    "ce": "n_chr nach_chr nach_christus u_z n_u_z n_d_z n_chr_geb",
    "circa": "etwa ungefähr zirka",
    "about": "um gegen",
    "after": "nach ab seit nicht_vor frühestens",
    "before": "vor bis nicht_nach spätestens",
    "later": "oder_später oder_danach und_später oder_kurz_danach",
    "earlier": "oder_früher oder_davor oder_vorher oder_kurz_davor",
    "from": "zwischen zw",
    "to": "bis zum",
    "and": "und u aber",
    "or": "oder od bzw",
    "recte": "richtig vielmehr d_h d_i",
    "new_style": "n_st neuen_stils neuer_stil",
    "no_date": """o_d o_j o_dat undatiert undat nicht_datiert unbekannt k_a ohne_datierung
        ohne_angabe keine_angabe o_o_u_j o_o_u_d""",
    "aside": """wohl vermutlich vermutl wahrscheinlich vielleicht kurz bald a_st alten_stils
        alter_stil o_o o_t o_t_u_m o_t_u_o morgens mittags abends nachts evtl wahrsch""",
    "without": "ohne kein",
    "unknown": "unbekannt",
    "nor": "und u oder",
    "detail": "tag monat ort tagesangabe tagesdatum monatsangabe ortsangabe",
    "whole": "datum jahr",
    "filler": "der die das des dem den d am im an von vom zu zum zur aus jahr jahre jahres datiert",
    "particle": "bei ob",
    "calendar": "hidschra regierungsjahr indiktion jüdisch hedschra",
    "other_event": """nicht kopie abschrift fälschung angeblich vidimus druck nachtrag später früher
        transsumpt insert blatt seite band nr nummer ausgabe""",
}

DUTCH = {
    "month": """januari februari maart|mrt april mei juni juli augustus september oktober november
        december""",
    "nth": """eerste tweede derde vierde vijfde zesde zevende achtste negende tiende elfde twaalfde
        dertiende veertiende vijftiende zestiende zeventiende achttiende negentiende twintigste
        eenentwintigste""",
    "tens": "twintig dertig veertig vijftig zestig zeventig tachtig negentig",
    "suffix": "e de ste",
    "occasion": """lente voorjaar zomer herfst najaar winter kerstmis kerst driekoningen lichtmis
        allerheiligen""",
    "saint": "sint sinte",
    "century_word": "eeuw eeuwen eeuws eeuwse",
    "century_after": "E",
    "decade_before": "jaren",
    "early": "begin vroeg vroege",
    "middle": "midden medio halverwege",
    "late": "eind einde laat late",
    "last": "laatste",
    "half": "helft",
    "third": "derde",
    "quarter": "kwart",
    "turn": "eeuwwisseling overgang",
    "bce": "voor_christus voor_chr v_c v_o_j",
    "ce": "na_christus na_chr n_c",
    "circa": "omstreeks omstr ongeveer",
    "about": "rond omtrent",
    "after": "na vanaf sinds niet_voor op_zijn_vroegst",
    "before": "voor tot niet_na uiterlijk",
    "later": "of_later",
    "earlier": "of_eerder of_vroeger",
    "from": "tussen",
    "to": "tot tot_en_met t/m naar",
    "and": "en",
    "or": "of",
    "recte": "lees",
    "new_style": "nieuwe_stijl",
    "no_date": "z_d z_j ongedateerd niet_gedateerd onbekend niet_bekend",
    "aside": "waarschijnlijk vermoedelijk wellicht kort oude_stijl z_p z_pl",
    "without": "zonder geen",
    "unknown": "onbekend",
    "nor": "en of",
    "detail": "dag maand plaats",
    "whole": "datum jaar",
    "filler": "de het van in op jaar jaren d_d",
    "particle": "te aan bij op",
    "other_event": "niet afschrift vervalsing",
}
