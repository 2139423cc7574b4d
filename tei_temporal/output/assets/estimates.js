// The first page for documents that were dated against another collection.

import { attributesSection } from "./attributions.js";
import { data, documents } from "./data.js";
import { aside, html, isolated, lead, paragraph } from "./elements.js";
import { listSection } from "./list.js";
import { cautionsNotice, misreadingNotice } from "./warnings.js";
import { counted, flagLabel } from "./wording.js";

/** @import { Against } from "./results.d.ts" */

/**
 * @param {Against} against
 * @param {URLSearchParams} query
 */
export function estimatesPage({ name, contents }, query) {
  const [measured, ...details] = data.prose.own_error;
  return [
    html("h1", {}, `${counted(data.total, "document")} dated from `, isolated(name)),
    misreadingNotice(),
    lead(
      `That collection has ${contents}. `,
      "A text from another time may still get a date in or near those years.",
    ),
    data.prose.learnt_from && paragraph(data.prose.learnt_from),
    paragraph(html("strong", {}, measured), " ", details.join(" ")),
    cautionsNotice(data.prose.error),
    listSection("", query),
    flagsLegend(),
    attributesSection(),
  ];
}

/** What each flag in the list means. */
function flagsLegend() {
  const raised = new Set(documents.flatMap((doc) => doc.flags));
  return [...raised].map((flag) =>
    aside(html("strong", {}, `${flagLabel(flag)}: `), data.flags[flag]),
  );
}
