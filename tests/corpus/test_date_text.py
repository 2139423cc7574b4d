"""Dates as people write them."""

import json
import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, shared

from tei_temporal.corpus.dates.text import UnreadableDate, read_date_text
from tei_temporal.corpus.dates.words import TABLES

# One line for each language or kind of source, with | between spellings.
SPELLINGS = {
    (1263, 1263): """
        1263|1263.0|[1263?]|1263.|1,263|1.263|1 263|１２６３|12630322|[12]63|1263 (?)|<1263>
        1263-03-22|1263/3/22|1263-03|1263-03-22 00:00:00|1263-03-22T10:15:00Z|1263-00-00
        22.3.1263|22/03/1263|03/22/1263|22. 3. 1263|22.III.1263|22/3 1263|22-Mar-1263|3/1263
        22 March 1263|March 22, 1263|22nd May 1263|1263 Mar 22|Sept. 1263|AD 1263|1263 CE
        Thursday, the 22nd of March 1263|Michaelmas 1263|spring 1263|early 1263|in 1263
        22-25 March 1263|March-April 1263|London, 3 May 1263|Easter Monday 1263|probably 1263
        anno domini MCCLXIII|M.CC.LXIII|mcclxiij|a. 1263|die 22 martii 1263|anno 1263
        Romae, 22 Martii 1263|in festo sancti Michaelis 1263|Pascha 1263|mense Maio 1263
        22. März 1263|1263 März 22|1263 März 22.|den 22. Maerz 1263|Montag, 5. Jänner 1263
        Pfingsten 1263|Ende März 1263|im Jahre 1263|1263 n. Chr.|wohl 1263|Herbst 1263
        Frankfurt am Main, 22. März 1263|1263 März 22, Wien|Montag nach Ostern 1263|St. Gallen, 1263
        22 février 1263|le 1er août 1263|1263, 22 mars|Pâques 1263|Paris, le 22 mars 1263
        mars 1263 (n. s.)|jeudi 22 mars 1263|en 1263|1263 ap. J.-C.|1263, 1er-15 mars|été 1263
        22 marzo 1263|1263 marzo 22, Firenze|1° maggio 1263|Natale 1263|lunedì 5 dic. 1263
        22 de marzo de 1263|año 1263|Sevilla, 3 de enero de 1263|Navidad de 1263|1263 d. C.
        22 maart 1263|Pasen 1263|donderdag 22 mrt. 1263|1263 mei 3|Utrecht, 3 oktober 1263
        22. marts 1263|påske 1263|1263 22. marts|år 1263|1263 e.Kr.|Roskilde, 22. maj 1263
        22. desember 1263|mandag 5. mars 1263|den 22 augusti 1263|hösten 1263|22/3-1263
        1262 [i.e. 1263]|1262 (recte 1263)|1236 [sic, recte 1263]|o. J. [1263]|n.d. (1263)
        s.l., 1263|o. O. 1263|1263 [sic]|??.??.1263|1263-XX-XX
        1263, 22 mars. Paris|1263, 22 mars – Paris|Wien den 22. März 1263|1263 März 22 Bad Ems
        3 8bre 1263|l'an de grâce 1263|1263 22/3|Do. 22. März 1263|22 March 1263, 10:15
        22. júní 1263
        Avril 1263 (le 19)|Mai 1263 (les 3 et 4)|Août 1263 (avant le 12)|Avril (après le 13) 1263
        Mars 1263 (n.s., avant le 26)|Juin 1263 (vers le 8), Tours|Avril (avant Pâques) 1263
        [Vers août] 1263 (après le 22 juillet)|Juillet 1263 (entre le 3 et le 22)|June c. 3, 1263
        Juillet 1263 (le 22 ou avant)|1263, vor Juli 22|1263 Juli vor 22|um den 3. Juni 1263
        1263 zwischen Juli 3 und August 2|1263 nach Juli 3, vor August 2|vers la fin de 1263
        Juli 1263 (kurz vor dem 22.)|about 30 December 1263|[wohl 1263] Juni 3|c. 1263-06-03
        1263 utan dag|1263 utan dag och ort|1263, ohne Tag und Monat|1263, sans jour ni mois
        1263 (no day or month)|1263, month unknown|1263 uden dag|1263 zonder dag|1263 o. T. u. M.
        Mo CCo LXIIIo|anno domini millesimo ducentesimo sexagesimo tertio|xi kal. apr. 1263""",
    (1263, 1264): """
        1263.5|1263,5|1263/64|1263/4|1263-64|1263 – 1264|1263x1264|1263 × 1264|1263..1264
        between 1263 and 1264|1263-03-22/1264-01-01|1263 or 1264|from 1263 to 1264|1263--1264
        22 March 1263 - 4 May 1264|winter 1263/64|inter 1263 et 1264|1263 vel 1264
        zwischen 1263 und 1264|von 1263 bis 1264|1263 oder 1264|22.3.1263-4.5.1264
        de 1263 à 1264|1263 ou 1264|tra il 1263 e il 1264|dal 1263 al 1264|entre 1263 y 1264
        tussen 1263 en 1264|1263 of 1264|van 1263 tot 1264|mellem 1263 og 1264|1263 eller 1264
        mellom 1263 og 1264|mellan 1263 och 1264|1263 till 1264|not before 1263, not after 1264""",
    (1290, 1310): """
        c. 1300|ca.1300|circa 1300|c1300|about 1300|~1300|approximately 1300|1300 circa|1300 +/- 10
        um 1300|gegen 1300|etwa 1300|vers 1300|v. 1300|environ 1300|1300 env.|intorno al 1300
        verso il 1300|h. 1300|alrededor de 1300|omstreeks 1300|rond 1300|omkring 1300|o. 1300
        omkr. 1300|cirka 1300|rundt 1300|[ca. 1300?]|1300 c.|c. AD 1300
        turn of the 13th and 14th centuries|Wende vom 13. zum 14. Jh.|Wende 13./14. Jh.
        tournant des XIIIe et XIVe siècles|a cavallo tra XIII e XIV secolo|sekelskiftet 1300
        [um 1300] Juni 3|c. 1300 (before Easter)|c. 1300, day unknown|um 1300 ohne Tag
        ± 1300|22 March [c. 1300]|um aldamótin 1300""",
    (1263, 1270): "c. 3 June 1263 – 1270",
    (101, 200): "II spc|IIspc|2 spc|IIp|II p.|IIᵖ|s. II p.C.|s. IIp|IIp?",
    (176, 200): "late IIp|IIp ex.",
    (101, 300): "II/III spc|II-IIIp|IIp/IIIp",
    (-100, -1): "I sac|Ia|I a.|s. Ia",
    (1240, 1270): "c. 1250-1260|ca. 1250–60|c. 1250-c. 1260|um 1250/60",
    (1301, 1400): """
        s. xiv|saec. XIV|14th century|14th c.|fourteenth century|the 14th cent.|14th-century|14C
        saeculum XIV|saeculo quarto decimo|14. Jh.|14. Jahrhundert|vierzehntes Jahrhundert|14. Jhdt.
        XIVe siècle|XIVe s.|14ème siècle|quatorzième siècle|XIVᵉ siècle|sec. XIV|XIV secolo|Trecento
        quattordicesimo secolo|s. XIV|siglo catorce|14e eeuw|veertiende eeuw|14. århundrede
        14. årh.|fjortende århundre|14:e århundradet
        14. öld|á fjórtándu öld|'300|XIVe|14thC|sXIV""",
    (1301, 1325): """
        s. xiv in.|early 14th century|beginning of the 14th century|first quarter of the 14th c.
        saec. XIV ineunte|s. xiv 1/4|frühes 14. Jh.|Anfang des 14. Jahrhunderts|Anf. 14. Jh.
        début du XIVe siècle|1er quart du XIVe s.|inizio del XIV secolo|inizi sec. XIV
        principios del siglo XIV|begin 14e eeuw|begyndelsen af det 14. århundrede
        A. 14. Jh.|s. xivin|primi decenni del XIV secolo|upphaf 14. aldar""",
    (1338, 1363): """
        s. xiv med.|mid-14th century|middle of the fourteenth century|Mitte 14. Jh.
        milieu du XIVe siècle|metà del XIV secolo|mediados del siglo XIV|midden 14e eeuw""",
    (1376, 1400): """
        s. xiv ex.|late 14th century|last quarter of the 14th century|Ende 14. Jh.|14. Jh., Ende
        letztes Viertel des 14. Jh.|fin du XIVe s.|fine del Trecento|ultimo quarto del sec. XIV
        finales del siglo XIV|eind 14de eeuw|slutningen af 14. årh.""",
    (1351, 1400): """
        s. xiv 2|s. xiv²|s. xiv^2|s. xiv 2/2|second half of the 14th century|14th century, 2nd half
        zweite Hälfte des 14. Jahrhunderts|2. H. 14. Jh.|14. Jh. (2. Hälfte)|2e moitié du XIVe s.
        seconde moitié du XIVe siècle|seconda metà del XIV secolo|segunda mitad del siglo XIV
        tweede helft 14e eeuw|anden halvdel af 14. århundrede
        síðari hluti 14. aldar|14. Jh./2. Hälfte|14. Jh. 2. H.|2.ª mitad del siglo XIV
        2nde moitié XIVe|IIa metà del XIV secolo""",
    (1301, 1333): """
        first third of the 14th century|1. Drittel 14. Jh.|premier tiers du XIVe siècle
        primo terzo del XIV sec.|primer tercio del siglo XIV|s. xiv 1/3""",
    (1326, 1375): """
        2nd-3rd quarter of the 14th century|2./3. Viertel 14. Jh.
        s. xiv 2/4-3/4""",
    (1338, 1400): "mid to late 14th century|Mitte bis Ende 14. Jh.",
    (1201, 1400): """
        s. xiii/xiv|s. xiii-xiv|13.–14. Jh.|13./14. Jh.|13th-14th century|13th or 14th century
        XIIIe-XIVe s.|secc. XIII-XIV|siglos XIII-XIV|13de-14de eeuw|C13-14
        XIII/XIV""",
    (1276, 1325): """
        late 13th or early 14th century|Ende 13./Anfang 14. Jh.|fin XIIIe-début XIVe siècle
        fine XIII - inizio XIV sec.|s. xiii ex./xiv in.""",
    (1300, 1399): "1300s|1300-talet|1300-tallet|1300-t.|13--|13uu|13xx|[13..]|på 1300-talet",
    (1300, 1324): "early 1300s|början av 1300-talet|tidlig 1300-tall|begynnelsen av 1300-tallet",
    (
        1350,
        1399,
    ): "andra hälften av 1300-talet|1300-talets senare hälft|siste halvdel av 1300-tallet",
    (1260, 1269): """
        1260s|the 1260's|126-|126u|126X|[126-?]|1260er Jahre|années 1260|anni 1260|década de 1260
        jaren 1260|1260'erne|1260-årene|1260-talet|1260-åra
        126X-12-25|126u-12|126X-XX-XX|25.12.126X|25 Dec 126?|Ende März 126X|126X Dez. 25
        126…|126??|60er Jahre des 13. Jh.|anni sessanta del Duecento
        the sixties of the 13th century""",
    (1275, 1299): "slutten av 1200-tallet|1200-talets slut",
    (1200, 1399): "1200-1300-tallet|1200- eller 1300-tallet",
    (63, 63): "63|AD 63|0063|12 May 63 AD",
    (1002, 1002): "millesimo secundo|millesimo en 2",
    (63, 64): "63.5",
    (1699, 1699): "29 Feb. 1699 (O.S.)",
    (-3000, -3000): "3,000 BC",
    (98, 117): "98-117|AD 98–117|98–117 n. Chr.|98 AD - 117 AD",
    (-250, -200): """
        250-200 BCE|250 BC – 200 BC|-250 to -200|-250--200|250–200 v. Chr.|250-200 av. J.-C.
        250-200 a.C.|250-200 f.Kr.|250-200 v.Chr.|250-200 f.v.t.|250–200 v. u. Z.""",
    (-44, -44): "44 BC|-44|-0044|44 B.C.E.|-0044-03-15|44 a. de C.|44 avant J.-C.|44 voor Christus",
    (-27, 14): "27 BC – AD 14|27 v. Chr. - 14 n. Chr.",
    (-300, -201): "3rd century BC|3. Jh. v. Chr.|IIIe s. av. J.-C.|III sec. a.C.|siglo III a. C.",
    (-300, -276): "early 3rd century BC",
    (-300, -101): """
        3rd-2nd century BC|III-II sec. a.C.
        III/II BC|III-IIa|III/II sac""",
    (-100, 100): "1st century BC - 1st century AD|Ia/Ip|I sac - I spc",
    (1340, None): """
        after 1340|not before 1340|1340 or later|post 1340|>1340|terminus post quem 1340|nach 1340
        nicht vor 1340|frühestens 1340|ab 1340|kurz nach 1340|après 1340|dopo il 1340
        después de 1340|na 1340|efter 1340|etter 1340|tidigast 1340|after 22 March 1340
        1340-|1340/..|1340–?|1340 ff.|eftir 1340|22 March [after 1340]""",
    (None, 1340): """
        before 1340|not after 1340|no later than 1340|1340 or earlier|ante 1340|<1340|vor 1340
        spätestens 1340|avant 1340|prima del 1340|antes de 1340|vóór 1340|før 1340|före 1340
        senest 1340|non post 1340
        avant le 22 juillet 1340|before 22 July 1340|vor 1340 Juli 22|[vor 1340] Juli 22
        ?-1340|../1340|til 1340|fyrir 1340""",
    None: """
        |?|-|n.d.|N/A|undated|no date|unknown|s.d.|s.a.|sine anno|o. J.|o.D.|undatiert|sans date
        non daté|senza data|sin fecha|s.f.|z.j.|zonder datum|ongedateerd|u.å.|udateret|uden år
        udatert|odaterad|utan år|s.l.n.d.|[s.d.]
        NA|no date given|Datum unbekannt|o. O. u. J.|u.år|án ártals|????-??-??|Paris, s.d.
        uden år og dag|ohne Ort und Jahr|sans lieu ni date|no place or date""",
}
REFUSED = """
    3 Edward II|5 Ric. II|anno regni 12|an VIII|18 brumaire an VIII|700 AH|AM 5020|Era 1301|650 H.
    1400–1350|1410-11|03/04/63|22 March 63|'63|Aug 10|44000|0|9999|XIV|14th
    31 April 1263|30.2.1263|29.2.1262|1263-13-01|1263-02-30|32 March 1263|13.13.1263|12631340
    Martin 1263|Nr. 1263|fol. 123|1263 1264|1263; 1270|1263 (copy of 1400)|not 1263|Ostern
    25th century|5th quarter of the 14th century|third half of the 14th century|1263 BC AD
    22/3-63|126.|4 XIII 1300|Transsumpt, 1400|Anno Hegirae, 650|22 March 650 BE|Ende XII|1263 zzz
    January 03 – 1310 AD|BC 1263 ± 44 AD|AM 1263|millesimo a 44
    Avril 1447 (le 31)|1447 (le 19)|1447 (avant le 19)|3 mai 1447 (le 19)|January 1712 (13)
    May 1300 ± 10|Dezember 1263 bis Ostern|1263 Dezember bis Ostern|126X-02-30|3 mai, sans année
    1469 (zwischen Dezember 25 und Januar 6)"""


def each(spellings):
    return [text for line in spellings.strip().splitlines() for text in line.strip().split("|")]


def outcome(text):
    try:
        years = read_date_text(text)
    except UnreadableDate:
        return "refused"
    return years and list(years)


@pytest.mark.parametrize(
    ("text", "years"), [(text, years) for years, texts in SPELLINGS.items() for text in each(texts)]
)
def test_date_spellings(text, years):
    assert read_date_text(text) == years


@pytest.mark.parametrize("text", each(REFUSED))
def test_unreadable_or_ambiguous(text):
    assert outcome(text) == "refused"


def test_shared_spellings():
    cases = json.loads(shared("more-reading-cases.json").read_text("utf-8"))["written"]
    assert {text: outcome(text) for text in cases} == cases


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("22.3.63", "may lack its century"),
        ("12 Edw. III", "by a reign"),
        ("650/1252", "two calendars"),
        ("1410-11", "may mean 1410 or 1410–1411"),
        ("200-250 BC", "runs backwards"),
        ("31 April 1263", "no day 31"),
        ("Paris 1263", "comma"),
        ("turn of the 14th century", "two turns"),
        ("1263 or thereabouts", "'thereabouts' is not understood"),
        ("1263\x1b[2J", r"'1263\ufffd\[2J' cannot"),
        ("1263 " * 10**6, "too long"),
        ("9" * 10**6, "too long"),
        (" under ".join(f"Aa{c}" for c in "abcdefghijkl") + " 22 March 1263", "too many ways"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_gives_its_reason(text, reason):
    with pytest.raises(UnreadableDate, match=reason):
        read_date_text(text)


def words(table, kind):
    """Every spelling in a language's table."""
    entries = table.get(kind, "").replace("|", " ").split()
    endings = table.get("endings", "~").split()
    return sorted({e.replace("~", end).replace("_", " ") for e in entries for end in endings})


@pytest.mark.parametrize(
    ("kind", "form", "years"),
    [
        ("month", "22 {} 1263", [1263, 1263]),
        ("occasion", "{} 1263", [1263, 1263]),
        ("circa", "{} 1263", [1253, 1273]),
        ("circa", "1263 {}", [1253, 1273]),
        ("about", "{} 1263", [1253, 1273]),
        ("after", "{} 1263", [1263, None]),
        ("before", "{} 1263", [None, 1263]),
        ("later", "1263 {}", [1263, None]),
        ("earlier", "1263 {}", [None, 1263]),
        ("to", "1263 {} 1270", [1263, 1270]),
        ("or", "1263 {} 1264", [1263, 1264]),
        ("from", "{} 1263 to 1270", [1263, 1270]),
        ("bce", "263 {}", [-263, -263]),
        ("ce", "63 {}", [63, 63]),
        ("century_word", "14. {}", [1301, 1400]),
        ("early", "{} 14. Jh.", [1301, 1325]),
        ("middle", "{} 14. Jh.", [1338, 1363]),
        ("late", "{} 14. Jh.", [1376, 1400]),
        ("half", "2. {} 14. Jh.", [1351, 1400]),
        ("quarter", "2. {} 14. Jh.", [1326, 1350]),
        ("aside", "{} 1263", [1263, 1263]),
        ("no_date", "{}", None),
        ("calendar", "{} 1263", "refused"),
        ("other_event", "{}, 1263", "refused"),
    ],
)
def test_no_language_spoils_anothers_word(kind, form, years):
    texts = [form.format(word) for table in TABLES for word in words(table, kind)]
    assert texts
    assert {text: outcome(text) for text in texts if outcome(text) != years} == {}


@pytest.mark.parametrize("table", TABLES[1:])
def test_a_catalogue_may_say_what_is_missing(table):
    for without in words(table, "without"):
        for detail in words(table, "detail"):
            assert outcome(f"1263, {without} {detail}") == [1263, 1263]
        for whole in words(table, "whole"):
            assert outcome(f"{without} {whole}") is None


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.dates(date(800, 1, 1), date(2000, 1, 1)),
    st.sampled_from(["{d} {m} {y}", "{m} {d}, {y}", "{y} {m} {d}", "{d}.{n}.{y}", "{y}-{n}-{d}"]),
    st.sampled_from(["{}", "[{}]", "{}?", "York, {}", "{}, York", "Monday, {}"]),
    st.sampled_from(TABLES[1:]),
)
def test_a_day_is_read_as_its_year_in_any_language_and_order(day, order, around, table):
    month = words({**table, "month": table["month"].split()[day.month - 1]}, "month")[0]
    text = around.format(order.format(d=day.day, m=month, n=day.month, y=day.year))
    assert read_date_text(text) == (day.year, day.year)


@settings(derandomize=True, max_examples=600, deadline=None)
@given(st.dates(date(1000, 1, 1), date(2000, 1, 1)), st.sampled_from(TABLES[1:]), st.data())
def test_a_doubt_or_bound_within_the_year_leaves_it_exact(day, table, data):
    def word(*kinds):
        return data.draw(st.sampled_from([w for kind in kinds for w in words(table, kind)]))

    month = words({**table, "month": table["month"].split()[day.month - 1]}, "month")[0]
    d, y, about = day.day, day.year, word("circa", "about")
    near = word("circa", "about", "before", "after")
    for text in (
        f"{about} {d} {month} {y}",
        f"{about} {month} {y}",
        f"{month} {y} ({near} {d}.)",
        f"{month} ({near} {d}.) {y}",
        f"{y} ({near} {d} {month})",
        f"{y}, {near} {month} {d}",
    ):
        # A word of two senses may have the date refused, but never misread: "until" also ends a
        # range, and "v" is also a numeral.
        has_two_senses = near in words(table, "to") or near == "v"
        allowed = [[y, y], "refused"] if has_two_senses else [[y, y]]
        assert outcome(text) in allowed, text
    assert outcome(f"{about} {y}") == [y - 10, y + 10]
    assert outcome(f"{word('before')} {d} {month} {y}") == [None, y]
    assert outcome(f"{word('after')} {d} {month} {y}") == [y, None]


@settings(derandomize=True, deadline=None)
@given(st.text("0123456789 -–/.,csxivb?") | st.text())
def test_any_text_gives_ordered_years_or_a_reason(text):
    years = outcome(text)
    assert years in ("refused", None) or None in years or years[0] <= years[1]
    assert outcome(f"{text} zzz") == "refused"


def test_the_manuals_table_is_true():
    manual = (ROOT / "docs/date-formats.md").read_text("utf-8")
    rows = re.findall(r"^\| (`.*`) \| (.*) \|$", manual.partition("## Dates as typed")[2], re.M)
    assert len(rows) > 20
    for spellings, meaning in rows:
        numbers = [int(number) for number in re.findall(r"-?\d+", meaning)]
        if meaning.startswith("refused"):
            expected = "refused"
        elif meaning.startswith("not "):
            expected = [*numbers, None] if "before" in meaning else [None, *numbers]
        else:
            expected = [numbers[0], numbers[-1]] if numbers else None
        for text in re.findall("`(.*?)`", spellings):
            assert (text, outcome(text)) == (text, expected)
