"""Learning a field of the metadata, on invented charters whose spelling follows the scribe."""

import csv
import re
import shutil

import numpy as np
import pytest
from invent import write_edition
from support import ROOT, contents, jing_errors, run, write

import tei_temporal as tt
from tei_temporal.corpus.fields import Values
from tei_temporal.dating import classifier, training


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scribes") / "edition"
    write_edition(folder, 130, seed=2, cause="scribe", words=70)
    return folder


@pytest.fixture(scope="module")
def charters(folder):
    return tt.read(folder, cache=False).documents


@pytest.fixture(scope="module")
def analysed(folder):
    return tt.analyse(folder, folder.parent / "results", attribute=["Scribe"])


def fitted(charters, hands):
    texts, dates = [d.text for d in charters], [d.span for d in charters]
    return tt.Dater().fit(
        texts, dates, may_train=[bool(d) for d in dates], attributes={"hand": hands}
    )


def hands(charters):
    return [d.metadata["hand"] for d in charters]


def candidates(dater, charters):
    return [
        e.attributions["hand"] for e in dater.estimate([d.text for d in charters], explain=False)
    ]


def test_every_document_is_attributed_and_the_rivals_fail(analysed):
    about = analysed.attributes["hand"]
    assert sum(about.values.values()) == len(analysed.documents)  # the undated ones too
    right = [d.attributions["hand"][0].value == d.metadata["hand"] for d in analysed.documents]
    assert np.mean(right) == pytest.approx(about.first, abs=0.001)
    assert about.first > 0.9
    assert max(about.commonest, about.by_date) < 0.35
    for d in analysed.documents:
        probabilities = [c.probability for c in d.attributions["hand"]]
        assert probabilities == sorted(probabilities, reverse=True)
        assert 0.99 < sum(probabilities) <= 1
        assert None in [c.value for c in d.attributions["hand"]]


def test_a_documents_own_label_changes_nothing_for_it(charters):
    scribes = hands(charters[:80])
    wrong = ["A" if scribes[0] != "A" else "B", *scribes[1:]]
    ranked = [candidates(fitted(charters[:80], given), charters[:1]) for given in (scribes, wrong)]
    assert ranked[0] == ranked[1]


def test_labels_that_mean_nothing_give_no_sure_answer(charters):
    shuffled = np.random.default_rng(0).permutation(hands(charters[:100])).tolist()
    by_text = candidates(fitted(charters[:100], shuffled), charters[100:])
    assert np.mean([ranked[0].probability for ranked in by_text]) < 0.4


def test_an_unknown_scribe_makes_none_likelier(charters):
    known = [d for d in charters[:100] if d.metadata["hand"] != "E"]
    ranked = candidates(fitted(known, hands(known)), charters[100:])
    none = np.array([next(c.probability for c in of_text if c.value is None) for of_text in ranked])
    stranger = np.array(hands(charters[100:])) == "E"
    # "None" is a calibrated probability, and no detector: a new scribe is rare, and writes the
    # language of the others. So it should rise clearly, but it cannot become large.
    assert none[stranger].mean() > 2.5 * none[~stranger].mean()


def test_a_large_collection_is_solved_otherwise_to_the_same_end(charters, monkeypatch, tmp_path):
    for module in (training, classifier):
        monkeypatch.setattr(module, "MOST_EXACT", 50)
    dater = fitted(charters[:100], hands(charters[:100]))
    ranked = candidates(dater, charters[100:])
    assert (
        np.mean(np.array([of_text[0].value for of_text in ranked]) == hands(charters[100:])) > 0.85
    )
    dater.save(tmp_path / "model")
    assert candidates(tt.Dater.load(tmp_path / "model"), charters[100:]) == ranked


def test_values_as_people_type_them():
    values = Values.of(["Lund", " lund ", "Lund", "unknown", "", "Ribe; Lund", "RIBE", "N. N."])
    assert (values.names, values.several) == (["Lund", "RIBE"], 1)
    assert values.numbers == [0, 0, 0, -1, -1, -1, 1, -1]


def test_rare_values_are_named_and_a_model_file_attributes(folder, charters, tmp_path):
    rows = [f"{d.id},{'Rare' if n < 2 else d.metadata['hand']}" for n, d in enumerate(charters)]
    catalogue = write(tmp_path / "c.csv", "\n".join(["file,issuer", *rows]))
    model, asked = tmp_path / "model", ["--attribute", "issuer", "--attribute", "hand"]
    done = run("train", folder, "--catalogue", catalogue, *asked, "--out", model, "--without-texts")
    assert "Left out: Rare (2)" in " ".join(done.stderr.split())
    write_edition(tmp_path / "new", 1, seed=2, cause="scribe", words=200)
    [new] = tt.date(tmp_path / "new", model).documents
    assert {ranked[0].value for ranked in new.attributions.values()} == {new.metadata["hand"]}


@pytest.mark.parametrize("command", ["analyse", "train", "evaluate"])
def test_an_unknown_field_lists_those_that_there_are(folder, tmp_path, command):
    done = run(command, folder, "--attribute", "abbey", "--out", tmp_path / "out", status=2)
    assert re.search("No document has the field 'abbey'.*are: .*hand", done.stderr, re.S)
    assert not (tmp_path / "out").exists()


def test_evaluate_sets_it_beside_two_guesses(folder):
    said = " ".join(
        run("evaluate", folder, "--split", "random", "--attribute", "hand").stdout.split()
    )
    assert re.search(r"commonest would be right in \d+ %, and a guess from the date in \d+ %", said)


def test_the_table_and_the_header_keep_it_apart_from_the_editors(folder, analysed, tmp_path):
    results, edition = folder.parent / "results", shutil.copytree(folder, tmp_path / "edition")
    with (results / "documents.csv").open(encoding="utf-8-sig") as table:
        row = next(csv.DictReader(table))
    first = analysed.documents[0].attributions["hand"][0]
    assert (row["suggested_hand"], float(row["suggested_hand_probability"])) == (
        first.value,
        first.probability,
    )
    tt.annotate(results, edition)
    written = (edition / "001.xml").read_text("utf-8")
    assert f'<tt:candidate rank="1" value="{first.value}"' in written
    assert hands(tt.read(edition).documents) == hands(analysed.documents)
    [annotation] = re.findall("<tt:analysis.*</tt:analysis>", written, re.S)
    assert not jing_errors(ROOT / "schemas/annotation.rng", [write(tmp_path / "a.xml", annotation)])
    assert not tt.annotate(results, edition).changed
    tt.strip(edition)
    assert contents(edition) == contents(folder)
