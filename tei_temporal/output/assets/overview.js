// The first page: how well the edition is dated, what limits that, and its clusters.

import { attributesSection } from "./attributions.js";
import { clusterYearsChart, matrixChart } from "./charts.js";
import { data, documents, isDoubtful, languageName, results } from "./data.js";
import { figure } from "./drawing.js";
import { aside, bulletList, html, isolated, lead, notice, paragraph, table } from "./elements.js";
import { clusterLink, listLink } from "./links.js";
import { linkToAny, listSection, partNote } from "./list.js";
import { mapSection } from "./map.js";
import { counted, decimal, flagLabel } from "./wording.js";

/** @import { Against, Factor, Notice } from "./results.d.ts" */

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
    slight: "more than chance, but too slight to matter",
    unrelated: "no more than chance",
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
    data.prose.untested && paragraph(data.prose.untested),
    aside(
      "Agreement is adjusted mutual information: 0 is chance, 1 a perfect match. " +
        "Near-duplicates are tested once, and documents with a rare value or none are not. " +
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

/**
 * For documents that were dated against another collection.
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
    listSection(query),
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

function misreadingNotice() {
  const [first, ...rest] = results.notices.filter(isProposal).map(messageOf);
  const lines = [first, folded(`${rest.length} more of this kind`, rest)];
  return notice("This edition may be misread", lines.filter(Boolean));
}

/**
 * All that limits the estimates. The warnings are one line until it is opened.
 * @param {string[]} first what is said of the error
 */
function cautionsNotice(first) {
  const lines = [...data.prose.where_not, ...first, partNote(), foldedSkipped(), foldedWarnings()];
  return notice("Before you rely on this", lines.filter(Boolean));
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
