// The map's controls: colouring, highlighting, zooming, and the way through it by keyboard.

import { colouringChoices } from "./colouring.js";
import { findDocument, results } from "./data.js";
import { chartWidth, figure } from "./drawing.js";
import { controls, dropDown, html, isolated, labelled, searchBox } from "./elements.js";
import { documentAddress } from "./links.js";
import { mapChart, mapLayout, mapPoint, mapSize } from "./map_chart.js";
import { goTo, remember } from "./places.js";
import { search } from "./search.js";
import { dateLabel } from "./wording.js";

/** @import { View } from "./map_chart.js" */
/** @import { Point } from "./marks.js" */
/** @import { DocumentResult } from "./results.d.ts" */

const WHOLE = { x: 0.5, y: 0.5, zoom: 1 };
const MOST_ZOOM = 64;
const LEAST_DRAG = 5; // pixels; less is a click
const REACH = 14; // pixels from a mark within which a click means it; twice that for a finger
const WHEEL_PAUSE = 150; // milliseconds, since one turn of a wheel comes as many events

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const KEYS = "Arrow keys move to a neighbour, N and P to the next and previous, Enter opens it.";
const CAPTION =
  "Each mark is a document, shaped by its cluster; the numbers are the clusters. Documents lie " +
  "close together when their spelling and wording are alike. Dates play no part in the layout, " +
  "long distances mean little, and marks are nudged apart so that none hides another.";

/**
 * Within the map, whatever an address says.
 * @param {View} view
 * @returns {View}
 */
function within({ x, y, zoom }) {
  const scale = Math.max(1, Math.min(MOST_ZOOM, zoom || 1));
  const edge = 0.5 / scale;
  const [across, down] = [x, y].map((value) => Math.max(edge, Math.min(1 - edge, value || 0.5)));
  return { x: across, y: down, zoom: scale };
}

/**
 * The one with the least cost, if any has a finite one.
 * @param {Iterable<DocumentResult>} among
 * @param {(doc: DocumentResult) => number} cost
 */
function cheapest(among, cost) {
  /** @type {DocumentResult | undefined} */
  let best;
  let least = Infinity;
  for (const doc of among) {
    const price = cost(doc);
    if (price < least) [best, least] = [doc, price];
  }
  return best;
}

/** @param {DocumentResult[]} matches */
function foundByCluster(matches) {
  const parts = results.clusters.flatMap(({ id }) => {
    const count = matches.filter((doc) => doc.cluster === id).length;
    return count > 0 ? `; ${count} in cluster ${id}` : [];
  });
  return `${matches.length} found${parts.join("")}.`;
}

/** @param {DocumentResult} doc */
function summary(doc) {
  const facts = [doc.id, doc.shelf_mark, dateLabel(doc), `cluster ${doc.cluster}`];
  return [...facts, ...Object.values(doc.metadata)].filter(Boolean).join(" · ");
}

/** @param {URLSearchParams} query first values: `colour`, `find`, `view` and `at` */
export function mapSection(query) {
  const choices = colouringChoices();
  const colour = dropDown(choices, query.get("colour"), update);
  const find = searchBox(query.get("find"), "words, a name or a year", update);
  const status = html("p", { role: "status" });
  const readout = html("p", { class: "soft readout", "aria-live": "polite" });
  const role = { role: "application", "aria-label": `Map. ${KEYS} Plus and minus zoom.` };
  const holder = html("div", { class: "map", tabindex: 0, ...role });
  const [x, y, zoom] = (query.get("view") ?? "").split(",").map(Number);
  let view = within({ x, y, zoom });
  let chosen = findDocument(query.get("at") ?? "");
  /** @type {DocumentResult[]} */
  let matches = [];
  /** @type {ReturnType<typeof mapLayout>} */
  let layout;
  /** @type {ReturnType<typeof mapChart>} */
  let drawn;
  /** @type {Point | null} */
  let grabbed = null;
  let [named, wheeled] = [chosen, -Infinity];

  function draw() {
    matches = search(find.value).filter((doc) => doc.position);
    layout = mapLayout(view);
    const typed = find.value.trim();
    const filters =
      (typed && `, with “${typed}” highlighted`) + (view.zoom > 1 ? ", enlarged" : "");
    drawn = mapChart(layout, choices[colour.selectedIndex], new Set(matches), filters);
    holder.replaceChildren(drawn.element);
    holder.classList.toggle("zoomed", view.zoom > 1);
    status.textContent = typed ? foundByCluster(matches) : "";
    choose(chosen);
  }

  function update() {
    draw();
    const place = [view.x.toFixed(4), view.y.toFixed(4), view.zoom].join();
    remember({ colour: colour.value, find: find.value, view: place });
  }

  /** @param {View} wanted */
  function show(wanted) {
    view = within(wanted);
    update();
  }

  /**
   * The mark nearest to a place stays where it is, so that the map is never blank.
   * @param {number} factor
   */
  function zoomBy(factor, at = pixelsOf(chosen)) {
    const doc = nearest(at, Infinity);
    const { x, y } = doc ? mapPoint(doc) : view;
    const { zoom } = within({ x, y, zoom: view.zoom * factor });
    const shrunk = view.zoom / zoom;
    show({ x: x + (view.x - x) * shrunk, y: y + (view.y - y) * shrunk, zoom });
  }

  /**
   * @param {Point} at
   * @param {number} reach
   */
  function nearest(at, reach) {
    return cheapest(layout.places.keys(), (doc) => {
      const place = pixelsOf(doc);
      const distance = Math.hypot(place.x - at.x, place.y - at.y);
      return distance < reach ? distance : Infinity;
    });
  }

  /** @param {DocumentResult | undefined} doc */
  function choose(doc) {
    const place = doc && layout.places.get(doc);
    chosen = place && doc;
    const ring = place ? { cx: place.x, cy: place.y, r: layout.radius + 5 } : { r: 0 };
    for (const [name, value] of Object.entries(ring)) drawn.ring.setAttribute(name, `${value}`);
    readout.replaceChildren(
      chosen ? isolated(summary(chosen)) : `Click a mark to open it, or tap it twice. ${KEYS}`,
    );
  }

  /** @param {DocumentResult | undefined} doc the map follows it out of the frame */
  function moveTo(doc) {
    if (!doc) return;
    if (!layout.places.has(doc)) show({ ...mapPoint(doc), zoom: view.zoom });
    choose(doc);
  }

  function open() {
    if (!chosen) return;
    remember({ at: chosen.id });
    goTo(documentAddress(chosen.id), holder);
  }

  /**
   * As it is drawn, or would be if the frame were larger.
   * @param {DocumentResult | undefined} doc the middle of the frame stands for none
   */
  function pixelsOf(doc) {
    const { width, height } = mapSize();
    const point = doc ? mapPoint(doc) : view;
    const x = ((point.x - view.x) * view.zoom + 0.5) * width;
    const y = ((point.y - view.y) * view.zoom + 0.5) * height;
    return (doc && layout.places.get(doc)) ?? { x, y };
  }

  /** @param {Point} way */
  function neighbour(way) {
    const from = pixelsOf(chosen);
    return cheapest(matches, (doc) => {
      const to = pixelsOf(doc);
      const ahead = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
      const aside = Math.abs((to.x - from.x) * way.y - (to.y - from.y) * way.x);
      return ahead > 0 || !chosen ? Math.abs(ahead) + 2 * aside : Infinity;
    });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const now = chosen ? matches.indexOf(chosen) : -1;
    /** @type {Record<string, () => void>} */
    const actions = {
      Enter: open,
      n: () => moveTo(matches[(now + 1) % matches.length]),
      p: () => moveTo(matches.at(Math.max(now, 0) - 1)),
      "+": () => zoomBy(2),
      "=": () => zoomBy(2),
      "-": () => zoomBy(0.5),
    };
    const way = ARROWS[event.key];
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action = way ? () => moveTo(neighbour(way)) : actions[key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  /** @param {MouseEvent} event */
  function pointerAt({ clientX, clientY }) {
    const box = drawn.element.getBoundingClientRect();
    const scale = chartWidth() / box.width;
    return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
  }

  /**
   * How far the map has been dragged; null if it has not.
   * @param {Point} to
   */
  function dragged(to) {
    const by = grabbed && { x: to.x - grabbed.x, y: to.y - grabbed.y };
    return by && view.zoom > 1 && Math.hypot(by.x, by.y) >= LEAST_DRAG ? by : null;
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    const at = pointerAt(event);
    const by = dragged(at);
    if (by) drawn.moving.setAttribute("transform", `translate(${by.x} ${by.y})`);
    const under = by ? undefined : nearest(at, event.pointerType === "touch" ? 2 * REACH : REACH);
    if (under !== chosen) choose(under);
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    if (event.deltaY >= 0 && view.zoom === 1) return; // and the page scrolls on
    event.preventDefault();
    if (event.deltaY === 0 || event.timeStamp < wheeled + WHEEL_PAUSE) return;
    wheeled = event.timeStamp;
    zoomBy(event.deltaY < 0 ? 2 : 0.5, pointerAt(event));
  }

  /** @param {PointerEvent} event */
  function onGrab(event) {
    if (event.button !== 0) return;
    // A finger does not hover, so its first tap only names the mark.
    named = chosen;
    onMove(event);
    grabbed = pointerAt(event);
    holder.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function onRelease(event) {
    if (!grabbed) return;
    const by = dragged(pointerAt(event));
    const { width, height } = mapSize();
    const { x, y, zoom } = view;
    grabbed = null;
    if (by) show({ x: x - by.x / width / zoom, y: y - by.y / height / zoom, zoom });
    else if (chosen === named || event.pointerType !== "touch") open();
  }

  holder.addEventListener("keydown", onKey);
  holder.addEventListener("wheel", onWheel, { passive: false });
  holder.addEventListener("pointermove", onMove);
  holder.addEventListener("pointerdown", onGrab);
  holder.addEventListener("pointerup", onRelease);
  holder.addEventListener("pointercancel", () => {
    grabbed = null;
  });
  const picture = html("div", {}, holder, readout);
  return [
    html("h2", {}, "Which documents are alike"),
    controls(
      labelled("Colour by", colour),
      labelled("Highlight", find),
      html(
        "span",
        { class: "whole" },
        html("button", { onclick: () => zoomBy(2) }, "Zoom in"),
        html("button", { onclick: () => zoomBy(0.5) }, "Zoom out"),
        html("button", { onclick: () => show(WHOLE) }, "Whole map"),
      ),
    ),
    status,
    figure(() => {
      draw();
      return picture;
    }, CAPTION),
  ];
}
