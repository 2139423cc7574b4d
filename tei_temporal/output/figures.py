"""The figures of an analysis and of an evaluation."""

import io
import warnings
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from matplotlib import rc_context, rc_file_defaults, rcParams
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, MaxNLocator

from tei_temporal.corpus.documents import middle_year
from tei_temporal.corpus.languages import language_name
from tei_temporal.output.palette import CATEGORIES, UNKNOWN, period_colours, period_length
from tei_temporal.phrases import year_label, years_label
from tei_temporal.results import Evaluation, Results, Scores

SHAPES = "os^DvPX<>*hp"  # Matplotlib markers, so that series differ in grey too
_WIDTH = 6.5  # inches: a printed page's text block
# A `$` in a label is no formula; the salt and the missing date make the bytes repeatable.
_STYLE: dict[Any, Any] = {
    "font.size": 9,
    "text.parse_math": False,
    "text.usetex": False,
    "svg.hashsalt": "tei-temporal",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "axes.formatter.useoffset": False,
}


# The printed figures' common style, and their bytes as SVG and PNG.


def rendered(drawings: Mapping[str, Callable[[], Figure]]) -> dict[str, bytes]:
    """File name to content: `name.svg` and `name.png` for each drawing, in the common style."""
    files: dict[str, bytes] = {}
    with rc_context(), warnings.catch_warnings(action="ignore"):  # of glyphs that the font lacks
        rc_file_defaults()  # what a calling program has set would not hold in a worker process
        rcParams.update(_STYLE)
        for name, draw in drawings.items():
            figure = draw()
            svg, png = io.BytesIO(), io.BytesIO()
            figure.savefig(svg, format="svg", metadata={"Date": None}, dpi=300)
            figure.savefig(png, format="png", dpi=300, pil_kwargs={"compress_level": 1})
            files |= {f"{name}.svg": svg.getvalue(), f"{name}.png": png.getvalue()}
    return files


def new_figure(height: float, left: float = 0.7, right: float = 0.15, **spacing: float) -> Figure:
    """Margins in inches. They are fixed because automatic layout doubles the drawing time."""
    figure = Figure(figsize=(_WIDTH, height))
    figure.subplots_adjust(
        left / _WIDTH, 0.5 / height, 1 - right / _WIDTH, 1 - 0.25 / height, **spacing
    )
    return figure


def whole_numbers(axes: Axes) -> None:
    """Puts the ticks of both axes at round whole numbers, as years and counts need."""
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))


def with_eras(axis: Axis) -> None:
    """Labels an axis of years as people read them. The tick at 0 is the start of 1 CE."""
    axis.set_major_formatter(FuncFormatter(lambda year, _: year_label(round(year))))


# The figures of `analyse`.


def figures(results: Results) -> dict[str, bytes]:
    """File name to content. A figure with nothing to show is left out."""
    drawings: dict[str, Callable[[], Figure]] = {"map": lambda: _map(results)}
    if any(cluster.dated for cluster in results.clusters):
        drawings["documents-over-time"] = lambda: _over_time(results)
        drawings["cluster-years"] = lambda: _cluster_years(results)
    if results.cluster_counts:
        drawings["choice-of-k"] = lambda: _choice_of_k(results)
    return rendered(drawings)


def _over_time(results: Results) -> Figure:
    dated = [
        (year, language_name(d.language))
        for d in results.documents
        if (year := middle_year(d.date)) is not None
    ]
    years = [year for year, _ in dated]
    step = max(period_length(years) // 5, 1)
    edges = np.arange(min(years) // step, max(years) // step + 2) * step
    named = [name for name, _ in Counter(language for _, language in dated).most_common(5)]
    groups = [[year for year, language in dated if language == name] for name in named]
    if others := [year for year, language in dated if language not in named]:
        named, groups = [*named, "other"], [*groups, others]
    figure = new_figure(3, right=2)
    axes = figure.subplots()
    axes.hist(
        groups,
        edges.tolist(),
        stacked=True,
        color=CATEGORIES[: len(groups)],
        edgecolor="white",
        linewidth=0.5,
    )
    labels = [f"{name[:18]} ({len(group):,})" for name, group in zip(named, groups, strict=True)]
    figure.legend(
        [Patch(color=colour) for colour in CATEGORIES[: len(groups)]],
        labels,
        title="Language",
        loc="upper left",
        bbox_to_anchor=(0.7, 0.95),
        alignment="left",
    )
    axes.set(xlabel="Year", ylabel=f"Documents in {step} years" if step > 1 else "Documents")
    whole_numbers(axes)
    with_eras(axes.xaxis)
    return figure


def _map(results: Results) -> Figure:
    years = [middle_year(document.date) for document in results.documents]
    length = period_length([year for year in years if year is not None])
    starts = [None if year is None else int(year // length * length) for year in years]
    known = sorted({start for start in starts if start is not None})
    colours = dict(zip([None, *known], [UNKNOWN, *period_colours(len(known))], strict=True))
    figure, many = new_figure(4.8, 0.35, 1.4), len(years) > 3000
    axes = figure.subplots()
    shapes = []
    for cluster in results.clusters:
        members = [
            n for n, document in enumerate(results.documents) if document.cluster == cluster.id
        ]
        x, y = np.array([results.documents[n].position for n in members]).T
        # Past the last shape, the cluster's number is its mark.
        shape = SHAPES[cluster.id - 1] if cluster.id <= len(SHAPES) else f"${cluster.id}$"
        fill = [colours[starts[n]] for n in members]
        size = float(np.clip(9000 / len(years), 3, 32))
        axes.scatter(
            x,
            y,
            size,
            fill,
            marker=shape,
            edgecolors="#222222",
            linewidths=0 if many else 0.3,
            rasterized=many,
        )
        shapes.append(_key(str(cluster.id), shape, "white"))
    spans = [_key(years_label(start, start + length - 1), "s", colours[start]) for start in known]
    spans += [_key("undated", "s", UNKNOWN)] if None in starts else []
    figure.legend(handles=spans, title="Date", loc="upper right")
    figure.legend(handles=shapes[:24], title="Cluster", loc="lower right", ncols=2)
    axes.set(xticks=[], yticks=[], xlabel="t-SNE 1", ylabel="t-SNE 2")
    return figure


def _key(label: str, shape: str, colour: str) -> Line2D:
    return Line2D(
        [],
        [],
        linestyle="",
        marker=shape,
        color=colour,
        markeredgecolor="#222222",
        markeredgewidth=0.5,
        label=label,
    )


def _cluster_years(results: Results) -> Figure:
    figure = new_figure(min(1 + 0.5 * len(results.clusters), 9), left=1.6)
    axes = figure.subplots()
    for row, cluster in enumerate(results.clusters):
        if density := cluster.density:
            heights = np.array([0, *density.permille, 0]) / max(density.permille) * 0.8
            years = density.start + (np.arange(len(heights)) - 0.5) * density.step - 0.5
            colour = CATEGORIES[row % len(CATEGORIES)]
            axes.fill_between(
                years,
                -row,
                heights - row,
                facecolor=colour,
                alpha=0.75,
                edgecolor="#222222",
                linewidth=0.5,
            )
            middles = {middle_year(d.date) for d in results.documents if d.cluster == cluster.id}
            ticks = sorted(year for year in middles if year is not None)
            # One broken line draws much faster than a line for each year.
            ends = np.tile([-row - 0.12, -row - 0.02, np.nan], len(ticks))
            axes.plot(np.repeat(ticks, 3), ends, "#222222", linewidth=0.4, solid_capstyle="butt")
    labels = [f"Cluster {cluster.id} ({cluster.dated:,} dated)" for cluster in results.clusters]
    axes.set_yticks(0.3 - np.arange(len(labels)), labels)
    axes.set(xlabel="Year (each curve scaled to its own peak)", ylim=(0.7 - len(labels), 1))
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    with_eras(axes.xaxis)
    axes.grid(axis="x", linewidth=0.3)
    axes.set_axisbelow(True)
    return figure


def _choice_of_k(results: Results) -> Figure:
    curve, used = results.cluster_counts, len(results.clusters)
    figure = new_figure(2.8, wspace=0.3)
    left, right = figure.subplots(1, 2)
    ks = [point.k for point in curve]
    left.plot(ks, [point.intra for point in curve], "o-", color=CATEGORIES[0])
    left.axhline(
        results.intra_limit,
        color="#555555",
        linestyle="--",
        linewidth=0.8,
        label="95 % of the fall",
    )
    left.set_ylabel("Mean distance within clusters")
    right.plot(ks, [point.inter for point in curve], "s-", color=CATEGORIES[1])
    right.set_ylabel("Mean distance between centres")
    for axes in (left, right):
        axes.axvline(used, color="#222222", linestyle=":", linewidth=1, label=f"k = {used}, used")
        axes.set(xlabel="Number of clusters, k", xticks=ks)
    left.legend(loc="upper right", frameon=True, edgecolor="white", framealpha=0.9)
    return figure


# The figures of `evaluate`: estimates against the editor's dates, and calibration.


def evaluation_figures(evaluation: Evaluation) -> dict[str, bytes]:
    """File name to content, for `estimates` and `calibration` as SVG and PNG."""
    return rendered(
        {
            "estimates": lambda: _estimates(evaluation),
            "calibration": lambda: _calibration(evaluation),
        }
    )


def _estimates(evaluation: Evaluation) -> Figure:
    columns = min(len(evaluation.splits), 2)
    rows = -(-len(evaluation.splits) // columns)
    figure = new_figure(6.3 * rows / columns, wspace=0.3, hspace=0.35)
    for place, (name, split) in enumerate(evaluation.splits.items(), 1):
        axes = figure.add_subplot(rows, columns, place)
        first, last, year = np.array(list(split.estimates.values())).T
        axes.axline((first.min(), first.min()), slope=1, color="#555555", linewidth=0.6)
        axes.hlines(year, first, last, color=CATEGORIES[0], linewidth=0.3, alpha=0.3)
        axes.scatter((first + last) / 2, year, 7, CATEGORIES[0], alpha=0.7, linewidths=0)
        axes.set(xlabel="Editor's date", ylabel="Estimate")
        axes.set_title(f"{name}: mean error {_error(split.methods['default'])} years", fontsize=9)
        if alone := split.methods.get("without_sources"):
            note = f"{_error(alone)} without the other collections"
            axes.text(0.03, 0.98, note, transform=axes.transAxes, va="top", fontsize=8)
        whole_numbers(axes)
        with_eras(axes.xaxis)
        with_eras(axes.yaxis)
        if min(first.min(), year.min()) < 0:  # the labels are longer
            axes.locator_params(axis="x", nbins=5)
            axes.tick_params(axis="y", labelrotation=45, labelsize=7)
    return figure


def _error(scores: Scores) -> str:
    """The mean, with its standard error over documents."""
    return f"{scores.mae:.1f}" + ("" if scores.mae_se is None else f" ± {scores.mae_se:.1f}")


def _calibration(evaluation: Evaluation) -> Figure:
    figure = new_figure(4.5)
    axes = figure.subplots()
    axes.plot([0, 100], [0, 100], color="#555555", linewidth=0.6, label="as claimed")
    for n, (name, split) in enumerate(evaluation.splits.items()):
        covered = [100 * share for share in split.calibration.values()]
        axes.plot(
            [int(level) for level in split.calibration],
            covered,
            marker=SHAPES[n % len(SHAPES)],
            markersize=4,
            color=CATEGORIES[n % len(CATEGORIES)],
            label=name,
        )
    axes.set(xlabel="Interval (%)", ylabel="Share of the editor's dates inside (%)", aspect="equal")
    axes.legend()
    return figure
