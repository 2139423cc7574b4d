// Every word of the page's texts in order, as `evidence/concordance.py` has them.

import { once, witnesses } from "./witnesses.js";
import { placedWords, plainLetters, plainWord, withoutStops, wordsOf } from "./words.js";

/** @import { Hit, Witness } from "./evidence.d.ts" */

const QUICK = 1_000_000; // characters that are indexed before anybody notices
const CONTEXT = 7; // words on each side

let isBuilt = false;

/** `texts` holds the words of each witness, as numbers in the vocabulary. */
export const concordance = once(() => {
  /** @type {Map<string, number>} */
  const numbers = new Map();

  /** @param {string} word */
  function numberOf(word) {
    const number = numbers.get(word) ?? numbers.size;
    if (number === numbers.size) numbers.set(word, number);
    return number;
  }

  const texts = witnesses().map(({ text }) => new Int32Array(wordsOf(text).map(numberOf)));
  const vocabulary = [...numbers.keys()];
  isBuilt = true;
  return { texts, vocabulary, plainVocabulary: once(() => vocabulary.map(plainWord)) };
});

/**
 * Runs at once if that takes no time, and else once the page has been shown.
 * @param {() => void} work
 */
export function withConcordance(work) {
  if (isBuilt || witnesses().reduce((sum, { text }) => sum + text.length, 0) < QUICK) work();
  else requestAnimationFrame(() => setTimeout(work));
}

/**
 * The texts in which these words follow one another, in order of date.
 * @param {string[]} words
 * @param {boolean} isExact
 */
export function find(words, isExact) {
  return hitsOf(words.map((word) => matching(word, isExact)));
}

/**
 * @param {boolean[][]} tests for each sought word, which words of the vocabulary will do
 * @returns {Hit[]}
 */
function hitsOf(tests) {
  const { texts, vocabulary } = concordance();
  const [first] = tests;
  return texts.flatMap((text, row) => {
    const places = [];
    for (let place = 0; place + tests.length <= text.length; place++) {
      if (first[text[place]] && tests.every((test, n) => test[text[place + n]])) places.push(place);
    }
    if (places.length === 0) return [];
    const spellings = places.map((place) =>
      joinedWords([...text.subarray(place, place + tests.length)].map((n) => vocabulary[n])),
    );
    return [{ witness: witnesses()[row], places, spellings: new Set(spellings) }];
  });
}

/**
 * With spaces, unless the script is written without.
 * @param {string[]} words
 */
function joinedWords(words) {
  return words.join(wordsOf(words.join("")).length === words.length ? "" : " ");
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

/**
 * So many words of a text as a form is named.
 * @param {string} text
 * @param {{ start: number, length: number }} words
 */
export function wording(text, { start, length }) {
  const words = placedWords(text);
  return withoutStops(text.slice(words[start].start, words[start + length - 1].end));
}
