"""Reading an edition, or the results of one, for use in Python."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tei_temporal.corpus.documents import Edition
from tei_temporal.editions.reading import configured, read_edition
from tei_temporal.results import Results
from tei_temporal.settings import StrPath
from tei_temporal.stored import load_results


def read(edition: StrPath, *, keep_short: bool = False, **options: Any) -> Edition:
    """The documents of a folder or file, with the text that the models see.

    With `level="all"`, each document's `texts` holds its levels.
    """
    path = Path(edition)
    settings, runtime = configured(path, options)
    return read_edition(path, replace(settings, min_length=0) if keep_short else settings, runtime)


def load(results: StrPath) -> Results:
    """The analysis in a results folder."""
    return load_results(Path(results))
