"""What the editor shows for one version of a file: diagnostics, lenses, hovers and actions."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator

from lsprotocol import types
from pygls.workspace import PositionCodec

from tei_temporal.corpus.documents import Document
from tei_temporal.editor import lenses
from tei_temporal.editor.workspace import Buffer
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.headers.entries import printable
from tei_temporal.headers.ownership import EditedAnnotation
from tei_temporal.headers.splicing import Edit, strip_edits
from tei_temporal.output.wording import stated_sentence
from tei_temporal.phrases import year_label
from tei_temporal.results import Finding, Stated, folder
from tei_temporal.review.stated_years import FAIRLY_SURE, place_of, statement_in, years_instead
from tei_temporal.tei.parsing import line_starts

DATE = "teiTemporal.date"
ANNOTATE = "teiTemporal.annotate"
ACCEPT = "teiTemporal.accept"
EXPLAIN = "teiTemporal.explain"
_FIX = types.CodeActionKind.QuickFix
# These may be true of nearly every file at once, and must not hide the doubtful dates.
_INFORMING = ("stated-year", "missing-level", "outdated-annotation")


# Offsets in a text to the protocol's positions, which count in the client's own units.


class Positions:
    """The line starts of one text, found once for many look-ups."""

    # pygls splits lines as Python does, at U+2028 and form feeds too, which no editor does.
    def __init__(self, text: str, codec: PositionCodec) -> None:
        self.text, self.codec = text, codec
        self.starts = line_starts(text)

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

    def diagnostics(self, findings: Iterable[Finding]) -> Iterator[types.Diagnostic]:
        """Those of `check`, and why no action is offered if none is."""
        if self.buffer.misreading:  # the findings would be of another text
            yield types.Diagnostic(
                self.positions.on_line(1, 1, 1),
                self.buffer.misreading,
                types.DiagnosticSeverity.Error,
                "wrong-encoding",
                source="tei-temporal",
            )
            return
        yield from (diagnostic(finding, self.positions) for finding in findings)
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
                job = (EXPLAIN, document.id) if self.examined.current(document) else (DATE,)
                yield types.CodeLens(place, self._command(title, *job))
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

    def hints(self, first: int, last: int) -> Iterator[types.InlayHint]:
        """Brackets around each passage on these lines that states a year."""
        for document, stated, (start, end) in self._stated(first, last):
            said = printable(stated_sentence(stated, document.glyphs))
            yield types.InlayHint(self.positions.of(start), "⟦", tooltip=said)
            year = year_label(stated[0].year) + "?" * (stated[0].probability < FAIRLY_SURE)
            yield types.InlayHint(self.positions.of(end), f"⟧ {year}", tooltip=said)

    def actions(self, first: int, last: int) -> Iterator[types.CodeAction]:
        """Where the lines from `first` to `last` touch a header, a date or a stated year."""
        examined, at = self.examined, self.positions.of

        def touched(start: int, end: int) -> bool:
            return at(start).line <= last and first <= at(end).line

        at_passage = {document.id for document, _, _ in self._stated(first, last)}
        for document in examined.documents:
            header, date = examined.header_of(document), document.date
            is_here = document.id in at_passage or bool(
                date and first < (date.line or 0) <= last + 1
            )
            if is_here or (header and touched(header.start, header.end)):
                yield from self._correcting(document)
                yield from self._accepting(document)
        if not any(touched(header.start, header.end) for header in examined.headers):
            return
        if edits := _if_safe(self.buffer.annotation_edits):
            yield types.CodeAction(self.annotate_title, _FIX, edit=self.edit(edits))
        if edits := _if_safe(self.buffer.strip_edits):
            title = "Remove the estimate from the header"
            yield types.CodeAction(title, _FIX, edit=self.edit(edits))
        loaded = self.buffer.loaded
        if loaded and loaded.has_model and not all(map(examined.current, examined.documents)):
            title = "Date this text against the last analysis"
            yield types.CodeAction(title, _FIX, command=self._command(title, DATE))

    def _stated(
        self, first: int, last: int
    ) -> Iterator[tuple[Document, list[Stated], tuple[int, int]]]:
        """The passages that touch these lines. A volume's other documents are not searched."""
        at, documents = self.positions.of, self.examined.documents
        starts = [(document.line or 1) - 1 for document in documents]
        begin = max((start for start in starts if start < first), default=0)
        for document, start in zip(documents, starts, strict=True):
            if begin <= start <= last and not self.buffer.misreading:
                stated = statement_in(self.examined, document).stated()
                span = place_of(self.examined, document, stated[0]) if stated else None
                if span and at(span[0]).line <= last and first <= at(span[1]).line:
                    yield document, stated, span

    def _correcting(self, document: Document) -> Iterator[types.CodeAction]:
        for stated in years_instead(self.examined, document):
            verb = "states" if stated.probability >= FAIRLY_SURE else "may state"
            title = f"Change the date to {year_label(stated.year)}, which the text {verb}"
            try:
                edit = self.edit(self.buffer.correction(document, stated.year))
                yield types.CodeAction(title, _FIX, edit=edit)
            except FileError as error:
                yield _disabled(title, error)

    def _accepting(self, document: Document) -> Iterator[types.CodeAction]:
        """A command, since the client may first have to ask who decides."""
        shares_header = sum(d.header == document.header for d in self.examined.documents) > 1
        if document.span or document.accepted or shares_header or not self.buffer.loaded:
            return
        try:
            title = f"Accept {self.buffer.decision(document, 'anyone').label} as your own date"
            yield types.CodeAction(title, _FIX, command=self._command(title, ACCEPT, document.id))
        except TeiTemporalError as error:
            yield _disabled("Accept the estimate as your own date", error)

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
    severity = types.DiagnosticSeverity["Information" if finding.code in _INFORMING else "Warning"]
    message = printable(finding.message)
    return types.Diagnostic(place, message, severity, finding.code, source="tei-temporal")


def _disabled(title: str, error: Exception) -> types.CodeAction:
    reason = printable(str(error))
    return types.CodeAction(
        title, _FIX, disabled=types.CodeActionDisabled(reason[0].upper() + reason[1:])
    )


def _if_safe(edits: Callable[[], list[Edit]]) -> list[Edit]:
    try:
        return edits()
    except FileError:
        return []
