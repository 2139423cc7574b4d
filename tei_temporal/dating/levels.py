"""Levels of transcription: which get a model, which model reads a text, and their mean."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from tei_temporal.corpus.documents import Level, Transcription
from tei_temporal.corpus.levels import distinct_levels, levels_label
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.scoring import FOLDS
from tei_temporal.dating.training import TooFewDates, check_enough, without
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, random_keys
from tei_temporal.numeric.years import Distributions
from tei_temporal.phrases import count

NO_FOLD = FOLDS  # of the texts that neither train nor have a near-duplicate that does
# Above so many dated texts each fold costs much, and a fifth of the texts is little missed.
_MANY, _FEWER_FOLDS = 500, 5
_MOST_CELLS = 320


@dataclass(frozen=True)
class Levels:
    """For each model: its level, then any that were identical to it in the training texts.

    The main level's model comes first. One that was fitted on plain strings may name no level,
    and then reads any.
    """

    by_model: list[list[Level]]

    @classmethod
    def one(cls, level: Level | None) -> "Levels":
        """Of a single model."""
        return cls([[level] if level else []])

    @property
    def names(self) -> list[Level]:
        """Each model's own level."""
        return [levels[0] for levels in self.by_model if levels]

    @property
    def missed(self) -> str:
        """What is said, after its name, of a document that no model reads."""
        return f"has no text at the model's {' or '.join(self.names)} level"

    def chosen(self, text: Transcription) -> dict[int, tuple[Level | None, str]]:
        """By model, the level and the string that it reads. A plain string is the main level."""
        if isinstance(text, str):
            return {0: (None, text)}
        chosen: dict[int, tuple[Level | None, str]] = {}
        for number, levels in enumerate(self.by_model):
            if level := next((level for level in levels or text if level in text), None):
                chosen[number] = level, text[level]
        return chosen

    def strings(self, texts: Sequence[Transcription]) -> dict[int, list[str]]:
        """By model, the strings that it reads, if there are any."""
        strings: dict[int, list[str]] = {}
        for text in texts:
            for number, (_, string) in self.chosen(text).items():
                strings.setdefault(number, []).append(string)
        return dict(sorted(strings.items()))

    def read(self, texts: Sequence[Transcription]) -> Array:
        """Text × model: whether the model reads the text."""
        read = np.zeros((len(texts), len(self.by_model)), dtype=bool)
        for n, text in enumerate(texts):
            read[n, list(self.chosen(text))] = True
        return read


@dataclass(frozen=True)
class LevelPart:
    """The texts of a collection that have one level."""

    levels: list[Level]  # as in `Levels`
    rows: Array  # in the whole collection
    collection: Collection
    folds: Array


def parts_of(whole: Collection, seed: int) -> tuple[list[LevelPart], list[Notice]]:
    """For each level with enough dates, the commonest first. Raises if there is none."""
    mappings = [text for text in whole.texts if not isinstance(text, str)]
    levels = Levels(distinct_levels(mappings) or [[]])
    read = levels.read(whole.texts)
    rows = [np.flatnonzero(column) for column in read.T]
    collections = list(map(whole.part, rows, levels.strings(whole.texts).values()))
    folds = _folds(whole, _join_twins(collections, rows, len(read)), seed)
    parts, notices, refusals = [], [], []
    for names, some, collection in zip(levels.by_model, rows, collections, strict=True):
        try:
            check_enough(without(collection.spans), collection.twins.sets, folds[some])
        except TooFewDates as refusal:
            refusals.append(refusal)
            notices += [_left_out(name, collection) for name in names[:1]]
        else:
            parts.append(LevelPart(names, some, collection, folds[some]))
            notices += [_identical(names)] if names[1:] else []
    if not parts:
        raise refusals[0]
    return parts, notices


def averaged(parts: Sequence[Distributions], weights: Array) -> Distributions:
    """p(year) = Σ wᵢ pᵢ(year) / Σ wᵢ, on a grid that covers all of theirs.

    The levels transcribe one text, so a product would count its evidence twice. `weights` has a
    row for each part: one number, or one for each text.
    """
    if len(parts) == 1:
        return parts[0]
    first, last = min(p.edges[0] for p in parts), max(p.edges[-1] for p in parts)
    finest = min(round(p.edges[1] - p.edges[0]) for p in parts)
    step = max(finest, int(np.ceil((last - first) / _MOST_CELLS)))
    edges = np.arange((first + 0.5) // step, np.ceil((last + 0.5) / step) + 1) * step - 0.5
    years = np.broadcast_to(edges, (len(parts[0].cumulative), len(edges)))
    below = np.array([part.below(years) for part in parts])
    each = np.broadcast_to(weights.reshape(len(parts), -1, 1), below.shape)
    return Distributions(edges, np.average(below, 0, each))


def _join_twins(collections: Sequence[Collection], rows: Sequence[Array], size: int) -> Array:
    """Make near-duplicates at any level so at every one. Gives the first of each text's set."""
    texts = np.concatenate(rows)
    firsts = np.concatenate([some[c.twins.sets] for some, c in zip(rows, collections, strict=True)])
    links = sparse.coo_array((np.ones(len(texts)), (texts, firsts)), shape=(size, size))
    joined = sparse.csgraph.connected_components(links, directed=False)[1]
    for some, collection in zip(rows, collections, strict=True):
        collection.twins.sets[:] = _firsts(joined[some])
    return _firsts(joined)


def _firsts(labels: Array) -> Array:
    _, first, place = np.unique(labels, return_index=True, return_inverse=True)
    return np.asarray(first[place])


def _folds(collection: Collection, sets: Array, seed: int) -> Array:
    """A fold depends on a name alone, so no date can reach its own estimate."""
    number = _FEWER_FOLDS if collection.may_train.sum() > _MANY else FOLDS
    folds = random_keys((f"fold {collection.ids[n]}" for n in sets), seed) % number
    return np.where(np.isin(sets, sets[collection.may_train]), folds, NO_FOLD)


def _identical(levels: Sequence[Level]) -> Notice:
    message = f"One model serves {levels_label(levels)}, since their texts are identical."
    return Notice("levels-identical", message)


def _left_out(level: Level, collection: Collection) -> Notice:
    dated = count(int(collection.may_train.sum()), "dated document")
    return Notice(
        "level-left-out",
        f"The {level} level gets no model: with {dated}, it has too few different texts and "
        "dates to learn from.",
    )
