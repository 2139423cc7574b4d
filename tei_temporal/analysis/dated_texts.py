"""The texts that a model, an analysis or an edition has to show as evidence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tei_temporal.analysis.edition_model import described
from tei_temporal.corpus.documents import Document, Level, blanked
from tei_temporal.corpus.duplicates import Twins
from tei_temporal.dating.level_model import LevelModel
from tei_temporal.dating.model import Model
from tei_temporal.dating.training import without
from tei_temporal.numeric.years import secure_width
from tei_temporal.results import DocumentResult
from tei_temporal.results.evidence import NO_GROUP, DatedText, Reference


class StoredCollection(NamedTuple):
    """A collection that a model has learnt from."""

    name: str  # empty for the analysed edition itself
    source: str  # as the ids of its parallels begin; empty for the model's own collection
    with_texts: bool


def stored_collections(model: Model) -> list[StoredCollection]:
    """The model's own first, then those that it learnt from, and those that they did."""
    return list(dict.fromkeys(_stored(model, "")))


def of_documents(
    documents: Sequence[Document | DocumentResult], texts: Sequence[str]
) -> list[DatedText]:
    """All of them. As for the model, the date of a copy or a slip does not count."""
    spans = without(np.array([d.span or (np.nan, np.nan) for d in documents]).reshape(-1, 2))
    width = secure_width(spans)
    return [
        _dated(d.id, text, span, NO_GROUP, width)
        for d, text, span in zip(documents, texts, spans.tolist(), strict=True)
    ]


def of_model(model: LevelModel) -> list[DatedText]:
    """Those that it learnt from; none if it was trained without its texts."""
    corpus, spans = model.corpus, model.estimator.spans
    texts, groups = corpus.twins.texts, corpus.twins.sets.tolist()
    rows = np.flatnonzero(model.estimator.trains).tolist() if texts else []
    width = secure_width(spans)
    return [_dated(corpus.ids[n], corpus.whole_text(n), spans[n], groups[n], width) for n in rows]


def _dated(name: str, text: str, span: Sequence[float], group: int, width: int) -> DatedText:
    first, last = span
    years = None if np.isnan(first) else (int(first), int(last))
    return DatedText(name, text, years, group, bool(last - first >= width))


def reference(
    model: Model | None,
    documents: Sequence[DocumentResult],
    texts: Sequence[str],
    levels: Sequence[Level],
) -> Reference:
    """At the level of most of the documents, which were read at `levels`."""
    if model is None:
        return own_reference(documents, texts, texts)
    first = [d.levels[0] if d.levels else None for d in documents]
    at = {level: model.at([level] if level else levels) or model.main for level in set(first)}
    usual = at[Counter(first).most_common(1)[0][0]]
    wordings = [blanked(text, d.clauses) for d, text in zip(documents, texts, strict=True)]
    groups = _groups(usual.corpus.twins, wordings)
    alike = [
        group if at[level] is usual else None for group, level in zip(groups, first, strict=True)
    ]
    return Reference(of_model(usual), list(_lent(model, usual.levels)), alike)


def own_reference(
    documents: Sequence[DocumentResult], texts: Sequence[str], more: Sequence[str]
) -> Reference:
    """For the texts `more`, of an edition that has too few dates for a model."""
    twins = Twins.of(texts)
    witnesses = zip(of_documents(documents, texts), twins.sets.tolist(), strict=True)
    dated = [witness._replace(group=group) for witness, group in witnesses if witness.years]
    return Reference(dated, [], list(_groups(twins, more)))


def _groups(twins: Twins, texts: Sequence[str]) -> list[int]:
    rows = twins.nearest(texts) if twins.texts else np.full(len(texts), -1)
    return list(np.where(rows < 0, NO_GROUP, twins.sets[rows]).tolist())


def _stored(model: Model, source: str) -> Iterator[StoredCollection]:
    yield StoredCollection(
        described(model, source).name, source, bool(model.main.corpus.twins.texts)
    )
    for name, other_model in model.other_models.items():
        yield from _stored(other_model, name)


def _lent(model: Model, levels: Sequence[Level]) -> Iterator[DatedText]:
    """By the ids that they have as parallels."""
    for name, other_model in model.other_models.items():
        for witness in of_model(other_model.at(levels) or other_model.main):
            yield witness._replace(id=f"{name}: {witness.id}", group=NO_GROUP)
