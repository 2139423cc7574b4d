"""The year that a text states, as users get it. Every clause here is invented."""

import csv
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect
from support import EXAMPLE, corpus, replace_in, run, tei, writable_copy, write

import tei_temporal as tt
from tei_temporal.corpus.spelling import is_private
from tei_temporal.corpus.words import plain_letters

FILLER = "quod quidem pratum cum omnibus pertinentiis suis fratribus ibidem servientibus dedimus "
POPE = (
    "{} episcopus servus servorum dei " + FILLER + "Datum Laterani ij nonas {} pontificatus nostri"
)
YEARS = {
    "Datum anno domini mͦ . cccͦ . xxxͦ . iiijͦ in die beati Luce": 1334,
    "Datum anno dni. Mocdlixo": 1459,
    "Datum anno domini mcccc in die Pasche": 1400,
    "ꝺatu̅ anno ꝺn̅ı m cd lxxxvııȷ": 1488,
    "Actum anno domini M CC Lsexto": 1256,
    "Datum anno domini cccc lxx ij": 1472,
    "Datum anno domini m d xl4to": 1544,
    "Datum anno domini mocdoxloquarto": 1444,
    "Datum anno millesimo quadringentesimoquadragesimotercio": 1443,
    "Datum anno dn̅ı mılleſımo quı̅ge̅teſımo ſeptı̅o": 1507,
    "Datum anno domini millesimo trecemtesimo uicesino nono": 1329,
    "Datum anno domini mº ccº lxviijº . vijº idus Octobris": 1268,
    "Datum anno domini mcdlx quarto die beate Scolastice": 1464,
    "Datum anno domini mcclxxxijº ijº idus Junii": 1282,
    "Datum anno domini mcccclxiij decimo kalendas Januarii": 1463,
    "skrevet anno domini md secundo under vort signet": 1502,
    "Actum anno incarnationis dominice DCCCLXXVI": 876,
    "nach Cristi gebùrt drùzehenhundˀt jar un̄ dar nach in dem zwei und sechzigosten jare": 1362,
    "geben do man zalt von gotz geburt tusent vierhundert und acht jar": 1408,
    "gegeven int jaer ons heren dusent vierhondert ende vijfendetwintich": 1425,
    "ghegheven na godes bort verteynhundert jar darna in dem negenden jare": 1409,
    "ghegheven na godes bort dusent veerhundert unde sechstig": 1460,
    "gort eftir guds burd þushundrad vetra þriu hundrad vetra sextighi ok tva vetra": 1362,
    "Donné à Tours l'an de grace mil cccc. quatre vings et ung": 1481,
    "Donné l'an mil iiiie lxi": 1461,
    "Donné l'an mil iiiic iiiixx et dix sept": 1497,
    "fait l’an de grace mil trois cens soixante et quinze": 1375,
    "given in the year of our Lord one thousand six hundred and forty two": 1642,
    "dato nell'anno del Signore millequattrocentonovantadue": 1492,
    "fecha en el año del señor de mill e quatrocientos e ochenta e dos años": 1482,
    "fecha la carta en Burgos era de mill e trezientos e diez annos": 1272,
    "giffuit aar efter gudz byrd tusinde firehundrede halffemtesindz tyve paa thet niende": 1499,
    "skrevet aar efter guds byrd tusind femhundrede oc syv og halvtredsindstyve": 1557,
    "Written at Down the 4 May 1674": 1674,
    "Yours truly. Leiden, 12.5.1703": 1703,
    "Farewell. London 1651": 1651,
    "we sold it in the year 1201. " + 12 * FILLER + "Datum anno domini mccxl": 1240,
    "pro mille ccc marcis argenti. Datum anno domini mcclxx": 1270,
}
NO_YEARS = [
    "et solvit mille ducentas marcas argenti",
    "umb tusent drühundert gulden guter an golde",
    "Datum xij kalendas Junii",
    "Datum anno die et loco supradictis",
    "compare p. 1340",
    "per viginti annos",
    "Datum Hafnis indictione quinta",  # which could be any fifteenth year
    "han kom ind i riget",
    "en l'an du regne nostre sire",
    "Johannes episcopus Roskildensis. Datum Hafnis pontificatus nostri anno tertio",
]


def analysed(folder, texts, **options):
    """By text. None is dated, so there is no wording to go by."""
    with (folder / "texts.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(texts)])
    documents = tt.analyse(folder / "texts.csv", clusters=1, **options).documents
    return {text: next(d for d in documents if d.id == str(n)) for n, text in enumerate(texts)}


@pytest.fixture(scope="module")
def stating(tmp_path_factory):
    texts = [2 * FILLER + clause for clause in (*YEARS, *NO_YEARS)]
    results = analysed(tmp_path_factory.mktemp("stating"), texts)
    return {text.removeprefix(2 * FILLER): result for text, result in results.items()}


@pytest.mark.parametrize("clause", YEARS)
def test_a_year_of_grace_is_read(stating, clause):
    stated = stating[clause].stated
    years = [entry.year for entry in stated if entry.probability == stated[0].probability]
    assert YEARS[clause] in years
    assert len(years) == 1 or YEARS[clause] < 1000  # which may have lost its thousand
    assert (2 * FILLER + clause)[stated[0].start : stated[0].end] == stated[0].passage
    assert sum(entry.probability for entry in stated) <= 1.001


@pytest.mark.parametrize("words", NO_YEARS)
def test_a_sum_a_day_or_a_page_is_no_year(stating, words):
    assert (stating[words].stated, stating[words].bounded) == ([], None)


TWO_YEARS = {
    "mccc sexto idus Maii": (1300, 1306),
    "mcccxx quarto kalendas Maii": (1320, 1324),
    "millesimo trecentesimo vicesimo tercio die Pentecostes": (1320, 1323),
    "mcccxl secundo die post festum beati Luce": (1340, 1342),
}


def test_a_numeral_that_may_count_days_leaves_both_years_open(tmp_path):
    results = analysed(tmp_path, [f"{2 * FILLER}Datum anno domini {c}" for c in TWO_YEARS])
    for d, years in zip(results.values(), TWO_YEARS.values(), strict=True):
        assert {s.year for s in d.stated if s.probability > 0.15} == set(years)


def test_without_wording_every_century_and_namesake_is_a_candidate(tmp_path):
    short, papal = 2 * FILLER + "Datum anno etc. lxxij", POPE.format("Alexander", "Marcii")
    both = f"{short} indictione quinta"
    results = analysed(tmp_path, [short, f"{papal} anno tertio", both])
    years = [{s.year for s in d.stated if s.probability > 0.05} for d in results.values()]
    assert years[0] == set(range(1272, 2000, 100))
    assert years[1] >= {1162, 1257, 1495}
    assert results[f"{papal} anno tertio"].stated[0].passage.startswith("ij nonas Marcii pontif")
    assert years[2] == {1472, 1772}


def test_an_editor_adds_rulers_and_words(tmp_path):
    regnal = 2 * FILLER + "gort var i Nidarose in Junio a fimtanda are rikis herra Magnusar konongs"
    polish = 2 * FILLER + "dan w Krakowie roku tysiąc czterysta dwudziestego"
    assert not any(d.stated for d in analysed(tmp_path, [regnal, polish]).values())
    write(
        tmp_path / "tei-temporal.toml",
        '[rulers]\n"Magnus" = ["1319-05-08 to 1355"]\n[year_words]\nyear = ["roku"]\n'
        '1000 = ["tysiąc"]\n400 = ["czterysta"]\n20 = ["dwudziestego"]\n',
    )
    assert [d.stated[0].year for d in analysed(tmp_path, [regnal, polish]).values()] == [1333, 1420]


@pytest.mark.parametrize(
    ("table", "remedy"),
    [('[rulers]\nMagnus = ["1355-1319"]', "accession"), ('[year_words]\nyaer = ["roku"]', "year")],
)
def test_a_table_that_makes_no_sense_is_refused(edition, table, remedy):
    write(edition / "tei-temporal.toml", table)
    assert remedy in run("inspect", edition, status=2).stderr


def roman(year):
    parts = zip("mdclxvi", (1000, 500, 100, 50, 10, 5, 1), strict=True)
    counts = [(letter, year % (2 * n if letter in "dlv" else 5 * n) // n) for letter, n in parts]
    return [letter * times for letter, times in counts if times]


def test_any_roman_year_is_read_however_it_is_divided(tmp_path):
    chance, texts = random.Random(0), {}
    for year in chance.sample(range(1101, 1700), 150):
        written = "".join(part + chance.choice(["", " ", ". ", "º "]) for part in roman(year))
        texts[f"{2 * FILLER}Datum anno domini {written}"] = year
    read = {text: [s.year for s in d.stated[:1]] for text, d in analysed(tmp_path, texts).items()}
    assert read == {text: [year] for text, year in texts.items()}


WORDS = "anno domini m cc xl iij 1340 4 et etc mil quatre vingts indictione papa regni . ͦ [^1]"


@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=5), max_size=25))
def test_any_words_give_clauses_within_the_text(tmp_path_factory, words):
    path = write(tmp_path_factory.getbasetemp() / "words/a.txt", " ".join(["verba", *words]))
    try:
        (d,) = tt.read(path, keep_short=True, cache=False).documents
    except (tt.TeiTemporalError, ValueError):  # control characters make it no text
        return
    clauses = d.clauses_in(d.text)
    assert sum(clause.probability for clause in clauses) <= 1
    assert all(d.text[c.start : c.end] == c.passage for c in clauses)
    assert len(d.wording_in(d.text)) == len(d.text)


# With the wording of the example edition.


def with_clause(edition, name, clause):
    replace_in(edition / name, r"</p>\s*</body>", f" Datum {clause}</p></body>")


@pytest.fixture(scope="module")
def charters(tmp_path_factory, example_results):
    """The example with a clause in a few charters, and in `cases` the year of each."""
    edition = writable_copy(EXAMPLE, tmp_path_factory.mktemp("charters") / "edition")
    documents = [d for d in tt.load(example_results).documents if not d.flags]
    undated = [d for d in documents if not d.date]
    dated = sorted((d for d in documents if d.date), key=lambda d: d.span)
    middle = len(dated) // 2
    cases = {
        "undated": (undated[0].id, undated[0].estimate.year + 3),
        "short": (undated[1].id, undated[1].estimate.year),
        "sound": (dated[middle].id, dated[middle].span[0]),
        "slip": (dated[middle + 1].id, dated[middle + 1].span[0] + 4),
        "copy": (dated[-8].id, dated[0].span[0]),
    }
    for case, (name, year) in cases.items():
        clause = (
            f"anno etc. {''.join(roman(year % 100))}"
            if case == "short"
            else f"anno domini {''.join(roman(year))}"
        )
        with_clause(edition, name, f"<date>{clause}</date>" if case == "slip" else clause)
    replace_in(edition / cases["copy"][0], r'when="\d+"', f'when="{cases["copy"][1]}"')
    results = tt.analyse(edition, edition.parent / "results")
    by_id = {d.id: d for d in results.documents}
    return edition, results, {case: (by_id[name], year) for case, (name, year) in cases.items()}


def test_the_wording_chooses_the_century_and_the_clause_the_year(charters):
    for case in ("undated", "short"):
        d, year = charters[2][case]
        assert (d.stated[0].year, d.bounded.year, d.flags) == (year, year, [])
        assert d.bounded.intervals["80"] == (year, year)
        assert sum(d.bounded.density.permille) == 1000


def test_the_three_findings_are_kept_apart(charters):
    edition, results, cases = charters
    flags = {case: d.flags for case, (d, _) in cases.items() if d.flags}
    assert flags == {"slip": ["date-against-clause"], "copy": ["wording-against-clause"]}
    findings = tt.check(edition, results)
    by_name = {f.path[-7:]: f.code for f in findings}
    assert findings[0].code == by_name[cases["slip"][0].id] == "date-against-clause"
    assert by_name[cases["copy"][0].id] == "wording-against-clause"
    assert by_name[cases["undated"][0].id] == "stated-year"
    assert cases["sound"][0].id not in by_name


def test_the_report_shows_the_passage_and_a_list_for_each_finding(charters, browser):
    edition, _, cases = charters
    page, report = browser.new_page(), (edition.parent / "results/report.html").as_uri()
    d, year = cases["undated"]
    page.goto(f"{report}#/document/{d.id}")
    expect(page.locator("main strong").first).to_have_text(f"The text states the year {year}.")
    expect(page.locator("mark.clause")).to_have_text(d.stated[0].passage)
    for show, case in (("stated", "undated"), ("doubtful", "slip"), ("copies", "copy")):
        page.goto(f"{report}#/documents?show={show}")
        expect(page.locator("tbody")).to_contain_text(cases[case][0].id)
        expect(page.locator("tbody")).not_to_contain_text(cases["sound"][0].id)


def test_a_clause_is_checked_without_any_analysis(tmp_path):
    body = f"<p>{FILLER} Datum anno domini mcccxl</p>"
    write(tmp_path / "a.xml", tei(body))
    done = run("check", tmp_path, "--strict")
    assert "info: The text states the year 1340: “anno domini mcccxl”" in done.stdout
    for year, doubted in ((1341, False), (1344, True)):
        write(tmp_path / "a.xml", tei(f'<docDate when="{year}"/>{body}'))
        assert ("date-against-clause" in [f.code for f in tt.check(tmp_path)]) == doubted


@pytest.mark.parametrize(
    ("clause", "possible", "impossible"),
    [
        ("mcccxl ſḡꝑ die Pasche", 1346, 1356),
        ("millesimo trecentesimo ſḡꝑ sexto", 1346, 1343),
        ("millesimo trecentesimo sexto et ſḡꝑ", 1346, 1343),
        ("mccc ſḡꝑ die Pasche", 1346, 1446),
        ("mcccx quinto die beati Luce", 1310, 1320),
    ],
)
def test_a_date_that_the_clause_may_mean_is_no_slip(tmp_path, clause, possible, impossible):
    body = f"<p>{FILLER} Datum anno domini {clause}</p>"
    for year, doubted in ((possible, False), (impossible, True)):
        write(tmp_path / "a.xml", tei(f'<docDate when="{year}"/>{body}'))
        assert ("date-against-clause" in [f.code for f in tt.check(tmp_path)]) == doubted


def test_a_year_whose_tens_cannot_be_read_is_not_stated_without_them(tmp_path):
    d, _ = analysed(tmp_path, [f"{FILLER}Datum anno millesimo ccc ſḡꝑ sexto", 2 * FILLER]).values()
    assert {s.year % 10 for s in d.stated} == {6}
    assert d.stated[0].probability < 0.3


def test_a_stated_year_is_accepted_even_without_an_estimate(tmp_path):
    header = "<fileDesc><sourceDesc><msDesc><msIdentifier/></msDesc></sourceDesc></fileDesc>"
    for name, year in (("a.xml", "mcccxl"), ("b.xml", "mcccl")):
        write(tmp_path / "e" / name, tei(f"<p>{2 * FILLER} Datum anno domini {year}</p>", header))
    results = tt.analyse(tmp_path / "e", tmp_path / "results")
    assert tt.accept(results, "a.xml", "Ada").changed == ["a.xml"]
    assert tt.read(tmp_path / "e/a.xml").documents[0].accepted.span == (1340, 1340)
    assert "states the year 1340" in (tmp_path / "e/a.xml").read_text("utf-8")


def test_what_a_clause_says_never_moves_the_free_estimate(charters, tmp_path):
    edition, results, cases = charters
    text = (edition / cases["undated"][0].id).read_text("utf-8")
    for name, year in (("a.xml", "mcclxvj"), ("b.xml", "mdxxxij")):
        write(tmp_path / name, re.sub(r"domini \w+", f"domini {year}", text))
    one, other = tt.date(tmp_path, results).documents
    assert (one.estimate, one.evidence) == (other.estimate, other.evidence)
    assert [d.stated[0].year for d in (one, other)] == [1266, 1532]


def test_keep_dates_counts_the_clause_as_wording(charters):
    edition, _, cases = charters
    d, year = cases["sound"]
    kept = next(k for k in tt.analyse(edition, keep_dates=True).documents if k.id == d.id)
    assert (len(d.clauses), kept.clauses, kept.stated[0].year) == (1, [], year)


def test_a_model_shows_the_clauses_that_it_did_not_learn(charters):
    assert tt.look_up(charters[0].parent / "results/dating.model", "anno domini").found == 2


def test_a_change_within_a_marked_up_date_outdates_the_result(charters):
    edition, results, cases = charters
    path = edition / cases["slip"][0].id
    before = path.read_bytes()
    replace_in(path, "anno domini", "anno dni")
    try:
        with pytest.raises(tt.TeiTemporalError, match="dating clause has changed"):
            tt.footnotes(results, path.name)
    finally:
        path.write_bytes(before)


def test_a_year_that_begins_at_easter_is_learnt(edition, example_results, tmp_path):
    documents = tt.load(example_results).documents
    for d in (d for d in documents if d.span):
        with_clause(edition, d.id, f"le 3 fevrier l'an {d.span[0] - 1}")
    undated = next(d for d in documents if not d.date)
    with_clause(edition, undated.id, f"le 3 fevrier l'an {undated.estimate.year}")
    results = tt.analyse(edition).documents
    d = next(d for d in results if d.id == undated.id)
    assert (d.stated[0].year, d.bounded.year) == (undated.estimate.year, undated.estimate.year + 1)
    assert not any("date-against-clause" in d.flags for d in results)


def test_st_clara_states_its_years_and_no_footnote_cites_them(clara_results):
    results = tt.load(clara_results)
    texts = {d.id: d.text for d in tt.read(corpus("st-clara"), level="facsimile").documents}
    answered = [d for d in results.documents if d.stated and d.date]
    right = [d for d in answered if not d.date.excludes(d.stated[0].year - 1, d.stated[0].year + 1)]
    assert len(answered) >= 0.88 * len(results.documents)
    assert len(right) >= 0.9 * len(answered)
    notes = tt.footnotes(results)
    for d in answered:
        text, clause = texts[d.id], d.stated[0]
        rest = f"{text[: clause.start]}\n{text[clause.end :]}"
        # Footnotes give private-use letters in plain spelling.
        rest = "".join(plain_letters(c, results.letters) if is_private(c) else c for c in rest)
        cited = " ".join(re.findall("“(.*?)”", notes[d.id])).split()
        assert all(word in rest for word in cited), d.id
