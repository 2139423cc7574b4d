"""`--learn-from`."""

import re

import numpy as np
import pytest
from invent import write_edition
from msgspec.structs import replace
from support import EXAMPLE, contents, run, write

import tei_temporal as tt


def with_dates(folder, dated):
    """An edition of 24 with so many dates left, and its true years."""
    years = write_edition(folder, 24, seed=7)
    for file in sorted(folder.iterdir())[dated:]:
        write(file, re.sub("<origDate[^>]*/>", "", file.read_text("utf-8")))
    return years


def test_a_source_lends_and_is_never_annotated(tmp_path, edition):
    small, out = tmp_path / "own", tmp_path / "r"
    with_dates(small, 16)
    write(small / "tei-temporal.toml", 'learn_from = "../my edition"')
    before = contents(edition)
    assert "Learnt from my edition" in run("analyse", small, "--out", out, "--write").stdout
    assert contents(edition) == before
    results = tt.load(out)
    assert (len(results.documents), results.settings.learn_from) == (24, ["../my edition"])
    assert [other.names for other in results.learnt_from] == [["my edition"]]
    assert any(n.id.startswith("my edition: ") for d in results.documents for n in d.neighbours)
    assert 'key="learn_from" value="my edition"' in (small / "001.xml").read_text("utf-8")
    assert "outdated-annotation" not in [finding.code for finding in tt.check(small)]
    again = tt.date(small / "024.xml", out).documents
    assert again == [replace(results.documents[-1], position=None)]
    write(small / "tei-temporal.toml", "")
    assert {notice.kind for notice in tt.annotate(out).notices} == {"stale"}


@pytest.mark.parametrize(("dated", "as_model"), [(0, False), (5, False), (0, True)])
def test_an_edition_with_too_few_dates_is_dated_by_its_sources(tmp_path, dated, as_model):
    years, source = with_dates(tmp_path / "own", dated), EXAMPLE
    if as_model:
        tt.train(EXAMPLE, source := tmp_path / "m.model", without_texts=True)
    results = tt.analyse(tmp_path / "own", tmp_path / "r", learn_from=[source])
    assert np.mean([abs(d.estimate.year - years[d.id]) for d in results.documents]) < 30
    kinds = {notice.kind for notice in results.notices}
    assert ("sources-untested" in kinds, "too-few-dates" in kinds) == (True, False)
    assert all(d.cluster for d in results.documents)
    dated_ids = {d.id for d in results.documents if d.may_train}
    assert all(": " in n.id or n.id in dated_ids for d in results.documents for n in d.neighbours)
    assert results.learnt_from[0].documents == sum(d.may_train for d in tt.read(EXAMPLE).documents)
    # The folder's model lacks the sources' texts, so it names no forms.
    again = tt.date(tmp_path / "own/024.xml", tmp_path / "r").documents
    assert again == [replace(results.documents[-1], position=None, forms=None)]


def test_evaluate_shows_the_error_with_and_without(tmp_path):
    with_dates(tmp_path, 24)
    how = {"splits": ["random"], "repeats": 1}
    alone = tt.evaluate(tmp_path, **how).splits["random"].methods
    lent = tt.evaluate(tmp_path, learn_from=[EXAMPLE], **how).splits["random"].methods
    assert "without_sources" not in alone
    assert lent["default"].mae < lent["without_sources"].mae
    assert lent["without_sources"].mae == pytest.approx(alone["default"].mae, rel=0.05)
    said = run("evaluate", tmp_path, "--learn-from", EXAMPLE, "--split", "by_period").stdout
    assert "ours without --learn-from" in said


def test_sources_that_cannot_lend(tmp_path, edition, example_results):
    model = example_results / "dating.model"
    write_edition(edition / "inside", 14, seed=3)
    with_dates(tmp_path / "undated", 0)
    plain = write(tmp_path / "plain/a.xml", "<TEI><text><orig>verba</orig></text></TEI>")
    second = tmp_path / "second.model"
    second.write_bytes(model.read_bytes())
    for target, sources, options, words in (
        (edition, [edition / "inside"], {}, "in both"),
        (EXAMPLE, [model], {"level": "normalised"}, "learnt at the facsimile and diplomatic"),
        (EXAMPLE, [plain], {"level": "normalised"}, "no text at the normalised level"),
        (EXAMPLE, [edition / "001.xml"], {}, "Cannot learn from 001.xml"),
        (EXAMPLE, [write(tmp_path / "cut.model", "PK")], {}, "damaged"),
        (EXAMPLE, [tmp_path / "gone"], {}, "does not exist"),
        (EXAMPLE, [model], {"estimator": "cluster"}, "cluster estimator"),
        (tmp_path / "undated", [model, second], {}, "train A B"),
    ):
        with pytest.raises(tt.TeiTemporalError, match=words):
            tt.analyse(target, learn_from=sources, **options)
