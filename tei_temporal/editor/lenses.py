"""What a lens, a hover and the account of an estimate say."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from textwrap import fill

from tei_temporal.headers.entries import Node, estimate_in, odds_in, printable
from tei_temporal.notices import Notice
from tei_temporal.output import accuracy, wording
from tei_temporal.output.footnotes import Footnotes
from tei_temporal.phrases import year_label
from tei_temporal.results import NO_CLUSTER, DocumentResult, Estimate, Results
from tei_temporal.results.flags import FLAG_MEANINGS, flag_odds
from tei_temporal.results.intervals import coarser, interval_of

_COLUMNS, _WIDTH = 40, 80  # of the histogram, and of an account
_BARS = "▁▂▃▄▅▆▇█"


def lens_title(entry: Node) -> str:
    """One line from a header: the cluster, the estimate with its 80 % interval, and the flags."""
    estimate = estimate_in(entry, "80")
    # One year would hide an open end.
    bounded = entry.all("bounded") if estimate and not estimate[0].is_open else []
    title = _title(
        [cluster.attributes.get("key") for cluster in entry.all("cluster")],
        wording.with_interval(*estimate) if estimate else "",
        [flag.attributes.get("key", "") for flag in entry.all("flag")],
        odds_in(entry),
        *(wording.twin_sentence(twin.attributes.get("doc")) for twin in entry.all("twin")),
    )
    known = (printable(wording.with_all_known(_year_in(node))[:-1]) for node in bounded)
    return " · ".join([*known, title])


def result_title(result: DocumentResult) -> str:
    """The same of a result, which knows more than a header holds."""
    leads = wording.leads_with_facts(result)
    title = _title(
        [] if result.cluster == NO_CLUSTER else [result.cluster],
        wording.estimate_label(result) if result.estimate else "",
        result.flags,
        result.slip_odds,
        wording.stated_sentence(result.stated),
        *(() if leads else wording.answer(result)),
        wording.twin_sentence(result.twin, wording.twin_date(result, {})),
    )
    return f"{printable(wording.answer(result)[0][:-1])} · {title}" if leads else title


def _title(
    clusters: Sequence[object], estimate: str, flags: Sequence[str], odds: float | None, *more: str
) -> str:
    parts = [f"Cluster {cluster}" for cluster in clusters]
    parts.append(f"estimated {estimate}" if estimate else "no estimate")
    parts += [flag.replace("-", " ") + flag_odds(flag, odds) for flag in flags]
    return printable(" · ".join([*parts, *(sentence[:-1] for sentence in more if sentence)]))


def _year_in(node: Node) -> str:
    """A header may have been edited by hand."""
    year = node.attributes.get("year", "")
    return year_label(int(year)) if re.fullmatch(r"-?[0-9]{1,6}", year) else year


def hover(
    result: DocumentResult, results: Results, edition: Path | None, glyphs: Mapping[str, str] = {}
) -> str:
    """Markdown. An editor shows a dozen lines, so the date and its parallels come first.

    The parallels are links if they are files of the edition. `glyphs` are the document's own,
    which may be newer than the results.
    """
    lines, leads = [f"**Cluster {result.cluster}**"], wording.leads_with_facts(result)
    if estimate := result.estimate:
        other = results.dated_against
        basis = f"against {_plain(other.name)}" if other else f"cluster {result.cluster}"
        if not other and result.cluster == NO_CLUSTER:
            basis = "in no cluster, since it lacks the main level"
        year = interval_of(estimate, result.open_end)
        intervals = wording.intervals(estimate, result.open_end)
        lines = [f"**Estimated {year}**{' by its wording' * leads} ({intervals}), {basis}"]
    if leads:
        lines.insert(0, f"**{_plain(' '.join(wording.answer(result)))}**")
    paths = {document.id: document.path for document in results.documents}
    links = [
        f"[{_plain(n.id)}](<{(edition / paths[n.id]).as_uri()}>) ({wording.date_of(n)})"
        if edition and n.id in paths and not results.dated_against
        else f"{_plain(n.id)} ({wording.date_of(n)})"
        for n in result.neighbours
    ]
    lines += [f"Closest dated parallels: {', '.join(links)}"] * bool(links)
    lines += [_histogram(estimate)] if estimate else []
    lines += [FLAG_MEANINGS[flag] for flag in result.flags]
    lines += ["\n".join(f"- {_plain(line)}" for line in wording.fact_lines(result))] * leads
    remarks = wording.remarks(result, {**results.glyphs, **glyphs}, wording.twin_dates(results))
    lines += map(_plain, [*remarks, *wording.suggestions(result)])
    error = accuracy.document_error(results, result.language, accuracy.is_unlike(result))
    return "\n\n".join([*lines, _plain(error)])


def _histogram(estimate: Estimate) -> str:
    """On one line, between its first and last year."""
    density = coarser(estimate.density, _COLUMNS)
    top, last = max(density.permille), density.start + density.step * len(density.permille) - 1
    bars = "".join(_BARS[round((len(_BARS) - 1) * p / top)] for p in density.permille)
    within = ", if it lies within the dated years" * bool(wording.beyond_sentence(estimate))
    return f"{year_label(density.start)} `{bars}` {year_label(last)}{within}"


def account(
    documents: Sequence[DocumentResult], results: Results, notices: Sequence[Notice] = ()
) -> str:
    """Plain text: each estimate with its facts, forms and parallels, and then as a footnote."""
    notes, lines = Footnotes(results), list[str]()
    for d in documents:
        lines += [*wording.estimate_lines(d, results.glyphs), ""]
        lines += [f"As a footnote: {notes.text(d)}", ""] * bool(notes.text(d))
    lines += [f"Note: {notice.message}" for notice in notices]
    return "".join(f"{fill(line, _WIDTH, subsequent_indent='    ')}\n" for line in lines)


def _plain(text: str) -> str:
    """A name from the edition stays text in Markdown."""
    return re.sub(r"([][\\`*_<>()!&~$])", r"\\\1", printable(" ".join(text.split())))
