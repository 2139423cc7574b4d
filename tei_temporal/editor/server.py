"""The protocol's requests. docs/python.md lists the commands."""

import asyncio
import os
import signal
import uuid
from pathlib import Path
from typing import Any

import msgspec
from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from tei_temporal.analysis.against import RESULTS_NAME
from tei_temporal.config import stated_settings
from tei_temporal.corpus.files import CONFIG_NAME
from tei_temporal.editor import lenses
from tei_temporal.editor.messages import Message, as_prose, run_command
from tei_temporal.editor.offers import ACCEPT, ANNOTATE, DATE, Offers, Positions, diagnostic
from tei_temporal.editor.workspace import Workspace, saved_findings, saved_text
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.headers.entries import printable
from tei_temporal.notices import Notice
from tei_temporal.phrases import at_line
from tei_temporal.results import Finding
from tei_temporal.version import VERSION

ANALYSE = "teiTemporal.analyse"
CHECK = "teiTemporal.check"
SETTINGS = "teiTemporal.settings"
_PAUSE = 0.3  # seconds of no typing before a file is checked


class Server(LanguageServer):
    """What outlives a request: the open files, their analyses and the work under way."""

    def __init__(self) -> None:
        super().__init__("tei-temporal", VERSION, types.TextDocumentSyncKind.Full)
        self.files = Workspace(None)
        # Of the open files, by the client's own spelling of the URI.
        self.versions: dict[str, int] = {}
        self.lenses: dict[str, list[types.CodeLens]] = {}
        self.checks: dict[str, asyncio.Future[None]] = {}
        self.edited: set[str] = set()
        self.complaints: set[str] = set()
        self.analysing: set[Path] = set()
        self.resp = ""  # who accepts a date, unless the command says
        # The findings in the saved files of the edition, which stand for those that are not open.
        self.edition: Path | None = None
        self.saved: dict[Path, list[Finding]] = {}
        self.surveys: dict[Path, asyncio.Future[None]] = {}

    def source(self, uri: str) -> tuple[Path, str]:
        """The file's path, and its text as the editor has it, saved or not."""
        return _path(uri), self.workspace.get_text_document(uri).source

    async def offers(self, uri: str) -> Offers | None:
        """None while the XML is half typed, which is the XML editor's business."""
        if not uri.startswith("file:") or uri not in self.versions:
            return None
        try:
            buffer = await asyncio.to_thread(self.files.buffer, *self.source(uri))
        except (FileError, OSError):
            return None
        except TeiTemporalError as error:  # in the settings or the results: say it once
            if str(error) not in self.complaints:
                self.complaints.add(str(error))
                self.tell(str(error), types.MessageType.Warning)
            return None
        return Offers(uri, buffer, self.workspace.position_codec)

    def is_current(self, offers: Offers) -> bool:
        """Whether the file is still open, with nothing typed meanwhile."""
        return offers.uri in self.versions and self.source(offers.uri)[1] == offers.examined.text

    def tell(self, message: str, kind: types.MessageType = types.MessageType.Info) -> None:
        """Show a message in the editor's window."""
        lines = "\n".join(map(printable, message.split("\n")))
        self.window_show_message(types.ShowMessageParams(kind, lines))

    def log(self, text: str) -> None:
        """Write to the editor's log, where it interrupts nobody."""
        self.window_log_message(types.LogMessageParams(types.MessageType.Info, text))

    async def diagnose(self, uri: str) -> None:
        """Publish the file's findings, unless it has changed while they were sought."""
        if (offers := await self.offers(uri)) and self.is_current(offers):
            diagnostics = list(offers.diagnostics())
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics))

    def note(self, uri: str, version: int, pause: float) -> None:
        """Diagnose this version after a pause, unless another has come by then."""

        async def later() -> None:
            await asyncio.sleep(pause)
            if self.versions.get(uri) == version:
                await self.diagnose(uri)

        self.versions[uri] = version
        self.checks[uri] = asyncio.ensure_future(later())

    def survey(self, path: Path) -> asyncio.Future[None]:
        """Check the edition, or one file of it, as it is saved. That ends an earlier such check."""

        async def checked() -> None:
            try:
                findings = await saved_findings(path, self.log)
            except TeiTemporalError as error:
                self.log(str(error))
                findings = {}
            gone = [file for file in self.saved if path in (self.edition, file)]
            for file in dict.fromkeys([*gone, *findings]):
                self.saved[file] = findings.get(file, [])
                self.show_saved(file)

        if earlier := self.surveys.get(path):
            earlier.cancel()
        self.surveys[path] = asyncio.ensure_future(checked())
        return self.surveys[path]

    def show_saved(self, file: Path, uri: str | None = None) -> None:
        """Publish a file's saved findings, unless it is open."""
        if file not in map(_path, self.versions):
            findings = self.saved.get(file, [])
            text = saved_text(file) if findings else None
            positions = Positions(text[0] if text else "", self.workspace.position_codec)
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(
                    uri or from_fs_path(str(file)) or "",
                    [diagnostic(f, positions) for f in findings],
                )
            )

    async def refresh(self) -> None:
        """After new results or settings: diagnose each open file, and have the lenses redrawn."""
        for uri in list(self.versions):
            await self.diagnose(uri)
        workspace = self.client_capabilities.workspace
        if workspace and workspace.code_lens and workspace.code_lens.refresh_support:
            self.workspace_code_lens_refresh(None)


def _path(uri: str) -> Path:
    return Path(to_fs_path(uri) or uri)


server = Server()


@server.feature(types.INITIALIZE)
def greeted(params: types.InitializeParams) -> None:
    """The client's options may say who accepts dates."""
    given = params.initialization_options
    server.resp = str(given.get("resp", "")) if isinstance(given, dict) else ""


@server.feature(types.INITIALIZED)
async def started(params: types.InitializedParams) -> None:
    """A workspace that has been analysed is checked as a whole."""
    if (root := server.workspace.root_path) and Path(root, RESULTS_NAME).is_dir():
        server.edition = Path(root)
        server.survey(server.edition)


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(params: types.DidOpenTextDocumentParams) -> None:
    """A newly opened file is checked at once."""
    server.note(params.text_document.uri, params.text_document.version, 0)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def changed(params: types.DidChangeTextDocumentParams) -> None:
    """A changed file is checked once the typing pauses."""
    server.edited.add(params.text_document.uri)
    server.note(params.text_document.uri, params.text_document.version, _PAUSE)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
async def closed(params: types.DidCloseTextDocumentParams) -> None:
    """Forget the file. Its diagnostics become those of what was saved."""
    uri = params.text_document.uri
    file, edited = _path(uri), uri in server.edited
    server.files.forget(file)
    server.edited.discard(uri)
    server.lenses.pop(uri, None)
    server.versions.pop(uri, None)
    if edited and server.edition and file.is_relative_to(server.edition):
        server.saved[file] = []
        server.survey(file)
    server.show_saved(file, uri)


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
async def watched(params: types.DidChangeWatchedFilesParams) -> None:
    """The settings or the results have changed on disk, so all is read anew."""
    server.files = Workspace(server.files.results)
    if server.edition:
        server.survey(server.edition)
    await server.refresh()


@server.feature(types.TEXT_DOCUMENT_CODE_LENS)
async def code_lenses(params: types.CodeLensParams) -> list[types.CodeLens]:
    """Asked for by the editor after nearly every change."""
    uri = params.text_document.uri
    if offers := await server.offers(uri):
        server.lenses[uri] = list(offers.lenses())
    return server.lenses.get(uri, [])  # the last good ones, so that lines do not jump while typing


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def hover(params: types.HoverParams) -> types.Hover | None:
    """None on most lines, which leaves them to the XML editor."""
    offers = await server.offers(params.text_document.uri)
    return offers.hover(params.position.line) if offers else None


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix])
)
async def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    """Quick fixes that write, update or remove the annotation, or date the text."""
    offers = await server.offers(params.text_document.uri)
    return list(offers.actions(params.range.start.line, params.range.end.line)) if offers else []


@server.command(ANNOTATE)
async def annotate(uri: str) -> None:
    """Write the estimate as an edit that the user can undo. Nothing is saved."""
    if (offers := await server.offers(uri)) and server.is_current(offers):
        notes: list[Notice] = []
        try:
            edits = offers.buffer.annotation_edits(notes)
        except FileError as error:
            name = offers.examined.path.name
            server.tell(f"{name}{at_line(error.line)}: {error}", types.MessageType.Warning)
            return
        if notes:
            server.tell(f"Skipped {notes[0].message}", types.MessageType.Warning)
        if edits:
            await server.workspace_apply_edit_async(
                types.ApplyWorkspaceEditParams(offers.edit(edits), label=offers.annotate_title)
            )


@server.command(ACCEPT)
async def accept(*arguments: Any) -> None:
    """Takes the URI, a document's id, and perhaps who decides. The edit can be undone."""
    uri, name, resp = (*arguments, server.resp)[:3]
    if (offers := await server.offers(uri)) and server.is_current(offers):
        notes: list[Notice] = []
        try:
            if not resp:
                raise TeiTemporalError("give your name as the client's option `resp`.")
            edits = [
                edit
                for document in offers.examined.documents
                if document.id == name
                for edit in offers.buffer.accepting_edits(
                    offers.buffer.decision(document, resp), notes
                )
            ]
        except TeiTemporalError as error:
            server.tell(f"The date of {name} was not written: {error}", types.MessageType.Warning)
            return
        for note in notes:
            server.tell(note.message, types.MessageType.Warning)
        await server.workspace_apply_edit_async(
            types.ApplyWorkspaceEditParams(offers.edit(edits), label="Accept the date")
        )


@server.command(CHECK)
async def check(uri: str) -> None:
    """Make this folder the edition, and list the doubtful dates of all its files."""
    server.edition = _path(uri)
    await asyncio.wait([server.survey(server.edition)])


@server.command(SETTINGS)
def settings(uri: str) -> list[str]:
    """The settings that this folder's file states, which a client should not overrule."""
    try:
        return list(stated_settings(_path(uri) / CONFIG_NAME))
    except TeiTemporalError:  # the next command says what is wrong
        return []


@server.command(DATE)
async def date(uri: str) -> list[dict[str, Any]]:
    """Date the text as it stands in the editor against the last analysis."""
    try:
        results = await asyncio.to_thread(server.files.date, *server.source(uri))
    except (TeiTemporalError, OSError) as error:
        server.tell(f"Cannot date this file: {error}", types.MessageType.Error)
        return []
    server.tell(" ".join(f"{d.id}: {lenses.result_title(d)}." for d in results[:5]))
    await server.refresh()
    return [
        {"id": d.id, "cluster": d.cluster, "year": d.estimate and d.estimate.year} for d in results
    ]


@server.command(ANALYSE)
async def analyse(*arguments: Any) -> dict[str, Any] | None:
    """Takes one optional object with `folder` (a URI), `level` and `backend`."""
    given = arguments[0] if arguments else {}
    named = to_fs_path(given.get("folder", ""))
    edition = Path(named or server.workspace.root_path or ".").absolute()
    if edition in server.analysing:
        server.tell("This folder is being analysed already.")
        return None
    out = server.files.results or edition / RESULTS_NAME
    flags = [f"--{name}={given[name]}" for name in ("level", "backend") if given.get(name)]
    server.analysing.add(edition)
    try:
        summary, messages = await _with_progress(
            ["analyse", str(edition), "--out", str(out), *flags]
        )
    except TeiTemporalError as error:
        server.tell(str(error), types.MessageType.Error)
        return None
    except asyncio.CancelledError:
        server.tell("The analysis was cancelled.")
        return None
    finally:
        server.analysing.discard(edition)
    notes = as_prose(messages)
    server.log("\n".join([*notes, summary]))
    for note in messages:
        if note.kind == "file-kept":  # the report has the other notices, but not this one
            server.tell(note.message, types.MessageType.Warning)
    server.edition = edition
    server.survey(edition)
    await server.refresh()
    return {
        "results": str(out),
        "summary": summary,
        "notes": "\n".join(notes),
        "messages": msgspec.to_builtins(messages),
    }


async def _with_progress(arguments: list[str]) -> tuple[str, list[Message]]:
    """Run a command under a progress bar that can cancel it, if the client has one."""
    window = server.client_capabilities.window
    progress = server.work_done_progress
    token = str(uuid.uuid4())
    if not (window and window.work_done_progress):
        return await run_command(arguments, lambda line: None, server.log)
    await progress.create_async(token)
    progress.begin(token, types.WorkDoneProgressBegin("Analysing the edition", cancellable=True))
    job = asyncio.ensure_future(
        run_command(
            arguments,
            lambda line: progress.report(token, types.WorkDoneProgressReport(message=line)),
            server.log,
        )
    )
    progress.tokens[token].add_done_callback(lambda cancelled: job.cancel())
    try:
        return await job
    finally:
        progress.end(token, types.WorkDoneProgressEnd())


def serve(results: Path | None) -> None:
    """Answer on standard input and output until the client ends the connection."""
    server.files = Workspace(results and results.absolute())
    # The protocol gets streams of its own. A backend's stray print must not reach the client, and
    # on Windows NumPy's libraries hang as they load if a thread is waiting on standard input.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    # An editor that a script started in the background ignores SIGINT, and so would our jobs.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    server.start_io(requests, answers)
