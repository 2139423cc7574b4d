"""Documents of any files and folders, dated by a model that was learnt elsewhere."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from tei_temporal.analysis.against import StoredModel
from tei_temporal.analysis.edition_model import described, reference_error, without_main_level
from tei_temporal.analysis.writer import new_results
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import ALL_LEVELS, Document, Edition, Skipped
from tei_temporal.corpus.files import edition_root, unique_ids
from tei_temporal.dating.model import Model
from tei_temporal.dating.scoring import own_error
from tei_temporal.editions.reading import check_strict, nothing_to_model
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.headers.changes import configured_settings
from tei_temporal.results import Part, Results, folder
from tei_temporal.settings import Settings
from tei_temporal.tables.catalogue import without_spare_fields

_QUICKLY_INDEXED = 2_000_000  # characters; to index more would take longer than to date a text


class _Share(NamedTuple):
    """Documents of one file or folder that were read with the same settings."""

    path: Path
    settings: Settings
    rows: list[int]  # their places among all the documents


@dataclass(frozen=True)
class NewDocuments:
    """Each is read by its own edition's settings, at the levels of the `model`."""

    against: StoredModel
    model: Model
    settings: Settings  # those of the first file or folder
    documents: list[Document]  # with no id twice
    editions: list[Edition]  # in which they have their own ids
    skipped: list[Skipped]
    spare_fields: set[str]
    shares: list[_Share]

    @classmethod
    def read(
        cls,
        paths: Sequence[Path],
        against: StoredModel,
        options: Mapping[str, Any],
        runtime: Runtime,
    ) -> "NewDocuments":
        """Raises if there is no model, or nothing to date."""
        learnt, model = learnt_model(against, runtime), against.model(runtime)
        plans = [against.reading(path, options) for path in paths]
        for name in ("possible_years", "order", "calendar", "corresp_context"):
            if len({getattr(plan.settings, name) for plan in plans}) > 1:
                raise SettingError(f"These sources differ in {name}. Date each by itself.")
        editions, shares, spare = list[Edition](), list[_Share](), set[str]()
        for path, plan in zip(paths, plans, strict=True):
            edition, by_file = plan.read_by(model, path, runtime)
            check_strict(edition, runtime)
            edition, unused = without_spare_fields(edition, plan.settings, learnt.attributes)
            level = plan.settings.level or edition.level
            shares += _joined(
                _Share(path, replace(by_file.get(d.path, plan.settings), level=level), [row])
                for row, d in enumerate(edition.documents, sum(len(s.rows) for s in shares))
            )
            editions.append(edition)
            spare |= unused
        documents, skipped = _kept_apart(paths, editions)
        if not documents:
            raise nothing_to_model(replace(editions[0], documents=[], skipped=skipped), 1)
        settings = plans[0].settings
        return cls(against, learnt, settings, documents, editions, skipped, spare, shares)

    def estimate(self, runtime: Runtime, name_forms: bool) -> Results:
        """Forms are named if that is quick, or with `name_forms`."""
        model, documents, settings = self.model, self.documents, self.settings
        name_forms = name_forms or names_forms_quickly(model)
        opened = self.against.model(runtime)
        estimated = opened.date(documents, settings, runtime, name_forms)
        estimated, of_facts = opened.with_facts(estimated, documents, self.skipped, settings)
        texts = [document.transcription(settings.level) for document in documents]
        expected_error, unlike = reference_error(model, texts, estimated)
        notices = [notice for edition in self.editions for notice in edition.notices]
        if opened.clusters and model.settings.level == ALL_LEVELS:
            notices += without_main_level(model.levels, estimated)
        parts = self._parts()
        first = parts[0]
        whole = first.ids == {row: document.id for row, document in enumerate(documents)}
        results = replace(
            new_results(first.settings, documents, estimated, self.skipped),
            configured=first.configured if whole else None,
            parts=[] if whole else parts,
            dated_against=described(model, self.against.name),
            against=self.against.place,
            expected_error=expected_error,
            own_error=own_error(estimated),
            attributes=model.attributes,
            levels=model.levels.names if first.settings.level == ALL_LEVELS else [],
        ).with_notices(dict.fromkeys(notices + unlike + of_facts))
        edition = Path(first.edition) if whole and first.edition else None
        return folder.with_origin(results, folder.Origin(None, edition))

    def _parts(self) -> list[Part]:
        ids = [document.id for edition in self.editions for document in edition.documents]
        return [
            Part(
                str(path.absolute()),
                settings,
                configured_settings(path, settings),
                {row: ids[row] for row in rows},
            )
            for path, settings, rows in _by_root(self.shares)
        ]


def names_forms_quickly(model: Model) -> bool:
    """Its texts must first be indexed for that."""
    known = sum(len(text) for at in model.models for text in at.corpus.twins.texts)
    return known <= _QUICKLY_INDEXED


def learnt_model(against: StoredModel, runtime: Runtime) -> Model:
    """Raises if there is none."""
    if learnt := against.model(runtime).learnt:
        return learnt
    raise TeiTemporalError(
        "That analysis had too few dated documents to date others. Date more of the edition, or "
        "add a --catalogue or --learn-from, and analyse it again."
    )


def _by_root(shares: Sequence[_Share]) -> list[_Share]:
    """Several files of one edition count as that edition."""
    roots = {share.path: edition_root(share.path) for share in shares}
    named: dict[Path, list[Path]] = {}
    for path, root in roots.items():
        named.setdefault(root, []).append(path)
    return _joined(
        share if len(named[root := roots[share.path]]) == 1 else share._replace(path=root)
        for share in shares
    )


def _joined(shares: Iterable[_Share]) -> list[_Share]:
    by_key: dict[tuple[Path, bytes], _Share] = {}
    for path, settings, rows in shares:
        key = path, msgspec.json.encode(settings)
        by_key.setdefault(key, _Share(path, settings, [])).rows.extend(rows)
    return list(by_key.values())


def _kept_apart(
    paths: Sequence[Path], editions: Sequence[Edition]
) -> tuple[list[Document], list[Skipped]]:
    """All that was read, with no id twice."""
    entries: list[list[Document | Skipped]] = [[*e.documents, *e.skipped] for e in editions]
    ids = unique_ids(
        paths, [[entry.id or entry.path for entry in of_edition] for of_edition in entries]
    )
    named = [
        entry if name == (entry.id or entry.path) else replace(entry, id=name)
        for of_edition, names in zip(entries, ids, strict=True)
        for entry, name in zip(of_edition, names, strict=True)
    ]
    return (
        [entry for entry in named if isinstance(entry, Document)],
        [entry for entry in named if isinstance(entry, Skipped)],
    )
