"""Small editions in many encodings. All their sentences are invented."""

import random

from support import origin, tei, write

import tei_temporal as tt

SENTENCES = {
    "la": """nos abbas et conventus notum facimus omnibus hoc scriptum videntibus
        quod pratum iuxta molendinum cum piscatura fratribus in perpetuum concessimus
        ita ut singulis annis tres solidos pro censu ad altare persolvant
        si quis autem hanc donationem infringere temptaverit poenam sustineat
        in cuius rei memoriam sigillum nostrum huic cartule est appensum
        vineam quoque sub monte sitam ab heredibus militis pro marca emimus
        nec liceat eis silvam vendere vel alienare sine consensu capituli""",
    "en": """the abbot and his monks make it known to all who see this deed
        that they have given the meadow by the mill to the brothers for ever
        who shall pay a rent of three shillings at the altar in each year
        and anyone who breaks this gift is to be punished by the bishop
        they have also bought a vineyard from the heirs of the knight
        which may not be sold without the consent of the chapter""",
    "de": """der Abt und die Mönche geben allen bekannt, die diese Urkunde sehen
        dass sie die Wiese bei der Mühle den Brüdern für immer überlassen haben
        diese zahlen dafür in jedem Jahr einen Zins von drei Schillingen
        wer sich nicht an die Schenkung hält, wird vom Bischof bestraft
        auch haben sie einen Weinberg von den Erben des Ritters gekauft
        der Wald darf nicht ohne die Zustimmung des Kapitels verkauft werden""",
    "fr": """l'abbé et les moines font savoir à tous ceux qui verront cet acte
        qu'ils ont donné aux frères le pré qui est près du moulin
        pour un cens de trois sous que ceux-ci paieront sur l'autel
        celui qui ne respecte pas ce don sera puni par l'évêque
        ils ont aussi acheté une vigne aux héritiers du chevalier
        le bois ne peut pas être vendu sans l'accord du chapitre""",
    "da": """abbeden og munkene gør det kendt for alle der ser dette brev
        at de har givet engen ved møllen til brødrene for altid
        som skal betale en afgift på tre skilling om året til alteret
        den der ikke holder aftalen bliver straffet af biskoppen
        de har også købt en have af ridderens arvinger for en mark
        og skoven må ikke sælges uden at kapitlet er med på det""",
    "et": """abt ja mungad annavad kõigile teada kes seda kirja näevad
        nad kinkisid vendadele veski juures asuva heinamaa igaveseks
        selle eest tuleb maksta igal aastal kolm killingit altarile
        kes kingitust rikub seda karistab piiskop karmilt
        samuti ostsid nad rüütli pärijatelt aia ühe marga eest
        metsa ei tohi müüa ilma kapiitli nõusolekuta kellelegi""",
    "gmh": """wir der abt vnd daz convent tuon kunt allen den die disen brief sehent
        daz wir die matten bi der müli den bruodern ze eigen hant gegeben
        vnd sont si vns ierlich dri schilling ze zinse geben uf den altar
        vnd wer daz brichet der sol ouch dem bischof ze buosse stan
        ouch hant wir einen wingarten kouft vmb ein march silbers
        vnd ze einem vrkünde henken wir vnser ingesigel an disen brief""",
}
LATIN = "<profileDesc><langUsage><language ident='la'/></langUsage></profileDesc>"
NUMBER = 8


def words(language, n, sentences=4):
    lines = [line.strip() for line in SENTENCES[language].splitlines()]
    return ", ".join(random.Random(n).sample(lines, sentences)) + "."


def year(n):
    return 1250 + 11 * n


def filled(template, n):
    """{la} and the like are texts, {LA} longer ones, {short_la} one sentence, {year} the year."""
    texts = {name: words(name, n) for name in SENTENCES}
    texts |= {name.upper(): words(name, n, 6) for name in SENTENCES}
    texts |= {f"short_{name}": words(name, n, 1) for name in SENTENCES}
    dated = origin(f"<origDate when='{year(n)}'/>")
    return template.format(n=n, year=year(n), later=1840 + 3 * n, dated=dated, **texts)


def files(folder, body, header="{dated}", numbers=range(NUMBER)):
    for n in numbers:
        write(folder / f"{n}.xml", tei(filled(body, n), filled(header, n)))
    return folder


def volume(folder, each, header="", around="{}", name="volume.xml"):
    body = "\n".join(filled(each, n) for n in range(NUMBER))
    write(folder / name, tei(around.format(body), header))
    return folder


def initialised(folder):
    """What `init --yes` found, and each document's text and years as they are read afterwards."""
    survey = tt.init(folder, yes=True)
    return survey, [(d.text, d.date and d.date.span) for d in tt.read(folder).documents]


def rightly(language="la"):
    return [(words(language, n), (year(n), year(n))) for n in range(NUMBER)]
