// The results, and what follows from them about a document.

/** @import { DocumentResult, PageData, Years } from "./results.d.ts" */

/** @type {PageData} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
export const results = data.results;
export const documents = results.documents;

const byId = new Map(documents.map((doc) => [doc.id, doc]));
const texts = new Map(documents.map((doc, row) => [doc, data.texts[row]]));

/**
 * Undefined also for a document that the report of a large edition leaves out.
 * @param {string} id
 */
export function findDocument(id) {
  return byId.get(id);
}

/** @param {DocumentResult} doc */
export function textOf(doc) {
  return texts.get(doc) ?? "";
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
  return flags.includes("improbable-date") || flags.includes("bound-conflict");
}

/** @param {DocumentResult} doc */
export function isUnfamiliar({ flags }) {
  return flags.some((flag) => flag.startsWith("unfamiliar"));
}

/** @param {number} id */
export function clusterColour(id) {
  const colours = data.palette.categories;
  return colours[(id - 1) % colours.length];
}
