"""Kernel ridge regression that also says what it would predict without each group."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import lapack

from tei_temporal.numeric.arrays import Array, members

_SMALLEST = 0.01  # eigenvalue; below it a new text's coordinate would be mostly noise


def projection(square: Array) -> Array:
    """Maps a row of kernel values to coordinates whose products give the kernel (Nyström).

    Negative eigenvalues are dropped, which makes perplexity a proper kernel.
    """
    values, vectors = np.linalg.eigh((square + square.T).astype(np.float64) / 2)
    kept = values > _SMALLEST
    return np.asarray(vectors[:, kept] / np.sqrt(values[kept]), dtype=np.float32)


@dataclass(frozen=True)
class RidgeFit:
    """The fit on all points, and the held-out prediction for each query."""

    coefficients: Array
    held_out: Array


def ridge(
    points: Array,
    targets: Array,
    sample_weight: Array,
    penalty: float,
    groups: Array,
    validation: Array,
    queries: Array,
) -> RidgeFit:
    """Fit all points; predict each query by a fit without its `validation` point's group.

    With A = XᵀX + λI = LLᵀ and Z = XL⁻ᵀ, leaving out group g lowers the prediction for z by
    z Z_gᵀ (I − Z_g Z_gᵀ)⁻¹ r_g, where r holds the residuals. So nothing is fitted twice.
    """
    if not points.shape[1]:
        return RidgeFit(
            np.zeros((0, targets.shape[1]), np.float32), np.zeros((len(queries), targets.shape[1]))
        )
    root = np.sqrt(sample_weight, dtype=np.float32)[:, None]
    points, targets = points * root, targets.astype(np.float32) * root
    gram = (points.T @ points).astype(np.float64) + penalty * np.eye(points.shape[1])
    whiten = lapack.dtrtri(np.linalg.cholesky(gram), lower=True)[0].T.astype(np.float32)
    solution = whiten.T @ (points.T @ targets)
    needed = np.flatnonzero(np.isin(groups, groups[validation]))
    white, white_queries = points[needed] @ whiten, queries @ whiten
    residuals = targets[needed] - white @ solution
    held_out = white_queries @ solution
    for own, asked in zip(members(groups[needed]), members(groups[validation]), strict=True):
        group = white[own]
        slack = np.eye(len(own), dtype=np.float32) - group @ group.T
        reach = group @ white_queries[asked].T
        reach = reach / slack if len(own) == 1 else np.linalg.solve(slack, reach)
        held_out[asked] -= reach.T @ residuals[own]
    return RidgeFit(whiten @ solution, held_out)
