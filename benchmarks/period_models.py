"""Would a language model for each period, as Boldsen and Wahlberg (2021) have, add anything?

In five folds, each period's trigram scores the tested texts. The scores date them alone, and then
reweigh our density. The power is tried on the tested texts themselves, which can only flatter it.
"""

import numpy as np
from trials import CLARA, KOENIGSFELDEN, dated

import tei_temporal as tt
from tei_temporal_trigram.witten_bell import mean_scores

PERIOD = 25
POWERS = (0, 1, 2, 5, 10, 20, 50)


def period_scores(training: list, texts: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """The middle year of each period, and each text's mean log probability by its model."""
    periods = np.array([sum(d.span) / 2 // PERIOD for d in training])
    joined = [
        " ".join(
            d.text for d, its_period in zip(training, periods, strict=True) if its_period == period
        )
        for period in np.unique(periods)
    ]
    alphabet = len(set("".join(joined + texts))) + 1
    return (np.unique(periods) + 0.5) * PERIOD, mean_scores(joined, texts, 3, alphabet).T


def medians(estimate: tt.TextEstimate, middles: np.ndarray, scores: np.ndarray) -> list[int]:
    """The year by the period models alone, then by both at each power."""
    density = estimate.density
    mass = np.repeat(density.permille, density.step)
    years = density.start + np.arange(len(mass))
    curve = np.interp(years, middles, scores - scores.max())
    totals = [np.cumsum(mass * np.exp(power * curve)) for power in POWERS]
    return [middles[scores.argmax()], *(years[np.searchsorted(t, t[-1] / 2)] for t in totals)]


if __name__ == "__main__":
    for name in (CLARA, KOENIGSFELDEN, "edh diplomatic"):
        documents, errors = dated(name), []
        for fold in range(5):
            tested, training = (
                documents[fold::5],
                [d for n, d in enumerate(documents) if n % 5 != fold],
            )
            texts = [d.text for d in tested]
            dater = tt.Dater().fit([d.text for d in training], [d.span for d in training])
            middles, scores = period_scores(training, texts)
            for d, e, by_period in zip(
                tested, dater.estimate(texts, explain=False), scores, strict=True
            ):
                errors.append(np.abs(np.array(medians(e, middles, by_period)) - sum(d.span) / 2))
        alone, *together = np.mean(errors, axis=0)
        powers = ", ".join(f"{p}: {error:.2f}" for p, error in zip(POWERS, together, strict=True))
        print(
            f"{name}: period models alone {alone:.1f}; ours with them at power {powers}", flush=True
        )
