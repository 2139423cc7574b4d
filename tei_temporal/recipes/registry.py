"""The known collections, and the models that are kept of them."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from tei_temporal.compute.cache import default_folder, digest
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.phrases import suggest
from tei_temporal.plugins import Registry, check_name, hookspec
from tei_temporal.recipes.contract import Recipe
from tei_temporal.settings import StrPath


class NotFetched(TeiTemporalError):
    """A known collection was named, but no model of it is kept. The command line then asks."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__(
            f"The collection {recipe.name} has not been fetched. {download_notice(recipe)} To "
            f"agree, run `tei-temporal collections {recipe.name} --yes`, or in Python "
            f'tt.fetch("{recipe.name}").'
        )
        self.recipe = recipe


class Recipes(Registry[Recipe]):
    """They have their own group of entry points, so that listing them loads no backend."""

    group, hook = "tei_temporal.recipes", "tei_temporal_recipes"

    @hookspec
    def tei_temporal_recipes(self) -> Iterable[Recipe]:
        """Return the plugin's recipes."""
        raise NotImplementedError

    def check(self, plugin: object) -> None:
        """Raise unless it is a Recipe with a free, legal name."""
        if not isinstance(plugin, Recipe):
            raise TypeError(f"{plugin!r} is not an instance of tei_temporal.recipes.Recipe")
        check_name(plugin.name, self.origins)

    def named(self, name: str) -> Recipe:
        """In any letter case."""
        if recipe := self.by_name.get(name.lower()):
            return recipe
        advice = " ".join([suggest(name, self.by_name), *self.faults])
        raise SettingError(f"There is no collection '{name}'. {advice}")


@cache
def installed() -> Recipes:
    """Those of this Python environment, loaded on the first call."""
    return Recipes()


def download_notice(recipe: Recipe) -> str:
    """All that someone should know before they agree."""
    return (
        f"{recipe.title} ({recipe.credit}; licence: {recipe.licence}) is a download of about "
        f"{recipe.megabytes:,} MB from {recipe.url} . Nothing of yours is sent."
    )


def kept_model(recipe: Recipe) -> Path:
    """Where it is kept. A recipe for other files, or for another reading, has another place."""
    key = digest(recipe.checksum, sorted(recipe.settings.items())).hex()[:12]
    return default_folder() / "collections" / f"{recipe.name}.{key}.model"


def resolved(source: StrPath, folder_wins: bool = True) -> Path:
    """The kept model, if this is a known collection's name and no file's. Else the path itself."""
    name, path = os.fspath(source), Path(source)
    if path.is_file() or (folder_wins and path.exists()):
        return path
    if not (recipe := installed().by_name.get(name.lower())):
        return path
    if not kept_model(recipe).is_file():
        raise NotFetched(recipe)
    return kept_model(recipe)
