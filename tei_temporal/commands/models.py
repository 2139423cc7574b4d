"""What the commands tell of a model, and whether its error may be quoted for new texts."""

from collections.abc import Sequence

from tei_temporal.corpus.documents import Transcription
from tei_temporal.dating.model import Model
from tei_temporal.notices import Notice
from tei_temporal.phrases import count
from tei_temporal.results import DocumentResult, OtherCollection, Scores

_MOST_UNLIKE = 0.25  # of the new documents


def described(model: Model, name: str) -> OtherCollection:
    """The texts that it learnt from. `name` serves if it does not know theirs."""
    return OtherCollection(
        names=model.sources or [name],
        documents=model.documents,
        years=model.years,
        languages=model.languages,
        expected_error=model.expected_error,
    )


def reference_error(
    model: Model, texts: Sequence[Transcription], results: Sequence[DocumentResult]
) -> tuple[Scores | None, list[Notice]]:
    """The error to expect on the new texts; or None, and the reason."""
    flagged = sum(
        any(flag.startswith("unfamiliar-") or flag == "beyond-dated-years" for flag in d.flags)
        for d in results
    )
    if flagged > _MOST_UNLIKE * len(results):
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
