"""The words of dates in Latin, French, Italian and Spanish. `words.py` explains the tables."""

LATIN = {
    "endings": "us um o i a ae as is",
    "month": """ianuari~|januari~ februari~ marti~|marci~ aprilis|aprili|apriles mai~ iuni~|juni~
        iuli~|juli~ august~ septembris|septembri|septembres octobris|octobri|octobres
        novembris|novembri|novembres decembris|decembri|decembres""",
    "nth": """prim~ secund~|alter~ terti~ quart~ quint~ sext~ septim~ octav~ non~ decim~ undecim~
        duodecim~ terti~_decim~|decim~_terti~ quart~_decim~|decim~_quart~
        quint~_decim~|decim~_quint~ sext~_decim~|decim~_sext~ septim~_decim~|decim~_septim~
        duodevicesim~|decim~_octav~ undevicesim~|decim~_non~ vicesim~""",
    "tens": """vicesimo|vigesimo tricesimo|trigesimo quadragesimo quinquagesimo sexagesimo
        septuagesimo octogesimo|octuagesimo nonagesimo""",
    "hundreds": """centesimo ducentesimo trecentesimo|tricentesimo quadringentesimo quingentesimo
        sescentesimo|sexcentesimo septingentesimo octingentesimo nongentesimo""",
    "thousand": "millesimo",
    "suffix": "o mo to",
    "kalends": "kal kl kalend~ non non~ id idus idibus",
    "occasion": """dominica sabbato feria feria_secunda feria_tertia feria_quarta feria_quinta
        feria_sexta festo festum vigilia crastino octava pascha pasche paschae pentecostes
        pentecoste nativitas nativitatis epiphania epiphanie ascensionis purificationis
        annuntiationis assumptionis omnium_sanctorum invocavit reminiscere oculi laetare judica
        palmarum quasimodogeniti jubilate cantate exaudi trinitatis apostoli episcopi martyris
        virginis""",
    "saint": "sancti sancte sanctae beati beate beatae",
    "century_word": "s ss saec sec saecul~ secul~",
    "early": "ineunte ineuntis init initio",
    "incipient": "in",
    "middle": "med medio medii",
    "late": "ex exeunte exeuntis fine",
    "half": "dimidi~",
    "bce": "a_c a_c_n a_chr a_chr_n ante_christum ante_christum_natum",
    "ce": """anno_domini anno_dni p_c p_c_n p_chr p_chr_n post_christum post_christum_natum
        anno_gratiae anno_gratie anno_incarnationis""",
    "circa": "c ca cca circa circ circiter",
    "after": "post non_ante terminus_post_quem t_p_q",
    "before": "ante non_post terminus_ante_quem t_a_q usque_ad",
    "from": "inter",
    "to": "usque_ad",
    "and": "et",
    "or": "vel aut sive",
    "recte": "recte rectius immo id_est",
    "new_style": "stilo_novo st_n",
    "no_date": "s_a s_d s_l_et_a",
    "aside": "sic fortasse paulo s_l stilo_vetere st_v",
    "without": "sine",
    "nor": "et",
    "detail": "mense loco",
    "whole": "anno dato data die",
    "filler": "a ao anno annum die mense mensis in datum actum pridie",
    "particle": "apud",
    "calendar": "a_u_c ab_urbe_condita anno_mundi era aera regni pontificatus indictione ind",
    "other_event": "non copia",
}

FRENCH = {
    "month": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "nth": """premier|première deuxième|second|seconde troisième quatrième cinquième sixième
        septième huitième neuvième dixième onzième douzième treizième quatorzième quinzième seizième
        dix_septième dix_huitième dix_neuvième vingtième vingt_et_unième""",
    "suffix": "e er re ère ème ième me nd nde",
    "occasion": """lundi mardi mercredi jeudi vendredi samedi dimanche printemps été automne hiver
        noël épiphanie chandeleur carême rameaux pâques ascension pentecôte assomption toussaint
        fête veille lendemain jour lun mer jeu ven sam dim""",
    "saint": "saint sainte ste",
    "century_word": "siècle siècles",
    "decade_before": "années décennie",
    "early": "début déb commencement premières_années premières_décennies",
    "middle": "milieu mi",
    "late": "fin dernières_années dernières_décennies",
    "last": "dernier dernière",
    "half": "moitié",
    "third": "tiers",
    "quarter": "quart quarts",
    "tenth": "décennie",
    "turn": "tournant charnière",
    "bce": "av_j_c av_jc avant_j_c avant_jc avant_jésus_christ avant_notre_ère av_n_è",
    "ce": """ap_j_c ap_jc apr_j_c apr_jc après_j_c après_jc après_jésus_christ de_notre_ère de_n_è
        an_de_grâce""",
    "circa": "environ env",
    "about": "vers v autour alentours environs",
    "after": "après ap depuis à_partir pas_avant au_plus_tôt",
    "before": "avant av jusqu_à jusqu_en pas_après au_plus_tard",
    "later": "ou_après ou_plus_tard ou_peu_après au_plus_tôt",
    "earlier": "ou_avant ou_plus_tôt ou_peu_avant au_plus_tard",
    "from": "entre",
    "to": "à au",
    "and": "et",
    "or": "ou",
    "recte": "lire corr",
    "new_style": "nouveau_style nouv_st",
    "no_date": """non_daté non_datée inconnu inconnue s_l_n_d indéterminé indéterminée
        date_indéterminée""",
    "aside": """probablement sans_doute peut_être vraisemblablement peu a_s v_s v_st ancien_style
        vieux_style""",
    "without": "sans sans_date_de sans_indication_de",
    "unknown": "inconnu inconnue",
    "nor": "ni et",
    "detail": "jour quantième mois lieu",
    "whole": "date année",
    "filler": "le la les l de du des d en an année années au aux à mois ce",
    "particle": "sur sous près lès",
    "calendar": """hégire républicain vendémiaire brumaire frimaire nivôse pluviôse ventôse germinal
        floréal prairial messidor thermidor fructidor règne""",
    "other_event": "pas copie faux",
}

ITALIAN = {
    "endings": "o a",
    "month": """gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre
        dicembre""",
    "nth": """prim~ second~ terz~ quart~ quint~ sest~ settim~ ottav~ non~ decim~ undicesim~
        dodicesim~ tredicesim~ quattordicesim~ quindicesim~ sedicesim~ diciassettesim~ diciottesim~
        diciannovesim~ ventesim~ ventunesim~""",
    "named_century": """duecento|dugento trecento quattrocento cinquecento seicento settecento
        ottocento novecento""",
    "tens": "venti trenta quaranta cinquanta sessanta settanta ottanta novanta",
    "suffix": "o a",
    "occasion": """lunedì martedì mercoledì giovedì venerdì sabato domenica primavera estate autunno
        inverno natale epifania quaresima pasqua pentecoste ognissanti festa giorno""",
    "saint": "san santa santo sant",
    "century_word": "secolo secoli secc",
    "decade_before": "anni",
    "early": "inizio inizi principio primi primi_decenni",
    "middle": "metà",
    "late": "fine tardo ultimi_anni ultimi_decenni",
    "last": "ultim~",
    "half": "metà",
    "third": "terzo",
    "quarter": "quarto",
    "tenth": "decennio",
    "turn": "cavallo",
    "bce": "avanti_cristo a_e_v",
    "ce": "d_c dopo_cristo e_v",
    "about": "intorno attorno verso",
    "after": "dopo dal a_partire_dal non_prima_del",
    "before": "prima_del prima_di prima_della prima_dell entro fino_al non_dopo non_oltre",
    "later": "o_dopo o_poco_dopo",
    "earlier": "o_prima o_poco_prima",
    "from": "tra fra dal da",
    "to": "a al all alla fino_al",
    "and": "e ed",
    "or": "o oppure",
    "recte": "ma cioè",
    "no_date": "non_datato non_datata sconosciuta sconosciuto ignota",
    "aside": "probabilmente forse poco",
    "without": "senza",
    "unknown": "ignoto ignota sconosciuto sconosciuta",
    "nor": "e né",
    "detail": "giorno mese luogo",
    "whole": "data anno",
    "filler": "il lo la l li gli di del dell della nel nell negli al all alla agli addì anni",
    "particle": "presso sul",
    "calendar": "egira indizione e_f",
    "other_event": "falso",
}

SPANISH = {
    "endings": "o a",
    "month": """enero febrero marzo abril mayo junio julio agosto septiembre|setiembre octubre
        noviembre diciembre""",
    "nth": """primer|primer~ segund~ tercer|tercer~ cuart~ quint~ sext~ séptim~ octav~ noven~
        décim~|diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte
        veintiuno""",
    "tens": "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa",
    "suffix": "o a er",
    "occasion": """lunes martes miércoles jueves viernes sábado domingo primavera verano otoño
        invierno navidad cuaresma pascua pentecostés fiesta día""",
    "century_word": "siglo siglos",
    "decade_before": "años década",
    "early": """principios principio comienzos comienzo inicios inicio primeros_años
        primeras_décadas""",
    "middle": "mediados mitad",
    "late": "finales final fines últimos_años últimas_décadas",
    "last": "últim~",
    "half": "mitad",
    "third": "tercio",
    "quarter": "cuarto",
    "tenth": "década",
    "turn": "tránsito cambio",
    "bce": "a_de_c a_j_c a_de_j_c antes_de_cristo a_n_e a_e_c",
    "ce": "d_de_c d_j_c d_de_j_c después_de_cristo n_e e_c",
    "circa": "aprox aproximadamente",
    "about": "hacia h alrededor cerca en_torno",
    "after": "después desde posterior no_antes",
    "before": "antes hasta anterior no_después",
    "later": "o_después o_posterior",
    "earlier": "o_antes o_anterior",
    "from": "entre desde",
    "to": "a al hasta",
    "and": "y",
    "or": "o u",
    "no_date": "s_f s/f desconocida desconocido sin_datar",
    "aside": "probablemente posiblemente quizá quizás poco",
    "without": "sin",
    "unknown": "desconocido desconocida",
    "nor": "ni y",
    "detail": "día mes lugar",
    "whole": "fecha data año",
    "filler": "el la los de del en a año años días",
    "calendar": "hégira reinado",
    "other_event": "traslado",
}
