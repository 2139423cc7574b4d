import os
import signal
import subprocess

import numpy as np
import pytest
import torch
from invent import write_edition
from measure import clara_correlations
from support import COMMAND, EXAMPLE, contents, corpus, replace_in, run

import tei_temporal as tt
from tei_temporal.backends.contract import resolve_settings
from tei_temporal.backends.registry import installed
from tei_temporal.compute.matrix import BackendConfig, PerplexityTable, fill
from tei_temporal.compute.runtime import Runtime
from tei_temporal.settings import Settings
from tei_temporal_lstm import devices, kernel, tensors, training

LSTM = installed().get("lstm")


@pytest.fixture(scope="module")
def texts():
    return [document.text for document in tt.read(EXAMPLE).documents[:9]] + ["λ", "ab"]


def plain_scores(model, text):
    lstm = torch.nn.LSTM(len(model.input), len(model.recurrent))
    weights = {
        "weight_ih": model.input.T,
        "weight_hh": model.recurrent.T,
        "bias_ih": model.bias,
        "bias_hh": model.bias * 0,
    }
    lstm.load_state_dict({f"{name}_l0": torch.tensor(values) for name, values in weights.items()})
    classes = model.encode(text)
    states = lstm(torch.tensor(model.embedding[classes]))[0].detach().numpy()
    logits = np.vstack([states[:1] * 0, states[:-1]]) @ model.output + model.output_bias
    return torch.tensor(logits).log_softmax(1).numpy()[np.arange(len(text)), classes]


@pytest.mark.parametrize("sizes", [{}, {"hidden": 21, "embedding": 5, "rate": 0.1}])
def test_both_fast_paths_agree_with_plain_torch(texts, sizes):
    models = LSTM.train_many([texts[0], texts[-1]], 0, resolve_settings(LSTM, sizes))
    # The kernel's 16 bits round a single character's score; it evens out in the totals below.
    assert kernel.character_scores(models[0], texts[1]) == pytest.approx(
        plain_scores(models[0], texts[1]), abs=5e-4
    )
    expected = np.array([[plain_scores(model, text).sum() for text in texts] for model in models])
    unseen = [
        [sum(c not in sample for c in text) for text in texts] for sample in (texts[0], texts[-1])
    ]
    for path in (kernel, tensors):
        totals, counts = path.total_scores(models, texts)
        assert totals == pytest.approx(expected, rel=1e-4)
        assert counts.tolist() == unseen


@pytest.mark.parametrize("sizes", [{}, {"hidden": 21, "embedding": 5, "windows": 5, "window": 2}])
def test_the_gradient_by_hand_is_that_of_autograd(texts, sizes):
    settings = resolve_settings(LSTM, sizes)
    ends = [texts[0], texts[-1]]
    ensemble = training.Ensemble(models := LSTM.train_many(ends, 0, settings), 64)
    windows = [
        training._windows(m.encode(t), 1, settings) for m, t in zip(models, ends, strict=True)
    ]
    batch = torch.from_numpy(np.stack(windows, axis=1)[0])
    ours, theirs = (
        torch.autograd.grad(loss(batch), list(ensemble.parameters()))
        for loss in (ensemble.tangent, ensemble.loss)
    )
    assert any(slope.abs().max() > 1e-3 for slope in theirs)
    for actual, expected in zip(ours, theirs, strict=True):
        assert actual.numpy() == pytest.approx(expected.numpy(), abs=5e-6)


def test_whole_numbers_do_not_overflow_with_every_unit_at_its_limit(texts):
    model = LSTM.train(texts[0], 0, resolve_settings(LSTM, {"steps": 1}))
    model.recurrent[:], model.bias[:] = 3, 9
    assert kernel.character_scores(model, texts[1]) == pytest.approx(
        plain_scores(model, texts[1]), abs=2e-4
    )


def test_auto_is_the_cpu_even_beside_a_gpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    chosen = [
        devices.device_of(resolve_settings(LSTM, given)) for given in ({}, {"device": "cuda"})
    ]
    assert [device.type for device in chosen] == ["cpu", "cuda"]


def test_a_model_does_not_depend_on_its_batch_or_the_memory_budget(texts, monkeypatch):
    together = LSTM.train_many(texts, 0, resolve_settings(LSTM, {}))
    sizes, fit = [], training._fit
    monkeypatch.setattr(
        training, "_fit", lambda models, *rest: sizes.append(len(models)) or fit(models, *rest)
    )
    tight = resolve_settings(LSTM, {"memory": 16})
    apart = [*LSTM.train_many(texts[:1], 0, tight), *LSTM.train_many(texts[1:], 0, tight)]
    assert max(sizes) <= 3
    assert np.array_equal(LSTM.score_many(together, texts, 99), LSTM.score_many(apart, texts, 99))
    assert not np.array_equal(LSTM.train(texts[0], 1, tight).recurrent, together[0].recurrent)


def test_the_host_gives_exact_perplexities(texts):
    recipe, table = (
        BackendConfig.of(Settings(backend="lstm"), 80),
        PerplexityTable(texts[:2], texts),
    )
    fill([table], recipe, Runtime())
    direct = LSTM.score_many(LSTM.train_many(texts[:2], 0, recipe.settings), texts, 80)
    assert table.perplexities == pytest.approx(np.exp(-direct), rel=1e-5)


def test_one_edit_trains_only_its_own_models_and_equals_a_cold_run(tmp_path, monkeypatch):
    write_edition(tmp_path / "e", 16, words=60)
    options = {"backend": "lstm", "cache": tmp_path / "cache"}
    tt.analyse(tmp_path / "e", **options)
    replace_in(tmp_path / "e/003.xml", "<lb/>", "<lb/>λ ")  # a new character, too
    trained, train = [], training.train
    monkeypatch.setattr(
        training, "train", lambda texts, *rest: trained.extend(texts) or train(texts, *rest)
    )
    tt.analyse(tmp_path / "e", tmp_path / "warm", **options)
    assert len(trained) == 1
    tt.analyse(tmp_path / "e", tmp_path / "cold", backend="lstm", cache=False, jobs=1)
    assert contents(tmp_path / "warm") == contents(tmp_path / "cold")

    trained.clear()
    assert tt.date(EXAMPLE / "050.xml", tmp_path / "cold").documents[0].estimate
    assert len(trained) == 1  # the others' weights are stored
    assert tt.evaluate(tmp_path / "e", splits=["random"], repeats=1, **options).backend == "lstm"


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_ctrl_c_is_clean_and_the_run_resumes(tmp_path):
    arguments = [
        "analyse",
        EXAMPLE,
        "--backend",
        "lstm",
        "--out",
        "r",
        "--cache",
        tmp_path / "c",
        "--progress",
        "lines",
        "--jobs",
        "1",
    ]
    (tmp_path / "work").mkdir()
    process = subprocess.Popen(
        [*COMMAND, *arguments], cwd=tmp_path / "work", stderr=subprocess.PIPE, text=True
    )
    assert any(
        line.startswith("Training") and not line.endswith(" 0%\n") for line in process.stderr
    )
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60)[1].strip() == "Aborted!"
    assert not list((tmp_path / "work").iterdir())
    said = run(*arguments, cwd=tmp_path / "work").stderr.splitlines()
    assert all(line.endswith("%") for line in said)  # no banner or log of Lightning's
    assert [path.name for path in (tmp_path / "work").iterdir()] == ["r"]


def test_finished_batches_survive_an_interruption(tmp_path, texts, monkeypatch):
    def interrupt(step, done, total):
        if done:
            raise KeyboardInterrupt

    monkeypatch.setattr(LSTM, "batch", (4, 100))
    recipe = BackendConfig.of(Settings(backend="lstm"), 80)
    with pytest.raises(KeyboardInterrupt):
        fill(
            [PerplexityTable(texts, texts)],
            recipe,
            Runtime.split({"cache": tmp_path, "progress": interrupt})[0],
        )
    trained, train = [], training.train
    monkeypatch.setattr(
        training, "train", lambda texts, *rest: trained.extend(texts) or train(texts, *rest)
    )
    fill([PerplexityTable(texts, texts)], recipe, Runtime.split({"cache": tmp_path})[0])
    assert sorted(trained) == sorted(texts[4:])


def test_the_papers_correlation():
    corpus("st-clara")
    assert np.greater_equal(clara_correlations("lstm", 0), [0.65, 0.5, 0.2]).all()
