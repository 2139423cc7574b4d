"""Adding to `tei-temporal.toml`, with all that the editor wrote there kept."""

import codecs
import os
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from tei_temporal.config import CONFIG_FORMAT, stated_settings
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results.inspection import Proposal
from tei_temporal.saving import save
from tei_temporal.settings import FILES, having

_LISTS = ("drop", "keep")  # these are added to, each XPath under its reasons
_HEADING = (
    "How tei-temporal reads this edition. You may edit this file: `tei-temporal init` only ever "
    "adds to it. `tei-temporal inspect --out reading.html` shows the reading that results."
)


class Entry(NamedTuple):
    """Settings, and the reasons that are written above them."""

    reasons: list[str]
    settings: dict[str, Any]


class SettingsFile:
    """The file as it is now. If it changes before `add`, nothing is written."""

    def __init__(self, path: Path) -> None:
        self.path, self.exists = path, path.exists()
        self.stated = stated_settings(path)
        self._old = path.read_bytes() if self.exists else b""

    def add(self, entries: Sequence[Entry], questions: Sequence[Proposal]) -> None:
        """A new file also records the `questions` that are still open."""
        old = self._old.decode("utf-8-sig")
        document = tomlkit.parse(old.replace("\r\n", "\n"))
        lines: list[str] = []
        for reasons, settings in entries:
            if others := {key: value for key, value in settings.items() if key not in _LISTS}:
                lines += [*_comments(reasons), *map(self._line, others.items()), ""]
        for name in _LISTS:
            listed = _list(
                [(e.reasons, xpath) for e in entries for xpath in e.settings.get(name, ())]
            )
            key = next((key for key in document if key.lower() == name), "")
            if listed and key:
                had = tomlkit.item(document[key]).as_string()
                document[key] = tomlkit.array(_extended(had, listed))
            elif listed:
                lines += [f"{name} = [\n{listed}]", ""]
        if self.exists:
            # Above the rest, since a key below a [table] would belong to that table.
            text = "\n".join([*lines, tomlkit.dumps(document)])
        else:
            for question in questions:
                lines += [*_comments([f"Open: {question.summary}", *question.evidence]), ""]
            text = "\n".join([*_comments([_HEADING]), f"format = {CONFIG_FORMAT}", "", *lines])
            text = text.rstrip() + "\n"
        tomlkit.parse(text)  # a fault of ours must not reach the editor's file
        mark = codecs.BOM_UTF8 if self._old.startswith(codecs.BOM_UTF8) else b""
        self._save(mark + text.replace("\n", "\r\n" if "\r\n" in old else "\n").encode())

    def _line(self, setting: tuple[str, Any]) -> str:
        key, value = setting
        if key in having(FILES):
            several = isinstance(value, list)
            value = list(map(self._relative, value)) if several else self._relative(value)
        elif isinstance(value, dict):
            table = tomlkit.inline_table()
            table.update(value)
            value = table
        return f"{key} = {tomlkit.item(value).as_string()}"

    def _relative(self, name: str) -> str:
        try:
            return Path(os.path.relpath(name, os.path.realpath(self.path.parent))).as_posix()
        except ValueError:  # on another drive
            return Path(name).as_posix()

    def _save(self, data: bytes) -> None:
        try:
            save(self.path, data, self._old)
        except OSError as error:
            raise TeiTemporalError(
                f"Cannot write {self.path}: {error.strerror or error}. Nothing was changed. Run "
                "init again, or name another file with --config."
            ) from None


def _list(xpaths: Sequence[tuple[list[str], str]]) -> str:
    lines = []
    for reasons, xpath in xpaths:
        lines += [*_comments(reasons), f"{tomlkit.item(xpath).as_string()},"]
    return "".join(f"    {line}\n" for line in lines)


def _extended(had: str, listed: str) -> str:
    """The new XPaths go first, so that the old ones and their comments stay as they are typed."""
    return f"[\n{listed}    {had[1:].lstrip() if had.startswith('[') else had + ']'}"


def _comments(sentences: Iterable[str]) -> list[str]:
    """File names and labels are among them, and TOML allows no control character in a comment."""
    plain = ("".join(c if c.isprintable() else " " for c in sentence) for sentence in sentences)
    return [
        f"# {line}"
        for sentence in plain
        for line in textwrap.wrap(sentence, 94, break_long_words=False, break_on_hyphens=False)
    ]
