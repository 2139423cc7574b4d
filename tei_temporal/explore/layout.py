"""The t-SNE map."""

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.manifold import TSNE

from tei_temporal.numeric.arrays import Array, chunks, sample

_MOST_EMBEDDED = 1500
_ANCHORS = 3


def map_positions(points: Array, keys: Array, seed: int) -> Array:
    """Two coordinates from 0 to 1. In a large edition most lie between their nearest anchors."""
    anchors = sample(np.arange(len(points)), keys, _MOST_EMBEDDED)
    plane = np.pad(points, ((0, 0), (0, 2)))[:, :2]
    if len(np.unique(points[anchors].round(4), axis=0)) >= 5:
        start = plane[anchors] / plane[anchors, 0].std() * 1e-4
        tsne = TSNE(
            perplexity=min(30, (len(anchors) - 1) / 3), init=start, max_iter=500, random_state=seed
        )
        embedded = tsne.fit_transform(points[anchors])
        for rows in chunks(len(points), 2000):
            distances = cdist(points[rows], points[anchors])
            nearest = np.argpartition(distances, _ANCHORS, axis=1)[:, :_ANCHORS]
            weights = 1 / (np.take_along_axis(distances, nearest, axis=1) + 1e-9) ** 2
            weights /= weights.sum(axis=1, keepdims=True)
            plane[rows] = (embedded[nearest] * weights[:, :, None]).sum(axis=1)
        plane[anchors] = embedded
    extent = np.ptp(plane, axis=0)
    return np.where(extent > 1e-4, (plane - plane.min(axis=0)) / np.maximum(extent, 1e-4), 0.5)
