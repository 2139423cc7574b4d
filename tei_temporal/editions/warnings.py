"""What an editor should know about a reading before relying on results made from it."""

import re
from collections.abc import Iterator, Sequence

from tei_temporal.corpus.documents import Document, Level
from tei_temporal.corpus.levels import levels_label
from tei_temporal.corpus.text import BRACKETED
from tei_temporal.editions.suspects import Suspect, find_suspects, is_large
from tei_temporal.notices import Notice, NoticeKind
from tei_temporal.phrases import at_line, count, some
from tei_temporal.tei.blocks import BESIDE, is_minor, leaking_kinds

_PROBLEMS: dict[NoticeKind, str] = {
    "unreadable-date": "Unreadable date in {}",
    "dates-disagree": "Dates disagree in {}; the first one named is used",
    "printed-date": "The date is that of a printed work in {}",
    "uncertain-date": "The date is marked as uncertain in {}, so nothing is learnt from it",
    "accepted-date": "The date is an accepted estimate, and so counts as none, in {}",
    "accepted-date-changed": "An accepted date was changed by hand in {}. It counts as none until "
    "you delete its attribute ana, which is right if it now rests on other evidence",
    "root-language": "The language is the root's xml:lang, often that of the header, in {}",
    "partial-level": "The level is only partly transcribed in {}",
    "include": "An include is missing in {}, whose text is read without it",
}
_LISTED_AT_LENGTH: set[NoticeKind] = {"unreadable-date", "dates-disagree"}  # mended one by one
_MOST_NAMED = 3  # kinds of block in one warning
_OFTEN = 0.05  # of the documents

_WIDEST = 10  # years; in a wider range, any number might fall by chance
_OFTEN_LEAKED = 0.05  # of the dated documents


def reading_warnings(
    documents: Sequence[Document], level: Level, drop: Sequence[str], whole: bool
) -> list[Notice]:
    """The levels' markup is judged only if the documents are the `whole` edition."""
    if not documents:
        return []
    suspects = find_suspects(documents)
    return [
        *_suspects(suspects, drop, whole),
        *_leaks(documents, suspects),
        *(_levels(documents, level) if whole else ()),
        *_brackets(documents),
        *_bounds(documents),
        *_problems(documents),
    ]


def _suspects(suspects: Sequence[Suspect], drop: Sequence[str], whole: bool) -> Iterator[Notice]:
    """Only what is decided is advised. The rest is asked by `init`, which shows the evidence."""
    if decided := [suspect for suspect in suspects if suspect.decided]:
        # The flag replaces the setting, so it repeats what is dropped already.
        flags = " ".join(f'--drop "{xpath}"' for xpath in (*drop, *(s.xpath for s in decided)))
        yield Notice(
            "settings-proposed",
            f"Text that is not the source is read. {_listed(decided)} `tei-temporal init` "
            f"leaves it out for good, and this for one run: {flags}",
        )
    asked = [suspect for suspect in suspects if not suspect.decided]
    languages = [*dict.fromkeys(name for suspect in asked for name in suspect.languages)]
    if asked:
        lead = "Text that may not be the source is read."
        if len(languages) > 1:
            lead = f"Documents mix languages ({', '.join(languages[:-1])} and {languages[-1]})."
        remedy = "`tei-temporal init` asks whether they are the source."
        if whole and is_large(asked):
            remedy += " Until that is answered, nothing is trained on this edition."
        elif not any(suspect.separable for suspect in asked):
            remedy = asked[0].evidence[0]
        kind: NoticeKind = "languages" if languages else "editorial-blocks"
        yield Notice(kind, f"{lead} {_listed(asked)} {remedy}")


def _listed(suspects: Sequence[Suspect]) -> str:
    largest = sorted(suspects, key=lambda suspect: -suspect.share)
    rest = len(suspects) - _MOST_NAMED
    more = [f"There are {rest} more such kinds."] if rest > 1 else map(str, largest[_MOST_NAMED:])
    return " ".join([*map(str, largest[:_MOST_NAMED]), *more])


def _leaks(documents: Sequence[Document], suspects: Sequence[Suspect]) -> Iterator[Notice]:
    """Kinds of block that often give their document's year in digits."""
    if kinds := leaking_kinds(documents):
        where = some([f"{k.xpath} in {count(k.with_year, 'document')}" for k in kinds], _MOST_NAMED)
        advised = {p.block.kind.xpath for s in suspects if s.separable for p in s.passages}
        others = [kind for kind in kinds if kind.xpath not in advised]
        remedy = " Mark the dates in the source with <date>, which is left out." * bool(others)
        if any(is_minor(kind, len(documents)) for kind in others):
            remedy = " `tei-temporal init` offers to leave such blocks out."
        yield Notice(
            "year-in-text",
            "The year leaks into the text, which flatters every estimate. Blocks give their "
            f"document's own year in digits: {where}.{remedy}",
        )


def _levels(documents: Sequence[Document], level: Level) -> Iterator[Notice]:
    """Markup that only some documents have, and levels that no markup sets apart."""
    markup = {kind for document in documents for kind in document.markup}
    unmarked = [d.id for d in documents if "abbreviations" not in d.markup]
    if "abbreviations" in markup and len(unmarked) >= 2 * _OFTEN * len(documents):
        yield Notice(
            "abbreviations-unmarked",
            f"Only some documents mark abbreviations; none are marked in {len(unmarked)} "
            f"({some(unmarked, 3)}). If these expand them silently, clusters may follow the "
            "transcriber's habit. The diplomatic level suffers least from that.",
        )
    same = ["facsimile"] if markup.isdisjoint({"abbreviations", "scribal"}) else []
    same += ["diplomatic"]
    if "editorial" not in markup and all("normalised" in d.levels for d in documents):
        same += ["normalised"]
    has_versions = any(kind.reason.meaning == BESIDE for d in documents for kind in d.left_out)
    if len(same) > 1 and level in same and not has_versions:
        yield Notice(
            "levels-identical",
            f"No markup sets {levels_label(same)} apart, so they are identical"
            + " but for any hyphens at the ends of lines" * ("facsimile" in same)
            + ".",
        )


def _brackets(documents: Sequence[Document]) -> Iterator[Notice]:
    cases = [(d.id, match[0]) for d in documents if (match := BRACKETED.search(d.text))]
    if len(cases) >= _OFTEN * len(documents):
        yield Notice(
            "brackets",
            f"Brackets are typed as plain text in {count(len(cases), 'document')}, such as "
            f"'{cases[0][1][:30]}' in {cases[0][0]}. If they are the editor's, --brackets strip "
            "takes out the signs and --brackets drop what they enclose too.",
        )


def _bounds(documents: Sequence[Document]) -> Iterator[Notice]:
    lone = sum(d.date is not None and not d.has_date for d in documents)
    if lone >= _OFTEN * len(documents):
        yield Notice(
            "lone-bounds",
            f"Only one bound of the date is given in {count(lone, 'document')}, so nothing is "
            "learnt from them. If a lone bound means that very year, add --lone-bound year.",
        )


def _problems(documents: Sequence[Document]) -> Iterator[Notice]:
    """One notice for each kind of problem, with its first few cases."""
    problems = [(d, p) for d in documents for p in d.problems]
    for kind, heading in _PROBLEMS.items():
        of_kind = [(d, p) for d, p in problems if p.kind == kind]
        if of_kind:
            cases = [f"{d.id}{at_line(p.line)} ({p.message})" for d, p in of_kind]
            most = 10 if kind in _LISTED_AT_LENGTH else 2
            yield Notice(
                kind,
                f"{heading.format(count(len({d.id for d, _ in of_kind}), 'document'))}: "
                f"{some(cases, most)}.",
            )


# Years in texts that have no markup, outside their dating clauses.


def leak_notices(documents: Sequence[Document]) -> list[Notice]:
    """A warning if many texts give their own year in digits."""
    dated = [d for d in documents if d.has_date]
    leaking = [d.id for d in dated if _gives_year(d)]
    if not leaking or len(leaking) < max(min(3, len(dated)), _OFTEN_LEAKED * len(dated)):
        return []
    message = (
        f"The year leaks into the text: it stands in digits in {count(len(leaking), 'document')} "
        f"({some(leaking, 3)}), which flatters every estimate. Take datelines and headings out "
        "of the texts."
    )
    return [Notice("year-in-text", message)]


def _gives_year(document: Document) -> bool:
    first, last = (document.date and document.date.span) or (0, 0)
    years = map(str, range(max(first, 100), last + 1)) if last - first <= _WIDEST else ()
    text = document.wording_in(document.text)
    return any(year in text and re.search(rf"(?<!\d){year}(?!\d)", text) for year in years)
