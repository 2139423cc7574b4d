"""The findings in the saved files of one edition, kept in step with the disk.

Editors differ in which changes they report, and none reports a catalogue outside the workspace.
So the files' sizes and times are compared instead.
"""

import asyncio
import contextlib
import os
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from tei_temporal.corpus.files import CONFIG_NAME, SUFFIXES, walked
from tei_temporal.editor.messages import run_command
from tei_temporal.editor.workspace import Stamps, Workspace, stamps_of
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results import Finding, folder

Findings = dict[Path, list[Finding]]
_FEW = 10  # files; more are checked by a process of their own, which leaves the editor quick


@dataclass(frozen=True)
class _Snapshot:
    """All that the findings depend on."""

    files: Stamps = field(default_factory=dict)
    inputs: Stamps = field(default_factory=dict)  # settings, tables, results and model
    apart: frozenset[Path] = frozenset()  # files that go by other results than the edition's


class SavedFindings:
    """By file. They are named as the edition's folder is, though that be a link."""

    def __init__(self, log: Callable[[str], None]) -> None:
        self.edition: Path | None = None
        self.needs_results = True  # a workspace that was merely opened may be no edition
        self.by_file: Findings = {}
        self.pause = 1.0  # seconds until the next look, so that looking costs little
        self._seen, self._log, self._turn = _Snapshot(), log, asyncio.Lock()
        self._failed = False  # so that no file's findings are known

    async def update(self, files: Workspace) -> tuple[list[Path], bool]:
        """The files whose findings have changed, and whether all were checked anew."""
        async with self._turn:
            edition, then = self.edition, self._seen
            if edition is None or (self.needs_results and not files.results_for(edition)):
                now = _Snapshot()
            else:
                now = await asyncio.to_thread(self._snapshot, edition, files)
            if now == then:
                return [], False
            is_all, self._failed = self._failed or now.inputs != then.inputs, False
            changed = {f for f, stamp in now.files.items() if is_all or then.files.get(f) != stamp}
            findings = {} if is_all else {f: x for f, x in self.by_file.items() if f in now.files}
            try:
                if edition and len(changed - now.apart) > _FEW:
                    findings, changed = await self._of_edition(edition, files), set(now.apart)
                for file in changed:
                    findings[file] = await asyncio.to_thread(files.saved_findings, file)
            except (TeiTemporalError, OSError) as error:
                findings, self._failed = _fault(now, str(error)), True
            old, self.by_file, self._seen = self.by_file, findings, now
            return [f for f in {**old, **findings} if old.get(f, []) != findings.get(f, [])], is_all

    def _snapshot(self, edition: Path, files: Workspace) -> _Snapshot:
        start = time.monotonic()
        paths = [edition / name for name, _ in walked(edition, (), SUFFIXES, None)]
        results = {parent: files.results_for(parent) for parent in {p.parent for p in paths}}
        usual = files.results_for(edition)
        inputs = [edition / CONFIG_NAME, *(parent / CONFIG_NAME for parent in sorted(results))]
        inputs += [place / folder.RESULTS for place in {usual, *results.values()} if place]
        stamps = stamps_of(paths)
        self.pause = max(1.0, 20 * (time.monotonic() - start))
        with contextlib.suppress(TeiTemporalError, OSError):  # checking will tell of it
            inputs += files.inputs(edition)
        present = {path: stamp for path, stamp in stamps_of(inputs).items() if stamp}
        apart = frozenset(path for path in paths if results[path.parent] != usual)
        return _Snapshot(stamps, {edition: None} | present, apart)

    async def _of_edition(self, edition: Path, files: Workspace) -> Findings:
        results = files.results_for(edition)
        arguments = ["check", str(edition), "--json", *[f"--against={results}"] * bool(results)]
        said, _ = await run_command(arguments, lambda line: None, self._log)
        real, by_file = os.path.realpath(edition), defaultdict(list)
        for finding in msgspec.json.decode(said, type=list[Finding]):
            if results or finding.code != "not-checked":
                by_file[edition / os.path.relpath(finding.path, real)].append(finding)
        return {file: sorted(findings, key=lambda f: f.line) for file, findings in by_file.items()}


def _fault(snapshot: _Snapshot, reason: str) -> Findings:
    """An empty list would read as an edition with no doubtful date."""
    inputs = [path for path, stamp in snapshot.inputs.items() if stamp]
    named = [path for path in inputs if str(path) in reason]
    message = f"No date is checked: {reason}"
    return {
        path: [Finding(str(path), 1, 1, 1, "error", "not-checked", message)]
        for path in [*named, *inputs, *snapshot.files][:1]
    }
