"""The known collections, and a model of one that is kept for `date`."""

import tempfile
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tei_temporal.compute.runtime import Runtime
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.recipes.contract import Recipe, checksum
from tei_temporal.recipes.registry import installed, kept_model
from tei_temporal.results import KnownCollection, Training
from tei_temporal.settings import StrPath


def collections() -> list[KnownCollection]:
    """Those that can be named in place of a model file."""
    described = [name for name in KnownCollection.__struct_fields__ if name != "model"]
    return [
        KnownCollection(
            **{name: getattr(recipe, name) for name in described},
            model=str(kept_model(recipe)) if kept_model(recipe).is_file() else None,
        )
        for recipe in installed().by_name.values()
    ]


def fetch(name: str, copy: StrPath | None = None, **options: Any) -> Training:
    """Download a known collection, learn from it, and keep the model under its name.

    To call this is to agree to the download. With `copy`, the folder of a copy of the publisher's
    files, there is none. The `options` are `jobs`, `progress` and `scheduler`.
    """
    from tei_temporal.commands.train import trained
    from tei_temporal.recipes.download import downloaded
    from tei_temporal.results import model_file

    # The reader's cache would keep what it read of files that are about to be deleted.
    runtime, others = Runtime.split(options | {"cache": False, "strict": False})
    for option in others:
        raise SettingError(f"A collection is read by its recipe, so fetch takes no {option}.")
    recipe = installed().named(name)
    out, credit, notices = kept_model(recipe), recipe.credit, []
    model_file.check_writable(out)
    with tempfile.TemporaryDirectory(prefix="tei-temporal-") as temporary:
        scratch = Path(temporary)
        if copy is None:
            folder = downloaded(recipe, scratch, runtime.progress)
        elif checksum(folder := _within(Path(copy), recipe), recipe.suffix) != recipe.checksum:
            credit, notices = f"{credit}, in another version", [_other_version(recipe, folder)]
        # An empty settings file keeps out any that lies in the copy.
        (config := scratch / "settings.toml").touch()
        settings = {**recipe.settings, "config": config}
        source = _source(recipe, folder, scratch)
        model, training = trained([source], [recipe.title], settings, runtime)
    model_file.write(out, replace(model, credit=credit), packed=False)
    for older in set(out.parent.glob(f"{recipe.name}.*.model")) - {out}:
        older.unlink()
    # What is amiss in the publisher's files is not for this user to mend.
    return replace(training, collection=replace(training.collection, credit=credit)).with_notices(
        notices
    )


def _within(copy: Path, recipe: Recipe) -> Path:
    """The user may name the whole repository, or the folder with the texts."""
    folder = copy / recipe.folder if (copy / recipe.folder).is_dir() else copy
    if not any(folder.rglob(f"*{recipe.suffix}")):
        raise SettingError(
            f"{copy} is no copy of {recipe.title}, which has {recipe.suffix} files under "
            f"{recipe.folder}. Name the folder into which you cloned or unpacked it."
        )
    return folder


def _source(recipe: Recipe, folder: Path, scratch: Path) -> Path:
    try:
        return recipe.source(folder, scratch)
    except Exception as error:  # a recipe expects the publisher's files, and may fail in any way
        raise TeiTemporalError(
            f"The recipe {recipe.name} cannot read the files in {folder} ({error!r}). Check that "
            f"they are those of {recipe.url} ."
        ) from None


def _other_version(recipe: Recipe, folder: Path) -> Notice:
    return Notice(
        "model-settings",
        f"The files in {folder} are not quite those of {recipe.url} . The model is of your copy, "
        "and its error was measured on that.",
    )
