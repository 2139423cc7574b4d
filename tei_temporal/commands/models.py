"""What the commands record in a fitted model, and what they tell of one."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.compute.tasks import Recipe
from tei_temporal.dating.dater import Dater, learnt_of, restored
from tei_temporal.dating.learnt import Learnt
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.results import OtherCollection
from tei_temporal.settings import TEXT_SETTINGS, Settings


def labelled(learnt: Learnt, settings: Settings, sources: Sequence[str] = ()) -> Dater:
    """The model, knowing where its texts are from and how they were shaped."""
    shaping = {name: getattr(settings, name) for name in (*TEXT_SETTINGS, "min_length")}
    settings = replace(learnt.settings, **shaping)
    return restored(dataclasses.replace(learnt, settings=settings, sources=list(sources)))


def load_model(path: Path) -> Dater:
    """Raises at once if it needs a backend that is not installed."""
    dater = Dater.load(path)
    _check_backends(learnt_of(dater), path)
    return dater


def described(dater: Dater, name: str) -> OtherCollection:
    """The texts that it learnt from. `name` serves if it does not know theirs."""
    learnt = learnt_of(dater)
    return OtherCollection(
        names=learnt.sources or [name],
        documents=int(learnt.space.may_train.sum()),
        years=learnt.years,
        languages=learnt.languages,
        expected_error=learnt.expected_error,
    )


def _check_backends(learnt: Learnt, path: Path) -> None:
    recipe = learnt.space.models.recipe
    try:
        if learnt.space.models.texts:  # else it dates by n-grams alone
            Recipe.of(Settings(backend=recipe.backend), 0)
    except SettingError as error:
        raise TeiTemporalError(
            f"{path} needs the backend '{recipe.backend}', from the package {recipe.origin}. "
            f"Install that, or train the model with another --backend. {error}"
        ) from None
    for lender in learnt.lenders.values():
        _check_backends(lender, path)
