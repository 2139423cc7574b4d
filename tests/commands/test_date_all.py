"""`date --out estimates.csv`, in portions of five."""

import csv
import json

import pytest
from invent import write_edition
from support import run, write

import tei_temporal as tt
from tei_temporal.analysis.edition_model import EditionModel
from tei_temporal.readers import Text
from tei_temporal.readers.registry import installed


@pytest.fixture(autouse=True)
def small_portions(monkeypatch):
    monkeypatch.setattr("tei_temporal.analysis.portions.SIZE", 5)


@pytest.fixture(scope="module")
def model(example_results):
    return example_results / "dating.model"


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    write_edition(folder := tmp_path_factory.mktemp("tree") / "sub", 17, seed=9, words=40)
    write(folder.parent / "broken.xml", "<TEI>")
    return folder.parent


@pytest.fixture(scope="module")
def texts(tree):
    return [d.text for d in tt.read(tree, level="facsimile").documents]


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def table(path, texts):
    return write(
        path, "A title\n\nid;text\n" + "".join(f'{n};"{t}"\n' for n, t in enumerate(texts))
    )


class Interrupted(Exception):
    pass


def interrupted(source, model, out, after):
    def stop(step, done, total):
        if step == "Dating" and done == after:
            raise Interrupted

    with pytest.raises(Interrupted):
        tt.date_all(source, model, out, progress=stop, jobs=1)


def test_a_tree_gets_the_estimates_of_date_and_a_bad_file_a_row(tree, model, tmp_path):
    said = run("date", tree, "--against", model, "--out", tmp_path / "a.csv", "--jobs", 2).stdout
    assert "Dated 17 documents" in said
    assert [path.name for path in tmp_path.iterdir()] == ["a.csv"]
    rows = {row["id"]: row for row in rows_of(tmp_path / "a.csv")}
    assert "line 1" in rows.pop("broken.xml")["skipped"]
    tt.date(tree, model, tmp_path / "report")
    for usual in rows_of(tmp_path / "report/documents.csv"):
        row = rows.pop(usual["id"])
        assert row["estimate"]
        assert {k: usual[k] for k in row if k in usual} == {k: row[k] for k in row if k in usual}
    assert not rows


def test_each_kind_of_table_gives_the_same_and_a_bad_row_costs_only_itself(texts, model, tmp_path):
    def estimates(source):
        tt.date_all(source, model, tmp_path / "out.csv", jobs=1)
        rows = rows_of(tmp_path / "out.csv")
        return {r["id"]: r["estimate"] for r in rows if r["estimate"]}, [r["skipped"] for r in rows]

    records = [json.dumps({"id": n, "text": text}) for n, text in enumerate(texts)]
    good, _ = estimates(table(tmp_path / "a.csv", texts))
    assert len(good) == len(texts)
    assert estimates(write(tmp_path / "a.json", f"[{','.join(records)}]"))[0] == good
    found, skipped = estimates(
        write(tmp_path / "a.jsonl", "\n".join([*records[:7], "{", *records[7:]]))
    )
    assert (found, sum("line 8" in reason for reason in skipped)) == (good, 1)
    lines = (tmp_path / "a.csv").read_bytes().splitlines(keepends=True)
    bad = [*lines[:9], b"x;caf\xe9\n", b"y;#REF!\n", b"z;short\n", *lines[9:], b'w;"open\na;b\n']
    (tmp_path / "bad.csv").write_bytes(b"".join(bad))
    found, skipped = estimates(tmp_path / "bad.csv")
    assert found == good
    for words in ("not in utf-8", "#REF!", "too short", "never closed"):
        assert sum(words in reason for reason in skipped) == 1, words


def test_a_file_that_the_program_fails_on_costs_only_itself(tree, model, tmp_path, monkeypatch):
    def failing(self, documents, *arguments, date=EditionModel.date, **options):
        assert all(d.id != "sub/007.xml" for d in documents), "planted"
        return date(self, documents, *arguments, **options)

    monkeypatch.setattr(EditionModel, "date", failing)
    assert tt.date_all(tree, model, tmp_path / "a.csv", jobs=1).dated == 16
    rows = {row["id"]: row for row in rows_of(tmp_path / "a.csv")}
    assert "planted" in rows["sub/007.xml"]["skipped"]


def test_a_catalogue_beside_the_texts_serves_every_portion(texts, model, tmp_path):
    for n, text in enumerate(texts):
        write(tmp_path / f"{n:02}.txt", text)
    write(tmp_path / "c.csv", "file,date\n01.txt,1301\n16.txt,after 1400")
    for _ in range(2):  # the table of estimates is then beside them too
        tally = tt.date_all(tmp_path, model, tmp_path / "out.csv", jobs=1)
    dates = {r["id"]: r["not_before"] for r in rows_of(tmp_path / "out.csv") if r["not_before"]}
    assert (tally.dated, set(dates)) == (17, {"01.txt", "16.txt"})


def test_links_are_said_to_be_left_out(texts, model, tmp_path):
    source = write(tmp_path / "a.csv", f'id,after,text\na,,"{texts[0]}"\nb,a,"{texts[1]}"')
    assert tt.read(source).documents[1].facts.links
    notices = tt.date_all(source, model, tmp_path / "out.csv").notices
    assert ["Links between" in n.message for n in notices if n.kind == "fact-unused"] == [True]


def test_the_pages_of_any_reader_stay_in_one_portion(texts, model, tmp_path, monkeypatch):
    def read(self, file):
        yield Text(file.path.read_text("utf-8"), page=file.path.stem)

    monkeypatch.setattr(type(installed().by_name["text"]), "read", read)
    for n, text in enumerate(texts):
        write(tmp_path / f"e/{'ab'[n > 11]}/{n:02}.txt", text)
    whole = [d.id for d in tt.read(tmp_path / "e", cache=False).documents]
    tt.date_all(tmp_path / "e", model, tmp_path / "out.csv", jobs=1)
    assert ([row["id"] for row in rows_of(tmp_path / "out.csv")], len(whole)) == (whole, 2)


def test_a_bad_file_at_the_end_of_a_portion_does_not_join_the_rest(texts, model, tmp_path):
    for n, text in enumerate(texts):
        write(tmp_path / f"e/{n:02}.txt", text)
    (tmp_path / "e/04.txt").write_bytes(b"caf\xe9")
    totals = set()

    def note(step, done, total):
        totals.update([total] * (step == "Dating"))

    tally = tt.date_all(tmp_path / "e", model, tmp_path / "out.csv", jobs=1, progress=note)
    assert (tally.dated, tally.skipped, totals) == (16, 1, {4})


def test_it_resumes_where_it_was_and_redoes_what_has_changed(texts, model, tmp_path):
    source, out = table(tmp_path / "a.csv", texts), tmp_path / "out.csv"
    tt.date_all(source, model, out, jobs=1)
    whole = out.read_bytes()
    interrupted(source, model, out, 2)
    assert out.read_bytes() == whole
    for half_written in (tmp_path / ".out.csv.unfinished").glob("[rj]*"):
        half_written.write_bytes(half_written.read_bytes() + b'{"half')
    assert (tt.date_all(source, model, out, jobs=1).resumed, out.read_bytes()) == (10, whole)

    interrupted(source, model, out, 3)
    table(source, [*texts[:6], texts[0], *texts[7:]])
    assert tt.date_all(source, model, out, jobs=1).resumed == 5
    assert rows_of(out)[6]["estimate"] == rows_of(out)[0]["estimate"]
    interrupted(source, model, out, 3)
    assert tt.date_all(source, model, out, jobs=1, possible_years=(1300, 1400)).resumed == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.csv", "out.csv"]


def test_it_replaces_no_other_table_and_leaves_nothing_of_a_failure(texts, model, tmp_path):
    source = table(tmp_path / "a.csv", texts)
    before = source.read_bytes()
    assert (
        "would be replaced"
        in run("date", source, "--against", model, "--out", source, status=1).stderr
    )
    run("date", tmp_path / "none", "--against", model, "--out", tmp_path / "b.csv", status=1)
    assert ([*tmp_path.iterdir()], source.read_bytes()) == ([source], before)
    with pytest.raises(tt.TeiTemporalError, match="call date_all"):
        tt.date(source, model, tmp_path / "b.csv")


def test_a_text_stays_text_and_a_model_in_memory_serves(texts, model, tmp_path):
    source = write(tmp_path / "a.csv", f'id,text\n=1+1,"{texts[0]}"')
    tt.date_all(source, tt.Dater.load(model), tmp_path / "out.csv")
    assert rows_of(tmp_path / "out.csv")[0]["id"] == "'=1+1"
