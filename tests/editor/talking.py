"""An editor's side of the protocol."""

import asyncio
import os
import re

import pytest_lsp
from lsprotocol import types
from support import COMMAND

EVERYWHERE = types.Range(types.Position(0, 0), types.Position(99, 0))
# As in an editor that a script started in the background, where Cancel must still work.
DEAF = [] if os.name == "nt" else ["sh", "-c", 'trap "" INT; exec "$@"', "sh"]


@pytest_lsp.fixture(config=pytest_lsp.ClientServerConfig([*DEAF, *COMMAND, "lsp"]))
async def client(lsp_client: pytest_lsp.LanguageClient):
    await lsp_client.initialize_session(
        types.InitializeParams(
            types.ClientCapabilities(window=types.WindowClientCapabilities(work_done_progress=True))
        )
    )
    yield
    await lsp_client.shutdown_session()


class Buffer:
    def __init__(self, client, path, encoding="utf-8"):
        self.client = client
        self.uri = path.as_uri()
        self.text = path.read_bytes().decode(encoding, "replace")
        self.version = 1
        self.name = types.TextDocumentIdentifier(self.uri)
        client.text_document_did_open(
            types.DidOpenTextDocumentParams(types.TextDocumentItem(self.uri, "xml", 1, self.text))
        )

    def type(self, text):
        self.text, self.version = text, self.version + 1
        name = types.VersionedTextDocumentIdentifier(self.version, self.uri)
        self.client.text_document_did_change(
            types.DidChangeTextDocumentParams(
                name, [types.TextDocumentContentChangeWholeDocument(text)]
            )
        )

    def offset(self, position):
        lines = re.split("(?<=\n)", self.text)
        start = (
            lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
        )
        return len("".join(lines[: position.line]) + start)

    def at(self, place):
        return self.text[self.offset(place.start) : self.offset(place.end)]

    async def lenses(self):
        return await self.client.text_document_code_lens_async(types.CodeLensParams(self.name))

    async def actions(self):
        return await self.client.text_document_code_action_async(
            types.CodeActionParams(self.name, EVERYWHERE, types.CodeActionContext([]))
        )

    async def act(self, verb):
        actions = await self.actions()
        action, text = next(a for a in actions if a.title.startswith(verb)), self.text
        for edit in reversed(action.edit.changes[self.uri]):
            start, end = self.offset(edit.range.start), self.offset(edit.range.end)
            text = text[:start] + edit.new_text + text[end:]
        self.type(text)

    async def diagnostics(self, text):
        await self.lenses()
        await asyncio.sleep(1)  # so that earlier ones are out of the way
        self.type(text)
        published = self.client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        await asyncio.wait_for(published, 30)
        return {d.code: self.at(d.range) for d in self.client.diagnostics[self.uri]}


def command(client, name, *arguments):
    return client.workspace_execute_command_async(
        types.ExecuteCommandParams(f"teiTemporal.{name}", arguments)
    )
