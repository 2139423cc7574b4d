"""The error to expect, in sentences. One measured on other texts is withheld from unlike ones."""

from msgspec.structs import replace

from tei_temporal.corpus.languages import UNKNOWN, language_key, language_name
from tei_temporal.phrases import count
from tei_temporal.results import DocumentResult, Results, Scores, TableSummary
from tei_temporal.results.flags import MOST_UNLIKE, UNLIKE

_LEAST_TO_JUDGE = 12  # dated documents, as for every other figure about time
_TOO_FEW = "Too few documents are dated to say how large an error to expect."
_LIKE, _NEW_WRITER = "like the dated ones", "one from a new writer or archive"
_NOT_HERE = "That was measured on the texts that were learnt from, and may not hold here."


def is_unlike(document: DocumentResult) -> bool:
    """Whether its flags say that the dated texts' error does not hold for it."""
    return not UNLIKE.isdisjoint(document.flags)


def quotable(results: Results) -> Scores | None:
    """The error among the texts that were learnt from, unless the documents are unlike them."""
    return None if _all_unlike(results) else results.expected_error


def expected_error(scores: Scores | None, language: str = "") -> str:
    """How far off an estimate is likely to be, or that too few documents are dated to say."""
    if scores is None or scores.coverage is None or scores.width is None:
        return _TOO_FEW
    tests = f"tests on {count(scores.documents, 'document')}" if language else "tests"
    which = f" in {language}" * bool(language)
    case = f"a text{which} {_LIKE}" if scores.new_writer else f"an undated document{which}"
    new = scores.new_writer
    other = (
        f"; for {_NEW_WRITER}, {in_years(new.mae)} (half within {new.median:.0f})" if new else ""
    )
    return (
        f"For {case}, expect an error of {in_years(scores.mae)} on average (half are within "
        f"{scores.median:.0f}){other}. The 80 % interval is typically "
        f"{in_years(scores.width['80'])} wide, and held the editor's date in "
        f"{_held(scores, f' of {tests}')}."
        f"{_few(scores) * bool(language)}"
    )


def by_language(scores: Scores | None) -> str:
    """The mean error in each language, the commonest first; '' if there is only one."""
    if scores is None or len(scores.by_language) < 2:
        return ""
    parts = [
        f"{'not stated' if language_key(code) == UNKNOWN else language_name(code)} "
        f"{in_years(in_language.mae)} ({'only ' * (in_language.documents < _LEAST_TO_JUDGE)}"
        f"{count(in_language.documents, 'document')})"
        for code, in_language in sorted(
            scores.by_language.items(), key=lambda item: -item[1].documents
        )
    ]
    case = f", for a text {_LIKE}" * bool(scores.new_writer)
    return f"Mean error by language{case}: {', '.join(parts)}."


def model_error(results: Results) -> list[str]:
    """The error among the texts that were learnt from and how far it carries, or why not."""
    if (scores := quotable(results)) is None:
        return [_no_error(results)]
    first = expected_error(scores) + f" {_NOT_HERE}" * is_borrowed(results)
    return list(filter(None, [first, by_language(scores), _exceptions(results)]))


def error_elsewhere(results: Results) -> list[str]:
    """The same, to follow a sentence about the collection that dated the documents."""
    if (scores := quotable(results)) is None:
        return [_no_error(results)]
    first = (
        f"On its own held-out texts {_mean_errors(scores, ' of tests')}. That may not "
        "hold for these documents: another region, kind of text or way of transcribing can make "
        "the error much larger."
    )
    return list(filter(None, [first, by_language(scores), _exceptions(results)]))


def tallied_error(tally: TableSummary) -> list[str]:
    """The same for a table of estimates."""
    flagged = (
        f"No measured error holds for the {count(tally.flagged, 'document')} flagged as "
        "unfamiliar, mixed or beyond the dated years."
    )
    scores = tally.dated_against.expected_error
    is_like = scores and tally.flagged <= MOST_UNLIKE * tally.dated and tally.dated
    return [f"{expected_error(scores)} {_NOT_HERE}"] * bool(is_like) + [flagged] * bool(
        tally.flagged
    )


def own_error(results: Results) -> list[str]:
    """The error on the documents' own dates, where other texts dated them, or that none is had."""
    if results.own_error:
        return list(filter(None, [on_own_dates(results.own_error), by_language(results.own_error)]))
    if not is_borrowed(results):
        return []
    if any(document.may_train for document in results.documents):
        return ["The error on these documents was not measured."]
    return ["No document here has a date of its own, so there is no measure of the error on them."]


def on_own_dates(scores: Scores | None, language: str = "") -> str:
    """How the estimates compare with the dates that the documents have; '' if none has one."""
    if scores is None:
        return ""
    which, share = f" in {language}" * bool(language), (scores.coverage or {}).get("80")
    if scores.documents == 1:
        said = f"On the one document{which} with a date of its own the error was"
        held = f"{'missed' if not share else 'held' if share == 1 else 'held part of'} that date"
    else:
        said = (
            f"On the {scores.documents:,} documents{which} with dates of their own the mean "
            "error was"
        )
        held = f"held the date in {100 * (share or 0):.0f} % of them"
    cover = f", and the 80 % interval {held}" * (share is not None)
    return f"{said} {in_years(scores.mae)}{cover}.{_few(scores)}"


def document_error(results: Results, language: str, unlike: bool) -> str:
    """For one document: the error in its language, if any error holds for it."""
    measured = on_own_dates(*_in_language(results.own_error, language)) if results.own_error else ""
    scores = quotable(results)
    if scores and not unlike:
        parts = [expected_error(*_in_language(scores, language)), _unmeasured(scores, language)]
        return " ".join(filter(None, [*parts, _NOT_HERE * is_borrowed(results), measured]))
    if unlike:
        return (
            "The error measured on the dated texts does not hold for one that is unlike them, "
            "mixes periods, or may lie beyond their years. "
        ) + (measured or "There is no measure of its error.")
    return " ".join([_no_error(results), *([measured] if measured else own_error(results))])


def error_to_cite(results: Results, language: str, unlike: bool, with_facts: bool) -> str:
    """The same for a footnote: what was measured, and on which texts."""
    if unlike or not (measured := results.own_error or quotable(results)):
        return "No measured error holds for this text."
    scores, name = _in_language(measured, language)
    texts = count(scores.documents, "dated document" if results.own_error else "held-out text")
    texts += f" in {name}" * bool(name) + " of this edition" * bool(results.own_error)
    new, cover = scores.new_writer, scores.coverage
    return "".join(
        [
            f"On {texts}{', by their wording alone,' * with_facts} the mean error was ",
            in_years(scores.mae),
            f" ({new.mae:.0f} for a new writer or archive)" if new else "",
            f", and the 80 % interval held in {100 * cover['80']:.0f} %" if cover else "",
            "; that need not hold outside the reference collection"
            * (is_borrowed(results) and not results.own_error),
            ".",
        ]
    )


def _mean_errors(scores: Scores, of: str) -> str:
    said = f"the mean error was {in_years(scores.mae)}"
    if new := scores.new_writer:
        said += f" for a text {_LIKE} and {in_years(new.mae)} for {_NEW_WRITER}"
    held = _held(scores, of)
    return said + f", and the 80 % interval held the date in {held}" * bool(held)


def _held(scores: Scores, of: str) -> str:
    """'84 % of tests (71 % for a new writer)'; '' without intervals."""
    if not scores.coverage:
        return ""
    new = scores.new_writer.coverage if scores.new_writer else None
    other = f" ({100 * new['80']:.0f} % for a new writer)" if new else ""
    return f"{100 * scores.coverage['80']:.0f} %{of}{other}"


def _in_language(scores: Scores, language: str) -> tuple[Scores, str]:
    """That language's scores with its name, where there are several; else all, with no name."""
    key = language_key(language)
    if len(scores.by_language) > 1 and key != UNKNOWN:
        for code, in_language in scores.by_language.items():
            if language_key(code) == key:
                new = scores.new_writer.by_language.get(code) if scores.new_writer else None
                return replace(
                    in_language, new_writer=in_language.new_writer or new
                ), language_name(code)
    return scores, ""


def _unmeasured(scores: Scores, language: str) -> str:
    tested = set(map(language_key, scores.by_language))
    if tested <= {UNKNOWN} or language_key(language) in {*tested, UNKNOWN}:
        return ""
    return f"No tested document is known to be in {language_name(language)}."


def is_borrowed(results: Results) -> bool:
    """Whether the model was tested on other texts than these."""
    if results.dated_against or results.own_error:
        return True
    return any(notice.kind == "sources-untested" for notice in results.notices)


def _all_unlike(results: Results) -> bool:
    return is_borrowed(results) and all(map(is_unlike, results.documents))


def _no_error(results: Results) -> str:
    kinds = {notice.kind for notice in results.notices}
    if _all_unlike(results) or kinds & {"unlike-reference", "other-conventions"}:
        return (
            "The texts here are unlike those that were learnt from, so the error measured on "
            "those does not hold, and is not given."
        )
    if is_borrowed(results):
        return "There were too few dated texts to learn from to say how large an error to expect."
    return _TOO_FEW


def _exceptions(results: Results) -> str:
    number = sum(map(is_unlike, results.documents))
    return (
        f"These figures do not hold for the {count(number, 'document')} flagged as unfamiliar, "
        "mixed or beyond the dated years."
    ) * bool(number)


def _few(scores: Scores) -> str:
    return " So few dates say little about the error." * (scores.documents < _LEAST_TO_JUDGE)


def in_years(number: float) -> str:
    """'8 years'."""
    return count(round(number), "year")
