"""Fit the weights of `chronology/signs.py`, and print them.

They are learnt from one half of each collection, clean and with misread characters. `stated.py`
measures on the other half.
"""

import zlib
from collections import Counter

import numpy as np
import scipy
from measure import CORPORA
from msgspec.structs import replace
from trials import CLARA, KOENIGSFELDEN, SOURCES, corrupted, dated

import tei_temporal as tt
from tei_temporal.chronology.clauses import finder_for
from tei_temporal.settings import Settings

# The last three seldom state their year, and so teach what is no clause.
FITTED = (
    *(CLARA, "st-clara diplomatic", KOENIGSFELDEN, "koenigsfelden diplomatic", "norvegicum"),
    *("schnitzler with datelines", "darwin", "schnitzler edition", "edh diplomatic", "gasperi"),
)
_MOST = 1500  # documents of a collection
_PENALTY = 0.3


def half(name: str, fitted: bool) -> list:
    documents = dated(name) if name in SOURCES else tt.read(CORPORA / "schnitzler").documents
    return [d for d in documents if d.span and zlib.crc32(d.id.encode()) % 2 != fitted]


def misread(name: str, documents: list, rate: float) -> list:
    """In their marked-up dates too."""

    def dates(d) -> tuple:
        texts = [replace(d, text=date.text or "?") for date in d.marked_dates]
        return tuple(
            replace(date, text=wrong.text)
            for date, wrong in zip(d.marked_dates, corrupted(rate, name, texts), strict=True)
        )

    return [replace(d, marked_dates=dates(d)) for d in corrupted(rate, name, documents)]


def choices(documents: list) -> list[list[tuple[list[str], bool]]]:
    """For each document, its candidates' signs and whether each is right. One is "none"."""
    finder, rows = finder_for(Settings()), []
    for d in documents:
        candidates = [c for c in finder.candidates(d.text, d.marked_dates) if c.years]
        for slack in (0, 1):
            right = [
                any(d.span[0] - slack <= y <= d.span[1] + slack for y in c.years)
                for c in candidates
            ]
            if any(right):
                break
        if candidates and d.span[1] - d.span[0] < 5:
            rows.append(
                [([], not any(right)), *zip((c.signs for c in candidates), right, strict=True)]
            )
    return rows


def fitted(rows: list) -> dict[str, float]:
    """A conditional logit, in which any right candidate will do."""
    names = sorted(Counter(sign for row in rows for signs, _ in row for sign in signs))
    signs = np.array([[name in signs for name in names] for row in rows for signs, _ in row], float)
    right = np.array([is_right for row in rows for _, is_right in row])
    owner = np.repeat(np.arange(len(rows)), list(map(len, rows)))

    def loss(weights):
        odds = np.exp(signs @ weights)
        good, everything = np.bincount(owner, odds * right), np.bincount(owner, odds)
        slope = signs.T @ (odds / everything[owner] - odds * right / good[owner])
        return np.log(
            everything / good
        ).sum() + _PENALTY * weights @ weights / 2, slope + _PENALTY * weights

    best = scipy.optimize.minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return dict(zip(names, best.round(1).tolist(), strict=True))


if __name__ == "__main__":
    rows = []
    for name in FITTED:
        documents = half(name, True)[:_MOST]
        rows += choices(documents + misread(name, documents[: len(documents) // 2], 0.03))
    print(fitted(rows))
