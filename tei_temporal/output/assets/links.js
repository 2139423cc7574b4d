// Addresses of the report's pages, and links to them.

import { findDocument, findParallel, languageName, remarksOf } from "./data.js";
import { html, isolated, table, unbroken } from "./elements.js";
import { findWitness, isWithheld } from "./witnesses.js";
import { dateLabel, decimal, yearLabel, yearsLabel } from "./wording.js";

/** @import { DocumentResult, Neighbour } from "./results.d.ts" */

const DOCUMENT_HEADINGS = ["Document", "Date", "Language", "Described as"];

/**
 * @param {string} page
 * @param {Record<string, string>} query
 */
export function pageAddress(page, query) {
  return `#/${page}?${new URLSearchParams(query)}`;
}

/** @param {string} id */
export function documentAddress(id) {
  return `#/document/${encodeURIComponent(id)}`;
}

/**
 * @param {string} form
 * @param {Record<string, string>} query the rest of the look-up
 */
export function lookUpAddress(form, query) {
  return pageAddress("look-up", { form, ...query });
}

/**
 * @param {string} id a document
 * @param {string} other a dated text
 */
export function besideAddress(id, other) {
  return pageAddress(`beside/${encodeURIComponent(id)}`, { with: other });
}

/**
 * @param {Record<string, string>} query
 * @param {string} text
 */
export function listLink(query, text) {
  return html("a", { href: pageAddress("documents", query) }, text);
}

/** @param {number} id */
export function clusterLink(id, text = `Cluster ${id}`) {
  return html("a", { href: `#/cluster/${id}`, class: "whole" }, text);
}

/**
 * Only the name, if the report does not hold the document.
 * @param {string} id
 */
export function documentLink(id) {
  return findDocument(id) ? html("a", { href: documentAddress(id) }, isolated(id)) : isolated(id);
}

/**
 * The document's dated near-duplicate, with its date if that is known.
 * @param {DocumentResult} doc
 */
export function twinLink(doc) {
  if (doc.twin === null) return null;
  const date = remarksOf(doc).twin_date;
  const name = findParallel(doc.twin) ? documentLink(doc.twin) : isolated(doc.twin);
  return [name, date && [" ", unbroken(`(${date})`)]];
}

/** @param {string[]} ids */
export function documentTable(ids) {
  const rows = ids.map((id) => {
    const doc = findDocument(id);
    return doc ? documentCells(doc) : [isolated(id), "", "", ""];
  });
  return table(DOCUMENT_HEADINGS, rows);
}

/**
 * Of a text that the report does not hold, only the name and the date are known.
 * @param {Neighbour[]} parallels
 * @param {string} subject the document whose parallels they are
 */
export function parallelsTable(parallels, subject) {
  const anyHeld = parallels.some(({ id }) => findParallel(id));
  const headings = anyHeld ? DOCUMENT_HEADINGS : DOCUMENT_HEADINGS.slice(0, 2);
  const rows = parallels.map(({ id, year, years, similarity }) => {
    const doc = findParallel(id);
    const cells = doc
      ? documentCells(doc)
      : [isolated(id), unbroken(years ? yearsLabel(...years) : `about ${yearLabel(year)}`), "", ""];
    const words = findWitness(id) ? "side by side" : isWithheld(id) && "how to see it";
    const beside = words
      ? html("a", { href: besideAddress(subject, id), class: "whole" }, words)
      : "not in this report";
    return [...cells.slice(0, headings.length), decimal(similarity), beside];
  });
  return table([...headings, "Similarity", "Text"], rows);
}

/** @param {DocumentResult} doc */
function documentCells(doc) {
  const described = Object.values(doc.metadata).join(" · ") || doc.title;
  const language = isolated(languageName(doc.language));
  return [documentLink(doc.id), unbroken(dateLabel(doc)), language, isolated(described)];
}
