"""Is the evidence faithful? Take it out, date the text again, and compare with chance."""

import random
from collections.abc import Callable

import numpy as np
from measure import EDITIONS

import tei_temporal as tt
from tei_temporal.corpus.words import WORD

Spans = list[tuple[int, int]]


def places(text: str, form: str) -> Spans:
    words, wanted = list(WORD.finditer(text)), WORD.findall(form)
    return [
        (words[n].start(), words[n + len(wanted) - 1].end())
        for n in range(len(words))
        if words[n][0] == wanted[0] and [w[0] for w in words[n : n + len(wanted)]] == wanted
    ]


def of_forms(text: str, forms: list) -> Spans:
    return [span for named in forms for span in places(text, named.form)]


CHOICES: dict[str, Callable[[str, tt.TextEstimate], Spans]] = {
    "forms for": lambda text, e: of_forms(text, e.forms.supporting),
    "forms against": lambda text, e: of_forms(text, e.forms.opposing),
    "earlier stretches": lambda _, e: [(s.start, s.end) for s in e.evidence if s.years < 0],
    "later stretches": lambda _, e: [(s.start, s.end) for s in e.evidence if s.years > 0],
}


def at_random(text: str, spans: Spans, chance: random.Random) -> Spans:
    """Other whole words with at least as many characters in each place, and no overlaps."""
    words, drawn = [word.span() for word in WORD.finditer(text)], []
    for start, end in spans:
        for first in chance.sample(range(len(words)), len(words)):
            low = words[first][0]
            high = next((stop for _, stop in words[first:] if stop - low >= end - start), None)
            if high and all(high <= other[0] or low >= other[1] for other in drawn):
                drawn.append((low, high))
                break
    return drawn


def without(text: str, spans: Spans) -> str:
    gone = {n for start, end in spans for n in range(start, end)}
    return " ".join("".join(c for n, c in enumerate(text) if n not in gone).split()) or "."


def mean_and_inside(estimate: tt.TextEstimate, first: int, last: int) -> np.ndarray:
    """The mean year, and the probability of the years from `first` to `last`."""
    density = estimate.density
    mass = np.repeat(density.permille, density.step) / (1000 * density.step)
    years = density.start + np.arange(len(mass))
    return np.array([mass @ years, mass[(years >= first) & (years <= last)].sum()])


def changes(dater: tt.Dater, texts: list[str], name: str) -> dict[str, np.ndarray]:
    """For each text that has such evidence: the change in its mean year, and in the probability
    of its 80 % interval, once without the evidence and once without random words."""
    chance = random.Random(0)
    cases = [
        (text, estimate, spans)
        for text, estimate in zip(texts, dater.estimate(texts), strict=True)
        if (spans := CHOICES[name](text, estimate))
    ]
    cut = {
        "named": [without(text, spans) for text, _, spans in cases],
        "random": [without(text, at_random(text, spans, chance)) for text, _, spans in cases],
    }
    return {
        kind: np.array(
            [
                mean_and_inside(new, *old.intervals["80"])
                - mean_and_inside(old, *old.intervals["80"])
                for (_, old, _), new in zip(
                    cases, dater.estimate(shortened, explain=False), strict=True
                )
            ]
        )
        for kind, shortened in cut.items()
    }


if __name__ == "__main__":
    for edition in ("st-clara facsimile", "edh diplomatic"):
        path, options = EDITIONS[edition]
        dated = [d for d in tt.read(path, **options).documents if d.may_train]
        # A cut text may no longer be known as a training text, so the tested ones do not train.
        tested, training = dated[::3], [d for n, d in enumerate(dated) if n % 3]
        dater = tt.Dater().fit([d.text for d in training], [d.date for d in training])
        for name in CHOICES:
            for kind, moves in changes(dater, [d.text for d in tested], name).items():
                print(
                    f"{edition}, {name}, {kind}: {len(moves)} texts move by "
                    f"{np.abs(moves[:, 0]).mean():.1f} years, {(moves[:, 0] > 0).mean():.0%} "
                    f"later; the interval's probability by {100 * moves[:, 1].mean():+.1f} points"
                )
