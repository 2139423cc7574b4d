"""The map's t-SNE beside scikit-learn's, on one thread and invented groups of points."""

import time

import numpy as np
from sklearn.manifold import TSNE, trustworthiness
from threadpoolctl import threadpool_limits

from tei_temporal.clusters.layout import embed


def peer(points: np.ndarray, start: np.ndarray) -> np.ndarray:
    """With half its usual number of steps, which is enough at this size."""
    return TSNE(init=start / start[:, 0].std() * 1e-4, max_iter=500).fit_transform(points)


if __name__ == "__main__":
    random, scales = np.random.default_rng(0), 1 / np.arange(1, 31)
    for size in (300, 1000, 1500):
        centres = 2 * random.normal(size=(8, 30))[np.arange(size) % 8]
        points = (centres + random.normal(size=(size, 30))) * scales
        seconds, kept = [], []
        for method in (embed, peer):
            with threadpool_limits(1):
                begun = time.process_time()
                plane = method(points, points[:, :2])
                seconds.append(time.process_time() - begun)
            kept.append(trustworthiness(points, plane))
        print(
            f"{size} points: {seconds[0] / seconds[1]:.2f} of scikit-learn's time; "
            f"trustworthiness {kept[0]:.3f} against {kept[1]:.3f}"
        )
