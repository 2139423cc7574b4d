"""How often the stated year is found and is right, what it finds in headers, and what it costs.

A model learns from the half of each collection on which `clause_weights.py` is fitted. The other
half is dated by it: without its dates, with them, and with one digit of each changed.
`stated.py FOLDER LANGUAGE` does the same with every other text of any edition.
"""

import random
import sys

import numpy as np
from clause_weights import half, misread
from measure import seconds
from msgspec.structs import replace
from trials import CLARA, KOENIGSFELDEN, SOURCES

import tei_temporal as tt
from tei_temporal.analysis.edition_model import EditionModel
from tei_temporal.chronology import clauses
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import DateRange
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.model import Model
from tei_temporal.results.flags import DOUBTFUL
from tei_temporal.settings import Settings

NAMES = (CLARA, "st-clara diplomatic", KOENIGSFELDEN, "koenigsfelden diplomatic", "norvegicum")
_MOST = 1500  # documents that train, and that are tested
_SLIPS = 3  # that are planted in each date, one at a time
RUNTIME = Runtime.split({"cache": False})[0]


def slipped(document, chance: random.Random):
    """With another digit in any place but the thousands, where a slip needs no program."""
    digits = list(str(document.span[0]))
    place = chance.randrange(1, 4)
    digits[place] = chance.choice([d for d in "0123456789" if d != digits[place]])
    return replace(document, date=DateRange(*[int("".join(digits))] * 2))


def is_right(document, result) -> bool:
    return not document.date.excludes(result.stated[0].year - 1, result.stated[0].year + 1)


def dater(training: list):
    settings = Settings()
    model = EditionModel.of(Model.fit(Collection.of(training, None), settings, RUNTIME)[0])

    def date(documents: list) -> list:
        nothing = np.zeros(len(documents), int)
        documents = clauses.with_clauses(documents, settings)
        results = model.describe(
            documents, settings, nothing, [False] * len(documents), RUNTIME, False
        )
        return model.with_facts(results, documents, [], settings)[0]

    return date


def percent(values) -> str:
    return f"{100 * np.mean(list(values)):.1f} %"


def accuracy(name: str, training: list, tested: list) -> list:
    date, chance = dater(training), random.Random(0)
    undated = [replace(d, date=None) for d in tested]
    print(f"{name}: {len(tested)} texts")
    for label, documents in (("3 % misread", misread(name, undated, 0.03)), ("clean", undated)):
        pairs = list(zip(tested, date(documents), strict=True))
        answered = [(d, result) for d, result in pairs if result.stated]
        right = percent(is_right(*pair) for pair in answered)
        held = percent(not d.date.excludes(*r.bounded.intervals["80"]) for d, r in answered)
        print(f"  {label}: {len(answered)} answered, {right} within a year, 80 % cover {held}")
    sound = date([d for d, _ in answered])
    for flag in ("date-against-clause", "wording-against-clause"):
        print(f"  of the answered, {flag}: {percent(flag in r.flags for r in sound)}")
    exact = [(d, result) for d, result in pairs if d.span[0] == d.span[1]] * _SLIPS
    caught = [bool(DOUBTFUL & {*r.flags}) for r in date([slipped(d, chance) for d, _ in exact])]
    with_answer = [is_caught for is_caught, (_, r) in zip(caught, exact, strict=True) if r.stated]
    print(f"  slips found: {percent(with_answer)} among the answered, {percent(caught)} among all")
    return pairs


def cost(name: str) -> None:
    source, options = SOURCES[name]
    documents = tt.read(source, **options).documents

    def afresh(work) -> float:
        clauses._finder.cache_clear()
        return seconds(work)

    both = afresh(lambda: tt.read(source, cache=False, jobs=1, **options))
    finding = afresh(lambda: clauses.with_clauses(documents, Settings()))
    print(f"  finding clauses: {finding:.2f} s, {finding / (both - finding):.2f} of a plain read")


if __name__ == "__main__":
    if sys.argv[1:]:
        folder, language = sys.argv[1:]
        documents = [d for d in tt.read(folder).documents if d.span and d.language == language]
        accuracy(folder, documents[::2], documents[1::2])
    for name in () if sys.argv[1:] else NAMES:
        accuracy(name, half(name, True)[:_MOST], half(name, False)[-_MOST:])
        cost(name)
