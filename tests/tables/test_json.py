"""JSON and JSON Lines as tables."""

import gzip
import json

import pytest
from support import write

import tei_temporal as tt

RECORDS = [
    {"id": 7, "Date": 1301, "text": "verba\u2028prima", "author": ["A", "B"], "place": None},
    {"text": "verba altera", "id": "8", "Date": "c. 1310–1320", "place": "Lund"},
]
LINES = "\r\n\r\n".join(json.dumps(record, ensure_ascii=False) for record in RECORDS)


def read(path):
    return [(d.id, d.text, d.span, d.metadata) for d in tt.read(path, min_length=1).documents]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps(RECORDS, indent=1)),
        ("A.JSON", "\ufeff" + json.dumps({"count": 2, "letters": RECORDS})),
        ("a.jsonl", LINES),
        ("a.ndjson.gz", LINES),
    ],
    ids=lambda value: value[:12],
)
def test_it_reads_as_the_same_table_in_csv(tmp_path, name, content):
    table = "id,date,text,author,place\n7,1301,verba\u2028prima,A; B,\n"
    table += "8,c. 1310–1320,verba altera,,Lund"
    pack = gzip.compress if name.endswith(".gz") else bytes
    (tmp_path / name).write_bytes(pack(content.encode()))
    assert read(tmp_path / name) == read(write(tmp_path / "a.csv", table)) != []


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.json", '[\n{"text": "a",}]', "line 2: this is not JSON"),
        ("a.json", LINES, "end its name in .jsonl"),
        ("a.json", '["a", "b"]', "not one list of records"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", '[{"words": "a", "n": 1}]', "--column text=HEADING"),
        ("a.jsonl", '{"text": "a"}\n[1]', "line 2: this is no record"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named(tmp_path, name, content, said):
    with pytest.raises(tt.TeiTemporalError, match=said):
        read(write(tmp_path / name, content))


def test_in_a_folder_only_a_list_of_records_is_a_catalogue(tmp_path):
    write(tmp_path / "a.txt", "verba")
    write(tmp_path / "package.json", '{"id": "a.txt", "date": 2020}')
    assert read(tmp_path) == [("a.txt", "verba", None, {})]
    write(tmp_path / "dates.json", '[{"file": "a.txt", "date": 1301}]')
    assert read(tmp_path) == [("a.txt", "verba", (1301, 1301), {})]
    write(tmp_path / "dates.csv", "file,date\na.txt,1302")
    assert read(tmp_path) == [("a.txt", "verba", (1302, 1302), {})]
