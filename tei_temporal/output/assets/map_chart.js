// Drawing the t-SNE map of the documents, with its legend.

import { colouringNamed } from "./colouring.js";
import { clusterColour, data, documents, results } from "./data.js";
import { INK, chart, chartWidth, label } from "./drawing.js";
import { svg } from "./elements.js";
import { SPACING, SQUARE, honeycomb, mark } from "./marks.js";

/** @import { Colouring } from "./colouring.js" */
/** @import { Point } from "./marks.js" */
/** @import { DocumentResult } from "./results.d.ts" */
/** @typedef {{ cluster: number, fill: string, text: string }} LegendEntry */

/**
 * What is shown: the middle, with the whole map running from 0 to 1, and the magnification.
 * @typedef {Point & { zoom: number }} View
 */

const LEGEND_ROW = 21;
const LEGEND_COLUMN = 170;
const MARGIN = 0.04; // of the map, on each side
const COVERED = 0.3; // the share of the map that the marks may take
const LABEL_REACH = 11;

/** The frame's size. A wide chart has the legend to the right of it. */
export function mapSize() {
  const width = chartWidth() - (chartWidth() > 640 ? 230 : 0);
  return { width, height: Math.min(width, 540) };
}

/**
 * From the top left corner of the whole map, each from 0 to 1.
 * @param {DocumentResult} doc
 * @returns {Point}
 */
export function mapPoint({ position }) {
  const [x, y] = position ?? [0.5, 0.5];
  return { x: MARGIN + x * (1 - 2 * MARGIN), y: 1 - MARGIN - y * (1 - 2 * MARGIN) };
}

/** @param {number[]} values */
function median(values) {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/**
 * Where each document in view is drawn, and each cluster's number.
 * @param {View} view
 */
export function mapLayout(view) {
  const { width, height } = mapSize();
  const inView = documents.flatMap((doc) => {
    const point = mapPoint(doc);
    const x = ((point.x - view.x) * view.zoom + 0.5) * width;
    const y = ((point.y - view.y) * view.zoom + 0.5) * height;
    return doc.position && x >= 0 && x <= width && y >= 0 && y <= height ? { doc, x, y } : [];
  });
  const cell = Math.min(
    13 * Math.sqrt(view.zoom),
    32,
    Math.sqrt((COVERED * width * height) / inView.length),
  );
  const comb = honeycomb(width, height, cell);
  const numbers = results.clusters.flatMap(({ id }) => {
    const members = inView.filter(({ doc }) => doc.cluster === id);
    if (members.length === 0) return [];
    const place = comb.take({
      x: median(members.map((p) => p.x)),
      y: median(members.map((p) => p.y)),
    });
    comb.clear(place, LABEL_REACH);
    return { id, ...place };
  });
  const places = new Map(inView.map((point) => [point.doc, comb.take(point)]));
  return { places, numbers, radius: cell / SPACING };
}

/**
 * @param {Colouring} colouring
 * @param {boolean} byCluster if so, one entry gives both a cluster's shape and its colour
 * @returns {LegendEntry[]}
 */
function legendEntries({ groupOf, colours, others }, byCluster) {
  const clusters = results.clusters.map(({ id }) => ({
    cluster: id,
    fill: byCluster ? clusterColour(id) : "#8c959f",
    text: `Cluster ${id}`,
  }));
  if (byCluster) return clusters;
  const groups = [...colours].map(([text, fill]) => ({ cluster: SQUARE, fill, text }));
  if (documents.some((doc) => !colours.has(groupOf(doc)))) {
    groups.push({ cluster: SQUARE, fill: data.palette.unknown, text: others });
  }
  return [...groups, ...clusters];
}

/**
 * @param {LegendEntry} entry
 * @param {number} x
 * @param {number} y
 * @param {number} mostCharacters
 */
function legendRow({ cluster, fill, text }, x, y, mostCharacters) {
  const characters = [...text];
  const fits = characters.length <= mostCharacters;
  const shown = fits ? text : `${characters.slice(0, mostCharacters - 1).join("")}…`;
  return [mark(cluster, { x, y, radius: 5.5, fill }), label(x + 14, y + 4.5, shown)];
}

/**
 * To the right of the map as far as there is room, and then under it.
 * @param {LegendEntry[]} entries
 */
function legend(entries) {
  const { width, height } = mapSize();
  const beside = width < chartWidth() ? Math.floor(height / LEGEND_ROW) : 0;
  const columns = Math.max(2, Math.floor(chartWidth() / LEGEND_COLUMN));
  const columnWidth = chartWidth() / columns;
  const perColumn = Math.ceil(Math.max(entries.length - beside, 0) / columns);
  const rows = entries.map((entry, n) => {
    if (n < beside) return legendRow(entry, width + 24, 14 + n * LEGEND_ROW, 28);
    const x = 10 + Math.floor((n - beside) / perColumn) * columnWidth;
    const y = height + 18 + ((n - beside) % perColumn) * LEGEND_ROW;
    return legendRow(entry, x, y, Math.floor(columnWidth / 8));
  });
  return { rows, bottom: height + (perColumn && perColumn * LEGEND_ROW + 14) };
}

/**
 * @param {ReturnType<typeof mapLayout>} layout
 * @param {[name: string, text: string]} colourBy
 * @param {Set<DocumentResult>} highlighted
 * @param {string} filters the highlight and the zoom, in words
 */
export function mapChart({ places, numbers, radius }, [name, text], highlighted, filters) {
  const colouring = colouringNamed(name);
  const { width, height } = mapSize();
  const { rows, bottom } = legend(legendEntries(colouring, name === "cluster"));
  const marks = [...places].map(([doc, place]) => {
    const fill = colouring.colours.get(colouring.groupOf(doc)) ?? data.palette.unknown;
    const element = mark(doc.cluster, { ...place, radius, fill });
    element.setAttribute("data-document", doc.id);
    if (!highlighted.has(doc)) element.setAttribute("opacity", "0.12");
    return element;
  });
  const style = { "text-anchor": "middle", "font-weight": "bold", "font-size": 15 };
  const labels = numbers.map(({ id, x, y }) => label(x, y + 5, `${id}`, style));
  const moving = svg("g", {}, marks, labels);
  const ring = svg("circle", { class: "ring", fill: "none", stroke: INK, "stroke-width": 2 });
  const frame = { x: 0.5, y: 0.5, width: width - 1, height: height - 1 };
  const element = chart(
    chartWidth(),
    bottom,
    `Map of the documents, coloured by ${text}${filters}`,
    svg("svg", { width, height }, moving, ring),
    svg("rect", { ...frame, fill: "none", stroke: "#d5d9de" }),
    rows,
  );
  return { element, moving, ring };
}
