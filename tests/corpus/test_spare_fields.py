"""A spare column of a catalogue or table is stored only if it is named."""

import csv
import shutil
import zipfile

import pytest
from support import ROOT, contents, run, write

import tei_temporal as tt

SECRET = "owner wants anonymity"
FACTS = {"Ort": "Lund", "Private remark": SECRET, "Author (secret)": SECRET, "Genre": "deed"}


def table(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [*rows[0], *FACTS])
        writer.writeheader()
        writer.writerows(FACTS | row for row in rows)
    return path


@pytest.fixture
def catalogue(edition):
    names = sorted(file.name for file in edition.glob("*.xml"))
    rows = [{"file": name, "Kind": f"kind {n % 4}"} for n, name in enumerate(names)]
    return table(edition.parent / "catalogue.csv", rows)


@pytest.fixture
def texts(tmp_path, edition):
    documents = tt.read(edition).documents
    rows = [{"id": d.id, "year": d.span and d.span[0], "text": d.text} for d in documents]
    return table(tmp_path / "texts.csv", rows)


def telling(folder):
    """The files that have the secret, or the heading of its column."""
    files = contents(folder)
    for name in files:
        if zipfile.is_zipfile(folder / name):
            with zipfile.ZipFile(folder / name) as archive:
                files[name] = b"".join(map(archive.read, archive.namelist()))
    words = (SECRET.encode(), b"private remark")
    return {name for name, data in files.items() if any(word in data.lower() for word in words)}


def test_no_file_holds_a_spare_column_of_a_catalogue(tmp_path, edition, catalogue):
    out = tmp_path / "out"
    done = run("analyse", edition, "--catalogue", catalogue, "--out", out, "--write")
    assert "4 columns" in done.stderr
    assert "'author (secret)', 'genre', 'kind', 'private remark'" in done.stderr
    assert "--field HEADING" in done.stderr
    for name in ("table.xlsx", "table.xml"):
        tt.export(out, tmp_path / name)
    tt.date(edition / "001.xml", out, tmp_path / "dated")
    assert telling(tmp_path) == {"catalogue.csv"}
    assert {d.metadata["ort"] for d in tt.load(out).documents} == {"Lund"}
    assert SECRET not in run("inspect", edition, "--catalogue", catalogue, "--json").stdout


def test_nor_one_of_a_table_of_texts(tmp_path, texts):
    tt.train(texts, tmp_path / "m.model")
    dating = tt.date(texts, tmp_path / "m.model", tmp_path / "dated")
    assert [d.metadata for d in dating.documents] == [{"ort": "Lund"}] * 72
    assert [notice.kind for notice in dating.notices].count("fields-left-out") == 1
    assert telling(tmp_path) == {"texts.csv"}

    flags = ["--field", "private remark", "--out", tmp_path / "named"]
    run("date", texts, "--against", tmp_path / "m.model", *flags)
    assert telling(tmp_path / "named") == {"results.json", "documents.csv", "report.html"}
    assert "author (secret)" not in tt.load(tmp_path / "named").documents[0].metadata


@pytest.mark.parametrize(
    "setting", ['fields = "KIND"', 'attribute = "kind"', 'metadata = { Kind = "//nothing" }']
)
def test_a_column_that_the_settings_name_is_kept(edition, catalogue, example_results, setting):
    write(edition / "tei-temporal.toml", f'catalogue = "../catalogue.csv"\n{setting}')
    for results in (tt.analyse(edition), tt.date(edition, example_results / "dating.model")):
        metadata = results.documents[0].metadata
        assert (metadata["kind"], "genre" in metadata) == ("kind 0", False)


def test_so_is_one_that_the_model_suggests(tmp_path, edition, catalogue):
    tt.train(edition, tmp_path / "m.model", catalogue=catalogue, attribute=["kind"])
    d = tt.date(edition, tmp_path / "m.model", catalogue=catalogue).documents[0]
    assert list(d.attributions) == ["kind"]
    assert (d.metadata["kind"], "genre" in d.metadata) == ("kind 0", False)


def test_a_split_may_be_by_any_column(edition, catalogue):
    evaluation = tt.evaluate(edition, catalogue=catalogue, splits=["by_kind"], repeats=1)
    assert list(evaluation.splits) == ["by_kind"]


def test_naming_a_field_does_not_outdate_released_results(tmp_path):
    work = shutil.copytree(ROOT / "tests/released/b8e0559", tmp_path / "work")
    settings = work / "edition/tei-temporal.toml"
    before = settings.read_text("utf-8") if settings.exists() else ""
    write(settings, f'fields = ["genre"]\n{before}')
    changes = tt.annotate(work / "analysis", dry_run=True)
    assert (len(changes.changed), changes.skipped) == (27, [])
