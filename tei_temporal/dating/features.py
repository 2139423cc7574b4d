"""The known texts in two views, as written and in plain spelling, and any text's vectors in them.

No year enters a vector, so one `Corpus` serves every fold.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from msgspec import field
from scipy import sparse

from tei_temporal.compute.references import Perplexities, ReferenceModels, reference_order
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import BLANK
from tei_temporal.corpus.duplicates import Twins
from tei_temporal.corpus.fields import values_in
from tei_temporal.corpus.spelling import TYPOGRAPHIC, Spelling, plain_sign
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.ngrams import Nearest, NgramIndex
from tei_temporal.dating.ridge import Kernel
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, Sparse, Stored, chunks, random_keys
from tei_temporal.phrases import sign_name, some
from tei_temporal.results import Neighbour, OddSigns
from tei_temporal.settings import Settings

Rates = Mapping[str, tuple[float, float]]  # by sign, the least and the greatest that is usual

_MOST_SIGNS = 400  # the commonest; the others are too rare to have a usual rate
_USUAL = (1, 99)  # the percentiles between which a sign's rate is usual
_FEW = 0.002  # up to this rate a sign is a matter of one text, not of a convention
_NAMED, _ODD = 3.0, 4.5  # in standard deviations of a count
_MOST_NAMED = 8
_LEAST_TEXTS = 10  # of one transcriber
_HARDLY, _OFTEN, _MOSTLY = 0.02, 0.15, 0.75  # shares of a transcriber's texts that have a sign

PERPLEXITY = "perplexity"
# Every text is a reference, up to `_ALL_PAIRS`. Of more texts, far fewer serve as well.
_ALL_PAIRS, _REFERENCES = 1500, 300
_SMALLEST = 0.01  # eigenvalue; below it a new text's coordinate would be mostly noise

WRITTEN, PLAIN = "written", "plain"
SIZES = {WRITTEN: (1, 2, 3, 5), PLAIN: (2, 3, 5)}
PARALLELS = 5
_RATED = 1000  # texts that show the usual rates of signs

Vectors = dict[str, Sparse]  # by kernel, with a row for each text


# Single characters: those that tell the transcriber, and those that a text has at odd rates.


def usual_rates(texts: Sequence[str]) -> dict[str, tuple[float, float]]:
    """How often these texts have each sign, for each character of theirs."""
    counts = list(map(Counter, texts))
    signs = [sign for sign, _ in _holders(texts).most_common(_MOST_SIGNS)]
    times = np.array([[count.get(sign, 0) for sign in signs] for count in counts])
    rates = times / np.array([max(len(text), 1) for text in texts])[:, None]
    least, most = np.percentile(rates, _USUAL, axis=0).round(5).tolist()
    return dict(zip(signs, zip(least, most, strict=True), strict=True))


def odd_signs(text: str, rates: Rates) -> OddSigns | None:
    """The signs that the text has far more or far less often than is usual, if there are any."""
    counts = Counter(text)
    signs = sorted(counts.keys() | {sign for sign, (least, _) in rates.items() if least})
    least, most = np.array([rates.get(sign, (0, 0)) for sign in signs]).T
    times = np.array([counts[sign] for sign in signs])
    usual = times.clip(least * len(text), most.clip(_FEW) * len(text))
    # Twice the root of a Poisson count has a standard deviation of 1.
    excess = 2 * (np.sqrt(times + 0.375) - np.sqrt(usual + 0.375))
    order = np.argsort(-np.abs(excess), kind="stable")
    more, fewer = ([signs[n] for n in order if side * excess[n] > _NAMED] for side in (1, -1))
    return OddSigns(more[:_MOST_NAMED], fewer[:_MOST_NAMED]) if abs(excess).max() > _ODD else None


def transcribers_signs(texts: Sequence[str], groupings: Sequence[Sequence[str]]) -> str:
    """The letter forms, capitals, marks and stops that follow the transcriber or the source.

    Each grouping names one for every text. Groups differ in convention if some have a sign in
    most of their texts and all the others in hardly any. No year enters, so a sign that came into
    use exactly where one source ends is lost too: nothing could tell the two causes apart.
    """
    levelled: set[str] = set()
    for groups in map(_sizeable, groupings):
        holders = [_holders([texts[n] for n in rows]) for rows in groups if groups[1:]]
        shares = {
            sign: [count[sign] / len(rows) for count, rows in zip(holders, groups, strict=True)]
            for sign in set().union(*holders)
            if plain_sign(sign) != sign
        }
        differ = {
            s: each for s, each in shares.items() if min(each) <= _HARDLY < _OFTEN <= max(each)
        }
        if any(not any(_HARDLY < share < _MOSTLY for share in each) for each in differ.values()):
            levelled |= differ.keys()
    return "".join(sorted(levelled))


def _holders(texts: Sequence[str]) -> Counter[str]:
    """How many of the texts have each sign."""
    return Counter(sign for text in texts for sign in sorted(set(text)))


def _sizeable(names: Sequence[str]) -> list[Array]:
    """The rows of each group. The small groups together are one."""
    sizes = Counter(names)
    joined = np.array([name if sizes[name] >= _LEAST_TEXTS else "" for name in names], dtype=object)
    groups = [np.flatnonzero(joined == name) for name in dict.fromkeys(joined)]
    return [rows for rows in groups if len(rows) >= _LEAST_TEXTS]


# Perplexity as one more kernel, for `--estimator perplexity`.


class PerplexityKernel(Stored, frozen=True):
    """Coordinates whose products are the centred similarities to the references (Nyström).

    Negative eigenvalues are dropped, which makes perplexity a proper kernel.
    """

    models: ReferenceModels = field(name="references")
    projection: Array = field(name="projection")
    coordinates: Array = field(name="known coordinates")

    @classmethod
    def of(
        cls, texts: Sequence[str], collection: Collection, settings: Settings, runtime: Runtime
    ) -> "PerplexityKernel":
        """`texts` are the collection's, as they are to be compared."""
        keys = random_keys(collection.ids, settings.seed)
        order = reference_order(collection.language_keys, collection.may_train, keys)
        references = np.sort(order if len(texts) <= _ALL_PAIRS else order[:_REFERENCES])
        models, perplexities = ReferenceModels.fit(texts, references, settings, runtime)
        square = models.centred(perplexities[references])
        values, vectors = np.linalg.eigh((square + square.T) / 2)
        # The first column is empty, so that there is one even if all the texts are alike.
        projection = vectors[:, values > _SMALLEST] / np.sqrt(values[values > _SMALLEST])
        projection = np.pad(projection, ((0, 0), (1, 0)))
        return cls(models, projection, _coordinates(models, projection, perplexities))

    @property
    def variance(self) -> float:
        """The centring has seen to it."""
        return 1.0

    @property
    def frequency(self) -> Array:
        """Every text has every coordinate."""
        return np.full(self.coordinates.shape[1], len(self.coordinates))

    def vectors(self, texts: Sequence[str], known: Array, runtime: Runtime) -> Sparse:
        """`known` has the row of each text that is a known one, and else -1."""
        coordinates, new = self.coordinates[known], np.flatnonzero(known < 0)
        if len(new):
            perplexities = self.models.perplexities([texts[n] for n in new.tolist()], runtime)
            coordinates[new] = _coordinates(self.models, self.projection, perplexities)
        return sparse.csr_array(coordinates)

    def known_vectors(self, parts: Sequence[Array]) -> Iterator[Sparse]:
        """For each of these parts of the known texts."""
        return (sparse.csr_array(self.coordinates[rows]) for rows in parts)

    def primal(self, columns: Array, dual: Array) -> Array:
        """Xᵀ dual in these columns."""
        return np.asarray((self.coordinates.T @ dual)[columns])


def _coordinates(models: ReferenceModels, projection: Array, perplexities: Perplexities) -> Array:
    # In double precision until here, or a row's last bits would follow its batch.
    parts = (perplexities[rows] for rows in chunks(len(perplexities.forward), 1000))
    return np.vstack([(models.centred(part) @ projection).astype(np.float32) for part in parts])


# The views and their vectors.


class View(Stored, frozen=True):
    """One way of spelling texts, and the kernels that compare them in it."""

    rewritten: dict[str, str] = field(name="rewritten signs")
    plain: bool = field(name="plain spelling")
    ngrams: dict[str, NgramIndex] = field(name="n-grams")  # the longest last
    perplexity: PerplexityKernel | None = field(name="perplexity kernel", default=None)

    @cached_property
    def spelling(self) -> Spelling:
        """What a text goes through before it is compared."""
        return Spelling(self.rewritten, self.plain)

    @property
    def kernels(self) -> dict[str, Kernel]:
        """By name."""
        return {**self.ngrams, **({PERPLEXITY: self.perplexity} if self.perplexity else {})}

    @property
    def wording(self) -> str:
        """The name of the kernel by which neighbours are found."""
        return list(self.ngrams)[-1]

    @property
    def index(self) -> NgramIndex:
        """That kernel."""
        return self.ngrams[self.wording]

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """Of the n-grams."""
        spelt = list(map(self.spelling.of, texts))
        return {name: index.vectors(spelt) for name, index in self.ngrams.items()}


@dataclass(frozen=True)
class Features:
    """What the model sees of some texts. Each row depends on its own text alone."""

    vectors: dict[str, Vectors]  # by view
    lengths: Array  # in characters
    borrowed: Array  # text × collection × quantile: the year by other collections' models, or NaN

    def __getitem__(self, rows: Array) -> "Features":
        vectors = {v: {k: x[rows] for k, x in each.items()} for v, each in self.vectors.items()}
        return Features(vectors, self.lengths[rows], self.borrowed[rows])


class Corpus(Stored, frozen=True):
    """The known texts at one level, dated or not."""

    ids: list[str] = field(name="text ids")
    spans: Array = field(name="first and last years")  # NaN for a text that may not train
    lengths: Array = field(name="text lengths")
    twins: Twins = field(name="near-duplicates")
    views: dict[str, View] = field(name="spellings")
    sign_rates: dict[str, tuple[float, float]] = field(name="usual sign rates")  # as written
    # What was blanked out of each text, and where. It is only ever shown.
    clauses: list[list[tuple[int, str]]] = field(name="dating clauses", default_factory=list)
    fields: dict[str, Array] = field(name="header fields", default_factory=dict)
    shelf_marks: list[str] = field(name="shelf marks", default_factory=list)
    writers: Array | None = field(name="writers", default=None)  # as hashes, like the fields

    @classmethod
    def of(cls, collection: Collection, settings: Settings, runtime: Runtime) -> "Corpus":
        """Signs that follow the transcriber are plain in both views."""
        texts = collection.strings
        folded = list(map(Spelling(TYPOGRAPHIC, plain=False).of, texts))
        levelled = collection.levelled + transcribers_signs(folded, collection.transcribers)
        rewritten = {sign: plain_sign(sign) for sign in levelled}
        rewritten |= {
            sign: to.translate(str.maketrans(rewritten)) for sign, to in TYPOGRAPHIC.items()
        }
        written = list(map(Spelling(rewritten, plain=False).of, texts)) if levelled else folded
        spelt = {WRITTEN: written, PLAIN: list(map(Spelling(rewritten, plain=True).of, texts))}
        tasks = [(view, size) for view, sizes in SIZES.items() for size in sizes]
        indexed = runtime.mapper("Counting n-grams", may_travel=True)(
            lambda task: NgramIndex.of(*task), [(spelt[view], size) for view, size in tasks]
        )
        ngrams: dict[str, dict[str, NgramIndex]] = {view: {} for view in spelt}
        for (view, size), index in zip(tasks, indexed, strict=True):
            ngrams[view][f"{size}-grams"] = index
        perplexity = None
        if settings.estimator == "perplexity":
            perplexity = PerplexityKernel.of(written, collection, settings, runtime)
        rated = np.flatnonzero(collection.may_train)
        rated = rated[:: -(-len(rated) // _RATED) or 1]
        return cls(
            ids=collection.ids,
            spans=collection.spans,
            lengths=np.array(list(map(len, texts))),
            twins=collection.twins,
            views={
                WRITTEN: View(rewritten, False, ngrams[WRITTEN], perplexity),
                PLAIN: View(rewritten, True, ngrams[PLAIN]),
            },
            sign_rates=usual_rates([written[n] for n in rated]) if len(rated) else {},
            clauses=[
                [(m.start(), whole[m.start() : m.end()]) for m in re.finditer(f"{BLANK}+", text)]
                for text, whole in zip(texts, collection.whole().strings, strict=True)
            ],
            fields=keys_of(collection.fields),
            shelf_marks=[collection.shelf_marks.get(name, "") for name in collection.ids],
            writers=keys_of({"": [collection.writers.get(name, "") for name in collection.ids]})[
                ""
            ],
        )

    def whole_text(self, row: int) -> str:
        """With its dating clauses."""
        text = self.twins.texts[row]
        for start, clause in self.clauses[row] if self.clauses else ():
            text = text[:start] + clause + text[start + len(clause) :]
        return text

    @property
    def may_train(self) -> Array:
        """Whether each known text's date may be learnt from."""
        return np.asarray(~np.isnan(self.spans[:, 0]))

    @property
    def levelled(self) -> list[str]:
        """The signs that follow the transcriber or the source."""
        return [sign for sign in self.views[WRITTEN].rewritten if sign not in TYPOGRAPHIC]

    @property
    def notices(self) -> list[Notice]:
        """Which signs do not date a text, if there are any."""
        message = (
            "Some signs are used by one transcriber or source and not by another: "
            f"{some([sign_name(sign) for sign in self.levelled], 12)}. For dating they are read as "
            "their plain letters, or left out."
        )
        return [Notice("signs-levelled", message)] if self.levelled else []

    @cached_property
    def sample_weight(self) -> Array:
        """For each known text. A set of near-duplicates that may train counts as one text."""
        sets = self.twins.sets
        return np.asarray(1 / np.bincount(sets, self.may_train).clip(1)[sets])

    def features(self, texts: Sequence[str], borrowed: Array, runtime: Runtime | None) -> Features:
        """Without a `runtime`, the long work of a language model for each text is left undone."""
        vectors = {name: view.vectors(texts) for name, view in self.views.items()}
        for name, view in self.views.items():
            if view.perplexity and runtime:
                spelt, known = list(map(view.spelling.of, texts)), self.twins.identical(texts)
                vectors[name][PERPLEXITY] = view.perplexity.vectors(spelt, known, runtime)
        return Features(vectors, np.array(list(map(len, texts))), borrowed)

    def duplicates(self, texts: Sequence[str]) -> Array:
        """Each text's set of near-duplicates among the known ones; else -1."""
        twins = self.twins.nearest(texts)
        return np.where(twins < 0, -1, self.twins.sets[twins])

    def dated_twins(self, sets: Array, ids: Sequence[str | None]) -> list[str | None]:
        """For each text, a near-duplicate that may train, other than one of its own name."""
        dated: dict[int, list[str]] = {}
        for row in np.flatnonzero(self.may_train & np.isin(self.twins.sets, sets)):
            dated.setdefault(int(self.twins.sets[row]), []).append(self.ids[row])
        return [
            next((twin for twin in dated.get(number, ()) if not same_name(twin, name or "")), None)
            for number, name in zip(sets.tolist(), ids, strict=True)
        ]

    def odd_signs(self, text: str) -> OddSigns | None:
        """Those that the text has far more or less often than the dated texts do."""
        rates = self.sign_rates
        return odd_signs(self.views[WRITTEN].spelling.of(text), rates) if rates else None

    def parallels(self, texts: Sequence[str], ids: Sequence[str | None]) -> list[list[Neighbour]]:
        """Each text's closest dated texts, less itself: a near-duplicate of its own name."""
        view, sets, parallels = self.views[WRITTEN], self.duplicates(texts), []
        for part in chunks(len(texts), 1000):
            vectors = view.index.vectors(list(map(view.spelling.of, texts[part])))
            nearest = view.index.nearest(vectors, (self.may_train, PARALLELS + 1))
            parallels += self.as_parallels(nearest, sets[part], ids[part])
        return parallels

    def as_parallels(
        self, nearest: Nearest, sets: Array, ids: Sequence[str | None]
    ) -> list[list[Neighbour]]:
        """The same, of texts whose dated neighbours and near-duplicates have been found."""
        nearest = nearest.only(nearest.similarity > 0, PARALLELS + 1)
        return [
            [
                self._neighbour(row, s)
                for row, s in zip(rows, similarities, strict=True)
                if s > 0
                if not (self.twins.sets[row] == number and same_name(self.ids[row], name or ""))
            ][:PARALLELS]
            for rows, similarities, number, name in zip(
                nearest.rows, nearest.similarity.tolist(), sets, ids, strict=True
            )
        ]

    def _neighbour(self, row: int, similarity: float) -> Neighbour:
        first, last = map(int, self.spans[row])
        shelf_mark = self.shelf_marks[row] if self.shelf_marks else ""
        rounded = round(min(similarity, 1), 3)
        return Neighbour(self.ids[row], (first + last) // 2, rounded, (first, last), shelf_mark)


def keys_of(cells: Mapping[str, Sequence[str]]) -> dict[str, Array]:
    """A hash for each value, so that a model holds no names; 0 where there is none."""

    def key(cell: str) -> int:
        values = "\n".join(sorted(values_in(cell))).encode(errors="replace")
        return int.from_bytes(hashlib.blake2b(values, digest_size=7).digest()) if values else 0

    known = {cell: key(cell) for cell in set().union(*cells.values())}
    return {name: np.array([known[c] for c in column], np.int64) for name, column in cells.items()}


def same_name(one: str, other: str) -> bool:
    """A file has another path when it is named alone than within its edition."""
    shorter, longer = sorted((f"/{one}", f"/{other}"), key=len)
    return longer.endswith(shorter)
