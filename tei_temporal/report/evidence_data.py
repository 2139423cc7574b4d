"""What the report's script needs to show evidence. It works most of it out from the texts."""

from collections.abc import Mapping, Sequence
from string import ascii_letters

from msgspec.structs import astuple, replace

from tei_temporal.corpus.words import GAP, WORD, plain_letters
from tei_temporal.results import DocumentResult, Results
from tei_temporal.results.citations import CitedEvidence
from tei_temporal.results.evidence import Reference, Witness

MOST_CHARACTERS = 20_000  # of each text
_MOST_FOREIGN = 25_000_000  # characters of other collections' texts


def without_evidence(document: DocumentResult) -> DocumentResult:
    """`evidence_data` holds it, in a third of the room."""
    return replace(document, evidence=[], forms=None)


def foreign_texts(results: Results, texts: Sequence[str], reference: Reference) -> list[Witness]:
    """The dated texts that are another collection's."""
    documents = {(d.id, text) for d, text in zip(results.documents, texts, strict=True)}
    return [w for w in reference.dated if results.dated_against or (w.id, w.text) not in documents]


def evidence_data(
    results: Results,
    texts: Sequence[str],
    shown: Sequence[int],
    reference: Reference | None,
    cited: Mapping[int, CitedEvidence] | None,
) -> dict[str, object]:
    """`EvidenceData` in assets/evidence.d.ts, for the documents in the rows `shown`."""
    reference = reference or Reference([], [], [None] * len(texts))
    documents = [results.documents[n] for n in shown]
    parallels = {near.id for d in documents for near in d.neighbours}
    parallels |= {d.twin for d in documents if d.twin}
    dated, foreign = reference.dated, foreign_texts(results, texts, reference)
    counted = {w.id for w in dated} - {w.id for w in foreign}
    lent = [w for w in reference.lent if w.id in parallels]
    citations, withheld = None, []
    if cited is not None:
        citations = [cited.get(n) for n in shown] if foreign else None
        withheld = [w.id for w in foreign + lent if w.id in parallels]
        foreign, lent = [], []
    foreign, lent = _within_room(foreign, parallels), _within_room(lent, parallels)
    years = [year for w in dated for year in w.years or ()]
    held = [*(texts[n] for n in shown), *(w.text for w in foreign + lent)]
    signs = sorted(set().union(ascii_letters, *held))
    return {
        "documents": [
            (
                reference.groups[n],
                d.id in counted,
                [astuple(stretch) for stretch in d.evidence],
                d.forms
                and (
                    d.forms.texts,
                    d.forms.within,
                    [astuple(form) for form in d.forms.supporting],
                    [astuple(form) for form in d.forms.opposing],
                ),
            )
            for n, d in zip(shown, documents, strict=True)
        ],
        "foreign": foreign,
        "lent": lent,
        "cited": citations,
        "withheld": withheld,
        "dated": len(dated),
        "years": (min(years), max(years)) if years else None,
        "longest": MOST_CHARACTERS,
        "word": WORD.pattern,
        "gap": GAP.pattern,
        "plain": {sign: plain_letters(sign, results.letters) for sign in signs},
    }


def _within_room(witnesses: Sequence[Witness], first: set[str]) -> list[Witness]:
    """All, or else the parallels and every so many of the others."""
    cut = [w._replace(text=w.text[:MOST_CHARACTERS]) for w in witnesses]
    room = _MOST_FOREIGN
    step = max(-(-sum(len(w.text) for w in cut) // room), 1)
    kept = set()
    for n in sorted(range(len(cut)), key=lambda n: (cut[n].id not in first, n % step)):
        if (room := room - len(cut[n].text)) >= 0:
            kept.add(n)
    return [cut[n] for n in sorted(kept)]
