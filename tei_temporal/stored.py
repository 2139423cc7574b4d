"""Opening results and models of any format. Results alone need no NumPy, so the rest loads late."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from tei_temporal.compute.runtime import Runtime
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.results import FORMAT, Results, folder
from tei_temporal.settings import Settings, StrPath

if TYPE_CHECKING:
    from tei_temporal.dating.cluster_model import Clusters
    from tei_temporal.dating.model import Model


def load_results(directory: Path) -> Results:
    """The results in a folder, which know where they came from."""
    results = folder.load(directory)
    if results.format == FORMAT:
        return results
    from tei_temporal.upgrade import upgraded_results

    return folder.with_origin(upgraded_results(results), folder.origin_of(results))


def results_at(source: Results | StrPath) -> Results:
    """The results themselves, or those in this folder."""
    return source if isinstance(source, Results) else load_results(Path(source))


def results_or_path(source: Results | StrPath) -> Results | Path:
    """As `results_at`, but any other path than a results folder's stays a path."""
    if isinstance(source, Results) or Path(source, folder.RESULTS).is_file():
        return results_at(source)
    return Path(source)


def load_model(path: StrPath, runtime: Runtime) -> Model:
    """Raises at once if it needs a backend that is not installed."""
    from tei_temporal.compute.matrix import BackendConfig
    from tei_temporal.dating.cluster_model import ClusterModel
    from tei_temporal.dating.model import Model
    from tei_temporal.results import model_file
    from tei_temporal.upgrade import MODEL_TYPES, upgraded_model

    model = model_file.read(path, {**MODEL_TYPES, model_file.FORMAT: Model | ClusterModel})
    backend = model.settings.backend
    try:
        if model.settings.estimator != "default":
            BackendConfig.of(Settings(backend=backend), 0)
    except SettingError as error:
        raise TeiTemporalError(
            f"{path} needs the backend '{backend}'. Install that, or train the model with another "
            f"--backend. {error}"
        ) from None
    return model if isinstance(model, Model) else upgraded_model(model, runtime)


def load_analysis(results: Results, runtime: Runtime) -> tuple[Model | None, Clusters]:
    """What its folder holds to date other texts with. An edition with few dates has no model."""
    from tei_temporal.dating.cluster_model import Clusters
    from tei_temporal.results import model_file
    from tei_temporal.upgrade import upgraded_analysis

    has_model = folder.MODEL in results.checksums
    model = load_model(folder.verified(results, folder.MODEL), runtime) if has_model else None
    if results.format < FORMAT:
        return upgraded_analysis(results, model, runtime)
    path = folder.verified(results, folder.CLUSTERS)
    return model, model_file.read(path, {model_file.FORMAT: Clusters})


def analysis_files() -> tuple[str, ...]:
    """The files, of any format, that only an analysis puts into its folder."""
    from tei_temporal.upgrade import FORMER_FILES

    return folder.MODEL, folder.CLUSTERS, *FORMER_FILES
