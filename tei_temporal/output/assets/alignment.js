// Two texts side by side, by the rules of `evidence/formulas.py`.

import { placedWords, plainWord } from "./words.js";

/** @import { Aligned } from "./evidence.d.ts" */
/** @typedef {{ a: number, b: number, size: number }} Match Words from `a` and `b` on. */

const SHORTEST = 2; // words

/**
 * The longest run of the same plain words is matched, then the longest on each side of it. The
 * rows hold both texts whole.
 * @param {string} first
 * @param {string} other
 * @returns {Aligned[]}
 */
export function aligned(first, other) {
  const [ours, theirs] = [first, other].map(placedWords);
  const [one, two] = [ours, theirs].map((words) => words.map(({ text }) => plainWord(text)));
  const rows = [];
  let [left, right] = [0, 0];
  for (const { a, b, size } of inOrder(sharedRuns(one, two))) {
    const [start, begin] = [ours[a].start, theirs[b].start];
    rows.push({ shared: false, own: first.slice(left, start), other: other.slice(right, begin) });
    [left, right] = [ours[a + size - 1].end, theirs[b + size - 1].end];
    rows.push({ shared: true, own: first.slice(start, left), other: other.slice(begin, right) });
  }
  rows.push({ shared: false, own: first.slice(left), other: other.slice(right) });
  return rows.filter((row) => row.own || row.other);
}

/**
 * All that cannot be made longer.
 * @param {string[]} one
 * @param {string[]} two
 */
function sharedRuns(one, two) {
  /** @type {Map<string, number[]>} */
  const places = new Map(one.map((word) => [word, []]));
  for (const [b, word] of two.entries()) places.get(word)?.push(b);
  return one.flatMap((word, a) =>
    (places.get(word) ?? []).flatMap((b) => {
      if (a > 0 && b > 0 && one[a - 1] === two[b - 1]) return [];
      let size = 1;
      while (a + size < one.length && one[a + size] === two[b + size]) size++;
      return size < SHORTEST ? [] : [{ a, b, size }];
    }),
  );
}

/**
 * The longest of them, between what is left of the others before it and after it.
 * @param {Match[]} runs
 * @returns {Match[]}
 */
function inOrder(runs) {
  const long = runs.filter(({ size }) => size >= SHORTEST);
  if (long.length === 0) return [];
  const best = long.reduce((so, run) =>
    (run.size - so.size || so.a - run.a || so.b - run.b) > 0 ? run : so,
  );
  const before = long.map(({ a, b, size }) => ({
    a,
    b,
    size: Math.min(size, best.a - a, best.b - b),
  }));
  const after = long.map(({ a, b, size }) => {
    const lost = Math.max(0, best.a + best.size - a, best.b + best.size - b);
    return { a: a + lost, b: b + lost, size: size - lost };
  });
  return [...inOrder(before), best, ...inOrder(after)];
}
