import random
import re

import pytest
from invented import LATIN, NUMBER, files, initialised, rightly, words
from support import origin, tei, write

import tei_temporal as tt

GERMAN = "<fileDesc><sourceDesc><msDesc><msContents><textLang mainLang='gmh'/></msContents>"
GERMAN += "</msDesc></sourceDesc></fileDesc>"
BESIDE_LATIN = [
    "<div xml:id='a'><p>{la}</p></div><div xml:id='b'><p>{EN}</p></div>",
    "<div xml:id='a'><p>{FR}</p></div><div xml:id='b'><p>{la}</p></div>",
    "<div><p>{la}</p></div><div><p>{DE}</p></div>",
    "<div><p>{DA}</p></div><div><p>{la}</p></div>",
    "<div xml:lang='de'><p>{DE}</p></div><div xml:lang='la'><p>{la}</p></div>",
    "<div xml:id='a' xml:lang='la'><p>{la}</p></div><div xml:id='b' xml:lang='en'>{EN}</div>",
    "<div><p>{la}</p></div><div xml:lang='en'><p>{EN}</p></div>",
    "<div xml:lang='la'><p>{la}</p></div><div><p>{EN}</p></div>",
    "<div xml:id='d{n}-o'><p>{la}</p></div><div xml:id='d{n}-m'><p>{EN}</p><p>{en}</p></div>",
    "<div n='1'><ab>{la}</ab></div><div n='2'><ab>{FR}</ab></div>",
    "<p>{de}</p><p>{la}</p>",
    "<p rend='italic'>{short_en}</p><p>{la}</p>",
    "<div><p>{short_de}</p></div><div><p>{la}</p></div><div><p>{DE}</p></div>",
    "<div><head>Summary</head><p>{en}</p></div><div><p>{la}</p></div>",
    "<div type='A'><p>{la}</p></div><div type='B'><p>{DA}</p></div>",
    "<p>{la}</p><p rend='dorsal_{n}'>pratum {year}</p>",
    "<table><row><cell>{EN}</cell><cell>{la}</cell></row></table>",
    "<argument><p>{short_en}</p></argument><p>{la}</p>",
    "<head>{year}: {short_de}</head><p>{la}</p>",
    "<p>{la}</p><p>Translation: {EN}</p>",
    "<p><seg type='regest'>{short_de}</seg> {la}</p>",
    "<p>{la}</p><div type='archival-note'><p>de prato iuxta molendinum</p></div>",
]


@pytest.mark.parametrize("header", [LATIN, ""], ids=["Latin named", "no language named"])
@pytest.mark.parametrize("body", BESIDE_LATIN)
def test_the_source_alone_stays(tmp_path, body, header):
    assert initialised(files(tmp_path, body, "{dated}" + header))[1] == rightly()
    assert not tt.init(tmp_path).proposals


@pytest.mark.parametrize("body", BESIDE_LATIN[:8])
def test_all_advice_keeps_the_source(tmp_path, body):
    files(tmp_path, body, "{dated}" + LATIN)
    said = " ".join(tt.inspect(tmp_path).warnings + tt.read(tmp_path).warnings)
    advised = re.findall(r'--drop "(.*?)"', said)
    assert advised
    for xpath in advised:
        texts = [document.text for document in tt.read(tmp_path, drop=[xpath]).documents]
        assert texts == [words("la", n) for n in range(NUMBER)]


@pytest.mark.parametrize("header", [LATIN, ""], ids=["Latin named", "no language named"])
@pytest.mark.parametrize(
    "body",
    [
        "<ab type='recto'>{la}</ab><ab type='verso'>No. 1{n}, anno {year}</ab>",
        "<list type='witnesses'><item>A. Original, box {n}, {later}.</item></list><p>{la}</p>",
        "<div><p>{ET}</p></div><div><p>{la}</p></div>",
    ],
)
def test_what_may_be_the_source_is_asked_about(tmp_path, body, header):
    before = tt.read(files(tmp_path, body, "{dated}" + header)).documents
    (question,) = tt.init(tmp_path, yes=True).proposals
    assert not question.decided
    assert tt.read(tmp_path).documents == before
    tt.init(tmp_path, ask=lambda asked: next(c for c in asked.choices if "drop" in c.settings))
    assert initialised(tmp_path)[1] == rightly()


def test_blocks_that_no_markup_sets_apart_are_not_dropped_by_their_words(tmp_path):
    files(tmp_path, "<div><p>{la}</p></div><div><p>{EN}</p></div>", numbers=range(0, NUMBER, 2))
    files(tmp_path, "<div><p>{EN}</p></div><div><p>{la}</p></div>", numbers=range(1, NUMBER, 2))
    before = tt.read(tmp_path).documents
    (question,) = tt.init(tmp_path, yes=True).proposals
    assert "give them a type" in question.evidence[0]
    assert tt.read(tmp_path).documents == before
    with pytest.raises(tt.TeiTemporalError, match=r"(?s)English.*give them a type"):
        tt.analyse(tmp_path)


def test_a_file_without_a_translation_keeps_its_text(tmp_path):
    files(tmp_path, "<div><p>{EN}</p></div><div><p>{la}</p></div>")
    files(tmp_path, "<div><p>{la}</p></div>", numbers=[3])
    assert initialised(tmp_path)[1] == rightly()


def test_one_odd_file_among_hundreds_keeps_its_source(tmp_path):
    files(tmp_path, "<div><p>{la}</p></div><div><p>{EN}</p></div>", numbers=range(-340, 10))
    files(tmp_path, "<div><p>{EN}</p></div><div><p>{la}</p></div>", numbers=[-7, 4])
    tt.init(tmp_path, yes=True)
    assert all(words("la", int(d.id[:-4])) in d.text for d in tt.read(tmp_path).documents)


@pytest.mark.parametrize(
    "body",
    [
        "<div><p>{DE}</p></div><div><p>{gmh}</p></div>",
        "<div xml:lang='gmh'><p>{gmh}</p></div><div xml:lang='de'><p>{DE}</p></div>",
        "<p type='regest'>{de}</p><p>{gmh}</p>",
    ],
)
def test_an_older_stage_of_the_editors_language(tmp_path, body):
    assert initialised(files(tmp_path, body, "{dated}" + GERMAN))[1] == rightly("gmh")


def test_a_source_in_a_modern_language_with_a_latin_summary(tmp_path):
    header = "{dated}" + GERMAN.replace("gmh", "da")
    body = "<div><p>{LA}</p></div><div><p>{da}</p></div>"
    assert all(
        words("da", n) in t
        for n, (t, _) in enumerate(initialised(files(tmp_path, body, header))[1])
    )


@pytest.mark.parametrize(
    "body",
    [
        "<div type='protocol'><p>{short_la}</p></div><div type='dispositio'><p>{la}</p></div>",
        "<p>{la}</p><p>{LA}</p><closer>{short_la}</closer>",
        "<p>{la}</p><p type='witnesses'>testes sunt Petrus et Henricus milites et alii</p>",
        "<p>{la} datum anno {year}</p>",
        "<p type='regest'>{la} {year}</p>",
        "<p>{gmh}</p><p>{GMH}</p>",
    ],
)
def test_parts_of_the_source_are_left_alone(tmp_path, body):
    before = tt.read(files(tmp_path, body)).documents
    assert not [p for p in tt.init(tmp_path, yes=True).proposals if p.taken]
    assert tt.read(tmp_path).documents == before


def test_charters_in_two_languages_are_all_sources(tmp_path):
    files(tmp_path, "<div xml:lang='la'><p>{la}</p></div>", numbers=range(5))
    files(tmp_path, "<div xml:lang='da'><p>{da}</p></div>", numbers=range(5, 8))
    assert not tt.init(tmp_path).proposals


def test_an_old_text_in_no_known_language_beside_a_modern_one_is_read(tmp_path):
    files(tmp_path, "<p>{la}</p>")
    files(tmp_path, f"<p>{'vnd ſzv kkt ' * 30}</p><p>{{de}}</p>", numbers=[1])
    assert tt.read(tmp_path).documents[1].text.startswith("vnd ſzv kkt")


def test_where_nothing_tells_the_source_it_is_asked(tmp_path):
    dated = "<profileDesc><creation><date when='{later}'/></creation></profileDesc>"
    files(tmp_path, "<div><p>{fr}</p></div><div><p>{en}</p></div>", dated)
    survey = tt.init(tmp_path, yes=True)
    (question,) = survey.proposals
    assert (question.decided, question.taken, len(question.choices)) == (False, None, 3)
    assert "languages" in [notice.kind for notice in survey.notices]
    assert "drop" not in " ".join(tt.inspect(tmp_path).warnings)
    assert tt.read(tmp_path).documents[0].text == f"{words('fr', 0)} {words('en', 0)}"

    def keep_french(proposal):
        return next(
            c for c in proposal.choices if f"keeps “{words('fr', 0)[:20]}" in str(c.samples)
        )

    tt.init(tmp_path, ask=keep_french)
    assert tt.read(tmp_path).documents[0].text == words("fr", 0)


def test_a_rare_insert_in_another_old_language_stays(tmp_path):
    files(tmp_path, "<p>{la}</p>", "{dated}" + LATIN)
    files(tmp_path, "<p>{LA}</p><p xml:lang='gmh'>{short_gmh}</p>", "{dated}" + LATIN, [NUMBER])
    files(tmp_path, "<p>{LA}</p><p xml:lang='fro'>{short_fr}</p>", "{dated}" + LATIN, [9, 10])
    survey, texts = initialised(tmp_path)
    assert not any(proposal.taken for proposal in survey.proposals)
    assert any(text.endswith(words("fr", 9, 1)) for text, _ in texts)


@pytest.mark.parametrize("job", [tt.analyse, tt.train])
@pytest.mark.parametrize("answer", ["keep", "drop"])
def test_a_large_doubt_stops_training_until_it_is_answered(tmp_path, job, answer):
    folder = tmp_path / "edition"
    for n in range(14):
        texts = (words(language, n).split() * 2 for language in ("fr", "en"))
        body = "".join(
            f"<div><p>{' '.join(random.Random(n).sample(t, 40))}</p></div>" for t in texts
        )
        write(folder / f"{n}.xml", tei(body, origin(f"<origDate when='{1800 + n}'/>")))
    with pytest.raises(tt.TeiTemporalError, match="Are they the source") as refusal:
        job(folder, tmp_path / "out")
    assert not (tmp_path / "out").is_file()
    write(folder / "tei-temporal.toml", re.search(f"{answer} = .*", str(refusal.value))[0])
    assert "languages" not in [notice.kind for notice in job(folder, tmp_path / "out").notices]


def test_a_small_doubt_is_a_warning_that_names_language_and_block(tmp_path):
    files(tmp_path, "<p>{LA}</p>", "{dated}" + LATIN)
    files(tmp_path, "<p>{LA}</p><ab xml:lang='fr'>{short_fr}</ab>", "{dated}" + LATIN, [2])
    (warning,) = [n.message for n in tt.analyse(tmp_path).notices if n.kind == "languages"]
    assert all(part in warning for part in ("French", "//ab[@xml:lang='fr']", "2.xml"))


def test_an_editions_own_language_codes_stand_for_themselves(tmp_path):
    body = "<div xml:lang='gda'><p>{da}</p></div><div xml:lang='da'><p>{DA}</p></div>"
    warnings = " ".join(tt.inspect(files(tmp_path, body)).warnings)
    assert "gda" in warnings
    assert "Gade Lohar" not in warnings


def test_a_choir_book_keeps_its_pages(tmp_path):
    for n in range(NUMBER):
        chant = "Al le lu ia de ce lis qui se des ad de xte ram pa tris mi se re re no bis " * 3
        pages = (words("la", n), words("la", n + 1), chant, chant)
        write(tmp_path / f"{n}.xml", tei("".join(f"<pb/><ab>{page}</ab>" for page in pages)))
    before = tt.read(tmp_path).documents
    assert not re.search("French|--drop", " ".join(tt.inspect(tmp_path).warnings))
    tt.init(tmp_path, yes=True)
    assert tt.read(tmp_path).documents == before
