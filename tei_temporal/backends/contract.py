"""The class that a backend fills in."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray

from tei_temporal.errors import SettingError
from tei_temporal.phrases import suggest

Model = TypeVar("Model")
BackendSettings = Mapping[str, Any]


@dataclass(frozen=True)
class Setting:
    """One of a backend's settings. The default's type is the setting's type."""

    name: str
    default: bool | int | float | str
    help: str
    minimum: float | None = None
    maximum: float | None = None
    choices: tuple[str, ...] = ()
    changes_results: bool = True  # False for the likes of a memory budget


class Backend(ABC, Generic[Model]):
    """A kind of character language model. Only `train` and `score` must be written.

    A model depends on its own text, the seed and the settings alone. It knows the characters
    of that text and gives all others one probability; the alphabet's size enters only in scoring.
    """

    name: str
    summary: str = ""
    settings: Sequence[Setting] = ()

    batch: tuple[int, int] = (8, 4096)
    """The most models and texts to hand to `score_many` at once."""

    threads: bool = False
    """True if the work releases the GIL, so that threads serve and no processes are started."""

    even_unseen: bool = False
    """True if the alphabet's size only divides one fixed share among the unseen characters.
    Cached scores then stay good when an edit brings a new character."""

    @abstractmethod
    def train(self, text: str, seed: int, settings: BackendSettings) -> Model:
        """A model of this one text."""

    @abstractmethod
    def score(self, model: Model, text: str, alphabet_size: int) -> NDArray[Any]:
        """The natural logarithm of each character's probability, given those before it."""

    def train_many(self, texts: Sequence[str], seed: int, settings: BackendSettings) -> list[Model]:
        """The same models as `train` gives, for backends that are quicker in batches."""
        return [self.train(text, seed, settings) for text in texts]

    def score_many(
        self, models: Sequence[Model], texts: Sequence[str], alphabet_size: int
    ) -> NDArray[Any]:
        """The mean of `score` for every pair: a row for each model, a column for each text."""
        means = np.empty((len(models), len(texts)))
        for row, model in enumerate(models):
            for column, text in enumerate(texts):
                scores = self.score(model, text, alphabet_size)
                if np.shape(scores) != (len(text),):
                    raise ValueError(f"score gave shape {np.shape(scores)}, not ({len(text)},)")
                means[row, column] = np.mean(scores)
        return means

    def save(self, model: Model) -> Mapping[str, NDArray[Any]] | None:
        """The model as plain numeric arrays, or None to have it trained again when needed."""
        return None

    def load(self, arrays: Mapping[str, NDArray[Any]], settings: BackendSettings) -> Model:
        """The model that `save` stored."""
        raise NotImplementedError("a backend that has save() needs load() too")

    def unavailable(self) -> str | None:
        """What the user must install before this backend can run, if anything."""
        return None


# Checking the values given for a backend's settings.


def resolve_settings(backend: Backend[Any], given: Mapping[str, object]) -> dict[str, Any]:
    """The backend's defaults, with the given values checked and put in their place."""
    declared = {setting.name: setting for setting in backend.settings}
    values = {name: setting.default for name, setting in declared.items()}
    for key, value in given.items():
        name = key if key in declared else key.lower().replace("-", "_")
        if name not in declared:
            advice = suggest(key, declared) if declared else "It has none."
            raise SettingError(f"The backend '{backend.name}' has no setting '{key}'. {advice}")
        values[name] = _legal(declared[name], value, backend.name)
    return values


def legal_values(setting: Setting) -> str:
    """In words, such as 'a whole number from 1 up to 8'."""
    if setting.choices:
        return f"one of {', '.join(setting.choices)}"
    kinds = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}
    lower = "" if setting.minimum is None else f" from {setting.minimum:g}"
    upper = "" if setting.maximum is None else f" up to {setting.maximum:g}"
    return kinds[type(setting.default)] + lower + upper


def _legal(setting: Setting, given: object, backend: str) -> Any:
    """The value in the setting's type, or a SettingError that says what is allowed."""
    try:
        value: Any = msgspec.convert(given, type(setting.default), strict=False)
        if (
            (setting.minimum is None or value >= setting.minimum)
            and (setting.maximum is None or value <= setting.maximum)
            and (not setting.choices or value in setting.choices)
        ):
            return value
    except msgspec.ValidationError:
        pass
    raise SettingError(
        f"{setting.name} of the backend '{backend}' cannot be {given!r}. "
        f"It must be {legal_values(setting)}."
    )
