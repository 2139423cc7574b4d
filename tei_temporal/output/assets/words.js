// Words, and their plain spelling, by the rules of `corpus/words.py`.

import { data, results } from "./data.js";

/** @import { Word } from "./evidence.d.ts" */

const WORD = new RegExp(data.evidence.word, "gu");
const GAP = new RegExp(data.evidence.gap, "gu");
const ANY = "\0"; // stands for `*`, which is no part of a word in a text
const plainSigns = new Map(Object.entries(data.evidence.plain));

/**
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  return text.match(WORD) ?? [];
}

/**
 * @param {string} text
 * @returns {Word[]}
 */
export function placedWords(text) {
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    text: word,
    start: index,
    end: index + word.length,
  }));
}

/**
 * With single spaces in place of the stops.
 * @param {string} text
 */
export function withoutStops(text) {
  return text.replace(GAP, " ");
}

/**
 * The words of a look-up. `*` stays within them, and a glyph may be written as `⟨name⟩`.
 * @param {string} form
 */
export function soughtWords(form) {
  let text = form;
  for (const [symbol, name] of Object.entries(results.glyphs)) {
    text = text.replaceAll(`⟨${name}⟩`, symbol);
  }
  return wordsOf(text.normalize("NFC").replaceAll("*", ANY)).map((word) =>
    word.replaceAll(ANY, "*"),
  );
}

/**
 * Without letter forms, case and marks. Of a word of signs alone, nothing is left.
 * @param {string} word
 */
export function plainLetters(word) {
  let plain = "";
  for (const sign of word) plain += plainSigns.get(sign) ?? plainUnknown(sign);
  return plain;
}

/**
 * Of a sign that is typed, but stands in no text.
 * @param {string} sign
 */
function plainUnknown(sign) {
  const parts = [
    ...sign
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{Mn}/gu, ""),
  ];
  return parts.map((part) => plainSigns.get(part) ?? part).join("");
}

/**
 * That by which words are the same in a formula: the plain letters, or else the signs.
 * @param {string} word
 */
export function plainWord(word) {
  return plainLetters(word) || word;
}
