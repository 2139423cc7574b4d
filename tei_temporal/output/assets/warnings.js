// The boxes of warnings on a report's first page.

import { data, documents, results } from "./data.js";
import { bulletList, html, notice } from "./elements.js";
import { counted } from "./wording.js";

/** @import { Notice } from "./results.d.ts" */

export function misreadingNotice() {
  return notice("This edition may be misread", results.notices.filter(isProposal).map(messageOf));
}

/**
 * All that limits the estimates. The warnings are one line until it is opened.
 * @param {string[]} first what is said of the error
 */
export function cautionsNotice(first) {
  const lines = [...data.prose.where_not, ...first, partNote(), foldedSkipped(), foldedWarnings()];
  return notice("Before you rely on this", lines.filter(Boolean));
}

/** Empty if the page holds all documents. */
export function partNote() {
  if (documents.length === data.total) return "";
  return (
    `This page holds ${documents.length.toLocaleString("en")} of the ` +
    `${counted(data.total, "document")}, the undated and doubtful first. All are in documents.csv.`
  );
}

/**
 * @param {string} summary
 * @param {string[]} lines
 */
function folded(summary, lines) {
  return lines.length > 0 && html("details", {}, html("summary", {}, summary), bulletList(lines));
}

function foldedSkipped() {
  return folded(data.prose.skipped, data.skipped);
}

function foldedWarnings() {
  const lines = withoutRepeats(
    results.notices.filter((entry) => !isProposal(entry)).map(messageOf),
  );
  return folded(data.prose.warnings, lines);
}

/** @param {Notice} entry */
function isProposal(entry) {
  return entry.kind === "settings-proposed";
}

/** @param {Notice} entry */
function messageOf(entry) {
  return entry.message;
}

/**
 * Files that are named one by one can each raise the same warning.
 * @param {string[]} lines
 */
function withoutRepeats(lines) {
  /** @type {Map<string, number>} */
  const times = new Map();
  for (const line of lines) times.set(line, (times.get(line) ?? 0) + 1);
  return [...times].map(([line, n]) => (n > 1 ? `${line} (${n} times)` : line));
}
