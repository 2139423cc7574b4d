"""Fresh estimates for the documents that an analysis has not seen as they now stand."""

from collections.abc import Sequence
from dataclasses import replace

from tei_temporal.analysis.against import NoModel, StoredModel
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import ALL_LEVELS, Document
from tei_temporal.headers.entries import Node, years_of
from tei_temporal.review.examining import Examined
from tei_temporal.settings import Settings

NO_ESTIMATE = "there is no estimate of this text. Name an analysis or a model with --against"


def unseen(file: Examined) -> list[Document]:
    """Those with no estimate of their present text, and a date or earlier doubts to check."""
    level = file.settings.one_level
    return [
        d
        for d in ([] if file.around.changed_settings else file.documents)
        if (d.date or d.id in file.results) and (level is None or level in d.levels)
        if not ((result := file.of_this_text(d)) and result.estimate)
    ]


def without_estimates(file: Examined, reason: str) -> Examined:
    """With no model, a date can only be held against the file's annotation."""
    lacking = (d for d in unseen(file) if not years_of(file.entries.get(d.id, Node("document"))))
    return replace(file, unchecked={d.id: reason for d in lacking})


def with_estimates(
    files: Sequence[Examined], against: StoredModel, runtime: Runtime
) -> list[Examined]:
    """The files with fresh results, and with the reason for each document that can have none."""
    if not any(map(unseen, files)):
        return list(files)
    try:
        model = against.model(runtime)
    except NoModel as error:
        return [without_estimates(file, error.reason) for file in files]

    def obstacle(document: Document, read_with: Settings) -> str | None:
        if against.level not in (None, ALL_LEVELS, read_with.level):
            return f"the model is of the {against.level} level. Leave --level out"
        if not model.learnt:
            return "the analysis had too few dated documents"
        if len(document.text) < read_with.min_length:
            return f"its text is under {read_with.min_length} characters (--min-length)"
        return None if model.reads(document, read_with) else f"it {model.levels.missed}"

    reasons = [{d.id: obstacle(d, file.settings) for d in unseen(file)} for file in files]
    wanted = [
        [d for d in unseen(file) if not obstacles[d.id]]
        for file, obstacles in zip(files, reasons, strict=True)
    ]
    every = [document for documents in wanted for document in documents]
    results = iter(model.date(every, files[0].settings, runtime) if every else ())
    estimated = []
    for file, documents, obstacles in zip(files, wanted, reasons, strict=True):
        fresh, _ = model.with_facts(
            [next(results) for _ in documents], documents, [], file.settings
        )
        unchecked = {name: reason for name, reason in obstacles.items() if reason}
        results_now = file.results | {result.id: result for result in fresh}
        estimated.append(replace(file, results=results_now, unchecked=unchecked))
    return estimated
