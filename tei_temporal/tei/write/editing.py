"""A file's new bytes, checked before anyone writes them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from lxml import etree

from tei_temporal.corpus.documents import Document, text_hash
from tei_temporal.errors import FileError
from tei_temporal.notices import Notice
from tei_temporal.results import DocumentResult, Results
from tei_temporal.settings import Settings
from tei_temporal.tei.names import OUR_MARK
from tei_temporal.tei.parsing import Sources, UndefinedEntity, parse
from tei_temporal.tei.read.reader import FileReading, read_file
from tei_temporal.tei.structure import own_headers
from tei_temporal.tei.write.entries import Node, entry_for, recorded_settings
from tei_temporal.tei.write.scanning import decode, scan_headers
from tei_temporal.tei.write.splicing import Edit, annotation_edits, apply_edits, strip_edits

_ELSEWHERE = (
    "has no teiHeader in its own file: it is missing, or pulled in by XInclude or an entity. "
    "Write the header into the file to have it annotated."
)


class Annotator:
    """Puts one analysis into headers. The command line and the language server share it."""

    def __init__(self, results: Results, settings: Settings, force: bool = False) -> None:
        assert settings.level
        self.settings, self.level, self.force = settings, settings.level, force
        self.clusters = {cluster.id: cluster for cluster in results.clusters}
        self.shown = recorded_settings(settings)

    def annotated(
        self,
        root: Path,
        name: str,
        data: bytes,
        wanted: Sequence[DocumentResult],
        notes: list[Notice],
    ) -> bytes:
        """The file's new bytes. Raises FileError unless `strip` could undo the change exactly."""
        reading = read_file(root, name, self.settings, [self.level], data)
        if not reading.documents:
            raise FileError(reading.skipped[0].reason, reading.skipped[0].line)
        text, codec = decode(data)
        edits = self.edits(text, reading, wanted, notes)
        if not edits:
            return data
        new = apply_edits(text, edits)
        if apply_edits(new, strip_edits(new)) != apply_edits(text, strip_edits(text)):
            raise FileError(
                "the annotation could not be taken out again exactly, so it was not written."
            )
        return _checked(root, name, new.encode(codec), self.settings, data)

    def edits(
        self, text: str, reading: FileReading, wanted: Sequence[DocumentResult], notes: list[Notice]
    ) -> list[Edit]:
        """Documents that cannot be annotated are added to `notes`, with the reason."""
        current = {document.id: document for document in reading.documents[self.level]}
        headers, p4 = scan_headers(text, reading.headers)
        sharing: dict[int | None, list[str]] = defaultdict(list)
        for document in current.values():
            sharing[document.header].append(document.id)
        keys = entry_keys(list(current.values()))
        entries: dict[int, dict[str, Node]] = defaultdict(dict)
        for result in wanted:
            now = current.get(result.id)
            if now is None or text_hash(now.text) != result.text_hash:
                cause = "its text has changed since the analysis. Analyse again to annotate it."
                notes.append(Notice("stale", f"{result.id}: {cause}"))
            elif now.header is None or len(headers) != reading.headers:
                notes.append(Notice("no-header", f"{result.id}: {_ELSEWHERE}"))
            else:
                entries[now.header][keys[now.id]] = entry_for(
                    result, self.clusters.get(result.cluster), self.shown
                )
        native = self.settings.header == "native"
        return [
            edit
            for n, own in entries.items()
            for edit in annotation_edits(
                text,
                headers[n],
                own,
                [keys[name] for name in sharing[n]],
                native=native,
                p4=p4,
                force=self.force,
            )
        ]


def entry_keys(documents: Sequence[Document]) -> dict[str, str]:
    """How each entry names its text: not at all if alone in its header, else by #id or number."""
    sharing = Counter(document.header for document in documents)
    fragments = {d.id: d.id[len(d.path) + 1 :] if sharing[d.header] > 1 else "" for d in documents}
    return {
        name: f"#{key}" if key and not key.isdigit() else key for name, key in fragments.items()
    }


def stripped(root: Path, name: str, data: bytes, settings: Settings) -> bytes:
    """The file's bytes without our annotations, checked by the parser where it can read them."""
    text, codec = decode(data)
    try:
        _skeleton(root, name, data, settings)
    except UndefinedEntity:  # a missing table hides no tag, so it need not stop the removal
        return apply_edits(text, strip_edits(text)).encode(codec)
    return _checked(root, name, apply_edits(text, strip_edits(text)).encode(codec), settings, data)


def _checked(root: Path, name: str, new: bytes, settings: Settings, old: bytes) -> bytes:
    """The parser's word, independent of our scanner, that only the annotation differs."""
    if _skeleton(root, name, new, settings) != _skeleton(root, name, old, settings):
        raise FileError(
            "changing its annotation would change more than that, so it was left alone."
        )
    return new


def _skeleton(root: Path, name: str, data: bytes, settings: Settings) -> bytes:
    """The parsed file without our annotation and the headers' spacing, for comparison."""
    tree = parse(data, root / name, Sources.of(root, settings.entities))
    for header in own_headers(tree):
        words = "".join([header.text or "", *(child.tail or "" for child in header)]).split()
        header.text = "".join(words) or None
        for child in list(header):
            child.tail = None
            if child.get("n") == OUR_MARK:
                header.remove(child)
    return etree.tostring(tree)
