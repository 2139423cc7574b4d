"""The texts that a model, an analysis or an edition has to show as evidence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tei_temporal.commands.edition_model import EditionModel
from tei_temporal.commands.models import described
from tei_temporal.corpus.documents import Document, Level
from tei_temporal.dating.features import FeatureSpace
from tei_temporal.dating.learnt import Learnt
from tei_temporal.dating.pool import Pool
from tei_temporal.dating.slips import slips
from tei_temporal.numeric.arrays import Array
from tei_temporal.results import DocumentResult
from tei_temporal.results.evidence import NO_GROUP, Reference, Witness


class StoredCollection(NamedTuple):
    """A collection that a model has learnt from."""

    name: str  # empty for the analysed edition itself
    source: str  # as the ids of its parallels begin; empty for the model's own collection
    with_texts: bool


def stored_collections(pool: Pool) -> list[StoredCollection]:
    """The model's own first, then those that it learnt from, and those that they did."""
    return list(dict.fromkeys(entry for learnt in pool.models for entry in _stored(learnt, "")))


def of_documents(
    documents: Sequence[Document | DocumentResult], texts: Sequence[str]
) -> list[Witness]:
    """All of them. As for the model, the date of a copy or a slip does not count."""
    dated = [n for n, d in enumerate(documents) if d.span]
    spans = np.array([documents[n].span for n in dated])
    slipped = {dated[n] for n in np.flatnonzero(slips(spans))} if dated else set()
    return [
        Witness(d.id, text, None if n in slipped else d.span)
        for n, (d, text) in enumerate(zip(documents, texts, strict=True))
    ]


def of_model(learnt: Learnt) -> list[Witness]:
    """Those that it learnt from; none if it was trained without its texts."""
    return _dated(learnt.space, learnt.trained_spans)


def reference(
    model: EditionModel,
    documents: Sequence[DocumentResult],
    texts: Sequence[str],
    levels: Sequence[Level],
) -> Reference:
    """At the level of most of the documents, which were read at `levels`."""
    space, spans, lent, same = model.space, model.spans, [], [True] * len(documents)
    if pool := model.learnt:
        first = [d.levels[0] if d.levels else None for d in documents]
        at = {level: pool.at([level] if level else levels) or pool.main for level in set(first)}
        learnt = at[Counter(first).most_common(1)[0][0]]
        same = [at[level] is learnt for level in first]
        space, spans, lent = learnt.space, learnt.trained_spans, list(_lent(learnt))
    groups = np.full(len(texts), NO_GROUP)
    if space.twins.texts:
        twins = space.twins.nearest(texts)
        groups = np.where(twins < 0, NO_GROUP, space.twins.sets[twins])
    own = [group if alike else None for group, alike in zip(groups.tolist(), same, strict=True)]
    return Reference(_dated(space, spans), lent, own)


def _stored(learnt: Learnt, source: str) -> Iterator[StoredCollection]:
    yield StoredCollection(described(learnt, source).name, source, bool(learnt.space.twins.texts))
    for name, lender in learnt.lenders.items():
        yield from _stored(lender, name)


def _lent(learnt: Learnt) -> Iterator[Witness]:
    """By the ids that they have as parallels."""
    for name, lender in learnt.lenders.items():
        for witness in of_model(lender):
            yield witness._replace(id=f"{name}: {witness.id}", group=NO_GROUP)


def _dated(space: FeatureSpace, spans: Array) -> list[Witness]:
    texts, groups = space.twins.texts, space.twins.sets.tolist()
    rows = np.flatnonzero(~np.isnan(spans[:, 0])).tolist() if texts else []
    return [
        Witness(space.ids[n], texts[n], (first, last), groups[n])
        for n, (first, last) in zip(rows, spans[rows].astype(int).tolist(), strict=True)
    ]
