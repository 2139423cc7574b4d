// Addresses of the report's pages, and links to them.

import { findDocument } from "./data.js";
import { html, isolated, table, unbroken } from "./elements.js";
import { dateLabel } from "./wording.js";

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
 * Keeps the state of the controls over a reload, without adding a step for the Back button.
 * @param {string} page
 * @param {Record<string, string>} query
 */
export function rememberQuery(page, query) {
  history.replaceState(null, "", pageAddress(page, query));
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
 * @param {string[]} ids
 * @param {{ heading: string, cells: string[] }[]} moreColumns each with a cell for every id
 */
export function documentTable(ids, moreColumns = []) {
  const moreHeadings = moreColumns.map((column) => column.heading);
  const rows = ids.map((id, row) => [
    documentLink(id),
    ...documentCells(id),
    ...moreColumns.map((column) => column.cells[row]),
  ]);
  return table(["Document", "Date", "Language", "Described as", ...moreHeadings], rows);
}

/** @param {string} id */
function documentCells(id) {
  const doc = findDocument(id);
  if (!doc) return ["", "", ""];
  const described = Object.values(doc.metadata).join(" · ") || doc.title;
  return [unbroken(dateLabel(doc)), doc.language, isolated(described)];
}
