// Every word of the page's texts in order, as `evidence/concordance.py` has them.

import { returnToPlace } from "./places.js";
import { once, witnesses } from "./witnesses.js";
import { placedWords, plainLetters, plainWord, wordsOf } from "./words.js";

/** @import { Hit, Witness } from "./evidence.d.ts" */

const QUICK = 1_000_000; // characters that are indexed before anybody notices
const SLICE = 20; // milliseconds
const CONTEXT = 7; // words on each side

/** @type {Map<string, number>} */
const numbers = new Map();
/** @type {Int32Array[]} */
const texts = [];

/** @param {string} word */
function numberOf(word) {
  const number = numbers.get(word) ?? numbers.size;
  if (number === numbers.size) numbers.set(word, number);
  return number;
}

/**
 * False if all are indexed.
 * @param {number} milliseconds
 */
function indexMore(milliseconds) {
  const end = performance.now() + milliseconds;
  while (texts.length < witnesses().length && performance.now() < end) {
    texts.push(new Int32Array(wordsOf(witnesses()[texts.length].text).map(numberOf)));
  }
  return texts.length < witnesses().length;
}

/** A little at a time, so that a large edition is mostly indexed before the first search. */
export function indexMeanwhile() {
  setTimeout(() => indexMore(SLICE) && indexMeanwhile());
}

/** `texts` holds the words of each witness, as numbers in the vocabulary. */
export const concordance = once(() => {
  indexMore(Infinity);
  const vocabulary = [...numbers.keys()];
  return { texts, vocabulary, plainVocabulary: once(() => vocabulary.map(plainWord)) };
});

/**
 * Runs at once if that takes no time, and else once the page has been shown.
 * @param {() => void} work
 */
export function withConcordance(work) {
  const rest = witnesses().slice(texts.length);
  if (rest.reduce((sum, { text }) => sum + text.length, 0) < QUICK) work();
  else requestAnimationFrame(() => setTimeout(later));

  function later() {
    work();
    returnToPlace(); // which may lie in what was just added
  }
}

/**
 * The texts in which these words follow one another, in order of date.
 * @param {string[]} words
 * @param {boolean} isExact
 * @returns {Hit[]}
 */
export function find(words, isExact) {
  const tests = words.map((word) => matching(word, isExact));
  const [first] = tests;
  return concordance().texts.flatMap((text, row) => {
    const places = [];
    for (let place = 0; place + tests.length <= text.length; place++) {
      if (first[text[place]] && tests.every((test, n) => test[text[place + n]])) places.push(place);
    }
    return places.length > 0 ? [{ witness: witnesses()[row], places }] : [];
  });
}

/**
 * For each word of the vocabulary, whether it is the sought one.
 * @param {string} word
 * @param {boolean} isExact
 */
function matching(word, isExact) {
  const written = word.split("*");
  // A sign that has no plain letter can only be sought as it is written.
  const isPlain = !isExact && written.every((piece) => !piece || plainLetters(piece));
  const pieces = isPlain ? written.map(plainLetters) : written;
  const among = isPlain ? concordance().plainVocabulary() : concordance().vocabulary;
  return among.map((word) => (pieces.length === 1 ? word === pieces[0] : hasPieces(word, pieces)));
}

/**
 * Whether it begins with the first, ends with the last, and has the others in order between.
 * @param {string} word
 * @param {string[]} pieces
 */
function hasPieces(word, pieces) {
  const last = pieces[pieces.length - 1];
  if (!word.startsWith(pieces[0]) || !word.endsWith(last)) return false;
  let place = pieces[0].length;
  for (const piece of pieces.slice(1, -1)) {
    const at = word.indexOf(piece, place);
    if (at < 0) return false;
    place = at + piece.length;
  }
  return place + last.length <= word.length;
}

/**
 * The ways in which a text writes what was found there.
 * @param {Hit} hit
 * @param {number} length in words
 */
export function spellingsOf({ witness, places }, length) {
  const words = wordsOf(witness.text);
  const written = places.map((place) => words.slice(place, place + length));
  // With spaces, unless the script is written without.
  return new Set(written.map((run) => run.join(wordsOf(run.join("")).length < length ? " " : "")));
}

/**
 * So many words of a text from the word `place` on, with those around them.
 * @param {Witness} witness
 * @param {number} place
 * @param {number} length
 */
export function inContext({ text }, place, length) {
  const words = placedWords(text);
  const [start, end] = [words[place].start, words[place + length - 1].end];
  return {
    before: text.slice(words[place - CONTEXT]?.start ?? 0, start),
    form: text.slice(start, end),
    after: text.slice(end, words[place + length - 1 + CONTEXT]?.end),
  };
}
