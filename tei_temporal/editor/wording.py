"""What a lens and a hover say."""

import re
from collections.abc import Mapping
from pathlib import Path

from tei_temporal.headers.entries import Node, coarser, estimate_in, odds_in, printable
from tei_temporal.output import accuracy, wording
from tei_temporal.phrases import year_label, years_label
from tei_temporal.results import FLAG_MEANINGS, NO_CLUSTER, DocumentResult, Results
from tei_temporal.results.flags import flag_odds
from tei_temporal.results.intervals import interval_of

_ROWS = 12
_BAR = 24


def lens_title(entry: Node) -> str:
    """One line from a header: the cluster, the estimate with its 80 % interval, and the flags."""
    parts = [f"Cluster {cluster.attributes.get('key')}" for cluster in entry.all("cluster")]
    if told := estimate_in(entry, "80"):
        parts.append(f"estimated {wording.with_interval(*told)}")
        parts += [
            f"using the editor's date: {_year_in(bounded)}"
            for bounded in entry.all("bounded")
            if not told[0].is_open  # which one year would hide
        ]
    else:
        parts.append("no estimate")
    parts += [_flag(flag.attributes.get("key", ""), odds_in(entry)) for flag in entry.all("flag")]
    parts += [f"twin of {twin.attributes.get('doc')} (not used)" for twin in entry.all("twin")]
    return printable(" · ".join(parts))


def _flag(flag: str, odds: float | None) -> str:
    return flag.replace("-", " ") + flag_odds(flag, odds)


def _year_in(node: Node) -> str:
    """A header may have been edited by hand."""
    year = node.attributes.get("year", "")
    return year_label(int(year)) if re.fullmatch(r"-?[0-9]{1,6}", year) else year


def result_title(result: DocumentResult) -> str:
    """The same of a result, which knows more than a header holds."""
    parts = [] if result.cluster == NO_CLUSTER else [f"Cluster {result.cluster}"]
    if estimate := result.estimate:
        year, interval = (interval_of(estimate, result.open_end, level) for level in (None, "80"))
        parts.append(f"estimated {wording.with_interval(year, interval)}")
    else:
        parts.append("no estimate")
    parts += [_flag(flag, result.slip_odds) for flag in result.flags]
    if result.bounded:
        parts.append(f"using the editor's date: {wording.bounded_label(result)}")
    if result.twin:
        date = wording.twin_date(result, {})
        parts.append(f"twin of {result.twin} ({f'{date}, ' * bool(date)}not used)")
    return printable(" · ".join(parts))


def hover(
    result: DocumentResult, results: Results, edition: Path | None, glyphs: Mapping[str, str] = {}
) -> str:
    """Markdown with a histogram. The parallels are links if they are files of the edition.

    `glyphs` are the document's own, which may be newer than the results.
    """
    lines = [f"**Cluster {result.cluster}**"]
    if estimate := result.estimate:
        year = interval_of(estimate, result.open_end)
        intervals = wording.intervals(estimate, result.open_end)
        density = coarser(estimate.density, _ROWS)
        starts = range(
            density.start, density.start + density.step * len(density.permille), density.step
        )
        width = 9 if density.start >= 100 else 13  # with an era
        rows = [
            f"{years_label(start, start + density.step - 1):>{width}} {permille / 10:3.0f} % "
            f"{'█' * round(_BAR * permille / max(density.permille))}"
            for start, permille in zip(starts, density.permille, strict=True)
            if permille >= 5
        ]
        if wording.beyond_sentence(estimate):
            rows.insert(0, "If it lies within the dated years:")
        other = results.dated_against
        basis = f"against {_plain(other.name)}" if other else f"cluster {result.cluster}"
        if not other and result.cluster == NO_CLUSTER:
            basis = "in no cluster, since it lacks the main level"
        lines = [
            f"**Estimated {year}** ({intervals}), {basis}",
            "\n".join(["```text", *rows, "```"]),
        ]
    lines += [FLAG_MEANINGS[flag] for flag in result.flags]
    remarks = wording.remarks(result, {**results.glyphs, **glyphs}, wording.twin_dates(results))
    lines += map(_plain, [*remarks, *wording.suggestions(result)])
    paths = {document.id: document.path for document in results.documents}
    links = [
        f"[{_plain(n.id)}](<{(edition / paths[n.id]).as_uri()}>) ({year_label(n.year)})"
        if edition and n.id in paths
        else f"{_plain(n.id)} ({year_label(n.year)})"
        for n in result.neighbours
    ]
    if links:
        lines.append(f"Closest dated parallels: {', '.join(links)}")
    error = accuracy.document_error(results, result.language, accuracy.is_unlike(result))
    return "\n\n".join([*lines, _plain(error)])


def _plain(text: str) -> str:
    """A name from the edition stays text in Markdown."""
    return re.sub(r"([][\\`*_<>()!&~$])", r"\\\1", printable(" ".join(text.split())))
