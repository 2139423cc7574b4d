// The charts of clusters, perplexities, trends and estimates.

import { clusterColour, documents, middleYear, results, wordsOf } from "./data.js";
import {
  BLUE,
  INK,
  VERMILION,
  chart,
  chartWidth,
  densityCurve,
  densityEnd,
  label,
  linearScale,
  yearAxis,
} from "./drawing.js";
import { svg } from "./elements.js";
import { withGlyphNames, yearLabel, yearsLabel } from "./wording.js";

/** @import { ClusterResult, DateRange, Density, Level, Matrix } from "./results.d.ts" */
/** @import { Intervals, Trend, Years } from "./results.d.ts" */
/** @import { Scale } from "./drawing.js" */

const SKY = "#56b4e9";

/**
 * The axis covers the years of all clusters, so that charts of single ones can be compared.
 * @param {ClusterResult[]} clusters
 */
export function clusterYearsChart(clusters) {
  const densities = results.clusters.flatMap((cluster) => cluster.density ?? []);
  const first = Math.min(...densities.map((density) => density.start - density.step));
  const last = Math.max(...densities.map((density) => densityEnd(density) + density.step));
  const width = chartWidth();
  const rowHeight = clusters.length > 1 ? 46 : 120;
  const bottom = rowHeight * clusters.length + 8;
  const x = linearScale([first, last], [80, width - 24]);
  const rows = clusters.map(({ id, density }, n) => {
    const base = rowHeight * (n + 1);
    const look = { base, height: rowHeight - 10, fill: clusterColour(id) };
    return [
      label(0, base - 6, `Cluster ${id}`),
      density && [densityCurve(density, x, look), yearTicks(id, x, base)],
    ];
  });
  const axis = yearAxis(first, last, x, bottom);
  const which = clusters.length > 1 ? "each cluster" : `cluster ${clusters[0].id}`;
  return chart(width, bottom + 26, `The years of ${which}`, axis, rows);
}

/**
 * A tick for each year in which the cluster has a document.
 * @param {number} cluster
 * @param {Scale} x
 * @param {number} base
 */
function yearTicks(cluster, x, base) {
  const members = documents.filter((doc) => doc.cluster === cluster);
  const years = new Set(members.flatMap((doc) => middleYear(doc) ?? []));
  const ticks = [...years].map((year) => `M${x(year).toFixed(1)} ${base}v5`);
  return svg("path", { d: ticks.join(""), stroke: INK, "stroke-width": 0.6 });
}

/** @param {Matrix} matrix */
export function matrixChart({ image, years, range, colours }) {
  const left = years[0] < 0 ? 78 : 62;
  const side = Math.min(chartWidth(), 640) - left - 14;
  const place = linearScale([0, years.length], [0, side]);
  const centred = { "text-anchor": "middle" };
  const yearLabels = (side < 300 ? [0.05, 0.5, 0.95] : [0.03, 0.25, 0.5, 0.75, 0.97]).map(
    (share) => {
      const row = Math.floor(share * years.length);
      return [
        label(left - 4, place(row + 0.5) + 4, yearLabel(years[row]), { "text-anchor": "end" }),
        label(left + place(row + 0.5), side + 17, yearLabel(years[row]), centred),
      ];
    },
  );
  const style = "image-rendering: pixelated";
  const step = side / colours.length;
  const scale = [
    colours.map((fill, n) =>
      svg("rect", { x: left + n * step, y: side + 50, width: step, height: 12, fill }),
    ),
    label(left, side + 77, `${range[0]}`),
    label(left + side / 2, side + 77, "Perplexity", centred),
    label(left + side, side + 77, `${range[1]}`, { "text-anchor": "end" }),
  ];
  return chart(
    left + side + 14,
    side + 84,
    `The perplexity matrix, ordered by date, ${yearsLabel(years[0], years[years.length - 1])}`,
    svg("image", { href: image, x: left, width: side, height: side, style }),
    yearLabels,
    svg("g", { class: "scale" }, scale),
    label(left + side / 2, side + 38, "Date of the text being read", centred),
    label(-side / 2, 12, "Date of the model's own text", { ...centred, transform: "rotate(-90)" }),
  );
}

/**
 * @param {Trend} trend
 * @param {Years[]} periods one for each of its rates
 * @param {string} among the texts, such as "Latin"
 */
export function trendChart({ form, rates, rho }, periods, among) {
  const peak = Math.max(...rates);
  const first = periods[0];
  const last = periods[periods.length - 1];
  const x = linearScale([first[0], last[1]], [40, 222]);
  const y = linearScale([0, peak], [72, 10]);
  const colour = rho > 0 ? BLUE : VERMILION;
  const points = rates.map((rate, n) => [x((periods[n][0] + periods[n][1]) / 2), y(rate)]);
  const labels = [
    label(32, 14, peak.toFixed(peak < 10 ? 1 : 0)),
    label(32, 75, "0"),
    label(36, 88, yearsLabel(first[0], first[0]), { "text-anchor": "start" }),
    label(228, 88, yearsLabel(last[1], last[1])),
  ];
  return chart(
    232,
    94,
    `“${withGlyphNames(form)}” per 1,000 characters in ${among}, ` +
      `${yearsLabel(first[0], last[1])}: ${rates.join(", ")}`,
    svg("path", { d: "M36 10V72H226", fill: "none", stroke: "#aab0b7" }),
    svg("polyline", { points: points.join(" "), fill: "none", stroke: colour, "stroke-width": 2 }),
    points.map(([cx, cy]) => svg("circle", { cx, cy, r: 2.5, fill: colour })),
    svg("g", { "font-size": 11, "text-anchor": "end" }, labels),
  );
}

/**
 * @param {string} name the document's
 * @param {Density} density
 * @param {Intervals} intervals an open side runs on, paler, to an arrow at the chart's edge
 * @param {DateRange | null} date the editor's; an unknown end runs to the edge of the chart
 */
export function estimateChart(name, density, intervals, date) {
  const [year, , onlyEarlier, onlyLater] = intervals.year;
  const [lowest, highest, earlier, later] = intervals[95];
  const marked = [date?.not_before, date?.not_after, year, lowest, highest];
  const bounds = marked.filter((bound) => typeof bound === "number");
  const margin = 3 * density.step;
  const first = Math.min(density.start, ...bounds) - margin;
  const last = Math.max(densityEnd(density), ...bounds) + margin;
  const width = chartWidth();
  const x = linearScale([first, last], [70, width - 20]);

  /**
   * @param {Level} level
   * @param {number} height
   */
  function bar(level, height) {
    const [lower, upper, before, after] = intervals[level];
    /** @type {Years} */
    const reach = [before ? first + 0.5 : lower, after ? last - 0.5 : upper];
    return [
      (before || after) && yearsBar(reach, x, { y: 160, height, fill: SKY }),
      yearsBar([lower, upper], x, { y: 160, height, fill: BLUE }),
    ];
  }

  const bars = [bar(95, 2), bar(80, 6), bar(50, 12)];
  const estimateRow = [
    label(0, 164, "Estimate"),
    bars.map(([open]) => open),
    bars.map(([, closed]) => closed),
    earlier && svg("path", { d: "M71 149l-13 11 13 11z", fill: BLUE }),
    later && svg("path", { d: `M${x(last) - 1} 149l13 11-13 11z`, fill: BLUE }),
    !(onlyEarlier || onlyLater) &&
      svg("circle", { cx: x(year), cy: 160, r: 3.5, fill: "white", stroke: INK }),
  ];
  /** @type {Years} */
  const editors = [date?.not_before ?? first + 0.5, date?.not_after ?? last - 0.5];
  const editorRow = date && [
    label(0, 188, "Editor"),
    yearsBar(editors, x, { y: 184, height: 14, fill: VERMILION }),
  ];
  return chart(
    width,
    222,
    `Probability of each year for ${name}: estimated ${wordsOf(intervals.year)}`,
    yearAxis(first, last, x, 196),
    densityCurve(density, x, { base: 140, height: 132, fill: SKY }),
    estimateRow,
    editorRow,
  );
}

/**
 * Centred on the line `y`, and never too narrow to be seen.
 * @param {Years} years
 * @param {Scale} x
 * @param {{ y: number, height: number, fill: string }} look
 */
function yearsBar([first, last], x, { y, height, fill }) {
  const left = x(first - 0.5);
  const width = Math.max(x(last + 0.5) - left, 3);
  return svg("rect", { x: left, width, y: y - height / 2, height, fill });
}
