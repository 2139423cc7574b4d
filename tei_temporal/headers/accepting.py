"""An estimate into a header as the editor's own date. docs/publishing.md shows the markup."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from xml.sax.saxutils import escape

from msgspec.structs import replace

from tei_temporal.corpus.documents import DateRange, Document
from tei_temporal.corpus.levels import documents_at
from tei_temporal.errors import FileError
from tei_temporal.headers.changes import Surroundings
from tei_temporal.headers.ownership import SPACE
from tei_temporal.headers.scanning import MARKUP, Span, attributes_in, decode, scan_headers
from tei_temporal.headers.splicing import Edit, apply_edits
from tei_temporal.notices import Notice
from tei_temporal.phrases import xml_safe
from tei_temporal.results import DocumentResult
from tei_temporal.settings import Settings
from tei_temporal.tei.metadata import mark_for
from tei_temporal.tei.names import OUR_MARK
from tei_temporal.tei.parsing import check_merged, line_at
from tei_temporal.tei.reader import FileReading, read_file

Lines = Sequence[tuple[int, str]]  # each with its depth
_NEW_LINE = re.compile(r"(?:\r\n|\r|\n)[ \t]*\Z")
_REMARKS = re.compile(r"(?:[ \t]*<!--(?:(?!-->)[^\r\n])*-->)*")
_ENTITY = re.compile(r"&(?!#|(?:amp|lt|gt|quot|apos);)")

_PROSE = ("p", "ab")  # a description in paragraphs may have no `history` or `origin`
_BEFORE = {
    "history": ("msIdentifier", "head", "msContents", "physDesc"),
    "origin": ("summary",),
    "profileDesc": ("fileDesc", "encodingDesc"),
    "creation": (),
}
_DATING = re.compile("when|notBefore|notAfter|from|to")
_HARMLESS = {"xml:id", "n", "rend", "calendar", "datingMethod"}  # on an empty date that we fill
_NAMES = ("persName", "name", "orgName", "editor", "author", "principal")
_POINTER = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:[^\s#]+(#[^\s#]+)?|[^\s#:]*#[^\s#]+")
_ACCEPTED = ("accepted-date", "accepted-date-changed")


# The elements inside a header as spans of the file's text, and insertions among them.


def outline(text: str, header: Span) -> Span:
    """The header with all its descendants."""
    open_spans = [Span("", 0, 0)]
    for tag in MARKUP.finditer(text, header.start, header.end):
        if tag["name"] is None:
            continue
        empty = tag[0].endswith("/>")
        if not tag["close"]:
            open_spans.append(Span(tag["name"], tag.start(), tag.end()))
            open_spans[-2].children.append(open_spans[-1])
        if tag["close"] or empty:
            span = open_spans.pop()
            span.closing, span.end = tag.end() if empty else tag.start(), tag.end()
    whole = open_spans[0].children[0]
    for child, scanned in zip(whole.children, header.children, strict=True):
        child.ours = scanned.ours
    return whole


def child(parent: Span, *names: str) -> Span | None:
    """The first one with one of these names. Our annotation never counts."""
    return next((span for span in parent.children if span.local in names and not span.ours), None)


def descendants(parent: Span) -> Iterator[Span]:
    """In the order of the file."""
    for span in parent.children:
        yield span
        yield from descendants(span)


def attributes(text: str, span: Span) -> dict[str, str]:
    """As they are written, with no entity resolved."""
    return attributes_in(text[span.start : span.inside])


def words(text: str, span: Span) -> str:
    """Its content on one line, without tags and comments."""
    return " ".join(MARKUP.sub("", text[span.inside : span.closing]).split())


def may_hide_children(text: str, span: Span) -> bool:
    """Whether an XInclude or an entity may give it children that the text does not show."""
    starts = [span.inside, *(inner.end for inner in span.children)]
    ends = [*(inner.start for inner in span.children), span.closing]
    between = "".join(text[start:end] for start, end in zip(starts, ends, strict=True))
    return bool(child(span, "include") or _ENTITY.search(between))


def place_after(text: str, parent: Span, names: Collection[str]) -> int:
    """Behind the last child with one of these names and any remark on its line, else first."""
    ends = [span.end for span in parent.children if span.local in names and not span.ours]
    remarks = _REMARKS.match(text, ends[-1], parent.closing) if ends else None
    return remarks.end() if remarks else parent.inside


def last_place(text: str, parent: Span) -> int:
    """Behind all its content but white space."""
    return parent.inside + len(text[parent.inside : parent.closing].rstrip(SPACE))


def insertion(text: str, parent: Span, place: int, lines: Lines, step: str) -> Edit:
    """On lines of their own where the parent's children have such, else all in one."""
    outer = margin(text, parent.start)
    inner = next(filter(None, (margin(text, span.start) for span in parent.children)), "")
    content = text[parent.inside : parent.closing]
    if not content.strip(SPACE):
        inner = outer and outer + step
    new = "".join(inner + step * depth * bool(inner) + line for depth, line in lines)
    if parent.self_closing:
        return Edit(parent.end - 2, parent.end, f">{new}{outer}</{parent.name}>")
    if not content:
        return Edit(place, place, new + outer)
    after_prose = not inner and parent.local in ("origin", "creation") and place > parent.inside
    return Edit(place, place, " " * after_prose + new)


def margin(text: str, position: int) -> str:
    """The line end and indentation before a tag; '' if it does not start a line."""
    match = _NEW_LINE.search(text, max(position - 400, 0), position)
    return match[0] if match else ""


def indentation_step(text: str, header: Span) -> str:
    """By how much the header sets a child in from its parent."""
    for parent in (header, *descendants(header)):
        for span in parent.children[:1]:
            outer, inner = margin(text, parent.start), margin(text, span.start)
            if outer and inner.startswith(outer) and inner != outer:
                return inner.removeprefix(outer)
    return "  "


# The accepted date.


class Decision(NamedTuple):
    """What the editor accepts for one document."""

    result: DocumentResult
    date: DateRange
    label: str  # the date in words
    cert: str
    resp: str  # a pointer, an xml:id or a name
    reasons: str  # the footnote


def with_accepted(
    root: Path,
    name: str,
    data: bytes,
    decisions: Sequence[Decision],
    settings: Settings,
    around: Surroundings,
    notes: list[Notice],
) -> bytes:
    """The file's new bytes. Raises FileError if any of the dates may not be written."""
    text, codec = decode(data)

    def encoded(content: str) -> bytes:
        return content.encode(codec, "xmlcharrefreplace")

    edits = accepted_edits(root, name, text, encoded, decisions, settings, around, notes)
    return encoded(apply_edits(text, edits))


def accepted_edits(
    root: Path,
    name: str,
    text: str,
    encoded: Callable[[str], bytes],
    decisions: Sequence[Decision],
    settings: Settings,
    around: Surroundings,
    notes: list[Notice],
) -> list[Edit]:
    """The same as edits of its text, which the parser reads as `encoded`."""
    check_merged(text)
    reading = read_file(root, name, settings, settings.levels, encoded(text))
    if not reading.documents:
        raise FileError(reading.skipped[0].reason, reading.skipped[0].line)
    before = documents_at(reading.documents, settings)
    current = {d.id: d for d in around.completed(before, settings)}
    headers, p4 = scan_headers(text, reading.headers)
    if p4:
        raise FileError("it is TEI P4, whose date has no notBefore or resp. Type the date in.")
    edits = []
    for decision in decisions:
        now = current.get(decision.result.id)
        if (change := around.change(decision.result, now)) or now is None:
            raise FileError(f"{change} since the analysis. Analyse again, and then accept.")
        if not _is_there(decision.date, now):
            header = outline(text, headers[_own_header(now, before, reading, headers)])
            edits += _edits(text, header, decision, now, notes)
    after = read_file(root, name, settings, settings.levels, encoded(apply_edits(text, edits)))
    _check_reading(before, documents_at(after.documents, settings), decisions)
    return edits


def _is_there(date: DateRange, document: Document) -> bool:
    """Whether these years were accepted before. Raises if others were."""
    earlier = next((p for p in document.problems if p.kind in _ACCEPTED), None)
    if earlier and not (document.accepted and mark_for(document.accepted) == mark_for(date)):
        raise FileError(
            f"another date was accepted before ({earlier.message}), and is never replaced. "
            "Delete it and its note first.",
            earlier.line,
        )
    for problem in document.problems:
        if problem.kind == "unreadable-date":
            raise FileError(
                f"it has a date of the editor's, which cannot be read: {problem.message}. "
                "Correct that date, or delete it.",
                problem.line,
            )
    return earlier is not None


def _own_header(
    document: Document, all_here: Sequence[Document], reading: FileReading, headers: list[Span]
) -> int:
    if document.header is None or len(headers) != reading.headers:
        raise FileError(
            "its teiHeader is missing, or pulled in by XInclude or an entity. Write the header "
            "into the file."
        )
    if sum(other.header == document.header for other in all_here) > 1:
        raise FileError(
            f"{document.id} shares its teiHeader with other documents, so a date there would be "
            "theirs too. Give it a TEI element and a header of its own.",
            document.line,
        )
    return document.header


def _edits(
    text: str, header: Span, decision: Decision, document: Document, notes: list[Notice]
) -> list[Edit]:
    parent, missing = _home(text, header)
    in_origin = (missing[-1] if missing else parent.local) == "origin"
    name = "origDate" if in_origin else "date"
    if not missing and document.date is None:
        _check_undated(text, parent)
    # The parent's prefix is bound to TEI's namespace wherever its children stand.
    prefix = parent.name.removesuffix(parent.local)
    stated, note = _markup(text, header, decision, prefix, notes)
    content = escape(decision.label) + ("" if in_origin else note)  # `creation` takes no note
    step, edits = indentation_step(text, header), []
    lines = [note] if in_origin else []
    if not missing and (blank := _blank_date(text, parent, name)):
        opening = blank.inside - (2 if blank.self_closing else 1)
        kept = text[blank.inside : blank.closing]
        edits.append(Edit(opening, blank.end, f"{stated}>{content}{kept}</{blank.name}>"))
    else:
        lines.insert(0, f"<{prefix}{name}{stated}>{content}</{prefix}{name}>")
    nested = [
        *((depth, f"<{prefix}{tag}>") for depth, tag in enumerate(missing)),
        *((len(missing), line) for line in lines),
        *reversed([(depth, f"</{prefix}{tag}>") for depth, tag in enumerate(missing)]),
    ]
    place = place_after(text, parent, _BEFORE[missing[0]]) if missing else last_place(text, parent)
    return edits + [insertion(text, parent, place, nested, step)] * bool(nested)


def _home(text: str, header: Span) -> tuple[Span, list[str]]:
    """The innermost element there is on the way to the date, and the names of those to be made."""
    source = (files := child(header, "fileDesc")) and child(files, "sourceDesc")
    inside = descendants(source) if source else ()
    if description := next((span for span in inside if span.local == "msDesc"), None):
        parent, missing = _descend(description, ["history", "origin"])
        closed = child(parent, *_PROSE) or may_hide_children(text, parent)
        if not (missing and closed):
            return parent, missing
    for profile in header.children:
        if profile.local == "profileDesc" and (creation := child(profile, "creation")):
            return creation, []
    return _descend(header, ["profileDesc", "creation"])


def _descend(parent: Span, path: list[str]) -> tuple[Span, list[str]]:
    while path and (existing := child(parent, path[0])):
        parent, path = existing, path[1:]
    return parent, path


def _check_undated(text: str, container: Span) -> None:
    """The `date` setting may have looked elsewhere, and no reading looks at `origin/@when`."""
    dates = [span for span in descendants(container) if span.local == "origDate"]
    for span in (container, *dates):
        said = [v for key, v in attributes(text, span).items() if _DATING.match(key)]
        said += [] if span is container else [re.sub("&[^;]*;", "", words(text, span))]
        if re.search("[0-9]", "".join(said)):
            raise FileError(
                f"its <{span.local}> has a date of the editor's, though the analysis did not read "
                "it. Such a date is never replaced.",
                line_at(text, span.start),
            )


def _blank_date(text: str, parent: Span, name: str) -> Span | None:
    """One that the edition's template left to be filled in."""
    for span in parent.children:
        empty = not text[span.inside : span.closing].strip()
        if span.local == name and empty and set(attributes(text, span)) <= _HARMLESS:
            return span
    return None


def _markup(
    text: str, header: Span, decision: Decision, prefix: str, notes: list[Notice]
) -> tuple[str, str]:
    """The date's attributes, and the note that its `source` points to."""
    # Ids must differ between files too, since a corpus may include them all.
    named = f"{decision.result.id} {decision.result.text_hash}".encode(errors="replace")
    key = hashlib.sha256(named).hexdigest()[:8]
    while f"dating-{key}" in text:  # a note that was left when its date was deleted
        key += "a"
    reasons = escape(xml_safe(decision.reasons))
    if not (resp := _pointer(text, header, decision, notes)):
        plain = unicodedata.normalize("NFKD", decision.resp).encode("ascii", "ignore").decode()
        own_id = "-".join([*(re.findall("[A-Za-z]+", plain)[:4] or ["editor"]), key])
        person = f'<{prefix}name xml:id="{own_id}">{escape(xml_safe(decision.resp))}</{prefix}name>'
        resp, reasons = f"#{own_id}", f"{reasons} Accepted by {person}."
    ends = {"notBefore": decision.date.not_before, "notAfter": decision.date.not_after}
    values = {end: w3c_year(year) for end, year in ends.items() if year is not None}
    values |= {"cert": decision.cert, "resp": resp, "source": f"#dating-{key}"}
    values["ana"] = mark_for(decision.date)
    opening = f'<{prefix}note xml:id="dating-{key}" type="{OUR_MARK}" xml:lang="en">'
    stated = "".join(f' {name}="{escape(value)}"' for name, value in values.items())
    return stated, f"{opening}{reasons}</{prefix}note>"


def w3c_year(year: int) -> str:
    """Four digits, as in 0476 and -0044."""
    return f"{'-' * (year < 0)}{abs(year):04d}"


def _pointer(text: str, header: Span, decision: Decision, notes: list[Notice]) -> str | None:
    """For `resp`; None for a name that nothing in the file stands for."""
    who = decision.resp
    wanted = re.escape(who.removeprefix("#"))
    if re.search(rf"""\sxml:id\s*=\s*(["']){wanted}\1""", text):
        return "#" + who.removeprefix("#")
    if _POINTER.fullmatch(who):
        if who.startswith("#"):
            message = f"no element in its file has the xml:id that {who} points to."
            notes.append(Notice("unknown-editor", f"{decision.result.id}: {message}"))
        return quote(re.sub("%(?![0-9A-Fa-f]{2})", "%25", who), "%/:#?@!$&'()*+,;=")
    for parent in descendants(header):
        for span in parent.children:
            if span.local in _NAMES and words(text, span) == escape(who):
                owners = [span, parent] if parent.local in ("respStmt", "editor") else [span]
                ids = (attributes(text, owner).get("xml:id") for owner in owners)
                if first_id := next(filter(None, ids), None):
                    return f"#{first_id}"
    return None


def _check_reading(
    before: Sequence[Document], after: Sequence[Document], decisions: Sequence[Decision]
) -> None:
    """The parser's word that the file is sound, and reads as before but for the accepted dates."""

    def essence(d: Document) -> Document:
        date = d.date and DateRange(d.date.not_before, d.date.not_after)
        # The new date moves every line after it.
        d = replace(d, line=None, milestones=tuple(replace(m, line=None) for m in d.milestones))
        return replace(d, date=date, accepted=None, problems=(), metadata={})

    written = {d.id: mark_for(d.accepted) for d in after if d.accepted}
    if list(map(essence, before)) != list(map(essence, after)) or any(
        written.get(decision.result.id) != mark_for(decision.date) for decision in decisions
    ):
        raise FileError(
            "the date would change how the file is read, so it was not written. See whether an "
            "XPath in tei-temporal.toml asks for history, origin or creation."
        )
