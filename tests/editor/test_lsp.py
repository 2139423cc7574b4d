import asyncio
import html
import os
import re
import shutil

import pytest
from lsprotocol import types
from support import EXAMPLE, replace_in, write
from talking import Buffer, command

import tei_temporal as tt
from tei_temporal.editor.messages import run_command


@pytest.fixture(scope="module")
def analysed(tmp_path_factory):
    """With CRLF, and non-BMP characters and a line separator just before the header's end."""
    edition = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("lsp") / "my edition")
    path = edition / "001.xml"
    replace_in(path, "</fileDesc>", "<!-- \u2028𐌰𐌱 --></fileDesc>")
    replace_in(path, "<origDate", "<!--𐌰--><origDate")
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    tt.analyse(edition, edition / "tei-temporal-results")
    return edition


async def test_lens_and_hover(client, analysed):
    buffer = Buffer(client, analysed / "001.xml")
    result = tt.load(analysed / "tei-temporal-results").documents[0]
    lens = (await buffer.lenses())[0]
    assert buffer.at(lens.range) == "<teiHeader>"
    assert lens.command.title.startswith(
        "Cluster {} · estimated {} (80 % interval: {}–{})".format(
            result.cluster, result.estimate.year, *result.estimate.intervals["80"]
        )
    )
    hover = await client.text_document_hover_async(types.HoverParams(buffer.name, lens.range.start))
    assert "█" in hover.contents.value
    assert "Closest dated parallels" in hover.contents.value.split("\n\n")[1]
    assert (analysed / result.neighbours[0].id).as_uri() in hover.contents.value
    assert (
        await client.text_document_hover_async(
            types.HoverParams(buffer.name, types.Position(20, 0))
        )
        is None
    )


async def test_actions_give_the_bytes_of_annotate_and_strip(client, analysed, tmp_path):
    buffer = Buffer(client, analysed / "001.xml")
    original = buffer.text
    tt.annotate(analysed / "tei-temporal-results", to=tmp_path / "copy")
    await buffer.act("Write")
    annotated = buffer.text
    assert annotated.encode() == (tmp_path / "copy/001.xml").read_bytes()
    edited = annotated.replace('estimate year="1', 'estimate year="2')
    assert "edited-annotation" in await buffer.diagnostics(edited)
    assert not [lens for lens in await buffer.lenses() if "Update" in lens.command.title]
    buffer.type(
        re.sub(r' valuesHash=".*?"', "", annotated).replace('seed" value="0', 'seed" value="1')
    )
    await buffer.act("Update")
    assert buffer.text == annotated
    await buffer.act("Remove")
    assert buffer.text == original


async def test_diagnostics(client, analysed):
    buffer = Buffer(client, analysed / "001.xml")
    text = buffer.text
    assert await buffer.diagnostics(re.sub('when="1', 'when="0', text)) == {
        "improbable-date": re.search("<origDate.*?>", buffer.text)[0]
    }
    assert await buffer.diagnostics(re.sub('when="[0-9]+', 'when="soon', text)) == {
        "unreadable-date": '<origDate when="soon"/>'
    }
    assert list(
        await buffer.diagnostics(
            text.replace("<lb/>", "<dipl xmlns='http://www.menota.org/ns/1.0'>a</dipl>")
        )
    ) == ["missing-level"]
    assert await buffer.diagnostics(text) == {}
    await buffer.act("Write")
    assert await buffer.diagnostics(buffer.text.replace("<lb/>", "<lb/>nova ")) == {
        "outdated-annotation": '<xenoData n="tei-temporal">'
    }


async def test_half_typed_xml_makes_no_noise(client, analysed):
    buffer = Buffer(client, analysed / "002.xml")
    text, lenses = buffer.text, await buffer.lenses()
    for end in range(0, len(text) - 9, 97):
        buffer.type(text[:end])
        assert await buffer.lenses() == lenses
    await asyncio.sleep(0.5)
    assert not client.messages
    assert not client.diagnostics.get(buffer.uri)


async def test_dating_the_unsaved_buffer(client, analysed):
    buffer = Buffer(client, analysed / "012.xml")
    original, analysed_lens = buffer.text, (await buffer.lenses())[0]
    buffer.type(buffer.text.replace("<lb/>", "<lb/>nova ", 1))
    assert "not in the last analysis" in (await buffer.lenses())[0].command.title
    (result,) = await command(client, "date", buffer.uri)
    assert (
        abs(result["year"] - tt.load(analysed / "tei-temporal-results").documents[11].estimate.year)
        < 10
    )
    [lens, _] = await buffer.lenses()
    assert lens.command.title.startswith(
        f"Cluster {result['cluster']} · estimated {result['year']}"
    )
    hover = await client.text_document_hover_async(types.HoverParams(buffer.name, lens.range.start))
    assert "Closest dated parallels" in hover.contents.value
    buffer.type(original)  # as by an undo
    assert (await buffer.lenses())[0].command == analysed_lens.command


async def test_analysis_reports_progress_never_blocks_and_can_be_cancelled(client, edition):
    buffer = Buffer(client, edition / "002.xml")
    request = {"folder": edition.as_uri(), "level": "diplomatic"}
    job = asyncio.ensure_future(command(client, "analyse", request))
    while not any(len(reports) > 1 for reports in client.progress_reports.values()):
        assert not job.done()
        assert not await buffer.lenses()
        await asyncio.sleep(0.05)
    client.window_work_done_progress_cancel(
        types.WorkDoneProgressCancelParams(next(iter(client.progress_reports)))
    )
    assert await job is None
    assert not (edition / "tei-temporal-results/results.json").exists()
    assert "at the diplomatic level" in (await command(client, "analyse", request))["summary"]
    assert "estimated" in (await buffer.lenses())[0].command.title
    assert await command(client, "analyse", request | {"level": "none"}) is None
    assert "level cannot be 'none'" in client.messages[-1].message


async def test_analysis_returns_its_warnings_by_kind_and_as_prose(client, edition):
    write(edition / "broken.xml", "<TEI>")
    replace_in(edition / "001.xml", 'when="[0-9]+', 'when="soon')
    done = await command(client, "analyse", {"folder": edition.as_uri()})
    kinds = {(message["type"], message["kind"]) for message in done["messages"]}
    assert kinds >= {("skipped", "unreadable"), ("notice", "unreadable-date")}
    assert done["notes"].startswith("Skipped broken.xml")
    assert done["notes"].count("\nNote: ") == len(done["messages"]) - 1


async def test_analysis_shows_which_files_it_kept(client, edition, example_results):
    out = shutil.copytree(example_results, edition / "tei-temporal-results")
    write(out / "documents.csv", "Mine")
    assert await command(client, "analyse", {"folder": edition.as_uri()})
    assert "tei-temporal-kept-1: documents.csv" in client.messages[-1].message


async def test_stray_output_is_logged_and_decides_nothing(tmp_path, monkeypatch):
    stray = ["Loading: 50%", "Error: none really", "[1]", '{"type": "error"}']
    write(tmp_path / "sitecustomize.py", f"import sys; print(*{stray}, sep='\\n', file=sys.stderr)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    progress, log = [], []
    with pytest.raises(tt.TeiTemporalError, match=r"^\S+ does not exist"):
        await run_command(["inspect", str(tmp_path / "none")], progress.append, log.append)
    assert (progress, log) == ([], stray)


async def test_an_edited_annotation_is_neither_updated_nor_removed(client, analysed):
    buffer = Buffer(client, analysed / "001.xml")
    await buffer.act("Write")
    text = buffer.text.replace('estimate year="1', 'estimate year="2')
    diagnostics = await buffer.diagnostics(text.replace("</xenoData>", "<!-- Mine --></xenoData>"))
    assert list(diagnostics) == ["edited-annotation"]
    assert not await buffer.actions()
    await command(client, "annotate", buffer.uri)
    assert "has a comment that tei-temporal did not write" in client.messages[-1].message


async def test_a_corrected_date_is_written_without_its_flag(client, analysed):
    buffer = Buffer(client, analysed / "002.xml")
    sound = buffer.text.replace("<lb/>", "<lb/>nova ", 1)
    buffer.type(sound.replace('when="1', 'when="0'))
    await command(client, "date", buffer.uri)
    assert "improbable date" in (await buffer.lenses())[0].command.title
    buffer.type(sound)
    assert not [action for action in await buffer.actions() if action.title.startswith("Write")]
    await command(client, "date", buffer.uri)
    await buffer.act("Write")
    assert "tt:estimate" in buffer.text
    assert "improbable" not in buffer.text


@pytest.mark.parametrize(("declared", "taken"), [("ISO-8859-1", "utf-8"), ("UTF-8", "cp1252")])
async def test_a_file_that_the_editor_has_misread_is_not_edited(client, analysed, declared, taken):
    path = analysed / "003.xml"
    plain = (EXAMPLE / "003.xml").read_text("utf-8").encode("ascii", "xmlcharrefreplace").decode()
    text = plain.replace("UTF-8", declared).replace("<title>", "<title>Lübeck. ")
    path.write_bytes(text.encode(declared))
    buffer = Buffer(client, path, taken)
    assert list(await buffer.diagnostics(buffer.text)) == ["wrong-encoding"]
    assert not await buffer.actions()
    await command(client, "annotate", buffer.uri)
    assert f"is in {declared}, but the editor" in client.messages[-1].message
    buffer.type(text)
    await buffer.act("Write")
    assert re.sub("[\0-\x7f]", "", buffer.text) == "ü"


async def test_an_accepted_date_is_what_the_command_writes(client, analysed, tmp_path):
    sent = []

    @client.feature(types.WORKSPACE_APPLY_EDIT)
    def applied(params):
        sent.extend(params.edit.changes[buffer.uri])
        return types.ApplyWorkspaceEditResult(True)

    buffer = Buffer(client, analysed / "012.xml")
    assert [a for a in await buffer.actions() if re.match(r"Accept 1\d+–1\d+ as your", a.title)]
    await command(client, "accept", buffer.uri, "012.xml")
    assert (sent, "`resp`" in client.messages[-1].message) == ([], True)
    await command(client, "accept", buffer.uri, "012.xml", "Åsa Berg")
    [edit] = sent
    at = buffer.offset(edit.range.start)
    buffer.type(buffer.text[:at] + edit.new_text + buffer.text[at:])
    copy = shutil.copytree(analysed, tmp_path / "copy")
    tt.accept(copy / "tei-temporal-results", ["012.xml"], resp="Åsa Berg")
    assert edit.new_text.isascii()
    assert html.unescape(buffer.text) == html.unescape((copy / "012.xml").read_text("utf-8"))
    for other in (buffer, Buffer(client, analysed / "002.xml")):  # accepted, and the editor's
        assert not [a for a in await other.actions() if a.title.startswith("Accept")]


async def test_files_that_are_not_open_have_their_doubts_listed(client, analysed, tmp_path):
    edition = shutil.copytree(analysed, tmp_path / "e")
    path, uri = edition / "004.xml", (edition / "004.xml").as_uri()
    sound = path.read_text("utf-8")
    write(path, sound.replace('when="1', 'when="0'))
    await command(client, "check", edition.as_uri())
    assert [d.code for d in client.diagnostics[uri]] == ["improbable-date"]
    buffer = Buffer(client, path)
    assert buffer.at(client.diagnostics[uri][0].range).startswith('<origDate when="0')
    buffer.type(sound)
    await buffer.lenses()
    client.diagnostics.clear()
    client.text_document_did_close(types.DidCloseTextDocumentParams(buffer.name))  # unsaved
    while not client.diagnostics.get(uri):
        published = client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        await asyncio.wait_for(published, 60)
    write(path, sound)
    await command(client, "check", edition.as_uri())
    assert not client.diagnostics[uri]
