// The formulas that a document shares with dated texts, by the rules of `evidence/formulas.py`.

import { concordance } from "./concordance.js";
import { textOutsideClauses } from "./data.js";
import { isIndependent, witnesses } from "./witnesses.js";
import { placedWords, plainWord, withoutStops } from "./words.js";

/** @import { DocumentResult } from "./results.d.ts" */
/** @typedef {{ row: number, place: number }} Place A word of a witness. */
/** @typedef {{ start: number, length: number, rows: Set<number> }} Run */

const SHORTEST = 3; // words
const LONGEST = 30;
// Each class of rarity has its own places, or what one text shares would crowd out the rest.
const CLASSES = [1, 4, 19, Infinity]; // the most texts in each
const MOST = 5; // of each class

/**
 * Runs of words that are the same in plain spelling, the rarest first.
 * @param {DocumentResult} doc
 */
export function formulas(doc) {
  const text = textOutsideClauses(doc);
  const words = placedWords(text);
  const plain = words.map((word) => plainWord(word.text));
  return chosen(sharedRuns(doc, plain), plain).map((run) => ({
    form: withoutStops(text.slice(words[run.start].start, words[run.start + run.length - 1].end)),
    holders: [...run.rows].map((row) => witnesses()[row]),
  }));
}

/**
 * Each run that would lose a text if it were a word longer.
 * @param {DocumentResult} doc
 * @param {string[]} plain
 */
function sharedRuns(doc, plain) {
  const { texts, plainVocabulary } = concordance();
  const numbers = new Map([...new Set(plain)].map((word, n) => [word, n]));
  const sequence = plain.map((word) => numbers.get(word) ?? 0);
  const known = new Int32Array(plainVocabulary().map((word) => numbers.get(word) ?? -1));
  const beginnings = beginningsOf(doc, sequence, known);
  return sequence.flatMap((_, start) => {
    let places =
      beginnings.get(key(sequence[start], sequence[start + 1], sequence[start + 2])) ?? [];
    /** @type {Run[]} */
    const runs = [];
    for (let length = SHORTEST; length <= Math.min(LONGEST, sequence.length - start); length++) {
      const last = length - 1;
      places = places.filter(
        ({ row, place }) => known[texts[row][place + last]] === sequence[start + last],
      );
      if (places.length === 0) break;
      const rows = new Set(places.map(({ row }) => row));
      if (runs.at(-1)?.rows.size === rows.size) runs.pop();
      runs.push({ start, length, rows });
    }
    return runs;
  });
}

/**
 * Of three words, whose numbers are below 2 ** 17.
 * @param {number} first
 * @param {number} second
 * @param {number} third
 */
function key(first, second, third) {
  return (first * 2 ** 17 + second) * 2 ** 17 + third;
}

/**
 * Where the dated texts have each run of three of the document's words.
 * @param {DocumentResult} doc
 * @param {number[]} sequence its words as numbers
 * @param {Int32Array} known the same number for each word of the vocabulary, or -1
 */
function beginningsOf(doc, sequence, known) {
  /** @type {Map<number, Place[]>} */
  const beginnings = new Map(
    sequence.slice(2).map((third, n) => [key(sequence[n], sequence[n + 1], third), []]),
  );
  for (const [row, witness] of witnesses().entries()) {
    if (!witness.isCounted || !isIndependent(witness, doc)) continue;
    const text = concordance().texts[row];
    for (let place = 0; place + SHORTEST <= text.length; place++) {
      const first = known[text[place]];
      const second = known[text[place + 1]];
      const third = known[text[place + 2]];
      if ((first | second | third) >= 0)
        beginnings.get(key(first, second, third))?.push({ row, place });
    }
  }
  return beginnings;
}

/**
 * The longest of each class of rarity that do not overlap, each wording once.
 * @param {Run[]} runs in the text's order
 * @param {string[]} plain
 */
function chosen(runs, plain) {
  /** @type {Run[][]} */
  const classes = CLASSES.map(() => []);
  const seen = new Set();
  for (const run of runs.sort((a, b) => b.length - a.length || a.rows.size - b.rows.size)) {
    const taken = classes[CLASSES.findIndex((most) => run.rows.size <= most)];
    const end = run.start + run.length;
    const isApart = taken.every(({ start, length }) => end <= start || run.start >= start + length);
    const words = plain.slice(run.start, end).join(" ");
    if (isApart && taken.length < MOST && !seen.has(words)) {
      taken.push(run);
      seen.add(words);
    }
  }
  return classes.flat().sort((a, b) => a.rows.size - b.rows.size);
}
