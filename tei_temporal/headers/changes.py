"""Whether a result is still of its document as that now stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from tei_temporal.corpus.documents import Document
from tei_temporal.editions.reading import apply_lone_bound
from tei_temporal.headers.entries import facts_of
from tei_temporal.results import DocumentResult
from tei_temporal.settings import Settings
from tei_temporal.tables.matching import without_date_doubts


@dataclass(frozen=True)
class Surroundings:
    """The inputs of one file's results that lie outside the file, as they are now."""

    # By id, documents that have nothing but what their row of the catalogue gives them.
    listed: Mapping[str, Document] = field(default_factory=dict)
    changed_settings: Sequence[str] = ()

    def completed(self, documents: Sequence[Document], settings: Settings) -> list[Document]:
        """The file's documents as an analysis would see them."""
        joined = [_joined(d, self.listed[d.id]) if d.id in self.listed else d for d in documents]
        return apply_lone_bound(joined, settings)

    def change(self, result: DocumentResult, now: Document | None) -> str | None:
        """A clause that says what has changed since the analysis; None if the result holds."""
        if self.changed_settings:
            return settings_clause(self.changed_settings)
        if now is None or now.text_hash != result.text_hash:
            return "its text has changed"
        before = facts_of(result)
        changed = [name for name, value in facts_of(now).items() if value != before[name]]
        return f"its {changed[0]} has changed" if changed else None


def settings_clause(names: Sequence[str]) -> str:
    """How every message says that these settings were edited."""
    return f"tei-temporal.toml has changed ({', '.join(names)})"


def _joined(document: Document, listed: Document) -> Document:
    if listed.date:
        document = without_date_doubts(document)
    return replace(
        document,
        date=listed.date or document.date,
        language=listed.language or document.language,
        copy=document.copy or listed.copy,
        problems=(*document.problems, *listed.problems),
    )
