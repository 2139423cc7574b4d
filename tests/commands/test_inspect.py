from support import corpus, origin, replace_in, run, tei, write

import tei_temporal as tt


def test_example(edition):
    write(edition / "twin.xml", (edition / "001.xml").read_text("utf-8"))
    write(
        edition / "near.xml",
        (edition / "002.xml").read_text("utf-8").replace("<lb/>", "<lb/>alia ", 2),
    )
    replace_in(edition / "003.xml", 'when="[0-9]+"', 'notBefore="1400" notAfter="1300"')
    inspection = tt.inspect(edition)
    assert inspection.levels["facsimile"].differs["diplomatic"] > 0.1
    assert inspection.levels["diplomatic"].differs["normalised"] == 0
    assert [(d.ids, d.identical) for d in inspection.duplicates] == [
        (["001.xml", "twin.xml"], True),
        (["002.xml", "near.xml"], False),
    ]
    assert list(inspection.dates.unreadable) == ["003.xml"]
    assert len(inspection.dates.absent) == 6
    assert inspection.dates.sources == {"history/origin": 67}


def test_the_offered_settings_work(tmp_path):
    for n in range(4):
        body = f"<p>{'verba ' * 30}</p><p rend='back_{n}'>anno 130{n}</p>"
        write(tmp_path / f"leak/{n}.xml", tei(body, origin(f"<origDate when='130{n}'/>")))
    assert any("leaks" in warning for warning in tt.inspect(tmp_path / "leak").warnings)
    tt.init(tmp_path / "leak", ask=lambda question: question.choices[0])
    assert not any("leaks" in warning for warning in tt.inspect(tmp_path / "leak").warnings)
    path = write(
        tmp_path / "a.xml",
        tei(
            header="<fileDesc><sourceDesc><bibl><date>878 März 25.</date></bibl>"
            "</sourceDesc></fileDesc>"
        ),
    )
    (xpath,) = tt.inspect(path, min_length=1).dates.candidates
    assert tt.inspect(path, min_length=1, date=xpath).dates.years == (878, 878)


def test_a_translation_beside_the_text_is_noticed(tmp_path):
    path = write(tmp_path / "a.xml", tei("<div xml:lang='la'>a</div><div xml:lang='en'>b</div>"))
    assert any(
        "(Latin and English)" in warning for warning in tt.inspect(path, min_length=1).warnings
    )


def test_archive_notes_of_koenigsfelden():
    assert any(
        "starts-with(@rend,'dorsual')" in warning
        for warning in tt.read(corpus("koenigsfelden")).warnings
    )


def test_isicily_is_mostly_too_short():
    inspection = tt.inspect(corpus("isicily"))
    assert {entry.kind for entry in inspection.skipped} == {"too-short"}
    assert len(inspection.skipped) + len(inspection.documents) == 119 < 10 * len(inspection.skipped)


def test_the_levels_are_described_once(tmp_path):
    for n in range(14):
        write(tmp_path / f"{n}.xml", tei(f"<p>{f'ver-<lb/>ba {n} ' * 30}</p>"))
    done = run("inspect", tmp_path)
    assert "from diplomatic" in done.stdout
    assert "identical" not in done.stderr
    assert "but for any hyphens" in " ".join(tt.read(tmp_path).warnings)
