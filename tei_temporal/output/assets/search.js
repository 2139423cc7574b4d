// Finding documents by their words, names and years. Every term must be found. In a text, a word or
// a quoted phrase is found as the look-up finds it.

import { find } from "./concordance.js";
import {
  allowedYears,
  documents,
  editorsYears,
  endsOf,
  estimatesOf,
  languageName,
  results,
} from "./data.js";
import { plainWord, soughtWords, wordsOf } from "./words.js";

/** @import { DocumentResult, Years } from "./results.d.ts" */

const ERA = String.raw`b\.?c\.?e?\.?|c\.?e\.?|a\.?d\.?`;
const YEAR = String.raw`(?:a\.?d\.? ?)?-?\d{1,4}(?: ?(?:${ERA}))?`;
const YEARS = new RegExp(`^(${YEAR})(?: ?[-–] ?(${YEAR}))?$`, "i");
// A quotation, years with their era, or a word.
const TERM = new RegExp(
  String.raw`["“„«»]([^"“”«»]+)["“”«»]?|${YEAR}(?: ?[-–] ?${YEAR})?(?!\S)|\S+`,
  "gi",
);

/** @type {Map<DocumentResult, string>} */
const descriptions = new Map();

/**
 * In plain spelling, between spaces, since a shelf mark is cited with other stops than it has in a
 * header. A number stands apart, without the zeros before it, so that 17 is 017 but not 117.
 * @param {string} name
 */
function plainName(name) {
  const words = wordsOf(name.replace(/0*(\d+)/g, " $1 ").replace(/[-–_]/g, " "));
  return ` ${words.map(plainWord).join(" ")} `.replaceAll("æ", "ae").replaceAll("œ", "oe");
}

/** @param {DocumentResult} doc */
function describedAs(doc) {
  const { id, title, shelf_mark, language, metadata } = doc;
  const names = [
    id,
    title,
    shelf_mark,
    language,
    languageName(language),
    ...Object.values(metadata),
  ];
  const described = descriptions.get(doc) ?? plainName(names.join(" "));
  descriptions.set(doc, described);
  return described;
}

/**
 * Null unless the term is a year or two, such as 1300, 1300-1310, 1300-10, 50 BC or 50-20 BCE.
 * @param {string} term
 * @returns {Years | null}
 */
function yearsIn(term) {
  const [, first, last = first] = YEARS.exec(term) ?? [];
  if (!first) return null;
  const ends = [/[a-z]/i.test(first) ? first : first + last.replace(/[-\d]/g, ""), last];
  const [from, to] = ends.map(
    (end) => Number(end.replace(/\D/g, "")) * (/b|^-/i.test(end) ? -1 : 1),
  );
  const isShortened = /^\d+$/.test(first + last) && last.length < first.length;
  const end = isShortened ? Number(first.slice(0, -last.length) + last) : to;
  return [Math.min(from, end), Math.max(from, end)];
}

/**
 * By the editor's date, or else by the 80 % interval from all that is known.
 * @param {DocumentResult} doc
 * @param {Years} years
 */
function mayBeFrom(doc, [from, to]) {
  const { free, bounded } = estimatesOf(doc);
  const estimate = bounded ?? (doc.date ? null : free);
  const years = editorsYears(doc) ?? (estimate ? endsOf(estimate[80]) : allowedYears(doc));
  return years !== null && years[0] <= to && from <= years[1];
}

/**
 * @param {string} term
 * @returns {(doc: DocumentResult) => boolean}
 */
function testFor(term) {
  const years = yearsIn(term.replace(/[,;:]$/, ""));
  const name = plainName(term).replace(/(?<=\D) $/, ""); // its last word may go on
  const isGlyph = Object.values(results.glyphs).includes(term);
  const words = soughtWords(isGlyph ? `*⟨${term}⟩*` : term);
  const having = new Set(find(words, false).map(({ witness }) => witness.doc));
  return (doc) =>
    having.has(doc) ||
    (years !== null && mayBeFrom(doc, years)) ||
    (name !== " " && describedAs(doc).includes(name));
}

/**
 * The documents that have all the terms, in the order given.
 * @param {string} typed
 */
export function search(typed, among = documents) {
  const terms = [...typed.matchAll(TERM)].map(([term, quoted]) => (quoted ?? term).trim());
  const tests = terms.filter((term) => soughtWords(term).length > 0).map(testFor);
  return among.filter((doc) => tests.every((test) => test(doc)));
}

/**
 * The documents that go by these very words, as by a shelf mark.
 * @param {string} typed
 */
export function namedBy(typed, among = documents) {
  const name = plainName(typed);
  return name.trim() ? among.filter((doc) => describedAs(doc).includes(name)) : [];
}
