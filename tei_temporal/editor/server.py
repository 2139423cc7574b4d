"""The protocol's requests. docs/editors.md lists the commands."""

import asyncio
import contextlib
import sys
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from tei_temporal import folder
from tei_temporal.editor import wording
from tei_temporal.editor.positions import Positions
from tei_temporal.editor.running import run_command
from tei_temporal.editor.workspace import View, Workspace
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.pipeline.checking import RESULTS_NAME, findings
from tei_temporal.tei.annotation import entry_for
from tei_temporal.tei.splicing import Edit, strip_edits
from tei_temporal.version import VERSION

ANALYSE, DATE, ANNOTATE = "teiTemporal.analyse", "teiTemporal.date", "teiTemporal.annotate"
_PAUSE = 0.3  # seconds of no typing before a file is checked


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("tei-temporal", VERSION, types.TextDocumentSyncKind.Full)
        self.files = Workspace(None)
        self.versions: dict[
            str, int
        ] = {}  # of the open files, by the client's own spelling of the URI
        self.lenses: dict[str, list[types.CodeLens]] = {}
        self.checks: dict[str, asyncio.Future[None]] = {}
        self.complaints: set[str] = set()
        self.analysing: set[Path] = set()

    def source(self, uri: str) -> tuple[Path, str]:
        return Path(to_fs_path(uri) or uri), self.workspace.get_text_document(uri).source

    async def view(self, uri: str) -> View | None:
        """None while the XML is half typed, which is the XML editor's business."""
        if not uri.startswith("file:") or uri not in self.versions:
            return None
        try:
            return await asyncio.to_thread(self.files.view, *self.source(uri))
        except (FileError, OSError):
            return None
        except TeiTemporalError as error:  # in the settings or the results: say it once
            if str(error) not in self.complaints:
                self.complaints.add(str(error))
                self.tell(str(error), types.MessageType.Warning)
            return None

    def positions(self, view: View) -> Positions:
        return Positions(view.examined.text, self.workspace.position_codec)

    def edit(self, uri: str, view: View, edits: list[Edit]) -> types.WorkspaceEdit:
        positions = self.positions(view)
        return types.WorkspaceEdit(
            {uri: [types.TextEdit(positions.range(e.start, e.end), e.text) for e in edits]}
        )

    def tell(self, message: str, kind: types.MessageType = types.MessageType.Info) -> None:
        self.window_show_message(types.ShowMessageParams(kind, message))

    async def diagnose(self, uri: str) -> None:
        view = await self.view(uri)
        if view and uri in self.versions and self.source(uri)[1] == view.examined.text:
            positions, warning = self.positions(view), types.DiagnosticSeverity.Warning
            found = [
                types.Diagnostic(
                    positions.on_line(f.line, f.column, f.end),
                    f.message,
                    warning,
                    f.code,
                    source=self.name,
                )
                for f in findings(view.examined)
            ]
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, found))

    def note(self, uri: str, version: int, pause: float) -> None:
        """Diagnose this version after a pause, unless another has come by then."""

        async def later() -> None:
            await asyncio.sleep(pause)
            if self.versions.get(uri) == version:
                await self.diagnose(uri)

        self.versions[uri] = version
        self.checks[uri] = asyncio.ensure_future(later())

    async def refresh(self) -> None:
        for uri in list(self.versions):
            await self.diagnose(uri)
        workspace = self.client_capabilities.workspace
        if workspace and workspace.code_lens and workspace.code_lens.refresh_support:
            self.workspace_code_lens_refresh(None)


server = Server()


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(params: types.DidOpenTextDocumentParams) -> None:
    server.note(params.text_document.uri, params.text_document.version, 0)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def changed(params: types.DidChangeTextDocumentParams) -> None:
    server.note(params.text_document.uri, params.text_document.version, _PAUSE)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: types.DidCloseTextDocumentParams) -> None:
    uri = params.text_document.uri
    server.files.forget(Path(to_fs_path(uri) or uri))
    server.lenses.pop(uri, None)
    server.versions.pop(uri, None)
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
async def watched(params: types.DidChangeWatchedFilesParams) -> None:
    server.files = Workspace(server.files.results)
    await server.refresh()


@server.feature(types.TEXT_DOCUMENT_CODE_LENS)
async def code_lenses(params: types.CodeLensParams) -> list[types.CodeLens]:
    uri = params.text_document.uri
    if view := await server.view(uri):
        server.lenses[uri] = list(_lenses(uri, view))
    return server.lenses.get(uri, [])  # the last good ones, so that lines do not jump while typing


def _lenses(uri: str, view: View) -> Iterator[types.CodeLens]:
    examined, positions = view.examined, server.positions(view)

    def lens(place: types.Range, title: str, command: str) -> types.CodeLens:
        return types.CodeLens(place, types.Command(title, command, arguments=[uri]))

    for document in examined.documents:
        header, result = examined.header_of(document), examined.current(document)
        if header and not document.id.removeprefix(document.path):
            place = positions.range(header.start, header.inside)
        else:  # one of several documents in the file
            place = positions.on_line(min(document.line or 1, len(positions.starts)), 1, 1)
        if result and view.loaded:
            cluster = next(c for c in view.loaded.results.clusters if c.id == result.cluster)
            yield lens(place, wording.lens_title(entry_for(result, cluster, {})), DATE)
        elif view.loaded:
            yield lens(place, "This text is not in the last analysis: date it", DATE)
        elif document.id in examined.entries:
            yield lens(
                place, f"From the header: {wording.lens_title(examined.entries[document.id])}", DATE
            )
    if examined.headers and view.annotation_edits():
        yield lens(
            positions.range(examined.headers[0].start, examined.headers[0].inside),
            _annotate_title(view),
            ANNOTATE,
        )


def _annotate_title(view: View) -> str:
    return (
        "Update the estimate in the header"
        if view.examined.entries
        else "Write the estimate into the header"
    )


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def hover(params: types.HoverParams) -> types.Hover | None:
    """On the header's start tag, the annotation and the date; elsewhere XML's own hovers have room."""
    view = await server.view(params.text_document.uri)
    if view is None or view.loaded is None:
        return None
    examined, positions, line = view.examined, server.positions(view), params.position.line
    for document in examined.documents:
        lines = {(document.line or 1) - 1} if len(examined.documents) > 1 else set()
        lines |= {document.date.line - 1} if document.date and document.date.line else set()
        if header := examined.header_of(document):
            lines.add(positions.of(header.start).line)
            for span in (child for child in header.children if child.ours):
                lines.update(range(positions.of(span.start).line, positions.of(span.end).line + 1))
        if line in lines and (result := examined.current(document)):
            edition = folder.edition_of(view.loaded.results, view.loaded.directory)
            return types.Hover(
                types.MarkupContent(
                    types.MarkupKind.Markdown, wording.hover(result, view.loaded.results, edition)
                )
            )
    return None


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix])
)
async def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    uri = params.text_document.uri
    view = await server.view(uri)
    if view is None:
        return []
    positions, first, last = server.positions(view), params.range.start.line, params.range.end.line
    if not any(
        positions.of(h.start).line <= last and first <= positions.of(h.end).line
        for h in view.examined.headers
    ):
        return []
    offered = {
        _annotate_title(view): view.annotation_edits(),
        "Remove the estimate from the header": strip_edits(view.examined.text),
    }
    kind = types.CodeActionKind.QuickFix
    actions = [
        types.CodeAction(title, kind, edit=server.edit(uri, view, edits))
        for title, edits in offered.items()
        if edits
    ]
    if view.loaded and not all(map(view.examined.current, view.examined.documents)):
        title = "Date this text against the last analysis"
        actions.append(
            types.CodeAction(title, kind, command=types.Command(title, DATE, arguments=[uri]))
        )
    return actions


@server.command(ANNOTATE)
async def annotate(uri: str) -> None:
    if (view := await server.view(uri)) and server.source(uri)[1] == view.examined.text:
        edit = server.edit(uri, view, view.annotation_edits())
        await server.workspace_apply_edit_async(
            types.ApplyWorkspaceEditParams(edit, label=_annotate_title(view))
        )


@server.command(DATE)
async def date(uri: str) -> list[dict[str, Any]]:
    try:
        found = await asyncio.to_thread(server.files.date, *server.source(uri))
    except (TeiTemporalError, OSError) as error:
        server.tell(f"Cannot date this file: {error}", types.MessageType.Error)
        return []
    server.tell(
        " ".join(f"{d.id}: {wording.lens_title(entry_for(d, None, {}))}." for d in found[:5])
    )
    await server.refresh()
    return [
        {"id": d.id, "cluster": d.cluster, "year": d.estimate and d.estimate.year} for d in found
    ]


@server.command(ANALYSE)
async def analyse(*arguments: Any) -> dict[str, str] | None:
    """Takes one optional object with `folder` (a URI), `level` and `backend`."""
    given = arguments[0] if arguments else {}
    edition = Path(
        to_fs_path(given.get("folder", "")) or server.workspace.root_path or "."
    ).absolute()
    if edition in server.analysing:
        server.tell("This folder is being analysed already.")
        return None
    out = server.files.results or edition / RESULTS_NAME
    flags = [f"--{name}={given[name]}" for name in ("level", "backend") if given.get(name)]
    server.analysing.add(edition)
    try:
        summary, notes = await _with_progress(["analyse", str(edition), "--out", str(out), *flags])
    except TeiTemporalError as error:
        server.tell(str(error), types.MessageType.Error)
        return None
    except asyncio.CancelledError:
        server.tell("The analysis was cancelled.")
        return None
    finally:
        server.analysing.discard(edition)
    server.window_log_message(
        types.LogMessageParams(types.MessageType.Info, "\n".join([*notes, summary]))
    )
    await server.refresh()
    return {"results": str(out), "summary": summary, "notes": "\n".join(notes)}


async def _with_progress(arguments: list[str]) -> tuple[str, list[str]]:
    window, progress, token = (
        server.client_capabilities.window,
        server.work_done_progress,
        str(uuid.uuid4()),
    )
    if not (window and window.work_done_progress):
        return await run_command(arguments, lambda line: None)
    await progress.create_async(token)
    progress.begin(token, types.WorkDoneProgressBegin("Analysing the edition", cancellable=True))
    job = asyncio.ensure_future(
        run_command(
            arguments,
            lambda line: progress.report(token, types.WorkDoneProgressReport(message=line)),
        )
    )
    progress.tokens[token].add_done_callback(lambda cancelled: job.cancel())
    try:
        return await job
    finally:
        progress.end(token, types.WorkDoneProgressEnd())


def serve(results: Path | None) -> None:
    server.files = Workspace(results and results.absolute())
    protocol = sys.stdout.buffer
    with contextlib.redirect_stdout(
        sys.stderr
    ):  # a backend's stray print must not reach the client
        server.start_io(sys.stdin.buffer, protocol)
