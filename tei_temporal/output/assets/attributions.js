// Suggested places, hands and other values, with their evidence.

import { data } from "./data.js";
import { aside, bulletList, html, isolated, paragraph, table, unbroken } from "./elements.js";
import { letters } from "./forms.js";
import { lookUpAddress } from "./links.js";
import { percent } from "./shares.js";

/** @import { DocumentResult } from "./results.d.ts" */

const NONE = "none of these";
const LEAST_SHOWN = 0.01;

/**
 * The likeliest value with its probability, if there is one.
 * @param {DocumentResult} doc
 * @param {string} field
 */
export function suggestion(doc, field) {
  const first = doc.attributions[field]?.[0];
  return first && [isolated(first.value ?? NONE), " ", unbroken(`${percent(first.probability)} %`)];
}

/** How well each field is told, for the first page. */
export function attributesSection() {
  return Object.entries(data.prose.attributes).map(([field, said]) => [
    html("h2", {}, "Telling the ", isolated(field)),
    bulletList(said),
  ]);
}

/** @param {DocumentResult} doc */
export function attributionSections(doc) {
  return Object.entries(doc.attributions).map(([field, ranked]) => {
    const stated = doc.metadata[field];
    const rows = ranked
      .filter(({ probability }, n) => n < 2 || probability >= LEAST_SHOWN)
      .map(({ value, probability }) => [isolated(value ?? NONE), `${percent(probability)} %`]);
    return html(
      "section",
      { class: "attribution" },
      html("h2", {}, "Suggested ", isolated(field)),
      paragraph(
        "This is the program's guess from the text alone.",
        stated && [" The editor has ", isolated(stated), ", which was not used."],
      ),
      table(["Candidate", "Probability"], rows),
      formsTable(doc, field),
      aside(data.prose.attributes[field].slice(0, 2).join(" ")),
    );
  });
}

/**
 * @param {DocumentResult} doc
 * @param {string} field
 */
function formsTable(doc, field) {
  const value = doc.attributions[field][0].value ?? NONE;
  const rows = (doc.attribution_forms[field] ?? []).map(({ form, strength, texts, there }) => {
    const href = lookUpAddress(form, { exact: "1", without: doc.id });
    const link = html("a", { href, class: "form source" }, letters(form));
    return [link, strength, `${there} of ${texts}`];
  });
  return rows.length > 0 && table([`For ${value}`, "Strength", "Its texts with this value"], rows);
}
