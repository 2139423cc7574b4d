"""`report.html`: one file with its data, style and scripts inside."""

import base64
import hashlib
import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from string import ascii_letters

import msgspec
import numpy as np
from msgspec.structs import astuple, replace
from numpy.typing import NDArray

from tei_temporal.corpus.documents import middle_year, skipped_lines
from tei_temporal.corpus.facts import NO_FACTS
from tei_temporal.corpus.languages import language_name
from tei_temporal.corpus.levels import levels_label
from tei_temporal.corpus.words import GAP, WORD, plain_letters
from tei_temporal.evidence.concordance import widest
from tei_temporal.evidence.formulas import MOST_ALIGNED
from tei_temporal.output import accuracy, first_screen, prose, wording
from tei_temporal.output.fonts import lettering
from tei_temporal.output.footnotes import Footnotes
from tei_temporal.output.linker import link
from tei_temporal.output.methods import methods, recipe, references
from tei_temporal.output.palette import CATEGORIES, UNKNOWN, period_colours, period_length
from tei_temporal.phrases import slip_phrase
from tei_temporal.results import DocumentResult, FormEvidence, Results
from tei_temporal.results.evidence import CitedEvidence, DatedText, Reference
from tei_temporal.results.flags import DOUBTFUL, FLAG_MEANINGS, UNLIKE, doubted_odds
from tei_temporal.results.intervals import LEVELS, Interval, interval_of
from tei_temporal.templates import asset, render

_LEAST_HELD, _MOST_OWN = 20_000, 50_000_000  # characters of each text, and of all together
_MOST_FOREIGN = 25_000_000  # characters of other collections' texts

MOST_DOCUMENTS = 15_000  # in the page; documents.csv has them all
_MATRIX_SIDE = 600
_ASCII = bytes(range(128))
# Only what the script reads: a report gets passed on, and other fields say where the files lie.
_SENT = ("name", "clusters", "correlation", "factors", "trends", "notices", "glyphs")


# What the report's script needs to show evidence. It works most of it out from the texts.


def without_evidence(document: DocumentResult) -> DocumentResult:
    """`evidence_data` holds it, in a third of the room."""
    return replace(document, evidence=[], forms=None, by_fields=None, known=NO_FACTS)


def foreign_texts(results: Results, texts: Sequence[str], reference: Reference) -> list[DatedText]:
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
    learnt = {w.id: w for w in dated}
    for witness in foreign:
        learnt.pop(witness.id, None)
    secure = [w for w in dated if w.counted]
    lent = [w for w in reference.lent if w.id in parallels]
    citations, withheld = None, []
    if cited is not None:
        citations = [cited.get(n) for n in shown] if foreign else None
        withheld = [w.id for w in foreign + lent if w.id in parallels]
        foreign, lent = [], []
    foreign, lent = _within_room(foreign, parallels), _within_room(lent, parallels)
    years = [year for w in secure for year in w.years or ()]
    held = [*(texts[n] for n in shown), *(w.text for w in foreign + lent)]
    names = (x for d in documents for x in (d.id, d.title, d.shelf_mark, *d.metadata.values()))
    signs = sorted(set().union(ascii_letters, *held, *names))
    return {
        "documents": [
            (
                reference.groups[n],
                learnt[d.id].is_vague if d.id in learnt else None,
                [astuple(stretch) for stretch in d.evidence],
                d.forms and _forms(d.forms),
            )
            for n, d in zip(shown, documents, strict=True)
        ],
        "foreign": foreign,
        "lent": lent,
        "cited": citations,
        "withheld": withheld,
        "dated": len(secure),
        "secure": wording.secure_sentence(widest(secure)),
        "years": (min(years), max(years)) if years else None,
        "aligned": MOST_ALIGNED,
        "word": WORD.pattern,
        "gap": GAP.pattern,
        "plain": {sign: plain_letters(sign, results.letters) for sign in signs},
    }


def _forms(forms: FormEvidence) -> dict[str, object]:
    reasons = [
        (kind, heading, [(form.form, counts, form.years, form.pull) for form, counts in named])
        for kind, heading, named in wording.reasons(forms)
    ]
    return {"texts": forms.texts, "without": wording.without_limits(forms), "reasons": reasons}


def _held(texts: Sequence[str]) -> list[str]:
    """Whole, unless the page would grow too large for a browser. Then the longest are cut."""
    lengths = np.array([len(text) for text in texts])
    most = lengths.max(initial=0)
    while most > _LEAST_HELD and lengths.clip(max=most).sum() > _MOST_OWN:
        most = max(most * 3 // 4, _LEAST_HELD)
    return [text[:most] for text in texts]


def _within_room(witnesses: Sequence[DatedText], first: set[str]) -> list[DatedText]:
    """All, or else the parallels and every so many of the others."""
    room = _MOST_FOREIGN
    step = max(-(-sum(len(w.text) for w in witnesses) // room), 1)
    kept = set()
    for n in sorted(range(len(witnesses)), key=lambda n: (witnesses[n].id not in first, n % step)):
        if (room := room - len(witnesses[n].text)) >= 0:
            kept.add(n)
    return [witnesses[n] for n in sorted(kept)]


# The page.


def page(
    results: Results,
    texts: Sequence[str],
    matrix: NDArray[np.float32] | None,
    reference: Reference | None = None,
    font: Path | None = None,
    cited: Mapping[int, CitedEvidence] | None = None,
) -> bytes:
    """The report as UTF-8. Of a large edition it holds `MOST_DOCUMENTS` documents.

    `texts` follows `results.documents`. `matrix` holds the perplexities, with a row for each of
    `results.models` and a column for each document; documents that were dated against another
    collection have none. `font` is the one to take the letters from, if the user named one.
    With `cited`, by row, it holds no text of another collection, and shows those citations instead.
    """
    shown = shown_rows(results)
    documents = [results.documents[n] for n in shown]
    years = [year for d in results.documents if (year := middle_year(d.date)) is not None]
    length = period_length(years)
    starts = sorted({int(year // length * length) for year in years})
    languages = sorted({d.language for d in results.documents})
    data: dict[str, object] = {  # `PageData` in assets/results.d.ts
        "results": {
            **{name: getattr(results, name) for name in _SENT},
            "settings": {"backend": results.settings.backend},
            "documents": [without_evidence(document) for document in documents],
        },
        "evidence": evidence_data(results, texts, shown, reference, cited),
        "texts": _held([texts[n] for n in shown]),
        "estimates": [_intervals(document) for document in documents],
        "remarks": _remarks(results, shown),
        "footnotes": _numbered(map(Footnotes(results).sentences, documents)),
        "limits": _numbered(map(prose.EstimateLimits(results).of, documents)),
        "recipe": recipe(results),
        "total": len(results.documents),
        "undated": len(results.documents) - len(years),
        "skipped": skipped_lines(results.skipped),
        "matrix": None if matrix is None else _matrix(results, matrix),
        "languages": {code: language_name(code) for code in languages},
        "flags": FLAG_MEANINGS,
        "date_flags": sorted(DOUBTFUL),
        "unlike_flags": sorted(UNLIKE),
        "palette": {"categories": CATEGORIES, "unknown": UNKNOWN},
        "periods": {"length": length, "starts": starts, "colours": period_colours(len(starts))},
        "prose": _prose(results, languages),
    }
    signs = set(msgspec.json.encode(data).translate(None, _ASCII).decode())
    letters = lettering({*signs, *_ASCII.decode()}.difference(results.glyphs), font)
    data["font"] = {"advice": letters.advice, "credit": letters.credit}
    script = link("main", asset)
    html = render(
        "page.html",
        style=asset("page.css") + asset("evidence.css"),
        font=letters.rule,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # Without `<`, no text can close the element.
        data=msgspec.json.encode(data).decode().replace("<", "\\u003c"),
    )
    return html.encode()


def _numbered(rows: Iterable[Sequence[str]]) -> dict[str, object]:
    """Each sentence once, and for each document the numbers of its own."""
    numbers: dict[str, int] = {}
    numbered = [[numbers.setdefault(sentence, len(numbers)) for sentence in row] for row in rows]
    return {"sentences": list(numbers), "rows": numbered}


def _intervals(d: DocumentResult) -> dict[str, object]:
    """The estimate, and that within the editor's date, with their intervals."""

    def at_levels(at: Callable[[str | None], Interval], levels: Sequence[str]) -> dict[str, object]:
        intervals = {level or "year": at(level) for level in (None, *levels)}
        return {key: (*interval, str(interval)) for key, interval in intervals.items()}

    return {
        "free": d.estimate and at_levels(partial(interval_of, d.estimate, d.open_end), LEVELS),
        "bounded": d.bounded and at_levels(partial(wording.bounded, d), LEVELS),
        "leads": wording.leads_with_facts(d),
    }


def _remarks(results: Results, shown: Sequence[int]) -> list[dict[str, object]]:
    """What is said in the same words elsewhere."""
    dates = wording.twin_dates(results)
    return [
        {
            "signs": wording.signs_sentence(d.odd_signs, results.glyphs) if d.odd_signs else "",
            "twin_date": wording.twin_date(d, dates),
            "beyond": wording.beyond_sentence(d.estimate),
            "slip": wording.slip_sentence(d),
            "estimate": wording.estimate_label(d) if d.estimate else "",
            "stated": wording.stated_sentence(d.stated),
            "bounded": " ".join(wording.answer(d)),
            "facts": wording.fact_lines(d),
            "odds": slip_phrase(odds) if (odds := doubted_odds(d)) else "",
        }
        for d in (results.documents[n] for n in shown)
    ]


def _prose(results: Results, languages: Sequence[str]) -> dict[str, object]:
    paragraph, other = methods(results), results.dated_against
    return {
        "level": f"at {levels_label(results.levels or results.settings.levels)}",
        "error": accuracy.error_elsewhere(results) if other else accuracy.model_error(results),
        "own_error": accuracy.own_error(results),
        "document_error": {
            code: {
                "usual": accuracy.document_error(results, code, unlike=False),
                "unlike": accuracy.document_error(results, code, unlike=True),
            }
            for code in languages
        },
        "twin": wording.twin_sentence("\0").split("\0"),
        "verdict": first_screen.verdict(results),
        "where_not": first_screen.where_not(results),
        "skipped": prose.skipped(results),
        "warnings": prose.warnings(results),
        "doubtful": prose.doubtful_dates(results),
        "similarity": prose.similarity(results),
        "not_by_time": prose.not_by_time(results),
        "cause": prose.cause(results),
        "untested": prose.untested_scribe(results),
        "learnt_from": prose.learnt_from(results),
        "against": other
        and {
            "name": prose.collection_name(other),
            "contents": prose.collection_contents(other),
        },
        "attributes": {
            f: wording.attribute_accuracy(f, about) for f, about in results.attributes.items()
        },
        "methods": paragraph,
        "references": references(paragraph),
    }


def shown_rows(results: Results) -> list[int]:
    """In a large edition: the typical documents, the doubtful, undated and vague, then a sample."""
    typical = {name for cluster in results.clusters for name in cluster.typical}

    def priority(n: int) -> tuple[bool, bool, bool, bool, str]:
        d = results.documents[n]
        return (
            d.id not in typical,
            bool(d.has_date and not d.flags),
            d.bounded is None,
            not d.evidence,
            d.text_hash,
        )

    return sorted(sorted(range(len(results.documents)), key=priority)[:MOST_DOCUMENTS])


def _matrix(results: Results, matrix: NDArray[np.float32]) -> dict[str, object] | None:
    """The dated models on their own documents, in order of date, as a picture."""
    from matplotlib import colormaps, colors  # late, so that it loads while the figures are drawn
    from matplotlib.image import imsave

    row_of = {name: row for row, name in enumerate(results.models)}
    dated = sorted(
        (year, d.id, column)
        for column, d in enumerate(results.documents)
        if d.id in row_of and (year := middle_year(d.date)) is not None
    )
    if len(dated) < 3:
        return None
    dated = dated[:: -(-len(dated) // _MATRIX_SIDE)]
    square = np.log(
        matrix[np.ix_([row_of[name] for _, name, _ in dated], [column for *_, column in dated])]
    )
    low, high = np.percentile(square[~np.eye(len(dated), dtype=bool)], [1, 99]).tolist()
    picture = io.BytesIO()
    imsave(picture, square, vmin=low, vmax=high, cmap="cividis", format="png")
    return {
        "image": "data:image/png;base64," + base64.b64encode(picture.getvalue()).decode(),
        "years": [int(year) for year, *_ in dated],
        "range": [round(float(np.exp(end)), 1) for end in (low, high)],
        "colours": [colors.to_hex(colormaps["cividis"](n / 8)) for n in range(9)],
    }
