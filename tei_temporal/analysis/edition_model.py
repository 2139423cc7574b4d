"""An edition's model with its clusters: what gives a document, old or new, its result."""

import dataclasses
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any

import numpy as np
from msgspec.structs import asdict, replace

from tei_temporal.chronology.combining import combined
from tei_temporal.chronology.likelihoods import Background
from tei_temporal.chronology.relations import resolved
from tei_temporal.chronology.stated import with_stated_year
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import (
    DateRange,
    Document,
    Edition,
    LevelChoice,
    Milestone,
    Places,
    Skipped,
    Transcription,
)
from tei_temporal.corpus.fields import Values, cells_of, fields_named
from tei_temporal.corpus.levels import levels_label
from tei_temporal.dating.attribution import Attributor, learnt_values
from tei_temporal.dating.classifier import LEAST_TEXTS, MOST_VALUES
from tei_temporal.dating.cluster_model import Clusters
from tei_temporal.dating.features import Corpus
from tei_temporal.dating.inputs import Query
from tei_temporal.dating.levels import Levels
from tei_temporal.dating.model import Model
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array
from tei_temporal.phrases import count, some
from tei_temporal.results import (
    NO_CLUSTER,
    Attribute,
    DocumentResult,
    Estimate,
    HandShift,
    OtherCollection,
    Results,
    Scores,
    TextEstimate,
)
from tei_temporal.results.flags import MOST_UNLIKE, UNFAMILIAR
from tei_temporal.settings import Settings
from tei_temporal.stored import load_analysis

_OFTEN_NAMED = 0.1  # of the texts


# `--attribute`: the fields that are asked for, and their suggestions in the results.


def checked_fields(settings: Settings, documents: Sequence[Document]) -> list[str]:
    """As the documents spell them. One that cannot be learnt is refused before the long work."""
    fields = fields_named(settings.attribute, documents)
    for field, cells in cells_of(fields, documents).items():
        learnt_values(field, Values.of(cells), np.arange(len(cells)))
    return fields


def attributed(
    results: Sequence[DocumentResult],
    read: Array,
    attributors: Mapping[str, Attributor],
    corpus: Corpus,
    texts: Sequence[str],
    explain: Sequence[bool],
) -> list[DocumentResult]:
    """The results with their suggestions. `texts` are of those where `read` is true."""
    suggested, rows = list(results), np.flatnonzero(read).tolist()
    sets = corpus.duplicates(texts if attributors else [])
    for field, attributor in attributors.items():
        ranked = attributor.candidates(corpus, texts, sets)
        first = {n: v for n, row in enumerate(rows) if (v := ranked[n][0].value) and explain[row]}
        named = attributor.forms(
            corpus, [texts[n] for n in first], sets[[*first]], [*first.values()]
        )
        forms = dict(zip(first, named, strict=True))
        for n, row in enumerate(rows):
            d = suggested[row]
            suggested[row] = replace(
                d,
                attributions=d.attributions | {field: ranked[n]},
                attribution_forms=d.attribution_forms | {field: forms.get(n, [])},
            )
    return suggested


def field_notices(attributes: Mapping[str, Attribute]) -> list[Notice]:
    """The values that are left out, and those that the texts give away."""
    notices = []
    for field, about in attributes.items():
        rare = sorted(about.left_out, key=lambda value: -about.left_out[value])
        if rare:
            message = (
                f"Of {field}, {count(len(rare), 'value')} cannot be suggested: that takes "
                f"{LEAST_TEXTS} different texts, and a place among the {MOST_VALUES} commonest. "
                f"Left out: {some([f'{value} ({about.left_out[value]})' for value in rare], 12)}."
            )
            notices.append(Notice("values-left-out", message))
        if about.several:
            documents = count(about.several, "document")
            message = f"Nothing is learnt from {documents} whose {field} has several values."
            notices.append(Notice("values-left-out", message))
        if about.named >= _OFTEN_NAMED:
            message = (
                f"The {field} is named in the text of {about.named:.0%} of the documents, so it is "
                "easier to tell than for one that does not name it. Names that are marked up can "
                'be left out: --drop "//placeName | //persName | //name".'
            )
            notices.append(Notice("value-in-text", message))
    return notices


# The model, and the levels at which it reads a document.


@dataclass(frozen=True)
class EditionModel:
    """An edition with too few dates has no `learnt`; a bare model has no `clusters`.

    The clusters are of the first of the `levels`.
    """

    levels: Levels
    learnt: Model | None
    clusters: Clusters | None = None

    @classmethod
    def of(cls, learnt: Model) -> "EditionModel":
        """From a fitted model."""
        return cls(learnt.levels, learnt)

    @classmethod
    def stored(cls, results: Results, runtime: Runtime) -> "EditionModel":
        """From the results' folder, of any format."""
        learnt, clusters = load_analysis(results, runtime)
        main = next(iter(results.levels), results.settings.one_level)
        return cls(learnt.levels if learnt else Levels.one(main), learnt, clusters)

    def reads(self, document: Document, settings: Settings) -> bool:
        """Whether the document, read with these settings, has one of its levels."""
        return bool(self.levels.chosen(document.transcription(settings.level)))

    def date(
        self,
        documents: Sequence[Document],
        settings: Settings,
        runtime: Runtime,
        name_forms: bool = False,
        with_evidence: bool = True,
    ) -> list[DocumentResult]:
        """The results of documents that it may never have seen. Each has one of its levels."""
        texts = [d.transcription(settings.level) for d in documents]
        runtime = dataclasses.replace(runtime, backends=settings.backends)
        main, read = self.levels.strings(texts).get(0), self.levels.read(texts)[:, 0]
        clusters = np.full(len(documents), NO_CLUSTER)
        if self.clusters and main:
            clusters[read] = self.clusters.labels(main, runtime) + 1
        explain = [True] * len(texts) if with_evidence else None
        results = self.describe(documents, settings, clusters, explain, runtime, name_forms)
        if self.learnt and main:
            known = self.learnt.attributors, self.learnt.main.corpus
            wordings = self.levels.strings([d.wording(settings.level) for d in documents])[0]
            return attributed(results, read, *known, wordings, [name_forms] * len(texts))
        return results

    def describe(
        self,
        documents: Sequence[Document],
        settings: Settings,
        clusters: Array,
        explain: Sequence[bool] | None,
        runtime: Runtime,
        name_forms: bool = True,
    ) -> list[DocumentResult]:
        """Of documents that were read with these settings, and whose clusters are known."""
        estimated: list[dict[str, Any]] = [
            {"flags": [], "estimate": None, "neighbours": [], "evidence": []} for _ in documents
        ]
        if self.learnt:
            query = Query(
                [d.wording(settings.level) for d in documents],
                [d.language for d in documents],
                [d.id for d in documents],
                [d.date for d in documents],
                explain,
                settings.possible_years,
                name_forms,
                [d.transcription(settings.level) for d in documents],
                # A document with an exact year has no use for them.
                [{} if d.has_year else d.metadata for d in documents],
            )
            estimates = self.learnt.estimate(query, runtime)
            estimated = list(map(_result_fields, estimates, documents))
        return [
            self._result(d, settings, cluster, **fields)
            for d, cluster, fields in zip(documents, clusters.tolist(), estimated, strict=True)
        ]

    def _result(
        self, d: Document, settings: Settings, cluster: int, **estimated: Any
    ) -> DocumentResult:
        read = list(self.levels.chosen(d.transcription(settings.level)).values())
        text = read[0][1]
        result = DocumentResult(
            id=d.id,
            path=d.path,
            title=d.title,
            shelf_mark=d.shelf_mark,
            length=len(text),
            clauses=d.dating_spans(text),
            marked_dates_hash=d.marked_dates_hash,
            known_hash=d.known_hash,
            text_hash=d.text_hash,
            language=d.language,
            date=d.date,
            copy=d.copy,
            accepted=d.accepted,
            metadata=d.metadata,
            cluster=cluster,
            levels=[used for used, _ in read if used and d.texts],
            **estimated,
        )
        return with_stated_year(result, d.clauses_in(text), settings.possible_years)

    def background(self, settings: Settings) -> Background:
        """What facts are weighed against."""
        if self.learnt:
            return self.learnt.background(settings)
        return Background(possible=settings.possible_years, calendar=settings.calendar)

    def with_facts(
        self,
        results: Sequence[DocumentResult],
        documents: Sequence[Document],
        skipped: Sequence[Skipped],
        settings: Settings,
    ) -> tuple[list[DocumentResult], list[Notice]]:
        """With all that is known of them. A link may name a dated text of the analysed edition."""
        others = {entry.id: entry.date for entry in skipped if entry.id}
        if self.clusters and self.learnt and any(d.facts.links for d in documents):
            corpus = self.learnt.main.corpus
            dated = compress(zip(corpus.ids, corpus.spans.tolist(), strict=True), corpus.may_train)
            others |= {name: DateRange(int(first), int(last)) for name, (first, last) in dated}
        known, unused = resolved(documents, others, settings)
        results = [replace(d, known=facts) for d, facts in zip(results, known, strict=True)]
        results, conflicts = combined(results, self.background(settings))
        return results, unused + conflicts


def _result_fields(estimate: TextEstimate, document: Document) -> dict[str, Any]:
    """A stored result has the estimate's years in one field, and all else beside them."""
    fields = asdict(estimate)
    years = Estimate(*map(fields.pop, Estimate.__struct_fields__))
    renamed = {"estimate": years, "neighbours": fields.pop("parallels")}
    return fields | renamed | _placed(estimate, document.milestones)


def _placed(estimate: TextEstimate, milestones: Sequence[Milestone]) -> dict[str, Any]:
    """A long text's windows and periods with the names of their places, and its hands."""
    if not estimate.windows:
        return {}
    places, length = Places(milestones), estimate.windows[-1].end
    windows, periods = (
        [replace(s, place=places.at((s.start + 1) / length)[0]) for s in sections]
        for sections in (estimate.windows, estimate.periods)
    )
    hands = [
        HandShift(round(m.share * length), m.label, places.at(m.share)[0])
        for m in milestones
        if m.kind == "hand"
    ]
    return {"windows": windows, "periods": periods, "hand_shifts": hands}


def as_read_by(levels: Levels, edition: Edition, level: LevelChoice | None) -> Edition:
    """Each document with the text of the first model that reads it; skipped if none does."""
    documents, skipped = [], list(edition.skipped)
    for d in edition.documents:
        if read := list(levels.chosen(d.transcription(level)).values()):
            documents.append(d if read[0][1] is d.text else replace(d, text=read[0][1]))
        else:
            reason = (
                f"{levels.missed}, only at "
                f"{levels_label(list(d.texts) or [edition.level])}. Choose with --level."
            )
            skipped.append(Skipped(path=d.path, id=d.id, reason=reason, kind="no-level"))
    skipped.sort(key=lambda entry: entry.path)
    return replace(edition, documents=documents, skipped=skipped)


def without_main_level(levels: Levels, results: Sequence[DocumentResult]) -> list[Notice]:
    """What is different for the documents that lack the main level, if there are any."""
    main = levels.by_model[0]
    lacking = [d.id for d in results if main and d.levels and d.levels[0] not in main]
    if not lacking:
        return []
    message = (
        f"There is no {main[0]} text in {count(len(lacking), 'document')}: {some(lacking)}. Their "
        "estimates, parallels and evidence come from the levels that they have. Clusters, the "
        f"matrix and the map are of the {main[0]} level, and leave them out."
    )
    return [Notice("without-main-level", message)]


def at_resembled_levels(model: Model, edition: Edition) -> Edition:
    """Each document that does not state its level gets the one that its text most resembles."""
    unstated = [
        "abbreviations" not in d.markup and len(set(d.texts.values())) < 2
        for d in edition.documents
    ]
    if not (any(unstated) and model.models[1:]):
        return edition
    documents, resembled = list(edition.documents), Counter[str]()
    rows = np.flatnonzero(unstated)
    for n, text in zip(rows, model.at_levels([documents[n].text for n in rows]), strict=True):
        assert not isinstance(text, str)
        documents[n] = replace(documents[n], texts=dict(text))
        resembled.update(text.keys())
    # Files that are named one by one get the same notice, which is then given once.
    said = " and ".join(
        f"{count(n, 'text')} at " * (len(rows) > 1) + f"the {level} level"
        for level, n in resembled.items()
    )
    notice = Notice(
        "level-resembled",
        f"A text that does not state its level of transcription is dated at the one that it most "
        f"resembles: {said}. Name the level with --level if that is wrong.",
    )
    others = [other for other in edition.notices if other.kind != "level-chosen"]
    return replace(edition, documents=documents).with_notices([*others, notice])


# What the commands tell of a model, and whether its error may be quoted for new texts.


def described(model: Model, name: str) -> OtherCollection:
    """The texts that it learnt from. `name` serves if it does not know theirs."""
    return OtherCollection(
        names=model.sources or [name],
        documents=model.documents,
        years=model.years,
        languages=model.languages,
        expected_error=model.expected_error,
        credit=model.credit,
    )


def is_described(model: Model, other: OtherCollection) -> bool:
    """Whether it is that very model, under whatever name. No two have the same errors."""
    return replace(described(model, ""), names=other.names) == other


def reference_error(
    model: Model, texts: Sequence[Transcription], results: Sequence[DocumentResult]
) -> tuple[Scores | None, list[Notice]]:
    """The error to expect on the new texts; or None, and the reason."""
    flagged = sum(not {*UNFAMILIAR, "beyond-dated-years"}.isdisjoint(d.flags) for d in results)
    if flagged > MOST_UNLIKE * len(results):
        message = (
            "The error that the model has on its own texts does not hold here, and is not given: "
            f"{flagged:,} of {count(len(results), 'document')} {'is' if flagged == 1 else 'are'} "
            "flagged as unlike the dated texts or as beyond their years. To learn the error, date "
            "some texts of this kind whose years are known. With twelve or more, `analyse "
            "--learn-from` also fits the model to them."
        )
        return None, [Notice("unlike-reference", message)]
    read = [model.models[n] for n in model.levels.strings(texts)]
    if read[1:] and model.settings.level == "all":
        return model.expected_error, []
    errors = [at.expected_error for at in read if at.expected_error]
    return max(errors, key=lambda error: error.mae, default=None), []
