// The parts of SVG charts. They carry their own styling, so a saved chart looks the same.

import { html, required, svg } from "./elements.js";
import { saveChart } from "./saving.js";
import { yearLabel } from "./wording.js";

/** @import { Attributes, Content } from "./content.d.ts" */
/** @import { Density } from "./results.d.ts" */
/** @typedef {(value: number) => number} Scale From a value to its place in pixels. */

export const INK = "#1d2329";
export const BLUE = "#0072b2";
export const VERMILION = "#d55e00";

const YEAR_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500];
const PIXELS_PER_YEAR_LABEL = 60;

/** Charts are drawn at the size they are seen at, so labels stay legible in a narrow window. */
export function chartWidth() {
  return Math.max(280, Math.min(960, required("main").clientWidth - 32));
}

/**
 * @param {[number, number]} values
 * @param {[number, number]} pixels
 * @returns {Scale}
 */
export function linearScale([from, to], [start, end]) {
  return (value) => start + ((value - from) / (to - from || 1)) * (end - start);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string} text
 * @param {Attributes} attributes
 */
export function label(x, y, text, attributes = {}) {
  return svg("text", { x, y, fill: INK, ...attributes }, text);
}

/**
 * A corner of a polygon, rounded to keep a saved chart small.
 * @param {number} x
 * @param {number} y
 */
export function corner(x, y) {
  return `${x.toFixed(1)},${y.toFixed(1)}`;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {string} title all that it shows, for screen readers and for the saved file
 * @param {Content[]} content
 */
export function chart(width, height, title, ...content) {
  const attributes = {
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": title,
    "font-family": "system-ui, sans-serif",
    "font-size": 13,
  };
  return svg("svg", attributes, svg("rect", { width, height, fill: "white" }), content);
}

/**
 * The figures of the page that is shown, each with the function that draws it.
 * @type {WeakMap<Element, () => Element>}
 */
const drawings = new WeakMap();

/**
 * A chart with its caption and a button that saves it.
 * @param {() => Element} draw is called again when the window's width changes
 * @param {string} caption
 * @param {Attributes} attributes
 */
export function figure(draw, caption, attributes = {}) {
  const button = html("button", { onclick: save }, "Save as SVG");
  const element = html("figure", attributes, draw(), html("figcaption", {}, caption, button));
  drawings.set(element, draw);

  function save() {
    const shown = element.querySelector("svg");
    if (shown) saveChart(shown, caption);
  }

  return element;
}

export function redrawOnResize() {
  let width = chartWidth();
  addEventListener("resize", () => {
    if (width === chartWidth()) return;
    width = chartWidth();
    for (const element of document.querySelectorAll("figure")) {
      const picture = drawings.get(element)?.();
      if (picture && !picture.isConnected) element.firstChild?.replaceWith(picture);
    }
  });
}

/**
 * Grid lines from the top of the chart down to `bottom`, with round years beneath.
 * @param {number} first
 * @param {number} last
 * @param {Scale} x
 * @param {number} bottom
 */
export function yearAxis(first, last, x, bottom) {
  const room = PIXELS_PER_YEAR_LABEL * (first < 0 ? 1.2 : 1);
  let years = roundYears(first, last, (x(last) - x(first)) / room);
  if (x(0) - x(first) > room / 4 && !years.some((year) => year < 0)) {
    // A narrow axis must still show that it reaches before the era.
    const [earliest = Math.ceil(first)] = roundYears(first, -1, 3);
    years = [earliest, ...years.filter((year) => x(year) - x(earliest) >= room)];
  }
  return years.map((year) => [
    svg("line", { x1: x(year), x2: x(year), y1: 0, y2: bottom + 4, stroke: "#e1e4e8" }),
    label(x(year), bottom + 18, yearLabel(year), { "text-anchor": "middle" }),
  ]);
}

/**
 * @param {number} first
 * @param {number} last
 * @param {number} most about so many
 */
export function roundYears(first, last, most) {
  const step = YEAR_STEPS.find((years) => (last - first) / years <= most) ?? 1000;
  const years = [];
  for (let year = Math.ceil(first / step) * step; year <= last; year += step) years.push(year);
  return years;
}

/**
 * The year after its last cell.
 * @param {Density} density
 */
export function densityEnd({ start, step, permille }) {
  return start + step * permille.length;
}

/**
 * A curve that stands on the line `base` and is `height` tall at its peak.
 * @param {Density} density
 * @param {Scale} x
 * @param {{ base: number, height: number, fill: string }} look
 */
export function densityCurve({ start, step, permille }, x, { base, height, fill }) {
  const peak = Math.max(...permille);
  // An empty cell at each end brings the curve down to its base.
  const corners = [0, ...permille, 0].map((share, n) => {
    const middleOfCell = start - 0.5 + (n - 0.5) * step;
    return corner(x(middleOfCell), base - (share / peak) * height);
  });
  return svg("polygon", {
    points: corners.join(" "),
    fill,
    "fill-opacity": 0.7,
    stroke: INK,
    "stroke-width": 0.6,
  });
}
