"""The protocol's requests. docs/python.md lists the commands."""

import asyncio
import contextlib
import os
import signal
import tempfile
import uuid
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from tei_temporal.analysis.against import RESULTS_NAME
from tei_temporal.config import stated_settings
from tei_temporal.corpus.files import CONFIG_NAME, SUFFIXES
from tei_temporal.editor import lenses
from tei_temporal.editor.messages import Message, as_prose, run_command
from tei_temporal.editor.offers import (
    ACCEPT,
    ANNOTATE,
    DATE,
    EXPLAIN,
    Offers,
    Positions,
    diagnostic,
)
from tei_temporal.editor.problems import SavedFindings
from tei_temporal.editor.workspace import Workspace, saved_text
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.headers.entries import printable
from tei_temporal.headers.splicing import Edit
from tei_temporal.notices import Notice
from tei_temporal.phrases import at_line
from tei_temporal.results import DocumentResult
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
        self.complaints: set[str] = set()
        self.analysing: set[Path] = set()
        self.edited: dict[str, int] = {}  # the version for which an edit was last sent
        self.resp = ""  # who accepts a date, unless the command says
        self.saved = SavedFindings(self.log)  # which stand for the files that are not open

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
        """Publish an open file's findings, unless it has changed while they were sought."""
        if not uri.startswith("file:") or uri not in self.versions:
            return
        (file, text), offers, findings = self.source(uri), await self.offers(uri), None
        if offers:
            with contextlib.suppress(TeiTemporalError, OSError):  # the saved findings tell of it
                findings = await asyncio.to_thread(self.files.findings, file, text)
        if uri not in self.versions or self.source(uri)[1] != text:
            return
        if offers and findings is not None:
            self.publish(uri, offers.diagnostics(findings))
        elif offers or (saved_text(file) or [text])[0].lstrip("\ufeff") == text.lstrip("\ufeff"):
            self.show_saved(file, uri)

    def publish(self, uri: str, diagnostics: Iterable[types.Diagnostic]) -> None:
        """In place of all that the file had."""
        params = types.PublishDiagnosticsParams(uri, list(diagnostics))
        self.text_document_publish_diagnostics(params)

    def note(self, uri: str, version: int, pause: float) -> None:
        """Diagnose this version after a pause, unless another has come by then."""

        async def later() -> None:
            await asyncio.sleep(pause)
            if self.versions.get(uri) == version:
                await self.diagnose(uri)

        self.versions[uri] = version
        self.checks[uri] = asyncio.ensure_future(later())

    async def follow(self) -> None:
        """Bring all diagnostics into step with the disk."""
        changed, is_all = await self.saved.update(self.files)
        opened = {_path(uri): uri for uri in self.versions}
        for file in changed:
            if file not in opened:
                self.show_saved(file, from_fs_path(str(file)) or "")
            elif not is_all:
                await self.diagnose(opened[file])
        if is_all:
            await self.refresh()

    async def survey(self, edition: Path) -> None:
        """Make this folder the edition, whose findings are listed from now on."""
        self.saved.edition, self.saved.needs_results = edition, False
        await self.follow()

    def show_saved(self, file: Path, uri: str) -> None:
        """Publish the findings of a file as it is on disk."""
        findings = self.saved.by_file.get(file, [])
        text = saved_text(file) if findings else None
        positions = Positions(text[0] if text else "", self.workspace.position_codec)
        self.publish(uri, (diagnostic(finding, positions) for finding in findings))

    async def apply(self, offers: Offers, edits: list[Edit], label: str) -> None:
        """One edit for each version. A second click comes before the first one's change does."""
        uri, version = offers.uri, self.versions[offers.uri]
        if edits and self.edited.get(uri) != version:
            self.edited[uri] = version
            params = types.ApplyWorkspaceEditParams(offers.edit(edits), label=label)
            if not (await self.workspace_apply_edit_async(params)).applied:
                self.edited.pop(uri, None)

    @cached_property
    def scratch(self) -> tempfile.TemporaryDirectory[str]:
        """A private folder, which goes when the server does."""
        return tempfile.TemporaryDirectory(prefix="tei-temporal-", ignore_cleanup_errors=True)

    def show(self, name: str, text: str) -> None:
        """Open a text in the editor, if that can be asked of it; else put it into the log."""
        window = self.client_capabilities.window
        if not (window and window.show_document and window.show_document.support):
            return self.log(text)
        file = Path(tempfile.mkdtemp(dir=self.scratch.name), f"Estimate of {name}.txt")
        file.write_text(text, "utf-8", "replace")
        self.window_show_document(types.ShowDocumentParams(file.as_uri(), take_focus=True))
        return None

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
    """A workspace is checked as a whole once it has results, and whenever its files change."""
    if server.saved.edition is None and (root := server.workspace.root_path):
        server.saved.edition = Path(root)
    while True:
        try:
            await server.follow()
        except Exception as error:  # whatever it is, the list must go on following the files
            server.log(f"The files could not be checked: {error!r}")
        await asyncio.sleep(server.saved.pause)


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(params: types.DidOpenTextDocumentParams) -> None:
    """A newly opened file is checked at once."""
    server.note(params.text_document.uri, params.text_document.version, 0)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def changed(params: types.DidChangeTextDocumentParams) -> None:
    """A changed file is checked once the typing pauses."""
    server.note(params.text_document.uri, params.text_document.version, _PAUSE)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
async def closed(params: types.DidCloseTextDocumentParams) -> None:
    """Forget the file. Its diagnostics become those of what was saved."""
    uri = params.text_document.uri
    server.files.forget(_path(uri))
    for of_open_files in (server.edited, server.lenses, server.versions):
        of_open_files.pop(uri, None)
    server.show_saved(_path(uri), uri)


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
async def watched(params: types.DidChangeWatchedFilesParams) -> None:
    """Something has changed on disk, perhaps for an open file outside the edition."""
    await server.follow()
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


@server.feature(types.TEXT_DOCUMENT_INLAY_HINT)
async def hints(params: types.InlayHintParams) -> list[types.InlayHint]:
    """The marks of the stated years within these lines."""
    offers, lines = await server.offers(params.text_document.uri), params.range
    marks = offers.hints(lines.start.line, lines.end.line) if offers else ()
    return await asyncio.to_thread(list, marks)


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix])
)
async def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    """Quick fixes that correct or accept a date, write the annotation, or date the text."""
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
        await server.apply(offers, edits, offers.annotate_title)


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
        await server.apply(offers, edits, "Accept the date")


@server.command(CHECK)
async def check(uri: str) -> None:
    """Make this folder the edition, and list the doubtful dates of all its files."""
    await server.survey(_path(uri))


@server.command(SETTINGS)
def settings(uri: str) -> list[str]:
    """The settings that this folder's file states, which a client should not overrule."""
    try:
        return list(stated_settings(_path(uri) / CONFIG_NAME))
    except TeiTemporalError:  # the next command says what is wrong
        return []


@server.command(DATE)
async def date(*arguments: Any) -> list[dict[str, Any]]:
    """Date a text as it stands in the editor. Takes its URI, and perhaps `text` and `against`."""
    uri, given = arguments[0], arguments[1] if arguments[1:] else {}
    try:
        results = await _dated(uri, given.get("text"), given.get("against"))
    except (TeiTemporalError, OSError) as error:
        server.tell(f"Cannot date this text: {error}", types.MessageType.Error)
        return []
    server.tell(" ".join(f"{d.id}: {lenses.result_title(d)}." for d in results[:5]))
    await server.refresh()
    return [
        {"id": d.id, "cluster": d.cluster, "year": d.estimate and d.estimate.year} for d in results
    ]


async def _dated(uri: str, text: str | None, against: str | None) -> list[DocumentResult]:
    """A TEI file with results keeps its estimate for its lens. Any other text has it shown."""
    file = _path(uri) if uri.startswith("file:") else None
    text = server.source(uri)[1] if text is None else text
    folder = server.saved.edition
    if file and server.files.results_for(file.parent):
        if file.suffix.lower() in SUFFIXES and not against:
            return await asyncio.to_thread(server.files.date, file, text)
        folder = file.parent
    results = await asyncio.to_thread(server.files.date_text, text, file, folder, against)
    server.show("the text", lenses.account(results.documents, results, results.notices))
    return results.documents


@server.command(EXPLAIN)
async def explain(*arguments: Any) -> str | None:
    """Show the reasons for a file's estimates. Takes its URI, and perhaps one document's id."""
    uri, *names = arguments
    offers = await server.offers(uri)
    if not (offers and all(map(offers.examined.current, offers.examined.documents))):
        offers = await server.offers(uri) if await date(uri) else None
    if not (offers and (loaded := offers.buffer.loaded)):
        return None
    wanted = (d for d in offers.examined.documents if not names or d.id in names)
    text = lenses.account([*filter(None, map(offers.examined.current, wanted))], loaded.results)
    server.show(offers.examined.path.name, text)
    return text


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
    await server.survey(edition)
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
