// The results, and what follows from them about a document.

/** @import { DocumentResult, Interval, PageData, Sentences, Years } from "./results.d.ts" */

/** @type {PageData} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
export const UNKNOWN_LANGUAGE = "und";
export const results = data.results;
export const documents = results.documents;
export const hasClusters = results.clusters.length > 0;

const byId = new Map(documents.map((doc) => [doc.id, doc]));
const rows = new Map(documents.map((doc, row) => [doc, row]));
const languages = new Map(Object.entries(data.languages));
const glyphs = new Map(Object.entries(results.glyphs));

/**
 * Undefined also for a document that the report of a large edition leaves out.
 * @param {string} id
 */
export function findDocument(id) {
  return byId.get(id);
}

/**
 * Undefined for a text of another collection, even if a document here has the same name.
 * @param {string} id
 */
export function findParallel(id) {
  return data.prose.against ? undefined : findDocument(id);
}

/** @param {string} code */
export function languageName(code) {
  return languages.get(code) ?? code;
}

/**
 * Undefined unless the character stands for a glyph.
 * @param {string} character
 */
export function glyphName(character) {
  return glyphs.get(character);
}

/** @param {DocumentResult} doc */
export function hasLanguage({ language }) {
  return language !== UNKNOWN_LANGUAGE;
}

/** @param {DocumentResult} doc */
export function textOf(doc) {
  return data.texts[rows.get(doc) ?? -1] ?? "";
}

/**
 * Each dating clause becomes one word that no other text has, so that no formula or form holds it.
 * @param {DocumentResult} doc
 */
export function textOutsideClauses(doc) {
  return [...textOf(doc)]
    .map((sign, n) =>
      doc.clauses.some(([start, end]) => start <= n && n < end) ? "\0".repeat(sign.length) : sign,
    )
    .join("");
}

/** @param {DocumentResult} doc */
export function remarksOf(doc) {
  return (
    data.remarks[rows.get(doc) ?? -1] ?? {
      estimate: "",
      stated: "",
      bounded: "",
      facts: [],
      signs: "",
      twin_date: "",
      beyond: "",
      slip: "",
      odds: "",
    }
  );
}

/** @param {DocumentResult} doc */
export function estimatesOf(doc) {
  return data.estimates[rows.get(doc) ?? -1] ?? { free: null, bounded: null, leads: false };
}

/**
 * An open end is infinite.
 * @param {Interval} interval
 * @returns {Years}
 */
export function endsOf([lower, upper, earlier, later]) {
  return [earlier ? -Infinity : lower, later ? Infinity : upper];
}

/** @param {Interval} interval */
export function wordsOf([, , , , words]) {
  return words;
}

/**
 * @param {DocumentResult} doc
 * @param {Sentences} kind
 */
export function sentencesOf(doc, kind) {
  return (kind.rows[rows.get(doc) ?? -1] ?? []).map((number) => kind.sentences[number]);
}

/**
 * Both ends of the editor's date. A lone bound is no date.
 * @param {DocumentResult} doc
 * @returns {Years | null}
 */
export function editorsYears({ date }) {
  if (date === null || date.not_before === null || date.not_after === null) return null;
  return [date.not_before, date.not_after];
}

/**
 * The years that the editor allows. The open end of a lone bound is infinite.
 * @param {DocumentResult} doc
 * @returns {Years | null}
 */
export function allowedYears({ date }) {
  return date && [date.not_before ?? -Infinity, date.not_after ?? Infinity];
}

/** @param {DocumentResult} doc */
export function middleYear(doc) {
  const years = editorsYears(doc);
  return years && (years[0] + years[1]) / 2;
}

/** @param {DocumentResult} doc */
export function isUndated(doc) {
  return editorsYears(doc) === null;
}

/** @param {DocumentResult} doc */
export function isDoubtful({ flags }) {
  return flags.some((flag) => data.date_flags.includes(flag));
}

/**
 * Whether the error among the dated texts does not hold for it.
 * @param {DocumentResult} doc
 */
export function isUnfamiliar({ flags }) {
  return flags.some((flag) => data.unlike_flags.includes(flag));
}

/**
 * After each ten the colours shift, so that no two clusters have the same shape and colour.
 * @param {number} id
 */
export function clusterColour(id) {
  const colours = data.palette.categories;
  return colours[(id - 1 + Math.floor((id - 1) / colours.length)) % colours.length];
}
