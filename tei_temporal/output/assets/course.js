// The estimate along a long text, and the places where its period changes.

import { textOf } from "./data.js";
import {
  BLUE,
  INK,
  VERMILION,
  chart,
  chartWidth,
  figure,
  label,
  linearScale,
  roundYears,
} from "./drawing.js";
import { html, svg, table } from "./elements.js";
import { letters } from "./forms.js";
import { yearLabel, yearsLabel } from "./wording.js";

/** @import { DocumentResult, Section } from "./results.d.ts" */

const LEAST_WINDOWS = 4; // fewer are drawn only if they differ
const [LEFT, TOP, BOTTOM] = [62, 24, 200];
const PIXELS_PER_PLACE = 130;
const OPENING = 60; // characters

/** @param {DocumentResult} doc */
export function courseSection(doc) {
  const { windows, periods, hand_shifts } = doc;
  if (windows.length < LEAST_WINDOWS && periods.length === 0) return null;
  const caption =
    "Each window of the text is dated by itself; its box is the 80 % interval." +
    (periods.length > 0 ? " At an orange line the period seems to change." : "") +
    (hand_shifts.length > 0 ? " At a dotted line the editor has a new hand." : "");
  return html(
    "section",
    { class: periods.length > 0 ? "course" : "course even" },
    html("h2", {}, "Along the text"),
    figure(() => courseChart(doc), caption, { class: "estimate" }),
    periods.length > 0 && periodsTable(doc),
  );
}

/** @param {Section} section */
function placeOf({ place, start }) {
  return place || `character ${(start + 1).toLocaleString("en")}`;
}

/** @param {DocumentResult} doc */
function periodsTable(doc) {
  const characters = [...textOf(doc)];
  const rows = doc.periods.map((period) => {
    const opening = characters.slice(period.start, period.start + OPENING).join("");
    return [
      placeOf(period),
      yearLabel(period.year),
      yearsLabel(...period.interval),
      opening && html("bdi", { class: "source" }, letters(opening), "…"),
    ];
  });
  return table(["From about", "Estimate", "80 % interval", "The text there"], rows);
}

/** @param {DocumentResult} doc */
function courseChart({ id, windows, periods, hand_shifts }) {
  const [width, length] = [chartWidth(), windows[windows.length - 1].end];
  const years = windows.flatMap(({ interval }) => interval);
  const [first, last] = [Math.min(...years), Math.max(...years) + 1];
  const x = linearScale([0, length], [LEFT, width - 8]);
  const y = linearScale([first, last], [BOTTOM - 6, TOP + 6]);
  const grid = roundYears(first, last, 6).map((year) => [
    svg("line", { x1: x(0), x2: x(length), y1: y(year), y2: y(year), stroke: "#e1e4e8" }),
    label(LEFT - 6, y(year) + 4, yearLabel(year), { "text-anchor": "end" }),
  ]);
  const boxes = windows.map((section) => {
    const [x1, x2, [lower, upper]] = [x(section.start), x(section.end), section.interval];
    const box = { x: x1, y: y(upper + 1), width: x2 - x1, height: y(lower) - y(upper + 1) };
    const middle = y(section.year + 0.5);
    return svg(
      "g",
      {},
      svg(
        "title",
        {},
        `${placeOf(section)}: ${yearLabel(section.year)} (${yearsLabel(lower, upper)})`,
      ),
      svg("rect", { ...box, fill: "#56b4e9", "fill-opacity": 0.4 }),
      svg("line", { x1, x2, y1: middle, y2: middle, stroke: BLUE, "stroke-width": 2.5 }),
    );
  });

  /** @param {number} start */
  function upright(start) {
    return { x1: x(start), x2: x(start), y1: TOP, y2: BOTTOM };
  }

  const changes = periods
    .slice(1)
    .map(({ start }) => svg("line", { ...upright(start), stroke: VERMILION, "stroke-width": 2 }));
  const hands = hand_shifts.map(({ start, hand, place }) => {
    const line = { ...upright(start), class: "hand", stroke: INK, "stroke-dasharray": "2 3" };
    return svg("line", line, svg("title", {}, [hand, place].filter(Boolean).join(", ")));
  });
  const handNames = withRoom(hand_shifts, x, width).map(({ start, hand }) =>
    label(x(start), TOP - 6, hand.slice(0, 16)),
  );
  // A name that recurs, as "line 1" does in every column, tells no place.
  const labelled = withRoom(windows, x, width);
  const areNamed = new Set(labelled.map(placeOf)).size === labelled.length;
  const places = labelled.map((section) => [
    svg("line", { ...upright(section.start), y1: BOTTOM, y2: BOTTOM + 6, stroke: INK }),
    label(x(section.start), BOTTOM + 20, placeOf(areNamed ? section : { ...section, place: "" })),
  ]);
  const title = `Estimated years along the text of ${id}`;
  return chart(width, BOTTOM + 28, title, grid, boxes, changes, hands, handNames, places);
}

/**
 * Those whose labels neither overlap nor leave the chart.
 * @template {{ start: number }} Item
 * @param {Item[]} items
 * @param {(start: number) => number} x
 * @param {number} width
 */
function withRoom(items, x, width) {
  let free = 0;
  return items.filter(({ start }) => {
    const fits = x(start) >= free && x(start) + PIXELS_PER_PLACE * 0.8 <= width;
    if (fits) free = x(start) + PIXELS_PER_PLACE;
    return fits;
  });
}
