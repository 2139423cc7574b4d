"""The errors on small editions that docs/measurements.md gives, by every method of `evaluate`."""

from measure import EDITIONS

import tei_temporal as tt

if __name__ == "__main__":
    for name, (folder, options) in EDITIONS.items():
        splits = ["random", *(["by_year", "by_period"] if name == "st-clara facsimile" else [])]
        for split, tested in tt.evaluate(folder, splits=splits, **options).splits.items():
            ours = tested.methods["default"]
            others = ", ".join(f"{method} {s.mae:.2f}" for method, s in tested.methods.items())
            print(
                f"{name}, {split}: {others}; ± {ours.mae_se}, {ours.coverage}, {ours.width}",
                flush=True,
            )
