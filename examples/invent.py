"""Seeded editions of charters in an invented language, for the example, tests and benchmarks.

    python examples/invent.py FOLDER --documents 25000

Each word has an old and a new form, under one of some spelling habits. What decides a
charter's habits is the planted cause: its year, its scribe, or nothing.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

FIRST, LAST = 1250, 1550
_ONSETS = [*"bcdfghlmnpqrstuv", "", "", "br", "cl", "gr", "pr", "sc", "st", "tr", "th"]
_VOWELS = [*"aaeeiioouu", "ae", "ei", "ou", "y"]
_CODAS = ["", "", "", "", *"mnrslt", "ct", "nt", "ss"]
_CHANGES = """u>v i>j ae>e c>k s>z t>th ss>ß o>ø e>æ f>ff y>ij qu>kw d>ð n>nn ct>tt g>gh ei>ey
    ou>ow a>aa l>ll b>bh p>pp h>ch r>rh m>mm v>w""".split()
_MARKS = {"us": "ꝰ", "er": "ˀ", "um": "ū", "en": "ē", "pro": "ꝓ", "is": "ꝭ"}
_SCRIBES = "ABCDE"
_TEMPLATE = """<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Invented charter {number}</title></titleStmt>
      <publicationStmt><p>An invented text in an invented language, \
made by a program.</p></publicationStmt>
      <sourceDesc>
        <msDesc>
          <msIdentifier><repository>None</repository><idno>Invented {number}</idno></msIdentifier>
          <physDesc><handDesc><handNote scribe="{scribe}"/></handDesc></physDesc>{history}
        </msDesc>
      </sourceDesc>
    </fileDesc>
  </teiHeader>
  <text xml:lang="art">
    <body>
      <p>{lines}
      </p>
    </body>
  </text>
</TEI>
"""


@dataclass(frozen=True)
class Charter:
    name: str
    year: int
    dated: bool
    xml: str


def invent(
    documents: int, seed: int = 0, cause: str = "time", words: int = 170
) -> Iterator[Charter]:
    """Every twelfth charter is undated. 170 words make about 1,300 characters."""
    # The language is the same for every seed, so that one edition can date another.
    language = np.random.default_rng(0)
    forms, habit = _vocabulary(language)
    habits = len(_CHANGES) + len(_MARKS)
    turning = language.uniform(FIRST, LAST, habits)
    pace = language.uniform(10, 35, habits)
    scribal = language.choice([0.05, 0.95], (len(_SCRIBES), habits))
    zipf = np.cumsum(1 / (np.arange(len(forms)) + 3))
    random = np.random.default_rng(seed + 1)
    for number in range(1, documents + 1):
        year = int(random.integers(FIRST, LAST))
        scribe = int(random.integers(len(_SCRIBES)))
        chance = {
            "time": 1 / (1 + np.exp((turning - year + random.normal(0, 12, habits)) / pace)),
            "scribe": scribal[scribe],
            "nothing": np.full(habits, 0.5),
        }[cause]
        drawn = np.searchsorted(
            zipf, random.uniform(0, zipf[-1], int(words * random.uniform(0.6, 1.4)))
        )
        modern = random.random(len(drawn)) < chance[habit[drawn]]
        text = [forms[word][new] for word, new in zip(drawn.tolist(), modern.tolist(), strict=True)]
        dated = number % 12 != 0
        xml = _TEMPLATE.format(
            number=number,
            scribe=_SCRIBES[scribe],
            history=f'\n          <history><origin><origDate when="{year}"/></origin></history>'
            * dated,
            lines="".join(
                f"\n        <lb/>{' '.join(text[n : n + 10])}" for n in range(0, len(text), 10)
            ),
        )
        yield Charter(f"{number:03}.xml", year, dated, xml)


def write_edition(
    folder: Path, documents: int, seed: int = 0, cause: str = "time", words: int = 170
) -> dict[str, int]:
    """Writes the files, and returns each one's true year."""
    folder.mkdir(parents=True, exist_ok=True)
    years = {}
    for charter in invent(documents, seed, cause, words):
        (folder / charter.name).write_bytes(charter.xml.encode())
        years[charter.name] = charter.year
    return years


def _vocabulary(random: np.random.Generator) -> tuple[list[tuple[str, str]], np.ndarray]:
    changes = [change.split(">") for change in _CHANGES] + [[ending, ""] for ending in _MARKS]
    forms, habits = [("<choice><abbr>⁊</abbr><expan>et</expan></choice>",) * 2], [0]
    for rank in range(6000):
        syllables = 1 + (rank > 25) + (rank > 500 and random.random() < 0.5)
        word = "".join(
            part[random.integers(len(part))]
            for _ in range(syllables)
            for part in (_ONSETS, _VOWELS, _CODAS)
        )
        fitting = [n for n, (old, _) in enumerate(changes) if old in word] or [0]
        habit = (
            fitting[-1] if fitting[-1] >= len(_CHANGES) else fitting[random.integers(len(fitting))]
        )
        old, new = changes[habit]
        if new:
            forms.append((word, word.replace(old, new)))
        else:  # an abbreviation that goes out of use
            short = word.replace(old, _MARKS[old])
            forms.append((f"<choice><abbr>{short}</abbr><expan>{word}</expan></choice>", word))
        habits.append(habit)
    return forms, np.array(habits)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Write an invented edition.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--documents", type=int, default=72)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cause", choices=["time", "scribe", "nothing"], default="time")
    write_edition(**vars(parser.parse_args()))
