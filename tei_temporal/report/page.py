"""`report.html`: one file with its data, style and scripts inside."""

import base64
import hashlib
import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from importlib.resources import files
from pathlib import Path
from string import Template

import msgspec
import numpy as np
from numpy.typing import NDArray

from tei_temporal.corpus.documents import middle_year, skipped_lines
from tei_temporal.corpus.languages import language_name
from tei_temporal.corpus.levels import levels_label
from tei_temporal.phrases import slip_phrase
from tei_temporal.report import accuracy, attributions, cautions, estimates, prose
from tei_temporal.report.evidence_data import MOST_CHARACTERS, evidence_data, without_evidence
from tei_temporal.report.fonts import lettering
from tei_temporal.report.footnotes import Footnotes
from tei_temporal.report.linker import link
from tei_temporal.report.methods import methods, references
from tei_temporal.report.palette import CATEGORIES, UNKNOWN, period_colours, period_length
from tei_temporal.report.repeating import recipe
from tei_temporal.results import FLAG_MEANINGS, DocumentResult, Results
from tei_temporal.results.citations import CitedEvidence
from tei_temporal.results.doubts import doubted_odds
from tei_temporal.results.evidence import Reference
from tei_temporal.results.intervals import LEVELS, Interval, interval_of

MOST_DOCUMENTS = 15_000  # in the page; documents.csv has them all
_MATRIX_SIDE = 600
_ASCII = bytes(range(128))
# Only what the script reads: a report gets passed on, and other fields say where the files lie.
_SENT = ("clusters", "correlation", "factors", "trends", "notices", "glyphs")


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
        "texts": [texts[n][:MOST_CHARACTERS] for n in shown],
        "estimates": [_told(document) for document in documents],
        "remarks": _remarks(results, shown),
        "footnotes": _numbered(map(Footnotes(results).sentences, documents)),
        "limits": _numbered(map(cautions.Limits(results).of, documents)),
        "recipe": recipe(results),
        "total": len(results.documents),
        "undated": len(results.documents) - len(years),
        "skipped": skipped_lines(results.skipped),
        "matrix": None if matrix is None else _matrix(results, matrix),
        "languages": {code: language_name(code) for code in languages},
        "flags": FLAG_MEANINGS,
        "palette": {"categories": CATEGORIES, "unknown": UNKNOWN},
        "periods": {"length": length, "starts": starts, "colours": period_colours(len(starts))},
        "prose": _prose(results, languages),
    }
    signs = set(msgspec.json.encode(data).translate(None, _ASCII).decode())
    letters = lettering({*signs, *_ASCII.decode()}.difference(results.glyphs), font)
    data["font"] = {"advice": letters.advice, "credit": letters.credit}
    script = link("main", _asset)
    html = Template(_asset("page.html")).substitute(
        style=_asset("page.css") + _asset("evidence.css"),
        font=letters.rule,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # Without `<`, no text can close the element.
        data=msgspec.json.encode(data).decode().replace("<", "\\u003c"),
    )
    return html.encode()


def _asset(name: str) -> str:
    return (files("tei_temporal.report") / "assets" / name).read_text(encoding="utf-8")


def _numbered(rows: Iterable[Sequence[str]]) -> dict[str, object]:
    """Each sentence once, and for each document the numbers of its own."""
    numbers: dict[str, int] = {}
    own = [[numbers.setdefault(sentence, len(numbers)) for sentence in row] for row in rows]
    return {"sentences": list(numbers), "rows": own}


def _told(d: DocumentResult) -> dict[str, object]:
    """The estimate, and that within the editor's date, with their intervals."""

    def told(at: Callable[[str | None], Interval], levels: Sequence[str]) -> dict[str, object]:
        own = {level or "year": at(level) for level in (None, *levels)}
        return {key: (*interval, str(interval)) for key, interval in own.items()}

    return {
        "free": d.estimate and told(partial(interval_of, d.estimate, d.open_end), LEVELS),
        "bounded": d.bounded and told(partial(estimates.bounded, d), ["80"]),
    }


def _remarks(results: Results, shown: Sequence[int]) -> list[dict[str, str]]:
    """What is said in the same words elsewhere."""
    dates = estimates.twin_dates(results)
    return [
        {
            "signs": estimates.signs_sentence(d.odd_signs, results.glyphs) if d.odd_signs else "",
            "twin_date": estimates.twin_date(d, dates),
            "beyond": estimates.beyond_sentence(d.estimate),
            "slip": estimates.slip_sentence(d),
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
        "thin_periods": cautions.thin_periods(results),
        "skipped": cautions.skipped(results),
        "warnings": cautions.warnings(results),
        "doubtful": cautions.doubtful_dates(results),
        "similarity": cautions.similarity(results),
        "not_by_time": prose.not_by_time(results),
        "cause": prose.cause(results),
        "learnt_from": prose.learnt_from(results),
        "against": other
        and {
            "name": prose.collection_name(other),
            "contents": prose.collection_contents(other),
        },
        "attributes": {
            f: attributions.accuracy(f, about) for f, about in results.attributes.items()
        },
        "methods": paragraph,
        "references": references(paragraph),
    }


def shown_rows(results: Results) -> list[int]:
    """In a large edition: the typical documents, the doubtful and undated, then a sample."""
    typical = {name for cluster in results.clusters for name in cluster.typical}

    def priority(n: int) -> tuple[bool, bool, bool, str]:
        d = results.documents[n]
        return (
            d.id not in typical,
            bool(d.date and d.date.span and not d.flags),
            not d.evidence,
            d.text_hash,
        )

    return sorted(sorted(range(len(results.documents)), key=priority)[:MOST_DOCUMENTS])


def _matrix(results: Results, matrix: NDArray[np.float32]) -> dict[str, object] | None:
    """The dated models on their own documents, in order of date, as a picture."""
    from matplotlib.image import imsave  # late, so that it loads while the figures are drawn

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
    }
