import numpy as np
import pytest
from evidence import moves, places
from hypothesis import given
from hypothesis import strategies as st
from invent import write_edition
from support import EXAMPLE

import tei_temporal as tt
from tei_temporal.corpus.words import WORD, Words
from tei_temporal.dating.named_forms import Attestations
from tei_temporal.results import Beyond, Density, Estimate, Limit

DOCUMENTS = tt.read(EXAMPLE, cache=False).documents
DATED = [d for d in DOCUMENTS if d.may_train]
TEXTS = [d.text for d in DATED]
DATES = [(d.span[0] - n % 3, d.span[1] + n % 7) for n, d in enumerate(DATED)]


@pytest.fixture(scope="module")
def dater():
    """The last text is a near-duplicate of the first."""
    return tt.Dater().fit([*TEXTS, f"{TEXTS[0]} amen"], [*DATES, DATES[0]])


@given(st.text("ab ſ\u0305.[*\\^-天下か\U000f0001\U00020000", max_size=30))
def test_the_quick_words_are_those_of_the_pattern(text):
    parsed, words = Words.of(text), WORD.findall(text)
    assert [text[start:end] for start, end in zip(parsed.starts, parsed.ends, strict=True)] == words
    assert len(set(parsed.hashes)) == len(set(zip(words, parsed.hashes, strict=True)))
    assert len(set(parsed.hashes)) == len(set(words))


@pytest.fixture(scope="module", params=["not-before", "not-after"])
def side(request):
    return request.param


@pytest.fixture(scope="module")
def larger(tmp_path_factory, side):
    """A model, the texts and dates that it knows, and other texts. A limit needs many texts.

    Invented spellings come and never quite go, so for the other side time runs backwards.
    """
    write_edition(folder := tmp_path_factory.mktemp("larger"), 220, words=90)
    dated = [d for d in tt.read(folder).documents if d.may_train]
    known = [
        (d.text, (1250, 1550) if n % 9 == 4 else (d.span[0] - n % 3, d.span[1] + n % 7))
        for n, d in enumerate(dated[:160])
    ]
    if side == "not-after":
        known = [(text, (2800 - last, 2800 - first)) for text, (first, last) in known]
    known.append((f"{known[0][0]} amen", known[0][1]))
    return tt.Dater().fit(*zip(*known, strict=True)), known, [d.text for d in dated[160:]]


def test_counts_and_years_are_those_of_the_other_securely_dated_texts(larger, side):
    dater, known, new = larger
    texts = [known[0][0], *new[:15]]
    sides = set()
    for text, estimate in zip(texts, dater.estimate(texts), strict=True):
        forms = estimate.forms
        others = [
            (t, span) for t, span in known if not t.startswith(text) and span[1] < span[0] + 99
        ]
        assert (forms.texts, forms.width) == (len(others), 9)
        for named in forms.supporting:
            spans = [span for other, span in others if places(other, named.form)]
            first, last = named.years
            assert places(text, named.form)
            assert (named.texts, first, last) == (len(spans), np.min(spans), np.max(spans))
            assert first <= estimate.year <= last
            if named.limit.side == "not-before":
                outermost, lacking = min(spans), sum(end < first for _, (_, end) in others)
            else:
                outermost = max(spans, key=lambda span: span[::-1])
                lacking = sum(start > last for _, (start, _) in others)
            assert (named.limit.years, named.limit.lacking) == (outermost, lacking)
            assert (named.pull > 0) == (named.limit.side == "not-before")
            sides.add(named.limit.side)
    assert side in sides


NOBODY, APART = np.zeros(100, int), np.arange(100)


def evidence_of(holders, pulls, sets=APART, writers=NOBODY, own=-1, beyond=None):
    """Among 100 texts, one a year from 1300, for an estimate of 1350 (1345–1355)."""
    texts = [" q ".join(w for w, having in holders.items() if n in having) for n in range(100)]
    spans = np.repeat(1300.0 + np.arange(100), 2).reshape(-1, 2)
    words = [*holders, *(f"x{n}" for n in range(60))]
    pull = np.concatenate([[pulls.get(w, 0) / len(w)] * len(w) + [0] for w in words])
    estimate = Estimate(1350, {"80": (1345, 1355)}, Density(1345, 11, [1000]), beyond)
    known = Attestations.of(texts, spans, sets, writers)
    return known.evidence(" ".join(words) + " ", pull, estimate, own)


def names(forms):
    return [form.form for form in forms]


def test_a_form_is_named_for_the_limit_that_it_sets():
    holders = {"new": range(46, 100), "old": range(55), "ever": range(100), "rare": [48, 50, 52]}
    evidence = evidence_of(holders, {"new": 2, "old": -2, "ever": 2, "rare": 2})
    assert [(f.form, f.texts, f.limit) for f in evidence.supporting] == [
        ("new", 54, Limit("not-before", (1346, 1346), 46, 0)),
        ("old", 55, Limit("not-after", (1354, 1354), 45, 0)),
    ]
    assert evidence.opposing == []


@pytest.mark.parametrize(
    ("having", "pull"),
    [
        (range(46, 100), -2),  # the model takes it the other way
        (range(46, 100), 0.01),  # or makes nothing of it
        (range(10, 100), 2),  # its limit is far off
        (range(52, 100), 2),  # it begins after the estimate, but within the interval
        (range(30, 48), 2),  # it has ended before the estimate
    ],
)
def test_a_form_that_is_no_reason_is_not_named(having, pull):
    evidence = evidence_of({"form": having, "other": range(55)}, {"form": pull, "other": -2})
    assert names(evidence.supporting + evidence.opposing) == ["other"]


def test_a_form_is_against_the_estimate_only_from_past_its_interval_and_with_a_great_pull():
    holders = {"late": range(70, 100), "slight": range(70, 100), "early": range(30)}
    evidence = evidence_of(holders, {"late": 2, "slight": 0.9, "early": -2})
    assert [(f.form, f.years) for f in evidence.opposing] == [
        ("late", (1370, 1399)),
        ("early", (1300, 1329)),
    ]


def test_an_open_side_has_no_limit():
    holders = {"new": range(46, 100), "old": range(55), "late": range(70, 100)}
    evidence = evidence_of(holders, {"new": 2, "old": -2, "late": 2}, beyond=Beyond(0, 0.3))
    assert names(evidence.supporting + evidence.opposing) == ["new"]


def test_ten_letters_of_one_man_are_one_witness_unless_his_earlier_ones_lack_the_form():
    form, his = ({"form": range(46, 58)}, {"form": 2}), (APART >= 46) & (APART < 58)
    assert names(evidence_of(*form).supporting) == ["form"]
    assert not evidence_of(*form, writers=np.where(his, 7, APART + 10)).supporting
    assert not evidence_of(*form, sets=np.where(his, 46, APART)).supporting
    (named,) = evidence_of(*form, writers=np.where(APART < 58, 7, APART)).supporting
    assert named.limit.writers == 1


def test_a_texts_own_set_sets_no_limit():
    sets = np.where(np.isin(APART, [3, 4]), 3, APART)
    form = {"form": [3, 4, *range(46, 100)]}, {"form": 2}
    assert not evidence_of(*form, sets=sets).supporting
    (named,) = evidence_of(*form, sets=sets, own=3).supporting
    assert (named.texts, named.years, named.limit.lacking) == (54, (1346, 1399), 44)


def test_a_text_gets_the_same_forms_in_any_company(dater):
    assert [dater.estimate([text])[0].forms for text in TEXTS[:3]] == [
        estimate.forms for estimate in dater.estimate(TEXTS[5::-1])[:2:-1]
    ]


def test_a_text_without_words_has_no_forms(dater):
    forms = dater.estimate(["... ;"])[0].forms
    assert forms.supporting == forms.opposing == []


@pytest.mark.parametrize("of_forms", [True, False])
def test_taking_out_the_evidence_moves_the_estimate_more_than_other_words_do(
    larger, side, of_forms
):
    forms = "why not earlier" if side == "not-before" else "why not later"
    kind = forms if of_forms else "later stretches"
    dater, _, texts = larger
    moved = moves(dater, texts, dater.estimate(texts), kind)
    assert np.abs(moved["named"]).mean() > 2 * np.abs(moved["other"]).mean()
    assert (moved["named"] > 0).mean() > 0.9
