"""The year that a text states: its place in the XML, and a header that is corrected by it."""

import html.entities
import re
from collections.abc import Iterator
from contextlib import suppress

from tei_temporal.chronology.stated import Statement, statement_of
from tei_temporal.corpus.documents import Document, Places
from tei_temporal.corpus.words import plain_letters
from tei_temporal.errors import FileError
from tei_temporal.headers.splicing import Edit, apply_edits
from tei_temporal.results import Stated
from tei_temporal.review.examining import Examined, Located, examine
from tei_temporal.tei.parsing import line_starts

_MARKUP_OR_SIGN = re.compile(r"<!--.*?-->|<[^>]*>|(&[^;\s<]+;|[^\s<])", re.DOTALL)
_MOST_SEARCHED = 300_000  # characters of XML
_SPARE = 4  # letters for each of the passage's, since other levels and notes lie between them
_START_TAG = re.compile(r"""<([\w:.-]+)(?:"[^"]*"|'[^']*'|[^>"'])*>""")
_DATING = r"""\s(?:when|notBefore|notAfter|from|to)(?:-iso|-custom)?\s*=\s*["']"""
_LEAST_OFFERED, FAIRLY_SURE = 0.2, 0.8  # probabilities of a year


def statement_in(file: Examined, document: Document) -> Statement:
    """It takes no model to read a clause, but an estimate helps to choose its century."""
    clauses = document.clauses_in(document.text)
    return statement_of(clauses, file.of_this_text(document), file.settings.possible_years)


# The reader keeps no offsets, so the passage is sought again by its letters.


def place_of(file: Examined, document: Document, stated: Stated) -> tuple[int, int] | None:
    """The shortest stretch of the XML that has the passage's letters in their order."""
    start, end = _surroundings(file, document, stated)
    wanted = _letters(stated.passage)
    signs = [
        (letter, match)
        for match in _MARKUP_OR_SIGN.finditer(file.text, start, min(end, start + _MOST_SEARCHED))
        for letter in _letters(_unescaped(match[1] or ""))
    ]
    letters = "".join(letter for letter, _ in signs)
    expected = stated.start / len(document.text or " ") * len(letters)
    stretches = _stretches(wanted, letters, (_SPARE + 1) * len(wanted)) if wanted else ()
    best = min(stretches, key=lambda s: (s[1] - s[0], abs(s[0] - expected)), default=None)
    return best and (signs[best[0]][1].start(), signs[best[1]][1].end())


def _surroundings(file: Examined, document: Document, stated: Stated) -> tuple[int, int]:
    """The document's part of the file; of a long one, the lines around the passage."""
    starts = [*line_starts(file.text), len(file.text)]
    places, length = Places(document.milestones), len(document.text or " ")
    # Shares hold only roughly at another level.
    first = places.at((stated.start - 300) / length)[1] or document.line or 1
    later = [m.line for m in document.milestones if m.share > (stated.end + 300) / length]
    later += [d.line for d in file.documents if (d.line or 0) > (document.line or 0)]
    last = min(filter(None, later), default=len(starts))
    header = file.header_of(document)
    start = max(starts[min(first, len(starts)) - 1], header.end if header else 0)
    return start, starts[min(last, len(starts) - 1)]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, plain_letters(text)))


def _unescaped(sign: str) -> str:
    """The name of one of the edition's own entities mostly begins with its letters."""
    return html.unescape(sign) if sign.startswith("&#") else html.entities.html5.get(sign[1:], sign)


def _stretches(wanted: str, letters: str, longest: int) -> Iterator[tuple[int, int]]:
    """The first and last place of each run, up to `longest`, that has the wanted ones in order."""
    for first in (n for n, letter in enumerate(letters) if letter == wanted[0]):
        last = first
        with suppress(ValueError):
            for letter in wanted[1:]:
                last = letters.index(letter, last + 1, first + longest)
            yield first, last


# Correcting the editor's date.


def years_instead(file: Examined, document: Document) -> list[Stated]:
    """Those that the text may well state, the likeliest first, if they contradict its date."""
    statement = statement_in(file, document)
    if not (document.date and statement.contradicts(document.date)):
        return []
    return [stated for stated in statement.stated() if stated.probability >= _LEAST_OFFERED]


def correction(located: Located, file: Examined, document: Document, year: int) -> list[Edit]:
    """Only the digits of the year change. Raises FileError with the reason if that will not do."""
    date = document.date
    assert date
    if date.in_catalogue:
        raise FileError(f"The date stands in the {date.source}. Correct it there.")
    if not date.is_exact or min(date.not_before or 0, year) < 1:
        raise FileError(f"The date ({date}) is no single year of our era. Correct it by hand.")
    for edits in _rewritings(file, date.line or 0, date.not_before or 0, year):
        with suppress(FileError):
            now = examine(located, apply_edits(file.text, edits), {}).documents
            if [(d.text, d.date and d.date.span) for d in now] == [
                (d.text, (year, year) if d is document else d.date and d.date.span)
                for d in file.documents
            ]:
                return edits
    raise FileError(f"Another year in place of {date} would not do here. Correct it by hand.")


def _rewritings(file: Examined, line: int, old: int, new: int) -> Iterator[list[Edit]]:
    """For each element on the line: its dating attributes and, in a header, its words."""
    text, starts = file.text, line_starts(file.text)
    begin, end = (*starts, len(text))[max(line - 1, 0) : line + 1]
    in_attribute = re.compile(rf"{_DATING}({old:04})(?!\d)")
    in_words = re.compile(rf"<[^>]*>|(?<!\d)({old})(?!\d)")
    for tag in _START_TAG.finditer(text, max(text.rfind("<", 0, begin), 0)):
        if tag.start() >= end:
            return
        edits = [Edit(*m.span(1), f"{new:04}") for m in in_attribute.finditer(text, *tag.span())]
        if not tag[0].endswith("/>") and any(h.start < tag.start() < h.end for h in file.headers):
            words = in_words.finditer(text, tag.end(), text.find(f"</{tag[1]}", tag.end()))
            words = words if edits or "date" in tag[1].lower() else iter(())
            edits += [Edit(*m.span(1), str(new)) for m in words if m[1]]
        if edits:
            yield edits
