"""The language server while an edition changes under it."""

import asyncio
import re
import shutil

import pytest
from invent import invent
from lsprotocol import types
from support import EXAMPLE, origin, replace_in, tei, write
from talking import EVERYWHERE, Buffer, command

import tei_temporal as tt
from tei_temporal.editor.workspace import Workspace, corrected, misreading
from tei_temporal.errors import FileError
from tei_temporal.review.stated_years import place_of, statement_in

RESULTS = "tei-temporal-results"
NEW = list(invent(12, seed=8))
DOUBT = ["improbable-date"]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    edition = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("living") / "my edition")
    replace_in(edition / "004.xml", 'when="1', 'when="0')
    tt.analyse(edition, edition / RESULTS)
    return edition


@pytest.fixture
def edition(original, tmp_path):
    return shutil.copytree(original, tmp_path / "my edition")


async def listed(client, file, codes):
    """Waits until the file has just these problems."""
    for _ in range(1200):
        if [d.code for d in client.diagnostics.get(file.as_uri(), [])] == codes:
            return client.diagnostics.get(file.as_uri())
        await asyncio.sleep(0.05)
    pytest.fail(f"{file.name} has {client.diagnostics.get(file.as_uri())}, not {codes}")


async def opened(client, file):
    """With the problems that opening it publishes."""
    client.diagnostics.pop(file.as_uri(), None)
    buffer = Buffer(client, file)
    async with asyncio.timeout(60):
        while buffer.uri not in client.diagnostics:
            await asyncio.sleep(0.05)
    return buffer, client.diagnostics[buffer.uri]


async def test_problems_follow_the_disk_and_are_the_same_when_a_file_is_open(client, edition):
    await command(client, "check", edition.as_uri())
    await listed(client, edition / "004.xml", DOUBT)
    new = write(edition / "box/new.xml", NEW[0].xml.replace('when="1', 'when="0'))
    await listed(client, new, DOUBT)
    new.parent.rename(edition / "chest")
    await listed(client, new, [])
    new = edition / "chest/new.xml"
    shutil.copy(EXAMPLE / "004.xml", edition)
    await listed(client, edition / "004.xml", [])
    replace_in(edition / "005.xml", "</TEI>", "")
    replace_in(edition / "006.xml", 'when="1', 'when="0')
    stating = write(edition / "s.xml", NEW[11].xml.replace("</p>", " Datum anno domini 1301.</p>"))
    for file, codes in (
        (new, DOUBT),
        (edition / "005.xml", ["unreadable"]),
        (edition / "006.xml", DOUBT),
        (stating, ["stated-year"]),
    ):
        closed = await listed(client, file, codes)
        buffer, shown = await opened(client, file)
        assert shown == closed
        client.text_document_did_close(types.DidCloseTextDocumentParams(buffer.name))
    (edition / "006.xml").unlink()
    await listed(client, edition / "006.xml", [])


async def test_changed_or_broken_settings_are_no_clean_bill(client, edition):
    file, settings = edition / "004.xml", edition / "tei-temporal.toml"
    sound = settings.read_text("utf-8")
    await command(client, "check", edition.as_uri())
    write(settings, 'level = "normalised"')
    closed = await listed(client, file, ["not-checked"])
    assert "tei-temporal.toml has changed (level)" in closed[0].message
    assert (await opened(client, file))[1] == closed
    write(settings, "level = x")
    assert "line 1" in (await listed(client, settings, ["not-checked"]))[0].message
    await listed(client, file, [])
    write(settings, sound)
    await listed(client, file, DOUBT)
    await listed(client, settings, [])


async def test_a_failed_check_is_listed_until_all_can_be_checked(client, edition):
    (edition / RESULTS / "dating.model").unlink()
    new, settings = write(edition / "new.xml", NEW[0].xml), edition / "tei-temporal.toml"
    for other in ("001.xml", "002.xml"):
        replace_in(edition / other, "<title>", "<title>A ")
        await command(client, "check", edition.as_uri())
        assert "dating.model" in (await listed(client, settings, ["not-checked"]))[0].message
    new.unlink()
    await listed(client, edition / "004.xml", DOUBT)
    await listed(client, settings, [])


async def test_an_edition_remembers_the_model_that_dated_it(client, example_results, tmp_path):
    model = shutil.copy(example_results / "dating.model", tmp_path / "a.model")
    file = write(tmp_path / "e/a.xml", NEW[0].xml.replace('when="1', 'when="0'))
    tt.date(file.parent, model, file.parent / RESULTS)
    await command(client, "check", file.parent.as_uri())
    replace_in(file, "<lb/>", "<lb/>nova ")
    await command(client, "check", file.parent.as_uri())
    await listed(client, file, DOUBT)
    buffer = Buffer(client, file)
    assert list(await buffer.diagnostics(buffer.text.replace("nova", "nova verba"))) == DOUBT
    (dated,) = await command(client, "date", buffer.uri)
    (usual,) = tt.date(write(tmp_path / "b.xml", buffer.text), model).documents
    assert dated["year"] == usual.estimate.year
    client.text_document_did_close(types.DidCloseTextDocumentParams(buffer.name))
    model.unlink()
    write(file.parent / "b.xml", NEW[1].xml)
    assert [f.code for f in tt.check(file.parent)] == ["not-checked"] * 2


async def test_a_tab_that_was_never_saved_is_dated(client, edition, example_results):
    (document,) = tt.read(write(edition.parent / "a.xml", NEW[11].xml), level="facs").documents
    files = edition.parent / "a.xml", write(edition.parent / "a.txt", document.text)
    of_tei, of_plain = (d.estimate.year for d in tt.date(files, edition / RESULTS).documents)
    assert await command(client, "date", "untitled:1", {"text": document.text}) == []
    assert "known collection" in client.messages[-1].message
    await command(client, "check", edition.as_uri())
    paragraph = re.search("<p>\\s*<lb/>.*</p>", NEW[11].xml, re.DOTALL)[0]
    for text, year in ((NEW[11].xml, of_tei), (paragraph, of_tei), (document.text, of_plain)):
        (dated,) = await command(client, "date", "untitled:1", {"text": text})
        assert dated["year"] == year
        assert "As a footnote" in client.log_messages[-1].message
    outside = Buffer(client, files[0])
    assert (await command(client, "date", outside.uri))[0]["year"] == of_tei
    given = {"text": document.text, "against": str(example_results)}
    assert (await command(client, "date", files[1].as_uri(), given))[0]["id"] == "a.txt"
    given = {"text": "<p>verba</q>", "against": str(example_results)}
    assert await command(client, "date", "untitled:1", given) == []
    assert "line 1" in client.messages[-1].message


async def test_a_new_charter_can_be_accepted_and_a_flagged_one_says_why_not(client, edition):
    async def accepting(buffer):
        return next(a for a in await buffer.actions() if a.title.startswith("Accept"))

    buffer = Buffer(client, write(edition / "new.xml", NEW[11].xml))
    assert "Date it first" in (await accepting(buffer)).disabled.reason
    await command(client, "date", buffer.uri)
    assert re.match(r"Accept 1\d+–1\d+ as", (await accepting(buffer)).title)
    assert [a for a in await buffer.actions() if a.title.startswith("Write")]
    buffer.type(buffer.text.replace("<lb/>", "<lb/>ЖЖЖ ЩЩЩ "))
    await command(client, "date", buffer.uri)
    assert "It is flagged unfamiliar" in (await accepting(buffer)).disabled.reason


async def test_a_double_click_writes_one_annotation(client, edition):
    sent = []

    @client.feature(types.WORKSPACE_APPLY_EDIT)
    def applied(params):
        sent.append(params)
        return types.ApplyWorkspaceEditResult(len(sent) > 1)

    buffer = Buffer(client, edition / "002.xml")
    await command(client, "annotate", buffer.uri)  # which the editor refuses
    await asyncio.gather(*(command(client, "annotate", buffer.uri) for _ in range(2)))
    assert len(sent) == 2


async def test_the_stated_year_is_marked_explained_and_corrects_the_header(client, edition):
    year = NEW[0].year
    sound = NEW[0].xml.replace("</p>", f" Datum anno <hi>do</hi>mini {year}.</p>")
    buffer = Buffer(client, write(edition / "new.xml", sound))
    buffer.type(sound.replace(f'when="{year}', f'when="{year - 90}'))
    hints = await client.text_document_inlay_hint_async(
        types.InlayHintParams(buffer.name, EVERYWHERE)
    )
    assert [hint.label for hint in hints] == ["⟦", f"⟧ {year}"]
    marked = buffer.at(types.Range(*(hint.position for hint in hints)))
    assert marked.endswith(f"anno <hi>do</hi>mini {year}")
    await buffer.act(f"Change the date to {year}")
    assert buffer.text == sound
    buffer.type(re.sub("<history>.*</history>", "", sound))
    account = await command(client, "explain", buffer.uri)
    assert re.search(r"the year that it states: from \d+ likely years to \d", account)
    assert (await buffer.lenses())[0].command.command == "teiTemporal.explain"


def buffer_of(folder, date, body="<p>Omnibus salutem. Datum anno domini mccclx.</p>"):
    text = tei(body, origin(date))
    return Workspace(None).buffer(write(folder / "a.xml", text), text)


@pytest.mark.parametrize(
    "date",
    [
        '<origDate when="YEAR-05-12">12 May <hi n="1260">YEAR</hi></origDate> Bought for 1260.',
        "<origDate\n notBefore='YEAR-01-01'\n notAfter='YEAR-12-31'\n n='1260'/>",
        '<origPlace n="1260">Lot 1260</origPlace><origDate>YEAR</origDate>',
    ],
)
def test_only_the_year_of_the_date_is_corrected(tmp_path, date):
    buffer = buffer_of(tmp_path, date.replace("YEAR", "1260"))
    text = buffer.examined.text
    for edit in reversed(buffer.correction(buffer.examined.documents[0], 1360)):
        text = text[: edit.start] + edit.text + text[edit.end :]
    assert text == buffer_of(tmp_path, date.replace("YEAR", "1360")).examined.text


@pytest.mark.parametrize(
    "date", ['<origDate from="1260" to="1270"/>', "<origDate>anno mcclx</origDate>"]
)
def test_a_date_that_is_more_than_digits_is_left_to_the_editor(tmp_path, date):
    buffer = buffer_of(tmp_path, date)
    with pytest.raises(FileError, match="by hand"):
        buffer.correction(buffer.examined.documents[0], 1360)


def test_a_menu_writes_no_year_that_is_unsure(tmp_path):
    write(tmp_path / "tei-temporal.toml", 'possible_years = "1200-1400"')
    body = "<p>Omnibus salutem. Datum anno domini etc. lxxij.</p>"
    text = buffer_of(tmp_path, '<origDate when="1260"/>', body).examined.text
    with pytest.raises(FileError, match="too unsure"):
        corrected(tmp_path / "a.xml", write=True)
    assert (tmp_path / "a.xml").read_text("utf-8") == text


@pytest.mark.parametrize(
    "clause",
    [
        "anno d<ex>omi</ex>ni m<hi>o</hi> c&#99;c\n<lb break='no'/>lx",
        "anno <choice><abbr>dni</abbr><expan>domini</expan></choice> mccc<!-- l -->lx",
    ],
)
def test_a_passage_is_found_through_its_markup(tmp_path, clause):
    file = buffer_of(tmp_path, "", f"<p>Annona domui mea. Datum {clause}. Vale</p>").examined
    (document,) = file.documents
    start, end = place_of(file, document, statement_in(file, document).stated()[0])
    assert file.text[start:end].removeprefix("Datum ") == clause


@pytest.mark.parametrize("typed", ["Århus", "Æbelå", "Ebelo ſ"])
def test_other_letters_are_no_wrong_encoding(tmp_path, typed):
    text = '<?xml version="1.0" encoding="ISO-8859-1"?><title>Æbelø</title>'
    (file := tmp_path / "a.xml").write_bytes(text.encode("latin-1"))
    assert misreading(file, text.replace("Æbelø", typed)) is None
    for other in ("utf-8", "cp1251", "mac-roman"):
        assert misreading(file, file.read_bytes().decode(other, "replace") + typed)
