"""The LSTM matrix beside a plain loop with the same sizes, steps and cores."""

import random
import shutil
import statistics
import tempfile
from pathlib import Path

import psutil
import torch
from measure import CLARA, clara_passages, command, seconds
from threadpoolctl import threadpool_limits
from torch import nn

from tei_temporal.compute.matrix import BackendConfig, PerplexityTable, fill
from tei_temporal.compute.runtime import Runtime
from tei_temporal.settings import Settings


def plain(texts: list[str], settings: dict) -> torch.Tensor:
    """One nn.LSTM at a time, softmax over the whole alphabet, scored in length-sorted batches."""
    number = {character: n for n, character in enumerate(sorted(set("".join(texts))))}
    encoded = sorted((torch.tensor([number[c] for c in text]) for text in texts), key=len)
    batches = [
        nn.utils.rnn.pad_sequence(encoded[n : n + 16], padding_value=-1)
        for n in range(0, len(texts), 16)
    ]
    rows = []
    for text in encoded:
        embedding = nn.Embedding(len(number), settings["embedding"])
        lstm = nn.LSTM(settings["embedding"], settings["hidden"])
        output = nn.Linear(settings["hidden"], len(number))
        optimiser = torch.optim.Adam(
            nn.ModuleList([embedding, lstm, output]).parameters(), settings["rate"]
        )
        for _ in range(settings["steps"]):
            starts = torch.randint(len(text), (settings["windows"],))
            windows = text[(starts + torch.arange(settings["window"])[:, None]) % len(text)]
            logits = output(lstm(embedding(windows[:-1]))[0]).flatten(0, 1)
            optimiser.zero_grad()
            nn.functional.cross_entropy(
                logits, windows[1:].flatten(), label_smoothing=0.2
            ).backward()
            optimiser.step()
        row = []
        with torch.no_grad():
            for batch in batches:
                logits = output(lstm(embedding(batch[:-1].clamp(min=0)))[0]).flatten(0, 1)
                losses = nn.functional.cross_entropy(
                    logits, batch[1:].flatten(), ignore_index=-1, reduction="none"
                )
                row.append(losses.view(batch[1:].shape).sum(0) / (batch[1:] >= 0).sum(0))
        rows.append(torch.cat(row).exp())
    return torch.stack(rows)


def after_one_edit() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        edition = Path(shutil.copytree(CLARA, f"{scratch}/e", copy_function=shutil.copyfile))
        edition.chmod(0o700)
        arguments = (
            "analyse",
            edition,
            "--level",
            "facs",
            "--backend",
            "lstm",
            "--out",
            f"{scratch}/r",
            "--cache",
            scratch,
        )
        cold, memory = command(*arguments)
        times = []
        transcribed = [p for p in sorted(edition.glob("*.xml")) if b"<me:facs>" in p.read_bytes()]
        for path in random.Random(0).sample(transcribed, 5):
            path.write_bytes(path.read_bytes().replace(b"<me:facs>", b"<me:facs>x", 1))
            times.append(command(*arguments)[0])
    warm = statistics.median(times)
    print(
        f"analyse: {cold:.0f} s, {memory:.0f} MB; after one edit: {warm:.1f} s "
        f"(five edits, {min(times):.1f} to {max(times):.1f} s); {cold / warm:.1f} times faster"
    )


if __name__ == "__main__":
    texts, alphabet = clara_passages()
    recipe = BackendConfig.of(
        Settings(backend="lstm", backends={"lstm": {"device": "cpu"}}), alphabet
    )
    runtime = Runtime.split({"cache": False})[0]
    fill([PerplexityTable(texts[:2], texts[:2])], recipe, runtime)  # imports and compiles
    with threadpool_limits(1):
        ours = seconds(lambda: fill([PerplexityTable(texts, texts)], recipe, runtime))
    print(
        f"matrix: {ours:.1f} s, {psutil.Process().memory_info().rss >> 20} MB held after it",
        flush=True,
    )
    torch.set_num_threads(runtime.jobs)
    theirs = seconds(lambda: plain(texts, recipe.settings))
    print(f"plain loop: {theirs:.0f} s; {theirs / ours:.1f} times faster", flush=True)
    after_one_edit()
