// A form's share of the dated texts by period, as `evidence/concordance.py` has it, and its chart.

import { BLUE, chart, chartWidth, label, linearScale, yearAxis } from "./drawing.js";
import { svg } from "./elements.js";
import { yearsLabel } from "./wording.js";

/** @import { PeriodShare, Witness } from "./evidence.d.ts" */

const PERIOD_LENGTHS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000];
const MOST_PERIODS = 20;
const Z = 1.96;
const COUNT_WIDTH = 42; // pixels
const TOPS = [0.004, 0.01, 0.02, 0.04, 0.1, 0.2, 0.4, 0.6, 0.8]; // that halve to a round share

/**
 * Periods without a dated text are left out.
 * @param {Witness[]} searched in order of date
 * @param {Witness[]} having
 * @returns {PeriodShare[]}
 */
export function shares(searched, having) {
  const years = middleYears(searched);
  const [first, last] = [years[0], years[years.length - 1]];
  const length =
    PERIOD_LENGTHS.find((n) => Math.floor(last / n) - Math.floor(first / n) < MOST_PERIODS) ?? 5000;
  const havingByPeriod = byPeriod(middleYears(having), length);
  return [...byPeriod(years, length)].map(([start, texts]) => ({
    years: [start, start + length - 1],
    texts,
    found: havingByPeriod.get(start) ?? 0,
    interval: wilson(havingByPeriod.get(start) ?? 0, texts),
  }));
}

/** @param {Witness[]} some */
export function middleYears(some) {
  return some.flatMap(({ years, isCounted }) =>
    years && isCounted ? Math.floor((years[0] + years[1]) / 2) : [],
  );
}

/**
 * @param {number[]} years
 * @param {number} length
 */
function byPeriod(years, length) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const year of years) {
    const start = Math.floor(year / length) * length;
    counts.set(start, (counts.get(start) ?? 0) + 1);
  }
  return counts;
}

/**
 * (k + z²/2 ± z √(k (n - k) / n + z²/4)) / (n + z²), which holds for few texts too.
 * @param {number} some
 * @param {number} total
 * @returns {[number, number]}
 */
function wilson(some, total) {
  const middle = some + Z ** 2 / 2;
  const reach = Z * Math.sqrt((some * (total - some)) / total + Z ** 2 / 4);
  return [some && (middle - reach) / (total + Z ** 2), (middle + reach) / (total + Z ** 2)];
}

/**
 * With a decimal where none would make some look like none.
 * @param {number} share
 */
export function percent(share) {
  return (100 * share).toFixed(share > 0 && share < 0.0995 ? 1 : 0);
}

/**
 * The scale follows the shares, so a thin period's wide interval may run off the top.
 * @param {PeriodShare[]} periods
 * @param {string} title
 */
export function sharesChart(periods, title) {
  const highest = Math.max(...periods.map((p) => (p.found ? p.interval[1] : 0)));
  const top = TOPS.find((share) => share >= highest) ?? 1;
  const [first, last] = [periods[0].years[0], periods[periods.length - 1].years[1] + 1];
  const [width, bottom] = [chartWidth(), 190];
  const x = linearScale([first, last], [52, width - 20]);
  const y = linearScale([0, top], [bottom - 4, 12]);
  const levels = [0, top / 2, top].map((share) => [
    svg("line", { x1: x(first), x2: x(last), y1: y(share), y2: y(share), stroke: "#e1e4e8" }),
    label(46, y(share) + 4, `${percent(share)} %`, { "text-anchor": "end" }),
  ]);
  const hasRoomForCounts = x(periods[0].years[1] + 1) - x(first) >= COUNT_WIDTH;
  const marks = periods.map(({ years, texts, found: having, interval: [lower, upper] }) => {
    const middle = x((years[0] + years[1] + 1) / 2);
    const ends = { x1: middle, x2: middle, y1: y(lower), y2: Math.max(y(upper), 0) };
    const small = { "text-anchor": "middle", "font-size": 11 };
    return svg(
      "g",
      {},
      svg("title", {}, `${yearsLabel(...years)}: ${having} of ${texts}`),
      svg("line", { ...ends, stroke: "#56b4e9", "stroke-width": 3 }),
      svg("circle", {
        cx: middle,
        cy: y(having / texts),
        r: 5,
        fill: having ? BLUE : "white",
        stroke: BLUE,
      }),
      hasRoomForCounts && [
        label(middle, bottom + 38, `${having}`, small),
        label(middle, bottom + 51, `of ${texts}`, small),
      ],
    );
  });
  const height = bottom + (hasRoomForCounts ? 58 : 26);
  return chart(width, height, title, yearAxis(first, last, x, bottom), levels, marks);
}
