// A document's footnote, which output/footnotes.py has worded, and a button that copies it.

import { data, sentencesOf } from "./data.js";
import { aside, controls, html } from "./elements.js";
import { dateLabel } from "./wording.js";

/** @import { DocumentResult } from "./results.d.ts" */

/** @param {DocumentResult} doc */
export function footnoteSection(doc) {
  const text = sentencesOf(doc, data.footnotes).join(" ");
  if (!text) return null;
  const note = html("p", { class: "footnote" }, text);
  const status = html("span", { role: "status", class: "soft" });

  async function copy() {
    status.textContent = (await copied(note)) ? "Copied." : "Selected. Now copy it.";
  }

  return [
    html("h2", {}, "Footnote"),
    note,
    controls(html("button", { type: "button", onclick: copy }, "Copy the footnote"), status),
    acceptedNote(doc),
  ];
}

/** @param {DocumentResult} doc */
function acceptedNote({ accepted }) {
  if (!accepted) return null;
  const years = dateLabel({ date: accepted });
  return aside(`The edition has an accepted estimate, ${years}. Nothing is learnt from it.`);
}

/**
 * An editor's embedded browser may have no clipboard, and then the text is left selected.
 * @param {HTMLElement} element
 */
async function copied(element) {
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    return false;
  }
}
