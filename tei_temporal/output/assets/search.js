// Finding documents by their words, names and years. Every term must be found.

import {
  allowedYears,
  data,
  documents,
  editorsYears,
  endsOf,
  estimatesOf,
  results,
  textOf,
} from "./data.js";
import { description, searchable } from "./wording.js";
import { plainLetters } from "./words.js";

/** @import { DocumentResult, Years } from "./results.d.ts" */
/** @typedef {(doc: DocumentResult) => boolean} Test */

const ERA = String.raw`b\.?c\.?e?\.?|c\.?e\.?|a\.?d\.?`;
const YEAR = String.raw`(?:a\.?d\.? ?)?-?\d{1,4}(?: ?(?:${ERA}))?`;
const YEARS = new RegExp(`^(${YEAR})(?: ?[-–] ?(${YEAR}))?$`, "i");
// A quotation, years with their era, or a word.
const TERM = new RegExp(
  String.raw`["“„«»]([^"“”«»]+)["“”«»]?|${YEAR}(?: ?[-–] ?${YEAR})?(?!\S)|\S+`,
  "gi",
);
// A shelf mark is cited with other stops than a header gives it: "Dipl. Dan. LI, 24".
const STOPS = /(?<=[\p{L}\p{N}])[.,;:]+$/u;

/**
 * For each run of plain letters, the edition's signs that stand for it, as a class of a pattern.
 * The texts are searched as they are, since folding those of a large edition would take seconds.
 * @type {Map<string, string>}
 */
const signsFor = new Map();
for (const [sign, plain] of Object.entries(data.evidence.plain)) {
  signsFor.set(plain, (signsFor.get(plain) ?? "") + escaped(sign));
}
const ligatures = [...signsFor.keys()].filter((plain) => [...plain].length > 1);
// Marks, brackets and signs of abbreviation may stand between a word's letters.
const SKIPPED = `[${signsFor.get("") ?? ""}]*`;

/** @type {Map<DocumentResult, string>} */
const descriptions = new Map();

/** @param {string} text */
function escaped(text) {
  return [...text].map((sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`).join("");
}

/** @param {DocumentResult} doc */
function describedAs(doc) {
  const described = descriptions.get(doc) ?? searchable(description(doc));
  descriptions.set(doc, described);
  return described;
}

/**
 * A sign that is no letter, such as ⁊, is sought as it is typed.
 * @param {string} typed
 */
function plainOf(typed) {
  const signs = typed.normalize("NFC").replace(/(?<=.)\p{Mn}/gu, "");
  return [...signs].map((sign) => plainLetters(sign) || sign).join("");
}

/**
 * @param {string} plain
 * @param {boolean} joined whether one sign may stand for several of the letters
 * @returns {string}
 */
function lettersPattern(plain, joined = true) {
  const parts = [];
  for (let rest = plain; rest; ) {
    const ligature = joined && ligatures.find((letters) => rest.startsWith(letters));
    const next = ligature || [...rest][0];
    const signs = `[${signsFor.get(next) ?? ""}${ligature ? "" : escaped(next)}]`;
    parts.push(ligature ? `(?:${signs}|${lettersPattern(next, false)})` : signs);
    rest = rest.slice(next.length);
  }
  return parts.join(SKIPPED);
}

/**
 * A number is found whole, so that 17 is not 117. It may have zeros before it.
 * @param {string} term
 * @param {string} pattern
 */
function whole(term, pattern) {
  const before = /^\d/.test(term) ? String.raw`(?<!\d)0*` : "";
  return `${before}${pattern}${/\d$/.test(term) ? String.raw`(?!\d)` : ""}`;
}

/**
 * In any case and letter form, or as the name of a glyph.
 * @param {string} term
 */
function textPattern(term) {
  const words = lettersPattern(plainOf(term));
  const name = searchable(term).replace(/[⟨⟩]/g, "");
  const glyphs = Object.entries(results.glyphs).filter(([, glyph]) => searchable(glyph) === name);
  const ways = [whole(term, words), ...glyphs.map(([symbol]) => escaped(symbol))];
  return new RegExp(ways.join("|"), "u");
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
 * @returns {Test}
 */
function testFor(term) {
  const years = yearsIn(term);
  const inDescription = new RegExp(whole(term, escaped(searchable(term))), "u");
  const inText = textPattern(term);
  return (doc) =>
    (years !== null && mayBeFrom(doc, years)) ||
    inDescription.test(describedAs(doc)) ||
    inText.test(textOf(doc));
}

/**
 * The documents that have all the terms, in the order given.
 * @param {string} typed
 */
export function search(typed, among = documents) {
  const terms = [...typed.matchAll(TERM)].map(([term, quoted]) =>
    (quoted ?? term.replace(STOPS, "")).trim(),
  );
  const tests = terms.filter(Boolean).map(testFor);
  return among.filter((doc) => tests.every((test) => test(doc)));
}

/**
 * The documents that go by these very words, as by a shelf mark, come before the others.
 * @param {string} typed
 * @param {DocumentResult[]} matches
 */
export function namedFirst(typed, matches) {
  const words = searchable(typed).match(/[\p{L}\p{N}]+/gu);
  if (!words) return matches;
  const [inside, between] = [String.raw`[\p{L}\p{N}]`, String.raw`[^\p{L}\p{N}]+`];
  const name = new RegExp(`(?<!${inside})${words.join(between)}(?!${inside})`, "u");
  const named = new Set(matches.filter((doc) => name.test(describedAs(doc))));
  return [...named, ...matches.filter((doc) => !named.has(doc))];
}
