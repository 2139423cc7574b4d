"""Is the evidence faithful? Take it out, date the text again, and compare with other words."""

import random
import sys
from collections.abc import Callable
from functools import partial

import numpy as np
from measure import CORPORA, EDITIONS, TABLES

import tei_temporal as tt
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.words import WORD
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.model import Model
from tei_temporal.settings import Settings

Spans = list[tuple[int, int]]

# The constants were chosen on the last three.
TRIED = {
    "st-clara facsimile": EDITIONS["st-clara facsimile"],
    "st-clara diplomatic": EDITIONS["st-clara diplomatic"],
    "edh diplomatic": EDITIONS["edh diplomatic"],
    "darwin": (CORPORA / "darwin", {}),
    "koenigsfelden facsimile": EDITIONS["koenigsfelden facsimile"],
    "schnitzler": (CORPORA / "schnitzler", {}),
    "norvegicum": (TABLES / "norvegicum.csv.gz", {}),
}
MOST_TEXTS = 2400
DRAWS = 4  # of other words, for each text


def places(text: str, form: str) -> Spans:
    words, wanted = list(WORD.finditer(text)), WORD.findall(form)
    return [
        (words[n].start(), words[n + len(wanted) - 1].end())
        for n in range(len(words))
        if words[n][0] == wanted[0] and [w[0] for w in words[n : n + len(wanted)]] == wanted
    ]


def of_forms(kind: str, side: str, text: str, estimate: tt.TextEstimate) -> list[Spans]:
    forms = [f for f in getattr(estimate.forms, kind) if f.limit.side == side]
    return [places(text, named.form) for named in forms]


def of_stretches(way: int, _: str, estimate: tt.TextEstimate) -> list[Spans]:
    return [[(s.start, s.end)] for s in estimate.evidence if way * s.years > 0]


# Each kind of evidence, and the way that the estimate should move without it.
KINDS: dict[str, tuple[Callable[[str, tt.TextEstimate], list[Spans]], int]] = {
    "why not earlier": (partial(of_forms, "supporting", "not-before"), -1),
    "why not later": (partial(of_forms, "supporting", "not-after"), 1),
    "against, for later years": (partial(of_forms, "opposing", "not-before"), -1),
    "against, for earlier years": (partial(of_forms, "opposing", "not-after"), 1),
    "later stretches": (partial(of_stretches, 1), -1),
    "earlier stretches": (partial(of_stretches, -1), 1),
}


def at_random(text: str, spans: Spans, chance: random.Random) -> Spans:
    """Other whole words with at least as many characters in each place, and no overlaps."""
    words, drawn = [word.span() for word in WORD.finditer(text)], list(spans)
    for start, end in spans:
        for first in chance.sample(range(len(words)), len(words)):
            low = words[first][0]
            high = next((stop for _, stop in words[first:] if stop - low >= end - start), None)
            if high and all(high <= other[0] or low >= other[1] for other in drawn):
                drawn.append((low, high))
                break
    return drawn[len(spans) :]


def without(text: str, spans: Spans) -> str:
    gone = {n for start, end in spans for n in range(start, end)}
    return " ".join("".join(c for n, c in enumerate(text) if n not in gone).split()) or "."


def mean_years(estimates: list[tt.TextEstimate]) -> np.ndarray:
    """The median moves in whole years, which is too coarse."""
    return np.array(
        [
            d.start + d.step * np.average(np.arange(len(d.permille)) + 0.5, weights=d.permille)
            for d in (estimate.density for estimate in estimates)
        ]
    )


def moves(dater: tt.Dater, texts: list[str], estimates: list, kind: str) -> dict[str, np.ndarray]:
    """By how many years the texts that have such evidence move the way that they should: without
    all of it, without as much other text, and without each piece of it alone."""
    chance, (choose, way) = random.Random(0), KINDS[kind]
    cases = [(text, e, choose(text, e)) for text, e in zip(texts, estimates, strict=True)]
    whole = [
        (text, e, [s for piece in pieces for s in piece]) for text, e, pieces in cases if pieces
    ]
    trials = {
        "named": whole,
        "other": [(text, e, at_random(text, spans, chance)) for text, e, spans in whole * DRAWS],
        "each": [(text, e, piece) for text, e, pieces in cases for piece in pieces],
    }
    moved = {}
    for name, trial in trials.items() if whole else ():
        after = dater.estimate([without(text, spans) for text, _, spans in trial], explain=False)
        moved[name] = way * (mean_years(after) - mean_years([e for _, e, _ in trial]))
    return moved


def fitted(edition: str) -> tuple[tt.Dater, list[str], np.ndarray]:
    """With writers and without clauses, as `train` has it; and the texts and years left out.

    A cut text may no longer be known as a training text, so the tested ones do not train.
    """
    path, options = TRIED[edition]
    dated = [d for d in tt.read(path, **options).documents if d.may_train]
    dated = dated[:: -(-len(dated) // MOST_TEXTS)]
    tested, training = dated[::3], [d for n, d in enumerate(dated) if n % 3]
    dater = tt.Dater()
    dater.model_ = Model.fit(Collection.of(training, None), Settings(), Runtime.split({})[0])[0]
    return dater, [d.wording_in(d.text) for d in tested], np.array([d.span for d in tested])


def report(edition: str, dater: tt.Dater, texts: list[str], spans: np.ndarray) -> None:
    estimates = dater.estimate(texts)
    named = np.mean([bool(e.forms.supporting) for e in estimates])
    print(f"{edition}: {len(texts)} texts, of which {named:.0%} have a form that sets a limit")
    for kind, (choose, way) in KINDS.items():
        if moved := moves(dater, texts, estimates, kind):
            ours, other = (np.abs(moved[name]).mean() for name in ("named", "other"))
            sides = [
                way * (e.year - span.mean()) > 0
                for text, e, span in zip(texts, estimates, spans, strict=True)
                if choose(text, e)
            ]
            print(
                f"  {kind}: {len(sides)} texts move by {ours:.1f} years, {ours / other:.1f} times "
                f"as far as for other words; the right way {(moved['named'] > 0).mean():.0%}, and "
                f"for single pieces {(moved['each'] > 0).mean():.0%}"
                + f"; the editor's date is on that side for {sum(sides)}"
                * ("against" in kind)
            )


if __name__ == "__main__":
    for name in sys.argv[1:] or TRIED:
        report(name, *fitted(name))
