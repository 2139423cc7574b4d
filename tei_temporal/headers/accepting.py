"""An estimate into a header as the editor's own date. docs/publishing.md shows the markup."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from xml.sax.saxutils import escape, quoteattr, unescape

from msgspec.structs import replace

from tei_temporal.corpus.documents import DateRange, Document
from tei_temporal.corpus.levels import documents_at
from tei_temporal.errors import FileError
from tei_temporal.headers.changes import Surroundings
from tei_temporal.headers.own_places import OwnPlaces, outline, own_places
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
from tei_temporal.tei.reader import read_file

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
_TAKE_DOC_DATE = ("body", "div", "div1", "div2", "div3", "div4", "div5", "div6", "div7", "lg")
_ACCEPTED = ("accepted-date", "accepted-date-changed")


# The elements inside a header as spans of the file's text, and insertions among them.


def header_outline(text: str, header: Span) -> Span:
    """With all its descendants."""
    whole = outline(text, header.start, header.end)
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
    wanted = [current[d.result.id] for d in decisions if d.result.id in current]
    edits, places = [], own_places(root / name, root, text, encoded(text), wanted, settings)
    for decision in decisions:
        now = current.get(decision.result.id)
        if (change := around.change(decision.result, now)) or now is None:
            raise FileError(f"{change} since the analysis. Analyse again, and then accept.")
        if not _is_there(decision.date, now):
            if now.header is None or len(headers) != reading.headers:
                raise FileError(
                    "its teiHeader is missing, or pulled in by XInclude or an entity. Write the "
                    "header into the file."
                )
            header = header_outline(text, headers[now.header])
            date = _AcceptedDate(text, header, decision, notes)
            edits += _edits(text, header, places[now.id], _shares_header(now, before), date, now)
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


def _shares_header(document: Document, all_here: Sequence[Document]) -> bool:
    return sum(other.header == document.header for other in all_here) > 1


def _edits(
    text: str,
    header: Span,
    places: OwnPlaces,
    is_shared: bool,
    date: "_AcceptedDate",
    now: Document,
) -> list[Edit]:
    """Beside the editor's own date if there is one; else where the document's date belongs."""
    old, step = places.date, indentation_step(text, header)
    says_something = bool(now.date or now.facts.day) and not (now.date and now.date.in_catalogue)
    if old and places.parent and (is_shared or says_something):
        return _beside(text, old, places, date, in_header=header.start < old.start < header.end)
    if not is_shared:
        parent, missing = _home(text, header)
    elif places.description and places.description.local == "msDesc":
        parent, missing = _descend(places.description, ["history", "origin"])
    elif places.body and places.body.local in _TAKE_DOC_DATE:
        prefix = _prefix(places.body)
        element, _ = date.markup(prefix, "date", in_text=True)
        new = f"<{prefix}docDate>{element}</{prefix}docDate>"
        return [Edit(place := place_after(text, places.body, ()), place, new)]
    else:
        raise FileError(
            f"{now.id} shares its teiHeader with other documents, and has no place for a date of "
            "its own. Give it an empty docDate or origDate.",
            now.line,
        )
    in_origin = (missing[-1] if missing else parent.local) == "origin"
    name, prefix = "origDate" if in_origin else "date", _prefix(parent)
    if not missing and now.date is None:
        _check_undated(text, parent)
    blank = None if missing else _blank_date(text, parent, name)
    if blank and blank.start not in places.foreign:
        edits, lines = _filled(text, blank, date, in_origin)
    else:  # `creation` takes no note
        edits, lines = [], [*filter(None, date.markup(prefix, name, note_apart=in_origin))]
    nested = [
        *((depth, f"<{prefix}{tag}>") for depth, tag in enumerate(missing)),
        *((len(missing), line) for line in lines),
        *reversed([(depth, f"</{prefix}{tag}>") for depth, tag in enumerate(missing)]),
    ]
    place = place_after(text, parent, _BEFORE[missing[0]]) if missing else last_place(text, parent)
    return edits + [insertion(text, parent, place, nested, step)] * bool(nested)


def _beside(
    text: str, old: Span, places: OwnPlaces, date: "_AcceptedDate", in_header: bool
) -> list[Edit]:
    """Before it, since other programs take the first date. The old one stays as it is."""
    if old.local == "docDate":
        element, _ = date.markup(_prefix(old), "date", in_text=True)
        if old.self_closing:
            return [Edit(old.end - 2, old.end, f">{element}</{old.name}>")]
        return [Edit(old.closing, old.closing, element)]
    stated = {} if old.start in places.foreign else attributes(text, old)
    in_origin = bool(places.parent and places.parent.local == "origin")
    lines = date.markup(_prefix(old), old.local, stated, in_origin, in_text=not in_header)
    space = (margin(text, old.start) or " " * in_origin) * in_header
    return [Edit(old.start, old.start, "".join(line + space for line in lines if line))]


def _filled(
    text: str, blank: Span, date: "_AcceptedDate", in_origin: bool
) -> tuple[list[Edit], list[str]]:
    """The edit of a date that the edition's template left empty, and any line to follow it."""
    stated, note = (
        date.attributes(attributes(text, blank)),
        date.note(_prefix(blank)),
    )
    content = (
        escape(date.decision.label) + note * (not in_origin) + text[blank.inside : blank.closing]
    )
    opening = blank.inside - (2 if blank.self_closing else 1)
    return [Edit(opening, blank.end, f"{stated}>{content}</{blank.name}>")], [note] * in_origin


def _prefix(span: Span) -> str:
    """It is bound to TEI's namespace wherever the element's children stand."""
    return span.name.removesuffix(span.local)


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


class _AcceptedDate:
    """The date's markup, with the note that its `source` points to."""

    def __init__(self, text: str, header: Span, decision: Decision, notes: list[Notice]) -> None:
        self.decision, self.resp = decision, _pointer(text, header, decision, notes)
        # Ids must differ between files too, since a corpus may include them all.
        named = f"{decision.result.id} {decision.result.text_hash}".encode(errors="replace")
        self.key = hashlib.sha256(named).hexdigest()[:8]
        while f"dating-{self.key}" in text:  # a note that was left when its date was deleted
            self.key += "a"
        plain = unicodedata.normalize("NFKD", decision.resp).encode("ascii", "ignore").decode()
        self.name_id = "-".join([*(re.findall("[A-Za-z]+", plain)[:4] or ["editor"]), self.key])

    def attributes(self, old: Mapping[str, str]) -> str:
        """`old` are those of the editor's date. A `datingMethod` calls for `-custom` ones."""
        date, suffix = self.decision.date, "-custom" * ("datingMethod" in old)
        ends = {"notBefore": date.not_before, "notAfter": date.not_after}
        values = {end + suffix: w3c_year(year) for end, year in ends.items() if year is not None}
        # A bound of the same year keeps its day, or the narrower date would reach past it.
        values |= {
            name: old[name]
            for name, year in values.items()
            if re.fullmatch(rf"{year}(-\d\d){{1,2}}", old.get(name, ""))
        }
        values |= {"cert": self.decision.cert, "resp": self.resp or f"#{self.name_id}"}
        values |= {"source": f"#dating-{self.key}", "ana": mark_for(date)}
        return "".join(f' {name}="{escape(value)}"' for name, value in values.items())

    def note(self, prefix: str) -> str:
        """It names the editor, if nothing else in the file does."""
        reasons = escape(xml_safe(self.decision.reasons))
        if not self.resp:
            name = escape(xml_safe(self.decision.resp))
            reasons += f' Accepted by <{prefix}name xml:id="{self.name_id}">{name}</{prefix}name>.'
        opening = f'<{prefix}note xml:id="dating-{self.key}" type="{OUR_MARK}" xml:lang="en">'
        return f"{opening}{reasons}</{prefix}note>"

    def markup(
        self,
        prefix: str,
        name: str,
        old: Mapping[str, str] = {},
        note_apart: bool = False,
        in_text: bool = False,
    ) -> tuple[str, str]:
        """The element, and the note if that stands apart. A transcription gets no new words."""
        method = quoteattr(unescape(old.get("datingMethod", "")))
        stated = f" datingMethod={method}" * ("datingMethod" in old) + self.attributes(old)
        note, label = self.note(prefix), escape(self.decision.label) * (not in_text)
        element = f"<{prefix}{name}{stated}>{label}{note * (not note_apart)}</{prefix}{name}>"
        return element, note * note_apart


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
                is_alone = sum(other.local in _NAMES for other in parent.children) == 1
                is_statement = is_alone and parent.local in ("respStmt", "editor")
                owners = [span, parent] if is_statement else [span]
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
