// The first page: the map, the clusters, and what they follow.

import { attributesSection } from "./attributions.js";
import { clusterYearsChart, matrixChart } from "./charts.js";
import { data, documents, isDoubtful, languageName, results } from "./data.js";
import { figure } from "./drawing.js";
import { aside, html, isolated, lead, paragraph, table } from "./elements.js";
import { clusterLink, listLink } from "./links.js";
import { linkToAny } from "./list.js";
import { mapSection } from "./map.js";
import { cautionsNotice, misreadingNotice } from "./warnings.js";
import { counted, decimal } from "./wording.js";

/** @import { Factor } from "./results.d.ts" */

const CHANCE = 0.01; // a lower p is more than chance, however slight the agreement

/** @param {URLSearchParams} query */
export function overviewPage(query) {
  const { level, not_by_time, own_error, verdict } = data.prose;
  const [error, ...details] = data.prose.error;
  const clusters = results.clusters.length;
  const doubtful = documents.filter(isDoubtful).length;
  return [
    html("h1", {}, results.name && [isolated(results.name), ": "], counted(data.total, "document")),
    misreadingNotice(), // first, since the verdict rests on the reading
    verdict && lead(html("strong", {}, verdict)),
    documents.some((doc) => doc.estimate) && (verdict ? paragraph : lead)(error),
    cautionsNotice([...details, ...own_error]),
    data.prose.learnt_from && paragraph(data.prose.learnt_from),
    lead(
      "Look at these: ",
      listLink({ show: "undated" }, `Undated: ${data.undated}`),
      linkToAny("stated"),
      " · ",
      listLink({ show: "doubtful" }, `Doubtfully dated: ${doubtful}`),
      linkToAny("conflicts"),
      linkToAny("copies"),
      linkToAny("unfamiliar"),
    ),
    html("h2", {}, `The documents fall into ${counted(clusters, "cluster")}`),
    not_by_time && paragraph(html("strong", {}, not_by_time)),
    paragraph(data.prose.cause, ` Read ${level}, with the ${results.settings.backend} model.`),
    mapSection(query),
    clustersSection(),
    attributesSection(),
    factorsSection(),
    matrixSection(),
  ];
}

function clustersSection() {
  const anyDated = results.clusters.some((cluster) => cluster.density);
  const caption =
    "When each cluster's dated documents were written. A tick is a year with a document; " +
    "each curve is scaled to its own peak.";
  const rows = results.clusters.map(({ id, summary }) => [clusterLink(id), summary]);
  return [
    html("h2", {}, "The clusters"),
    anyDated && figure(() => clusterYearsChart(results.clusters), caption),
    table(["Cluster", "What it holds"], rows),
  ];
}

/** @param {Factor} factor */
function verdictLabel(factor) {
  const labels = {
    related: "more than chance",
    unrelated: (factor.p ?? 1) <= CHANCE ? "too slight to matter" : "no more than chance",
    sparse: `too sparse to test: ${factor.single_values} of ${factor.values} values occur once`,
    constant: "nothing to compare",
  };
  return labels[factor.verdict];
}

function factorsSection() {
  if (results.factors.length === 0) return null;
  const overall = results.correlation.all.r;
  const headings = [
    "Factor",
    "Agreement",
    "Verdict",
    "Documents tested",
    "Correlation with time, this held fixed",
  ];
  const rows = results.factors.map((factor) => [
    isolated(factor.name),
    decimal(factor.score),
    verdictLabel(factor),
    factor.score === null ? "–" : `${factor.documents}`,
    decimal(factor.score === null ? null : factor.r_held_fixed),
  ]);
  return [
    html("h2", {}, "What the clusters follow"),
    table(headings, rows),
    aside(
      "Agreement is adjusted mutual information: 0 is chance, 1 a perfect match. " +
        "Factors overlap, since a scribe or a language has its own years, so agreement does not " +
        "show a cause. The last column compares only documents that share the factor's value. " +
        (overall === null
          ? "The dates are too few, or too close together, to give any correlation."
          : `If it stays near the overall ${decimal(overall)}, ` +
            "that factor does not account for the change over time."),
    ),
  ];
}

function matrixSection() {
  if (data.matrix === null) return null;
  const { matrix } = data;
  const [low, high] = matrix.range;
  const caption =
    "Each row is a model that has learnt one document, reading all the others in order of date. " +
    `Dark means that it is little surprised (a perplexity of ${low} or less), ` +
    `yellow very (${high} or more). A dark band along the diagonal is change over time; ` +
    "stripes are documents unlike their contemporaries.";
  return [
    html("h2", {}, "How distance in time shows in the texts"),
    figure(() => matrixChart(matrix), caption, { class: "square" }),
    correlationTable(),
  ];
}

function correlationTable() {
  const { all, by_language } = results.correlation;
  const languages = Object.entries(by_language).map(([code, correlation]) => ({
    name: languageName(code),
    ...correlation,
  }));
  const rows = [{ name: "All", ...all }, ...languages]
    .filter(({ r }) => r !== null)
    .map((row) => [isolated(row.name), `${row.documents}`, decimal(row.r), decimal(row.p, 3)]);
  if (rows.length === 0) return null;
  return table(
    ["Language", "Dated documents", "Correlation of perplexity with years apart", "Mantel p"],
    rows,
  );
}
