"""Look-up, formulas, alignment and trends, on texts whose answers can be counted by hand."""

import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from support import EXAMPLE, corpus, replace_in, tei, writable_copy, write

import tei_temporal as tt
from tei_temporal.clusters.forms import Forms, trends
from tei_temporal.corpus.words import WORD, plain_word
from tei_temporal.evidence.concordance import Concordance, look_up
from tei_temporal.evidence.formulas import aligned, formulas
from tei_temporal.results.evidence import Attested, DatedText

TEXTS = Concordance(
    [
        DatedText("late", "Vnd ſo, vnd ſo fort", (1340, 1350)),
        DatedText("undated", "vnd ⁊ mer", None),
        DatedText("early", "wir und so d\ueee0tum", (1281, 1281)),
        DatedText("other", "datum \uf158 omnib\u0305us 天下大亂 und", (1290, 1290)),
        DatedText("next", "so weiter", (1291, 1291)),
    ]
)
SENTENCES = st.lists(st.sampled_from(["a", "A", "b", "c", "⁊", "天", "."]), max_size=25).map(
    " ".join
)


def concordance_of(texts):
    return Concordance(
        [DatedText(str(n), text, (1300 + n, 1300 + n)) for n, text in enumerate(texts)]
    )


def plain_words(text):
    return f" {' '.join(map(plain_word, WORD.findall(text)))} "


@pytest.mark.parametrize(
    ("form", "exact", "ids"),
    [
        ("und", False, "early other late undated"),
        ("und", True, "early other"),
        ("und so", False, "early late"),  # and not across two texts
        ("ſo vnd", True, "late"),
        ("*bus", False, "other"),
        ("*bus", True, ""),
        ("*\u0305*", False, "other"),
        ("w*e*er", False, "next"),
        ("wir * so", False, "early"),
        ("⁊", False, "other undated"),
        ("⁊", True, "undated"),
        ("下大", False, "other"),
        ("u.d", False, ""),
        ("+", False, ""),
    ],
)
def test_what_a_look_up_finds(form, exact, ids):
    assert [passage.id for passage in look_up(TEXTS, form, exact).passages] == ids.split()


def test_a_look_up_counts_dated_texts_and_not_occurrences():
    result = look_up(TEXTS, "und", False)
    assert (result.found, result.texts, result.years) == (3, 4, (1281, 1350))
    assert result.spellings == [
        Attested("und", 2, (1281, 1290)),
        Attested("Vnd", 1, (1340, 1350)),
        Attested("vnd", 1, (1340, 1350)),
    ]
    assert [(p.years, p.found, p.texts) for p in result.periods] == [
        ((1280, 1284), 1, 1),
        ((1290, 1294), 1, 2),
        ((1345, 1349), 1, 1),
    ]
    for p in result.periods:
        wilson = binomtest(p.found, p.texts).proportion_ci(method="wilson")
        assert p.interval == pytest.approx(tuple(wilson), abs=1e-4)
    late = result.passages[2]
    assert (late.occurrences, late.before, late.form, late.after) == (
        2,
        "",
        "Vnd",
        " ſo, vnd ſo fort",
    )


@pytest.mark.parametrize(
    ("form", "exact", "rows"),
    [
        ("han", False, [0]),
        ("hans", False, [1, 2]),
        ("hans", True, [1]),
        ("HAN\ue000", False, [3]),
        ("han*", False, [0, 1, 2, 3, 4]),
    ],
)
def test_a_private_use_sign_is_its_mufi_letters_or_else_itself(form, exact, rows):
    texts = concordance_of(["han", "hans", "han\uf128", "han\ue000", "han\ue001"])
    assert [int(passage.id) for passage in look_up(texts, form, exact).passages] == rows


def test_formulas_and_alignments_read_mufi_letters():
    plain, written = "datum anno domini", "d\ueee0tu\uf223 \uf215nno domini"
    [(formula, _)] = formulas(concordance_of([written, "dtu nno domini"]), plain)
    assert formula == Attested(plain, 1, (1300, 1300))
    assert [(row.shared, row.other) for row in aligned(plain, written)] == [(True, written)]


CHAR_DECL = """<encodingDesc><charDecl>
  <glyph xml:id="us"><mapping type="standard">us</mapping></glyph>
  <glyph xml:id="s"><mapping type="PUA">U+F128</mapping></glyph>
  <glyph xml:id="d"><mapping type="diplomatic">d</mapping></glyph>
  <glyph xml:id="k"><mapping type="Unicode">U+10FFF0</mapping><mapping>k</mapping></glyph>
  <char><mapping type="PUA">&#xEEE0;</mapping><mapping type="standardized">e</mapping></char>
</charDecl></encodingDesc>"""


@pytest.mark.parametrize("level", ["facsimile", "diplomatic"])
@pytest.mark.parametrize(
    ("written", "word", "not_word"),
    [
        ("cui<g ref='#us'/>", "cuius", "cui"),
        ("cui<g ref='#us'>&#xF1A6;</g>", "cuius", "cuiꝯ"),
        ("han<g ref='#s'/>", "hans", "han"),
        ("han<g ref='#d'/>", "hand", "han"),
        ("han<g ref='#k'/>", "hank", "han"),
        ("han&#x10FFF0;", "hank", "han"),
        ("han<g type='long'>ſ</g>", "hans", "han"),
        ("h&#xEEE0;n", "hen", "han"),  # in MUFI it is an a
        ("han<g ref='#EOLhyphen'/>del", "handel", "han"),
    ],
)
def test_the_editions_own_mapping_wins(tmp_path, level, written, word, not_word):
    path = write(tmp_path / "a.xml", tei(f"<p>{written}{' verba' * 30}</p>", CHAR_DECL))
    result, other = (tt.look_up(path, form, level=level) for form in (word, not_word))
    assert (len(result.passages), other.passages, result.warnings) == (1, [], [])


def test_results_keep_the_editions_own_mapping(tmp_path):
    edition = writable_copy(EXAMPLE, tmp_path / "edition")
    for name, written in (("001", "han&#x10FFF0;"), ("020", "hank")):
        replace_in(edition / f"{name}.xml", "<lb/>", f"<lb/>zz {written} yy ")
    replace_in(edition / "001.xml", "</fileDesc>", f"</fileDesc>{CHAR_DECL}")
    results = tt.analyse(edition, tmp_path / "results", clusters=2)
    assert len(tt.look_up(results, "hank").passages) == 2
    explanation = tt.explain(results, "001", beside="020.xml")
    assert any("zz han\U0010fff0 yy" in formula.form for formula in explanation.formulas)
    assert any(row.shared and "zz hank yy" in row.other for row in explanation.beside.rows)


def test_signs_without_letters_are_named(tmp_path):
    path = write(tmp_path / "a.xml", tei(f"<p>han<g type='leaf'/> &#xE000;{' verba' * 30}</p>"))
    result = tt.look_up(path, "han")
    assert result.passages == []
    assert "2 signs are not known: private-use U+E000, ⟨leaf⟩." in result.warnings[0]
    assert len(tt.look_up(path, "han⟨leaf⟩").passages) == 1


def test_every_private_use_entity_of_menota_is_known():
    table = corpus("odd/support/menota-entities.txt").read_text(encoding="utf-8")
    signs = {chr(int(code, 16)) for code in re.findall(r"&#x([EF][0-9A-F]{3});", table, re.I)}
    assert len(signs) > 700
    assert concordance_of(sorted(signs)).unknown_signs() == ["\ue8a3"]  # "autem" has no letter


def test_st_clara_counts_alike_at_the_facsimile_and_the_diplomatic_level():
    def holders(level):
        documents = tt.read(corpus("st-clara"), level=level).documents
        texts = Concordance([DatedText(d.id, d.text, d.span) for d in documents])
        forms = ("anno", "hans", "han", "in cui* rei test*")
        return [{p.id for p in look_up(texts, form, False).passages if p.years} for form in forms]

    facsimile, diplomatic = holders("facsimile"), holders("diplomatic")
    anno, hans, han, _ = map(len, facsimile)
    assert anno >= 210
    assert hans >= 40
    assert han <= 30
    # Abbreviated words are missed, but next to nothing is found that the editors do not read.
    for written, expanded in zip(facsimile, diplomatic, strict=True):
        assert len(written - expanded) <= 2
        assert len(written & expanded) >= 2 / 3 * len(expanded) > 0


@pytest.mark.parametrize("texts", [[], [""], ["..."]])
def test_texts_without_words_have_nothing(texts):
    assert look_up(concordance_of(texts), "a b", False).passages == []
    assert formulas(concordance_of(texts), "a b c d") == []


def test_formulas_come_rarest_first_and_whole():
    common, rare = "in cuius rei testimonium", "sub pena decem marcarum argenti"
    texts = [f"x {common} y"] * 6 + [f"{rare.upper()} z", "sub pena decem"]
    shared = formulas(concordance_of(texts), f"Jn cuıus, reı teﬅimonium q {rare}")
    assert [formula for formula, _ in shared] == [
        Attested(rare, 1, (1306, 1306)),
        Attested("sub pena decem", 2, (1306, 1307)),
        Attested("Jn cuıus reı teﬅimonium", 6, (1300, 1305)),
    ]


@given(st.lists(SENTENCES, max_size=6), SENTENCES)
def test_a_formula_is_in_just_the_texts_that_are_cited(texts, sample):
    shared = formulas(concordance_of(texts), sample)
    for formula, passages in shared:
        wording = plain_words(formula.form)
        assert wording in plain_words(sample)
        holders = [str(n) for n, text in enumerate(texts) if wording in plain_words(text)]
        assert ([p.id for p in passages], formula.texts) == (holders, len(holders))
    assert [f.texts for f, _ in shared] == sorted(f.texts for f, _ in shared)
    words = plain_words(sample).split()
    triples = [f" {' '.join(words[n : n + 3])} " for n in range(len(words) - 2)]
    assert bool(shared) == any(three in plain_words(text) for three in triples for text in texts)


@given(SENTENCES, SENTENCES)
def test_an_alignment_holds_both_texts_whole(added, other):
    rows = aligned(added, other)
    assert ("".join(row.own for row in rows), "".join(row.other for row in rows)) == (added, other)
    assert all(plain_words(row.own) == plain_words(row.other) for row in rows if row.shared)


def test_shared_passages_are_aligned_across_letter_forms():
    rows = aligned(
        "Nos Petrus ſalutem in domino. Datum anno", "salutem IN domino ; et datum anno x"
    )
    assert [(row.own, row.other) for row in rows if row.shared] == [
        ("ſalutem in domino", "salutem IN domino"),
        ("Datum anno", "datum anno"),
    ]


def trends_of(years, extra, seed=0):
    """Each text has 150 of 600 words, at random, and then its `extra`."""
    random = np.random.default_rng(seed)
    words = ["".join(letters) for letters in random.choice(list("abcdefgh"), (600, 6))]
    texts = [" ".join([*random.choice(words, 150), *added]) for added in extra]
    rows = np.arange(len(texts))
    return trends(Forms(list(map(str, rows)), texts), "und", rows, np.array(years, float), seed)


def test_a_single_change_is_found_among_hundreds_of_forms():
    changing = trends_of(range(1300, 1360), [["abba"] * (n >= 30) for n in range(60)])
    assert changing.tested > 500
    assert [(t.form, t.rho > 0) for t in changing.trends] == [("abba", True)]


def test_chance_seldom_gives_a_trend():
    years = [1300] * 20 + list(range(1301, 1321))  # ties, which a normal approximation would miss
    false = [trends_of(years, [[]] * 40, seed).significant > 0 for seed in range(20)]
    assert binomtest(sum(false), len(false), 0.05, "greater").pvalue > 0.01


def test_a_thin_period_does_not_turn_a_curve():
    years = [1100, *range(1300, 1379), 1550]
    changing = trends_of(years, [["abba"] * n for n in (40, *(n // 10 for n in range(79)), 0)])
    (rising,) = (t for t in changing.trends if t.form == "abba")
    assert rising.rho > 0
    assert rising.rates[-1] > rising.rates[0]
    assert {sum(a <= year <= b for year in years) for a, b in changing.periods} <= {10, 11}
    assert all(np.sign(t.rates[-1] - t.rates[0]) == np.sign(t.rho) for t in changing.trends)
