"""`--level all`: one document with its text at each of its levels."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tei_temporal.corpus.documents import ALL_LEVELS, LEVELS, Document, Level, text_hash
from tei_temporal.settings import Settings


def documents_at(
    by_level: Mapping[Level, Sequence[Document]], settings: Settings
) -> list[Document]:
    """The documents of one file, which was read at `settings.levels`, each once."""
    readings = [by_level[level] for level in settings.levels]
    if settings.level != ALL_LEVELS:
        return list(readings[0])
    return [
        _joined(dict(zip(settings.levels, versions, strict=True)), settings.min_length)
        for versions in zip(*readings, strict=True)
    ]


def distinct_levels(texts: Sequence[Mapping[Level, str]]) -> list[list[Level]]:
    """The levels that differ, the commonest first, each followed by any that repeat its texts."""
    have = Counter(level for text in texts for level in text)
    groups: list[list[Level]] = []
    # Where no markup sets levels apart, the text is in fact a diplomatic one.
    for level in sorted(have, key=lambda x: (-have[x], x != "diplomatic", LEVELS.index(x))):
        for others in groups:
            if all(text[level] == text.get(others[0]) for text in texts if level in text):
                others.append(level)
                break
        else:
            groups.append([level])
    return sorted(groups, key=lambda group: (-have[group[0]], LEVELS.index(group[0])))


def levels_label(levels: Sequence[str]) -> str:
    """'the diplomatic level', 'the facsimile and diplomatic levels'."""
    *others, last = levels
    return f"the {', '.join(others)} and {last} levels" if others else f"the {last} level"


def _joined(readings: Mapping[Level, Document], min_length: int) -> Document:
    """Its hash and facts depend on nothing but the file, so that any run can tell if they hold."""
    levels = next(iter(readings.values())).levels
    present = {level: d for level, d in readings.items() if level in levels} or readings
    texts = {level: d.text for level, d in present.items() if d.text and len(d.text) >= min_length}
    first = next((d for d in present.values() if d.text), next(iter(present.values())))
    return replace(
        first,
        text=next(iter(texts.values()), first.text),
        texts=texts,
        milestones=next((d.milestones for d in present.values() if d.milestones), ()),
        texts_hash=text_hash(json.dumps({level: d.text for level, d in present.items()})),
        problems=tuple(dict.fromkeys(problem for d in present.values() for problem in d.problems)),
        glyphs={symbol: name for d in present.values() for symbol, name in d.glyphs.items()},
    )
