"""What the editor shows for one version of a file: diagnostics, lenses, hovers and actions."""

import contextlib
from bisect import bisect_right
from collections.abc import Callable, Iterator

from lsprotocol import types
from pygls.workspace import PositionCodec

from tei_temporal.corpus.documents import Document
from tei_temporal.editor import lenses
from tei_temporal.editor.workspace import Buffer
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.headers.entries import printable
from tei_temporal.headers.ownership import EditedAnnotation
from tei_temporal.headers.splicing import Edit, strip_edits
from tei_temporal.results import Finding, folder
from tei_temporal.review.findings import findings
from tei_temporal.tei.parsing import LINE_END

DATE = "teiTemporal.date"
ANNOTATE = "teiTemporal.annotate"
ACCEPT = "teiTemporal.accept"


# Offsets in a text to the protocol's positions, which count in the client's own units.


class Positions:
    """The line starts of one text, found once for many look-ups."""

    # pygls splits lines as Python does, at U+2028 and form feeds too, which no editor does.
    def __init__(self, text: str, codec: PositionCodec) -> None:
        self.text, self.codec = text, codec
        self.starts = [0, *(end.end() for end in LINE_END.finditer(text))]

    def of(self, offset: int) -> types.Position:
        """The position of the character at this offset in the Python string."""
        line = bisect_right(self.starts, offset) - 1
        return types.Position(
            line, self.codec.client_num_units(self.text[self.starts[line] : offset])
        )

    def range(self, start: int, end: int) -> types.Range:
        """Between two offsets, the end excluded."""
        return types.Range(self.of(start), self.of(end))

    def on_line(self, line: int, column: int, end: int) -> types.Range:
        """From a finding's line and columns, which count from 1."""
        start = self.starts[min(line, len(self.starts)) - 1] - 1  # the file may have shrunk since
        return self.range(start + column, start + end)


# The answers to the editor.


class Offers:
    """Answers the editor's requests about one text, in the client's own positions."""

    def __init__(self, uri: str, buffer: Buffer, codec: PositionCodec) -> None:
        self.uri = uri
        self.buffer = buffer
        self.examined = buffer.examined
        self.positions = Positions(buffer.examined.text, codec)

    @property
    def annotate_title(self) -> str:
        """Says 'Update' if the file is annotated already, and 'Write' if not."""
        if self.examined.entries:
            return "Update the estimate in the header"
        return "Write the estimate into the header"

    def edit(self, edits: list[Edit]) -> types.WorkspaceEdit:
        """Our edits by offset as the protocol's edit of this file."""
        changes = [types.TextEdit(self.positions.range(e.start, e.end), e.text) for e in edits]
        return types.WorkspaceEdit({self.uri: changes})

    def diagnostics(self) -> Iterator[types.Diagnostic]:
        """The findings of `check`, and why no action is offered if none is."""
        if self.buffer.misreading:  # the findings would be of another text
            yield types.Diagnostic(
                self.positions.on_line(1, 1, 1),
                self.buffer.misreading,
                types.DiagnosticSeverity.Error,
                "wrong-encoding",
                source="tei-temporal",
            )
            return
        yield from (diagnostic(finding, self.positions) for finding in findings(self.examined))
        try:
            strip_edits(self.examined.text)
        except EditedAnnotation as error:
            yield types.Diagnostic(
                self.positions.on_line(error.line or 1, 1, 1),
                f"No estimate is written or removed here: {error}",
                types.DiagnosticSeverity.Information,
                "edited-annotation",
                source="tei-temporal",
            )

    def lenses(self) -> Iterator[types.CodeLens]:
        """One with each document's estimate, and one to write it if the header would change."""
        positions, headers = self.positions, self.examined.headers
        for document in self.examined.documents:
            header = self.examined.header_of(document)
            if header and document.id == document.path:
                place = positions.range(header.start, header.inside)
            else:  # one of several documents in the file
                place = positions.on_line(min(document.line or 1, len(positions.starts)), 1, 1)
            if title := self._lens_title(document):
                yield types.CodeLens(place, self._command(title, DATE))
        if headers and _if_safe(self.buffer.annotation_edits):
            place = positions.range(headers[0].start, headers[0].inside)
            yield types.CodeLens(place, self._command(self.annotate_title, ANNOTATE))

    def hover(self, line: int) -> types.Hover | None:
        """The estimate in full, if this line (from 0) is one that concerns it."""
        if (loaded := self.buffer.loaded) is None:
            return None
        for document in self.examined.documents:
            if line in self._hover_lines(document) and (result := self.examined.current(document)):
                edition = folder.edition_of(loaded.results)
                text = lenses.hover(result, loaded.results, edition, document.glyphs)
                return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text))
        return None

    def actions(self, first: int, last: int) -> Iterator[types.CodeAction]:
        """Only where the lines from `first` to `last` touch a header."""
        examined, at = self.examined, self.positions.of
        if not any(at(h.start).line <= last and first <= at(h.end).line for h in examined.headers):
            return
        kind = types.CodeActionKind.QuickFix
        if edits := _if_safe(self.buffer.annotation_edits):
            yield types.CodeAction(self.annotate_title, kind, edit=self.edit(edits))
        if edits := _if_safe(self.buffer.strip_edits):
            title = "Remove the estimate from the header"
            yield types.CodeAction(title, kind, edit=self.edit(edits))
        for document in examined.documents:
            header = examined.header_of(document)
            if header and at(header.start).line <= last and first <= at(header.end).line:
                yield from self._accepting(document)
        loaded = self.buffer.loaded
        if loaded and loaded.has_model and not all(map(examined.current, examined.documents)):
            title = "Date this text against the last analysis"
            yield types.CodeAction(title, kind, command=self._command(title, DATE))

    def _accepting(self, document: Document) -> Iterator[types.CodeAction]:
        """A command, since the client may first have to ask who decides."""
        if document.span or sum(d.header == document.header for d in self.examined.documents) > 1:
            return
        with contextlib.suppress(TeiTemporalError):
            title = f"Accept {self.buffer.decision(document, 'anyone').label} as your own date"
            command = self._command(title, ACCEPT, document.id)
            yield types.CodeAction(title, types.CodeActionKind.QuickFix, command=command)

    def _command(self, title: str, name: str, *more: str) -> types.Command:
        return types.Command(title, name, arguments=[self.uri, *more])

    def _lens_title(self, document: Document) -> str | None:
        if self.buffer.misreading:
            return None
        if self.buffer.loaded is None:
            entry = self.examined.entries.get(document.id)
            return f"From the header: {lenses.lens_title(entry)}" if entry else None
        if (result := self.examined.of_this_text(document)) is None:
            return "This text is not in the last analysis: date it"
        if change := self.examined.around.change(result, document):
            remedy = "analyse again" if self.examined.around.changed_settings else "date it"
            return f"Since the last analysis, {change}: {remedy}"
        return lenses.result_title(result)

    def _hover_lines(self, document: Document) -> set[int]:
        """The header's start tag, the annotation and the date; the rest is for XML's own hovers."""
        at = self.positions.of
        lines = {(document.line or 1) - 1} if len(self.examined.documents) > 1 else set()
        if document.date and document.date.line:
            lines.add(document.date.line - 1)
        if header := self.examined.header_of(document):
            lines.add(at(header.start).line)
            for span in (child for child in header.children if child.ours):
                lines.update(range(at(span.start).line, at(span.end).line + 1))
        return lines


def diagnostic(finding: Finding, positions: Positions) -> types.Diagnostic:
    """As a warning, unless it only informs."""
    place = positions.on_line(finding.line, finding.column, finding.end)
    severity = types.DiagnosticSeverity["Information" if finding.severity == "info" else "Warning"]
    message = printable(finding.message)
    return types.Diagnostic(place, message, severity, finding.code, source="tei-temporal")


def _if_safe(edits: Callable[[], list[Edit]]) -> list[Edit]:
    try:
        return edits()
    except FileError:
        return []
