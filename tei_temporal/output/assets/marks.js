// The marks of the map: a shape for each cluster, and places where none hides another.

import { INK, corner } from "./drawing.js";
import { svg } from "./elements.js";

/** @typedef {{ corners: number, turn: number, size: number, dent?: number }} Shape */
/** @typedef {{ x: number, y: number }} Point */

/**
 * Regular polygons, rotated by `turn` corners. A star has every second corner at `dent` times the
 * radius. `size` enlarges the pointed shapes, which would look smaller than the round one.
 * @type {Shape[]}
 */
const SHAPES = [
  { corners: 12, turn: 0, size: 1 },
  { corners: 4, turn: 0.5, size: 1.2 },
  { corners: 3, turn: 0, size: 1.3 },
  { corners: 4, turn: 0, size: 1.3 },
  { corners: 3, turn: 0.5, size: 1.3 },
  { corners: 8, turn: 0, size: 1.3, dent: 0.45 },
  { corners: 8, turn: 1, size: 1.3, dent: 0.45 },
  { corners: 10, turn: 0, size: 1.3, dent: 0.5 },
  { corners: 3, turn: 0.25, size: 1.3 },
  { corners: 3, turn: 0.75, size: 1.3 },
];
export const SQUARE = 2; // the cluster whose mark is a plain square
export const SPACING = 2.6; // in radii: twice the reach of the largest shape
const ROW = Math.sqrt(3) / 2; // the distance between the rows of a honeycomb

/**
 * The first ten clusters have full shapes, the next ten hollow ones, the next a heavy outline.
 * @param {number} cluster
 * @param {Point & { radius: number, fill: string }} look
 */
export function mark(cluster, { x, y, radius, fill }) {
  const { corners, turn, size, dent = 1 } = SHAPES[(cluster - 1) % SHAPES.length];
  const round = Math.floor((cluster - 1) / SHAPES.length) % 3;
  const points = Array.from({ length: corners }, (_, n) => {
    const angle = (2 * Math.PI * (n + turn)) / corners;
    const reach = radius * size * (n % 2 ? dent : 1) * (round ? 0.8 : 1);
    return corner(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  });
  const paints = [
    { fill, stroke: INK, "stroke-width": Math.min(0.4, radius / 10) },
    { fill: "white", stroke: fill, "stroke-width": radius / 2.5 },
    { fill, stroke: INK, "stroke-width": radius / 3 },
  ];
  return svg("polygon", { points: points.join(" "), "stroke-linejoin": "round", ...paints[round] });
}

/**
 * A honeycomb over the map, whose cells are given out once each.
 * @param {number} width
 * @param {number} height
 * @param {number} cell the distance between the middles of two neighbours
 */
export function honeycomb(width, height, cell) {
  const columns = Math.floor(width / cell - 1);
  const rows = Math.floor((height - cell) / (cell * ROW));
  const taken = new Uint8Array(columns * rows);
  // From each cell, all within so many rings are taken. So a crowd is not searched twice.
  const full = new Uint16Array(columns * rows);

  /**
   * @param {number} column
   * @param {number} row
   */
  function middle(column, row) {
    return { x: (column + 0.75 + (row % 2) / 2) * cell, y: (row * ROW + 0.75) * cell };
  }

  /**
   * The nearest free cell on the square ring at this distance, or -1.
   * @param {Point} point
   * @param {number} home
   * @param {number} ring
   */
  function freeOnRing({ x, y }, home, ring) {
    const [column, row] = [home % columns, Math.floor(home / columns)];
    let [best, least] = [-1, Infinity];
    for (let r = Math.max(row - ring, 0); r <= Math.min(row + ring, rows - 1); r++) {
      const step = Math.abs(r - row) === ring ? 1 : 2 * ring;
      for (let c = column - ring; c <= column + ring; c += step) {
        if (c < 0 || c >= columns || taken[r * columns + c]) continue;
        const place = middle(c, r);
        const distance = Math.hypot(place.x - x, place.y - y);
        if (distance < least) [best, least] = [r * columns + c, distance];
      }
    }
    return best;
  }

  /**
   * The middle of a free cell near the point, which is then taken.
   * @param {Point} point
   * @returns {Point}
   */
  function take(point) {
    const row = Math.max(0, Math.min(rows - 1, Math.round((point.y / cell - 0.75) / ROW)));
    const column = Math.round(point.x / cell - 0.75 - (row % 2) / 2);
    const home = row * columns + Math.max(0, Math.min(columns - 1, column));
    for (; full[home] < Math.max(columns, rows); full[home]++) {
      const free = freeOnRing(point, home, full[home]);
      if (free < 0) continue;
      taken[free] = 1;
      return middle(free % columns, Math.floor(free / columns));
    }
    return point;
  }

  /**
   * Keeps the cells near the point free of marks.
   * @param {Point} point
   * @param {number} reach
   */
  function clear({ x, y }, reach) {
    for (let n = 0; n < taken.length; n++) {
      const place = middle(n % columns, Math.floor(n / columns));
      if (Math.abs(place.x - x) < reach && Math.abs(place.y - y) < reach) taken[n] = 1;
    }
  }

  return { take, clear };
}
