// Naming forms and dated texts, with links to their passages.

import { data, documents } from "./data.js";
import { aside, html, isolated, paragraph, unbroken } from "./elements.js";
import { letters } from "./forms.js";
import { besideAddress, documentLink, lookUpAddress } from "./links.js";
import { countedWitnesses, findWitness, holdsAllDated, isCutShort } from "./witnesses.js";
import { counted, yearsLabel } from "./wording.js";

/** @import { Citation, Witness } from "./evidence.d.ts" */
/** @import { DocumentResult, Years } from "./results.d.ts" */

/**
 * "14 texts, 1281–1302".
 * @param {number} texts
 * @param {Years | null} years
 */
export function whereAttested(texts, years) {
  return years ? `${counted(texts, "text")}, ${yearsLabel(...years)}` : "no secure date";
}

/** @param {string} text */
export function sourceText(text) {
  return html("bdi", { class: "source" }, letters(text));
}

/**
 * @param {string} form
 * @param {Record<string, string>} query the rest of the look-up
 */
export function formLink(form, query) {
  return html("a", { href: lookUpAddress(form, query), class: "form" }, sourceText(form));
}

/**
 * With a document, it leads to the two side by side.
 * @param {Witness} witness
 * @param {DocumentResult} [doc]
 */
export function witnessLink(witness, doc) {
  if (doc && witness.years) {
    return html("a", { href: besideAddress(doc.id, witness.id) }, isolated(witness.id));
  }
  return witness.doc ? documentLink(witness.id) : isolated(witness.id);
}

/** @param {Witness} witness */
export function witnessDate({ years }) {
  return unbroken(years ? yearsLabel(...years) : "not counted");
}

/**
 * By its name alone, unless it is one of the page's own texts.
 * @param {Citation} citation
 * @param {DocumentResult} doc
 */
export function citationLink([id], doc) {
  const witness = findWitness(id);
  return witness ? witnessLink(witness, doc) : isolated(id);
}

/**
 * How to get what needs another collection's texts.
 * @param {string} purpose
 * @param {string} command one that does the same from the model
 */
export function withheldNote(purpose, command) {
  return paragraph(
    `To ${purpose}, write the report again with `,
    html("code", { class: "whole" }, "--with-collection"),
    ", which passes those texts on to all its readers. Or run ",
    html("code", {}, `tei-temporal ${command}`),
    ".",
  );
}

/**
 * What a search in the page misses, if anything.
 * @param {string} command the one that misses nothing
 */
export function coverageNote(command) {
  const { dated } = data.evidence;
  const limits = [
    !holdsAllDated() &&
      `This report holds only ${countedWitnesses().length.toLocaleString("en")} of the ` +
        `${counted(dated, "securely dated text")}, so there may be more, and earlier or later. `,
    documents.some(isCutShort) && "The edition is so large that its longest texts are cut short. ",
  ];
  if (!limits.some(Boolean)) return null;
  return aside(limits, html("code", {}, `tei-temporal ${command}`), " searches them all.");
}
