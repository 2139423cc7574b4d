"""The t-SNE map."""

import numpy as np

from tei_temporal.numeric.arrays import Array, chunks, highest, sample, squared_distances

_PERPLEXITY = 30
_EXAGGERATION = 12
# Steps, exaggeration and momentum: groups form first, and then spread out.
_PHASES = ((100, _EXAGGERATION, 0.5), (200, 1, 0.8))
_BLOCK = 96  # rows at a time, so that the work stays in the processor's cache

_MOST_EMBEDDED = 1500
_ANCHORS = 3


# Exact t-SNE (van der Maaten and Hinton 2008), for up to a few thousand points.
#
# At that size, products of small float32 blocks are much faster than scikit-learn's Barnes-Hut
# tree, and the map is as good: `benchmarks/tsne.py` compares them.


def embed(points: Array, start: Array) -> Array:
    """A place in the plane for each point, found by descent from the places `start`."""
    joint = affinities(points, min(_PERPLEXITY, (len(points) - 1) / 3))
    plane = (start / start[:, 0].std() * 1e-4).astype(np.float32)
    rate = max(len(points) / _EXAGGERATION / 4, 50)
    for steps, exaggeration, momentum in _PHASES:
        move, gains = np.zeros_like(plane), np.ones_like(plane)
        for _ in range(steps):
            slope = gradient(plane, joint, exaggeration)
            gains = np.where(move * slope < 0, gains + 0.2, np.maximum(gains * 0.8, 0.01))
            move = momentum * move - rate * gains * slope
            plane += move
            plane -= plane.mean(axis=0)  # far from the origin, float32 would blur the distances
    return np.asarray(plane)


def affinities(points: Array, perplexity: float) -> Array:
    """The symmetric P: a Gaussian over each point's neighbours, as wide as the perplexity asks."""
    squares = squared_distances(points, points)
    np.fill_diagonal(squares, np.inf)
    neighbours = highest(-squares, min(len(points) - 1, int(3 * perplexity) + 1))
    squares = np.take_along_axis(squares, neighbours, axis=1)
    squares -= squares[:, :1].copy()
    squares /= np.maximum(squares[:, -1:], 1e-12)
    log_precision = np.zeros((len(points), 1))
    for step in 16 / 2.0 ** np.arange(20):  # bisection
        exponents = np.exp(log_precision) * squares
        shares = np.exp(-exponents)
        total = shares.sum(axis=1, keepdims=True)
        shares /= total
        entropy = np.log(total) + (shares * exponents).sum(axis=1, keepdims=True)
        log_precision += np.where(entropy > np.log(perplexity), step, -step)
    shares[shares < 1e-12] = 0  # subnormal numbers would slow every step down
    joint = np.zeros((len(points), len(points)), np.float32)
    np.put_along_axis(joint, neighbours, shares / (2 * len(points)), axis=1)
    return joint + joint.T


def gradient(plane: Array, joint: Array, exaggeration: float) -> Array:
    """4 Σⱼ (exaggeration · pᵢⱼ − wᵢⱼ / Σw) wᵢⱼ (yᵢ − yⱼ), where wᵢⱼ = 1 / (1 + |yᵢ − yⱼ|²)."""
    ones, squares = np.ones(len(plane), plane.dtype), (plane**2).sum(axis=1)
    left = np.column_stack([plane, ones, squares])
    right = np.vstack([-2 * plane.T, 1 + squares, ones])  # left @ right is 1 / w
    pull, push = np.zeros((2, *left.shape), plane.dtype)  # Σⱼ of p w, and of w², times `left`
    for rows in chunks(len(plane), _BLOCK):
        # By symmetry, the block from the diagonal rightward also serves for its mirror image.
        onward, size = slice(rows.start, None), rows.stop - rows.start
        kernel = left[rows] @ right[:, onward]
        np.reciprocal(kernel, out=kernel)
        np.fill_diagonal(kernel, 0)
        for sums, factor in ((pull, joint[rows, onward]), (push, kernel)):
            weights = factor * kernel
            sums[rows] += weights @ left[onward]
            sums[rows.stop :] += weights[:, size:].T @ left[rows]
    total = np.vdot(push, right.T)  # Σw = Σ w² / w
    force = exaggeration * pull - push / total
    return np.asarray(4 * (force[:, 2:3] * plane - force[:, :2]))


# The map of a whole edition.


def map_positions(points: Array, keys: Array) -> Array:
    """Two coordinates from 0 to 1. In a large edition most lie between their nearest anchors."""
    anchors = sample(np.arange(len(points)), keys, _MOST_EMBEDDED)
    plane = np.pad(points, ((0, 0), (0, 2)))[:, :2]
    if len(np.unique(points[anchors].round(4), axis=0)) >= 5:
        embedded = embed(points[anchors], plane[anchors])
        plane[anchors] = embedded
        others = np.delete(np.arange(len(points)), anchors)
        for part in chunks(len(others), 2000):
            squares = squared_distances(points[others[part]], points[anchors])
            nearest = np.argpartition(squares, _ANCHORS, axis=1)[:, :_ANCHORS]
            weights = 1 / (np.take_along_axis(squares, nearest, axis=1) + 1e-18)
            weights /= weights.sum(axis=1, keepdims=True)
            plane[others[part]] = (embedded[nearest] * weights[:, :, None]).sum(axis=1)
    extent = np.ptp(plane, axis=0)
    scaled = (plane - plane.min(axis=0)) / np.maximum(extent, 1e-4)
    return np.where(extent > 1e-4, scaled, 0.5).round(4)
