// The t-SNE map of the documents, with its legend and controls.

import { colouringChoices, colouringNamed } from "./colouring.js";
import { clusterColour, data, documents, results } from "./data.js";
import { INK, chart, chartWidth, corner, figure, label, linearScale } from "./drawing.js";
import { controls, dropDown, html, labelled, searchBox, svg } from "./elements.js";
import { documentAddress, rememberQuery } from "./links.js";
import { dateLabel, description, searchable } from "./wording.js";

/** @import { Colouring } from "./colouring.js" */
/** @import { DocumentResult } from "./results.d.ts" */
/** @typedef {{ corners: number, turn: number, size: number, dent?: number }} Shape */
/** @typedef {{ shape: Shape, fill: string, text: string }} LegendEntry */

/**
 * Regular polygons, rotated by `turn` corners. A star has every second corner at `dent` times the
 * radius. `size` enlarges the pointed shapes, which would look smaller than the round one.
 * @type {Shape[]}
 */
const SHAPES = [
  { corners: 12, turn: 0, size: 1 },
  { corners: 4, turn: 0.5, size: 1.3 },
  { corners: 3, turn: 0, size: 1.3 },
  { corners: 4, turn: 0, size: 1.3 },
  { corners: 3, turn: 0.5, size: 1.3 },
  { corners: 8, turn: 0, size: 1.45, dent: 0.45 },
  { corners: 8, turn: 1, size: 1.45, dent: 0.45 },
  { corners: 10, turn: 0, size: 1.45, dent: 0.5 },
  { corners: 3, turn: 0.25, size: 1.3 },
  { corners: 3, turn: 0.75, size: 1.3 },
];
const SQUARE = SHAPES[1];
const MOST_CLUSTERS_IN_LEGEND = 14;
const LEGEND_ROW_HEIGHT = 21;

/** @param {number} cluster */
function shapeOf(cluster) {
  return SHAPES[(cluster - 1) % SHAPES.length];
}

/**
 * @param {Shape} shape
 * @param {{ x: number, y: number, radius: number, fill: string }} look
 */
function mark({ corners, turn, size, dent = 1 }, { x, y, radius, fill }) {
  const points = Array.from({ length: corners }, (_, n) => {
    const angle = (2 * Math.PI * (n + turn)) / corners;
    const reach = radius * size * (n % 2 ? dent : 1);
    return corner(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  });
  return svg("polygon", { points: points.join(" "), fill, stroke: INK, "stroke-width": 0.4 });
}

/**
 * The highlighted documents come last, and so lie on top.
 * @param {Colouring} colouring
 * @param {Set<DocumentResult>} highlighted
 * @param {number} width
 * @param {number} height
 */
function documentMarks({ groupOf, colours }, highlighted, width, height) {
  const x = linearScale([0, 1], [12, width - 12]);
  const y = linearScale([0, 1], [height - 12, 12]);
  const radius = Math.max(2, Math.min(5, Math.sqrt((width * 11) / documents.length)));
  const faded = documents.filter((doc) => !highlighted.has(doc));
  return [...faded, ...highlighted].map((doc) => {
    if (doc.position === null) return null;
    const fill = colours.get(groupOf(doc)) ?? data.palette.unknown;
    const look = { x: x(doc.position[0]), y: y(doc.position[1]), radius, fill };
    const element = mark(shapeOf(doc.cluster), look);
    const tooltip = [doc.id, dateLabel(doc), ...Object.values(doc.metadata)].join(" · ");
    element.setAttribute("data-document", doc.id);
    element.setAttribute("opacity", highlighted.has(doc) ? "1" : "0.12");
    element.append(svg("title", {}, tooltip));
    return element;
  });
}

/**
 * @param {Colouring} colouring
 * @param {boolean} byCluster if so, one entry gives both a cluster's shape and its colour
 * @returns {LegendEntry[]}
 */
function legendEntries({ groupOf, colours, others }, byCluster) {
  const clusters = results.clusters.slice(0, MOST_CLUSTERS_IN_LEGEND).map(({ id }) => ({
    shape: shapeOf(id),
    fill: byCluster ? clusterColour(id) : "white",
    text: `Cluster ${id}`,
  }));
  if (byCluster) return clusters;
  const groups = [...colours].map(([text, fill]) => ({ shape: SQUARE, fill, text }));
  if (documents.some((doc) => !colours.has(groupOf(doc)))) {
    groups.push({ shape: SQUARE, fill: data.palette.unknown, text: others });
  }
  return [...groups, ...clusters];
}

/**
 * @param {LegendEntry} entry
 * @param {number} x
 * @param {number} y
 * @param {number} mostCharacters
 */
function legendRow({ shape, fill, text }, x, y, mostCharacters) {
  const characters = [...text];
  const fits = characters.length <= mostCharacters;
  const shown = fits ? text : `${characters.slice(0, mostCharacters - 1).join("")}…`;
  return [mark(shape, { x, y, radius: 5.5, fill }), label(x + 14, y + 4.5, shown)];
}

/**
 * One column, to the right of a map of this size. `bottom` is the height that both need.
 * @param {LegendEntry[]} entries
 * @param {number} width
 * @param {number} height
 */
function legendBeside(entries, width, height) {
  const rows = entries.map((entry, n) =>
    legendRow(entry, width + 24, 14 + n * LEGEND_ROW_HEIGHT, 28),
  );
  return { rows, bottom: Math.max(height, entries.length * LEGEND_ROW_HEIGHT + 10) };
}

/**
 * Two columns, under a map of this size. `bottom` is the height that both need.
 * @param {LegendEntry[]} entries
 * @param {number} width
 * @param {number} height
 */
function legendBelow(entries, width, height) {
  const perColumn = Math.ceil(entries.length / 2);
  const rows = entries.map((entry, n) => {
    const x = 10 + (n < perColumn ? 0 : width / 2);
    const y = height + 18 + (n % perColumn) * LEGEND_ROW_HEIGHT;
    return legendRow(entry, x, y, Math.floor(width / 16));
  });
  return { rows, bottom: height + perColumn * LEGEND_ROW_HEIGHT + 14 };
}

/** @param {MouseEvent} event */
function openClickedDocument({ target }) {
  const id = target instanceof SVGElement ? target.dataset.document : undefined;
  if (id !== undefined) location.hash = documentAddress(id);
}

/**
 * @param {string} colourBy
 * @param {Set<DocumentResult>} highlighted
 */
function mapChart(colourBy, highlighted) {
  const colouring = colouringNamed(colourBy);
  const fullWidth = chartWidth();
  const isWide = fullWidth > 640;
  const width = isWide ? fullWidth - 230 : fullWidth;
  const height = Math.min(width, 540);
  const entries = legendEntries(colouring, colourBy === "cluster");
  const legend = (isWide ? legendBeside : legendBelow)(entries, width, height);
  const frame = { x: 0.5, y: 0.5, width: width - 1, height: height - 1 };
  const element = chart(
    fullWidth,
    legend.bottom,
    "Map of the documents. The list of documents holds the same information.",
    svg("rect", { ...frame, fill: "none", stroke: "#d5d9de" }),
    documentMarks(colouring, highlighted, width, height),
    legend.rows,
  );
  element.addEventListener("click", openClickedDocument);
  return element;
}

/** @param {DocumentResult[]} found */
function foundByCluster(found) {
  const parts = results.clusters.flatMap(({ id }) => {
    const count = found.filter((doc) => doc.cluster === id).length;
    return count > 0 ? `; ${count} in cluster ${id}` : [];
  });
  return `${found.length} found${parts.join("")}.`;
}

/** @param {URLSearchParams} query the controls' first values: `colour` and `find` */
export function mapSection(query) {
  const colour = dropDown(colouringChoices(), query.get("colour"), update);
  const find = searchBox(query.get("find"), "a name, place or title", update);
  const status = html("p", { role: "status" });
  const holder = html("div");

  function draw() {
    const wanted = searchable(find.value.trim());
    const found = wanted
      ? documents.filter((doc) => searchable(description(doc)).includes(wanted))
      : documents;
    holder.replaceChildren(mapChart(colour.value, new Set(found)));
    status.textContent = wanted ? foundByCluster(found) : "";
  }

  function update() {
    draw();
    rememberQuery("", { colour: colour.value, find: find.value });
  }

  draw();
  const caption =
    "Each mark is a document, shaped by its cluster; click one to open it. Documents lie close " +
    "together when their spelling and wording are alike. Dates play no part in the layout, " +
    "and long distances mean little.";
  return [
    html("h2", {}, "Which documents are alike"),
    controls(labelled("Colour by", colour), labelled("Highlight", find)),
    status,
    figure("map", holder, caption),
  ];
}
