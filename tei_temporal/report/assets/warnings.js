// The boxes of warnings on a report's first page.

import { data, documents, results } from "./data.js";
import { bulletList, html, notice } from "./elements.js";
import { counted } from "./wording.js";

/** @import { Notice } from "./results.d.ts" */

const HEADING = "Before you rely on this";

export function misreadingNotice() {
  return notice("This edition may be misread", results.notices.filter(isProposal).map(messageOf));
}

export function warningsNotice() {
  return notice(HEADING, warnings());
}

/** One line until it is opened, so that the estimates stay on the first screen. */
export function foldedWarningsNotice() {
  const lines = warnings();
  if (lines.length === 0) return null;
  const skipped = data.skipped.length > 0 && ", and not everything was dated";
  const summary = html("summary", {}, `${HEADING}: ${counted(lines.length, "warning")}`, skipped);
  return html("details", { class: "notice" }, summary, bulletList(lines));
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

function warnings() {
  const others = results.notices.filter((entry) => !isProposal(entry));
  const lines = [...withoutRepeats(others.map(messageOf)), ...data.skipped];
  if (documents.length < data.total) {
    lines.push(
      `This page holds ${documents.length} of the ${data.total} documents, ` +
        "the undated and doubtful first. All are in documents.csv.",
    );
  }
  return lines;
}
