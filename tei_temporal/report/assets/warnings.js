// The boxes of warnings on a report's first page.

import { data, documents, results } from "./data.js";
import { notice } from "./elements.js";

/** @import { Notice } from "./results.d.ts" */

export function misreadingNotice() {
  return notice("This edition may be misread", results.notices.filter(isProposal).map(messageOf));
}

export function warningsNotice() {
  return notice("Before you rely on this", warnings());
}

/** @param {Notice} entry */
function isProposal(entry) {
  return entry.kind === "settings-proposed";
}

/** @param {Notice} entry */
function messageOf(entry) {
  return entry.message;
}

function warnings() {
  const others = results.notices.filter((entry) => !isProposal(entry));
  const lines = [...others.map(messageOf), ...data.skipped];
  if (documents.length < data.total) {
    lines.push(
      `This page holds ${documents.length} of the ${data.total} documents, ` +
        "the undated and doubtful first. All are in documents.csv.",
    );
  }
  return lines;
}
