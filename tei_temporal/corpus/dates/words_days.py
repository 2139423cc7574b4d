"""The weekdays and the movable feasts in all the languages. `words.py` explains the entries."""

WEEKDAYS = (
    """monday mon montag mo maandag lundi lun lunedì lunes mandag måndag mánudagur mánudaginn
        feria_secunda""",
    """tuesday tue tues dienstag dinstag dinsdag mardi martedì martes tirsdag tysdag tisdag
        þriðjudagur þriðjudaginn feria_tertia feria_tercia""",
    """wednesday wed mittwoch mi woensdag mercredi mer mercoledì miércoles onsdag miðvikudagur
        miðvikudaginn feria_quarta""",
    """thursday thu thur thurs donnerstag do donderdag jeudi jeu giovedì jueves torsdag
        fimmtudagur fimmtudaginn feria_quinta""",
    """friday fri freitag fr vrijdag vendredi ven venerdì viernes fredag föstudagur föstudaginn
        feria_sexta""",
    """saturday sat samstag sonnabend sa zaterdag samedi sam sabato sábado lørdag laurdag lördag
        laugardagur laugardaginn sabbato""",
    """sunday sun sonntag so zondag dimanche dim domenica domingo søndag sundag söndag sunnudagur
        sunnudaginn dominica""",
)

FEASTS = {  # by their days after Easter
    -63: "septuagesima",
    -56: "sexagesima",
    -49: "quinquagesima estomihi",
    -47: "shrove_tuesday mardi_gras",
    -46: "ash_wednesday aschermittwoch aswoensdag cendres ceneri ceniza askeonsdag askonsdag",
    -42: "invocavit invokavit",
    -35: "reminiscere",
    -28: "oculi okuli",
    -21: "laetare letare lätare",
    -14: "judica judika",
    -7: """palm_sunday palmsonntag palmzondag palmarum rameaux domenica_delle_palme
        domingo_de_ramos palmesøndag palmsöndag pálmasunnudagur""",
    -3: """maundy_thursday gründonnerstag witte_donderdag jeudi_saint giovedì_santo jueves_santo
        skærtorsdag skjærtorsdag skärtorsdag skírdagur""",
    -2: """good_friday karfreitag charfreitag goede_vrijdag vendredi_saint venerdì_santo
        viernes_santo langfredag långfredag""",
    -1: "holy_saturday karsamstag samedi_saint sabato_santo sábado_santo påskeaften",
    0: """easter ostern ostersonntag pasen pascha pasche paschae pâques pasqua pascua påske påskedag
        påsk påsken påskdagen páskar páska""",
    1: "ostermontag",
    7: "low_sunday quasimodo quasimodogeniti",
    14: "misericordia",
    21: "jubilate",
    28: "cantate kantate",
    35: "rogate",
    39: "ascension himmelfahrt hemelvaart ascensionis ascensione",
    42: "exaudi",
    49: """whitsun whitsunday pentecost pfingsten pfingstsonntag pinksteren pentecostes pentecoste
        pentecôte pinse pinsedag pingst hvítasunna""",
    50: "whit_monday pfingstmontag",
    56: "trinity trinitatis",
    60: "corpus_christi fronleichnam fête_dieu",
}

# These leave a feast on its own day, which "eve" or "octave" would not.
THE_DAY = "day tag dag jour giorno día feast festo festum fête festa fiesta christi"
