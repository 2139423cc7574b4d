import numpy as np
import pytest
from evidence import changes, places
from hypothesis import given
from hypothesis import strategies as st
from support import EXAMPLE

import tei_temporal as tt
from tei_temporal.corpus.words import WORD, Words
from tei_temporal.dating.named_forms import Attestations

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


def test_counts_and_years_are_those_of_the_other_dated_texts(dater):
    known = list(zip([*TEXTS, f"{TEXTS[0]} amen"], [*DATES, DATES[0]], strict=True))
    texts = [*TEXTS[:4], next(d.text for d in DOCUMENTS if not d.has_date)]
    for text, estimate in zip(texts, dater.estimate(texts), strict=True):
        first, last = estimate.intervals["80"]
        others = [(other, span) for other, span in known if not other.startswith(text)]

        def within(spans, first=first, last=last):
            return sum(first - 0.5 <= sum(span) / 2 < last + 0.5 for span in spans)

        forms = estimate.forms
        assert (forms.texts, forms.within) == (len(others), within(span for _, span in others))
        assert forms.supporting or forms.opposing
        for named in forms.supporting + forms.opposing:
            spans = [span for other, span in others if places(other, named.form)]
            assert places(text, named.form)
            assert (named.texts, named.within) == (len(spans), within(spans))
            assert named.earlier == sum(sum(span) / 2 < first - 0.5 for span in spans)
            assert named.years == (np.min(spans), np.max(spans))
            is_denser = named.within / named.texts > forms.within / forms.texts
            assert is_denser == (named in forms.supporting)


def evidence_of(text, holders, sets=None, interval=(1300, 1309)):
    """Among 100 texts, one a year from 1300. Every character pulls later."""
    texts = [
        " ".join(w for w, holding in holders.items() if n in holding) + f" x{n}" for n in range(100)
    ]
    spans = np.repeat(1300.0 + np.arange(100), 2).reshape(-1, 2)
    known = Attestations.of(texts, spans, np.arange(100) if sets is None else sets)
    intervals = np.array([interval])
    return known.evidence([text], [np.full(len(text), 0.1)], intervals, np.array([-1]))[0]


def test_a_form_that_mostly_lies_elsewhere_is_weak():
    """Such as a word of the language that the few earliest texts are in."""
    texts = [("kai " if n < 8 or n % 25 == 0 else "") + f"x{n}" for n in range(1000)]
    spans = np.repeat(np.arange(1000.0), 2).reshape(-1, 2)
    known = Attestations.of(texts, spans, np.arange(1000))
    (evidence,) = known.evidence(["kai"], [np.ones(3)], np.array([[0, 9]]), np.array([-1]))
    assert [(f.within, f.texts, f.strength) for f in evidence.supporting] == [(8, 47, "weak")]


def test_strength_follows_the_number_and_the_years_of_the_witnesses():
    holders = {"pair": [1, 2], "many": range(9), "three": [3, 4, 5], "always": range(100)}
    holders |= {"late": range(40, 100), "once": [6], "split": [7, 70]}
    evidence = evidence_of(" q ".join(holders), holders)
    assert [(f.form, f.strength, f.texts, f.years) for f in evidence.supporting] == [
        ("many", "strong", 9, (1300, 1308)),
        ("three", "moderate", 3, (1303, 1305)),
        ("pair", "weak", 2, (1301, 1302)),
    ]
    assert [(f.form, f.strength, f.within) for f in evidence.opposing] == [("late", "moderate", 0)]


def test_a_form_speaks_against_only_from_the_side_to_which_it_pulls():
    holders = {"late": range(70, 100), "early": range(30), "around": [*range(40), *range(60, 100)]}
    evidence = evidence_of(" q ".join(holders), holders, interval=(1345, 1355))
    assert [(f.form, f.strength, f.years) for f in evidence.opposing] == [
        ("late", "strong", (1370, 1399))
    ]


def test_no_form_speaks_for_an_interval_that_holds_nearly_all_texts():
    assert not evidence_of("common", {"common": range(20, 80)}, interval=(1301, 1399)).supporting


def test_near_duplicates_are_one_witness():
    sets = np.where(np.arange(100) < 8, 0, np.arange(100))
    evidence = evidence_of("many q copied", {"many": range(9), "copied": range(8)}, sets)
    assert [(f.form, f.strength, f.texts) for f in evidence.supporting] == [("many", "weak", 9)]


def test_a_text_gets_the_same_forms_in_any_company(dater):
    assert [dater.estimate([text])[0].forms for text in TEXTS[:3]] == [
        estimate.forms for estimate in dater.estimate(TEXTS[5::-1])[:2:-1]
    ]


def test_a_text_without_words_has_no_forms(dater):
    forms = dater.estimate(["... ;"])[0].forms
    assert forms.supporting == forms.opposing == []


def test_taking_out_the_evidence_moves_the_estimate_more_than_random_words_do():
    dater = tt.Dater().fit(TEXTS[::2], DATES[::2])
    forms = changes(dater, TEXTS[1::2], "forms for")
    assert np.abs(forms["named"][:, 0]).mean() > 1.5 * np.abs(forms["random"][:, 0]).mean()
    assert forms["named"][:, 1].mean() < min(forms["random"][:, 1].mean(), 0)
    stretches = changes(dater, TEXTS[1::2], "later stretches")
    assert np.abs(stretches["named"][:, 0]).mean() > 2 * np.abs(stretches["random"][:, 0]).mean()
    assert (stretches["named"][:, 0] < 0).mean() > 0.9
