"""Collections of dated texts, read for a model to learn from."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.commands.advice import fit_to_train
from tei_temporal.commands.read import read_edition
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import Document, Edition, skipped_lines
from tei_temporal.corpus.files import shared_folders
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import printable
from tei_temporal.settings import Settings


@dataclass(frozen=True)
class DatedSource:
    """A source with at least one document that may train."""

    name: str
    edition: Edition

    @classmethod
    def read(cls, path: Path, name: str, settings: Settings, runtime: Runtime) -> "DatedSource":
        """Raises if it has nothing to teach at the level of `settings`."""
        edition = read_edition(path, settings, runtime)
        if not edition.documents:
            causes = "".join(f"\n  {printable(line)}" for line in skipped_lines(edition.skipped))
            raise TeiTemporalError(
                f"{path} has no text at the {edition.level} level to learn from.{causes}"
            )
        if not any(document.may_train for document in edition.documents):
            raise TeiTemporalError(
                f"{path} has no dated document to learn from. `tei-temporal inspect` shows where "
                "dates were sought."
            )
        return cls(name, fit_to_train(path, edition, settings))

    def documents(self, named: bool, fields: Sequence[str] = ()) -> list[Document]:
        """Those that may train, or have one of the fields.

        If `named`, each has the source's name in its id and metadata.
        """
        own = [d for d in self.edition.documents if d.may_train or d.metadata.keys() & fields]
        if not named:
            return own
        return [
            replace(d, id=f"{self.name}: {d.id}", metadata={**d.metadata, "source": self.name})
            for d in own
        ]

    def notices(self) -> list[Notice]:
        """Those of its reading, each with the source's name."""
        return [Notice(n.kind, f"{self.name}: {n.message}") for n in self.edition.notices]


def source_names(paths: Sequence[Path]) -> list[str]:
    """Each one's own name, with the folders that tell namesakes apart. Refuses a repeated one."""
    real = [os.path.realpath(path) for path in paths]
    for path, place in zip(paths, real, strict=True):
        if real.count(place) > 1:
            raise SettingError(f"The source {path} is named twice. Name it once.")
    parts = [Path(os.path.abspath(path)).parts for path in paths]
    times = Counter(own[-1] for own in parts)
    shared = shared_folders([own[:-1] for own in parts if times[own[-1]] > 1])
    return [printable("/".join(own[shared if times[own[-1]] > 1 else -1 :])) for own in parts]
