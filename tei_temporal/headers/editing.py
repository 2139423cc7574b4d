"""A file's new bytes, checked before anyone writes them."""

import contextlib
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.corpus.documents import Document
from tei_temporal.corpus.levels import documents_at
from tei_temporal.errors import FileError
from tei_temporal.headers.changes import Surroundings
from tei_temporal.headers.entries import (
    DATED_AGAINST,
    FROM_FLAGS,
    NO_FLAGS,
    Node,
    entry_for,
    printable,
    recorded_settings,
)
from tei_temporal.headers.scanning import decode, scan_headers
from tei_temporal.headers.skeleton import check_rest_is_kept
from tei_temporal.headers.splicing import Edit, annotation_edits, apply_edits, strip_edits
from tei_temporal.notices import Notice
from tei_temporal.results import DocumentResult, Results
from tei_temporal.settings import Settings
from tei_temporal.tei.parsing import Sources, UndefinedEntity, check_merged, parse
from tei_temporal.tei.reader import FileReading, read_file

_ELSEWHERE = (
    "has no teiHeader in its own file: it is missing, or pulled in by XInclude or an entity. "
    "Write the header into the file to have it annotated."
)
_DISPLACED = (
    "it has an annotation that was moved or renamed, so that tei-temporal cannot take it out. "
    "Search the file for textHash, and delete the annotation in an XML editor."
)
# A comment or a CDATA section is matched whole, so that nothing within it counts.
_ENTRY_OR_PROSE = re.compile(
    r"<!--.*?-->|<!\[CDATA\[.*?\]\]>"
    r"""|(?P<entry><[^<>]*(?:\stextHash\s*=\s*["']sha256:|urn:x-tei-temporal:\d+:textHash))""",
    re.DOTALL,
)


class Annotator:
    """Puts one analysis into headers. The command line and the language server share it."""

    def __init__(self, results: Results, settings: Settings, force: bool = False) -> None:
        assert settings.level
        self.settings, self.force = settings, force
        self.clusters = {cluster.id: cluster for cluster in results.clusters}
        self.shown = recorded_settings(results.settings)
        self.collection = results.dated_against
        if self.collection:
            self.shown[DATED_AGAINST] = printable(self.collection.name)
        if results.configured is not None:
            given = [name for name, value in results.configured.items() if value is None]
            self.shown[FROM_FLAGS] = " ".join(given) or NO_FLAGS

    def annotated(
        self,
        root: Path,
        name: str,
        data: bytes,
        wanted: Sequence[DocumentResult],
        around: Surroundings,
        notes: list[Notice],
    ) -> bytes:
        """The file's new bytes. Raises FileError unless `strip` could undo the change exactly."""
        text, codec = decode(data)
        check_merged(text)
        reading = read_file(root, name, self.settings, self.settings.levels, data)
        if not reading.documents:
            raise FileError(reading.skipped[0].reason, reading.skipped[0].line)
        edits = self.edits(text, reading, wanted, around, notes)
        if not edits:
            return data
        new = apply_edits(text, edits)
        if apply_edits(new, strip_edits(new)) != apply_edits(text, strip_edits(text)):
            raise FileError(
                "the annotation could not be taken out again exactly, so it was not written."
            )
        return _checked(data, new, codec)

    def edits(
        self,
        text: str,
        reading: FileReading,
        wanted: Sequence[DocumentResult],
        around: Surroundings,
        notes: list[Notice],
    ) -> list[Edit]:
        """Documents that cannot be annotated are added to `notes`, with the reason."""
        read = documents_at(reading.documents, self.settings)
        current = {d.id: d for d in around.completed(read, self.settings)}
        headers, p4 = scan_headers(text, reading.headers)
        sharing: dict[int | None, list[str]] = defaultdict(list)
        for document in current.values():
            sharing[document.header].append(document.id)
        keys = entry_keys(list(current.values()))
        entries: dict[int, dict[str, Node]] = defaultdict(dict)
        for result in wanted:
            now = current.get(result.id)
            if (change := around.change(result, now)) or now is None:
                cause = f"{change} since the analysis. Analyse again to annotate it."
                notes.append(Notice("stale", f"{result.id}: {cause}"))
            elif now.header is None or len(headers) != reading.headers:
                notes.append(Notice("no-header", f"{result.id}: {_ELSEWHERE}"))
            else:
                entries[now.header][keys[now.id]] = self._entry(result)
        native = self.settings.header == "native"
        return [
            edit
            for n, of_header in entries.items()
            for edit in annotation_edits(
                text,
                headers[n],
                of_header,
                [keys[name] for name in sharing[n]],
                native=native,
                p4=p4,
                force=self.force,
            )
        ]

    def _entry(self, result: DocumentResult) -> Node:
        if self.collection:
            cited = [replace(n, id=self.collection.cited(n.id)) for n in result.neighbours]
            twin = result.twin and self.collection.cited(result.twin)
            result = replace(result, neighbours=cited, twin=twin)
        return entry_for(result, self.clusters.get(result.cluster), self.shown)


def entry_keys(documents: Sequence[Document]) -> dict[str, str]:
    """How each entry names its text: not at all if alone in its header, else by #id or number."""
    sharing = Counter(document.header for document in documents)
    fragments = {d.id: d.id[len(d.path) + 1 :] if sharing[d.header] > 1 else "" for d in documents}
    return {
        name: f"#{key}" if key and not key.isdigit() else key for name, key in fragments.items()
    }


def stripped(
    root: Path, name: str, data: bytes, settings: Settings, discard_edits: bool, notes: list[Notice]
) -> bytes:
    """The file's bytes without our annotations. Raises FileError if anything else would go.

    An annotation that is not where we put it stays, and is added to `notes`.
    """
    text, codec = decode(data)
    check_merged(text)
    # A missing table hides no tag, so it need not stop the removal.
    with contextlib.suppress(UndefinedEntity):
        parse(data, root / name, Sources.of(root, settings.entities))
    edits = strip_edits(text, discard_edits)
    new = apply_edits(text, edits)
    if any(match["entry"] for match in _ENTRY_OR_PROSE.finditer(new)):
        notes.append(Notice("edited-annotation", f"{name}: {_DISPLACED}"))
    return _checked(data, new, codec) if edits else data


def checked_edits(text: str, edits: list[Edit]) -> list[Edit]:
    """Edits for an editor's buffer, once they have passed the check that files get."""
    if edits:
        old, new = (each.encode(errors="replace") for each in (text, apply_edits(text, edits)))
        check_rest_is_kept(old, new, "utf-8")
    return edits


def _checked(old: bytes, text: str, codec: str) -> bytes:
    new = text.encode(codec)
    check_rest_is_kept(old, new)
    return new
