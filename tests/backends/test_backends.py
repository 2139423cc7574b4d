"""The contract, and what happens to plugins that break it."""

import itertools
import json
import os

import numpy as np
import pytest
from support import EXAMPLE, run_apart, write

from tei_temporal.backends import CHECKS, check_backend
from tei_temporal.backends.registry import installed
from tei_temporal_trigram import Trigram

PLUGIN = """
import numpy as np
from tei_temporal.backends import Backend, hookimpl

class Mine(Backend):
    name = {name!r}
    def train(self, text, seed, settings):
        return text
    def score(self, model, text, alphabet_size):
        return {score}

@hookimpl
def {hook}():
    return [Mine()]
"""
CALLS = itertools.count()
COUNTING = "np.log([(model.count(c) + 1) / (len(model) + alphabet_size) for c in text])"


@pytest.fixture
def plugins(tmp_path, monkeypatch):
    """Installs plugins for child processes, the way pip would."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)

    def install(module, name=None, score=COUNTING, hook="tei_temporal_backends", top=""):
        write(
            tmp_path / f"{module}.py",
            top + PLUGIN.format(name=name or module, score=score, hook=hook),
        )
        info = tmp_path / f"{module}-1.0.dist-info"
        write(info / "METADATA", f"Metadata-Version: 2.1\nName: {module}\nVersion: 1.0\n")
        write(info / "entry_points.txt", f"[tei_temporal]\n{module} = {module}\n")

    return install


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("name", ["trigram", "lstm", "kneser-ney"])
def test_contract(name, check):
    check_backend(installed().get(name), checks=[check])


@pytest.mark.parametrize(
    ("fault", "promise"),
    [
        ({"score": lambda *given: Trigram.score(*given) - 0.1}, "sum to"),
        ({"score": lambda *given: Trigram.score(*given) * np.inf}, "finite"),
        ({"score": lambda self, model, text, size: np.full(len(text), -np.log(size))}, "batches"),
        (
            {
                "train": lambda self, text, seed, s: Trigram.train(
                    self, text + "t" * next(CALLS), seed, s
                )
            },
            "same model",
        ),
        ({"even_unseen": True}, "even_unseen"),
    ],
)
def test_the_checks_catch_faults(fault, promise):
    with pytest.raises(AssertionError, match=promise):
        check_backend(type("Faulty", (Trigram,), fault)())


def test_broken_plugins_are_named_and_harm_no_other(tmp_path, plugins):
    plugins("sound")
    plugins("unimportable", top="import not_there\n")
    plugins("misspelt", hook="tei_temporal_backend")
    plugins("clash", name="trigram")
    done = run_apart("--messages", "json", "backends", "--json")
    origins = {backend["name"]: backend["origin"] for backend in json.loads(done.stdout)}
    assert origins["sound"] == "sound 1.0"
    assert origins["trigram"].startswith("tei-temporal ")
    messages = [json.loads(line) for line in done.stderr.splitlines()]
    assert {(m["type"], m["kind"]) for m in messages} == {("failed", "plugin")}
    faults = dict(
        zip(("clash", "misspelt", "unimportable"), (m["message"] for m in messages), strict=True)
    )
    for name, cause in {
        "clash": "in use",
        "misspelt": "unknown hook",
        "unimportable": "not_there",
    }.items():
        assert f"'{name}'" in faults[name]
        assert cause in faults[name]
    few = ("--exclude", "0[3-7]*", "--out", tmp_path / "r")
    assert "expect an error" in run_apart("analyse", EXAMPLE, "--backend", "sound", *few).stdout
    assert (
        "072.xml: 1" in run_apart("date", EXAMPLE / "072.xml", "--against", tmp_path / "r").stdout
    )


@pytest.mark.parametrize(
    ("score", "cause"), [("np.full(len(text), np.nan)", "NaN"), ("np.zeros(3)", "shape")]
)
def test_bad_scores_are_reported_by_name(tmp_path, plugins, score, cause):
    plugins("bad", score=score)
    said = run_apart(
        "analyse", EXAMPLE, "--backend", "bad", "--out", tmp_path / "r", status=1
    ).stderr
    assert "'bad' (bad 1.0)" in said
    assert cause in said
