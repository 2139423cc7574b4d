"""What `date` needs from an analysis, as plain arrays."""

import dataclasses
import io
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from tei_temporal.commands.estimating import Estimator
from tei_temporal.compute.tasks import Weights
from tei_temporal.dating.cluster_years import ClusterDater
from tei_temporal.dating.familiarity import Coverage
from tei_temporal.dating.features import Centring
from tei_temporal.dating.regression import Dater
from tei_temporal.numeric.arrays import Array

_PLAIN = ("basis", "norms", "folds", "duplicates", "centres")


@dataclass(frozen=True)
class Learnt:
    basis: Array
    norms: Array
    folds: Array
    duplicates: Array
    centres: Array
    coverage: Coverage
    centrings: list[Centring]
    estimators: dict[int, Estimator]
    weights: dict[int, Weights]

    def arrays(self) -> dict[str, Array]:
        found = {name: getattr(self, name) for name in _PLAIN}
        parts: dict[str, Any] = {"coverage/0": self.coverage}
        parts |= {f"centring/{n}": centring for n, centring in enumerate(self.centrings)}
        parts |= {f"estimator/{n}": estimator for n, estimator in self.estimators.items()}
        for prefix, part in parts.items():
            found |= {f"{prefix}/{f.name}": getattr(part, f.name) for f in dataclasses.fields(part)}
        return found | {f"weights/{n}/npz": _as_npz(self.weights[n]) for n in sorted(self.weights)}

    @classmethod
    def of(cls, arrays: Mapping[str, Array]) -> "Learnt":
        def parts(kind: str) -> dict[int, dict[str, Array]]:
            found: dict[int, dict[str, Array]] = {}
            for key in arrays:
                if key.startswith(f"{kind}/"):
                    _, number, name = key.split("/")
                    found.setdefault(int(number), {})[name] = arrays[key]
            return found

        return cls(
            **{name: arrays[name] for name in _PLAIN},
            coverage=Coverage(**parts("coverage")[0]),
            centrings=[Centring(**part) for part in parts("centring").values()],
            estimators={
                n: ClusterDater(**p) if "mass" in p else Dater(**p)
                for n, p in parts("estimator").items()
            },
            weights={n: _from_npz(part["npz"]) for n, part in parts("weights").items()},
        )


def _as_npz(weights: Weights) -> Array:
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **weights)
    return np.frombuffer(buffer.getvalue(), np.uint8)


def _from_npz(data: Array) -> Weights:
    return dict(np.load(io.BytesIO(data.tobytes()), allow_pickle=False))
