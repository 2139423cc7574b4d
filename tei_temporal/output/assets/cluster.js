// The page of one cluster.

import { clusterYearsChart } from "./charts.js";
import { languageName, results } from "./data.js";
import { figure } from "./drawing.js";
import { controls, html, isolated, joined, lead, paragraph, table, unbroken } from "./elements.js";
import { codePointSwitch, exampleLine, formLabel } from "./forms.js";
import { clusterLink, documentTable, listLink } from "./links.js";
import { decimal } from "./wording.js";

/** @import { ClusterResult, Marker, Share, ValueCount } from "./results.d.ts" */

/** @type {Record<Marker["kind"], string>} */
const KIND_HEADINGS = { character: "Characters", spelling: "Spellings", phrase: "Phrases" };

/**
 * Null if there is no such cluster.
 * @param {string} id
 */
export function clusterPage(id) {
  const cluster = results.clusters.find((other) => `${other.id}` === id);
  if (!cluster) return null;
  const menu = results.clusters.map((other) =>
    other === cluster ? html("strong", {}, `Cluster ${id}`) : clusterLink(other.id),
  );
  const caption = `When its ${cluster.dated} dated documents were written.`;
  return [
    controls(menu),
    html("h1", {}, `Cluster ${id}`),
    lead(cluster.summary),
    cluster.stability !== null && stabilityParagraph(cluster.stability),
    cluster.density && figure(() => clusterYearsChart([cluster]), caption),
    html("h2", {}, "Its most typical documents"),
    documentTable(cluster.typical),
    paragraph(listLink({ cluster: id }, `All ${cluster.size} documents`)),
    commonestSection(cluster.commonest),
    markersSection(cluster.markers),
  ];
}

/** @param {number} stability */
function stabilityParagraph(stability) {
  return paragraph(
    `Stability ${decimal(stability)}: how well the group is found again when the ` +
      "documents are drawn afresh. Above 0.75 it is firm; under 0.6 it is one of several ways " +
      "to cut a continuum.",
  );
}

/** @param {ClusterResult["commonest"]} commonest */
function commonestSection(commonest) {
  const rows = Object.entries(commonest).map(([factor, values]) => [
    isolated(factor),
    joined(
      values.map((value) => valueLabel(factor, value)),
      "; ",
    ),
  ]);
  if (rows.length === 0) return null;
  return [
    html("h2", {}, "Its commonest values"),
    table(["Factor", "Documents here, of those in the edition"], rows),
  ];
}

/**
 * @param {string} factor
 * @param {ValueCount} valueCount
 */
function valueLabel(factor, { value, count, total }) {
  const shown = factor === "language" ? languageName(value) : value;
  return [isolated(shown), " ", unbroken(`(${count} of ${total})`)];
}

/** @param {Marker[]} markers */
function markersSection(markers) {
  const columns = ["Form", "Documents here", "Elsewhere", "Times here", "Examples"];
  const tables = Object.entries(KIND_HEADINGS).map(([kind, heading]) => {
    const rows = markers.filter((marker) => marker.kind === kind).map(markerCells);
    return rows.length > 0 && [html("h3", {}, heading), table(columns, rows)];
  });
  return [
    html("h2", {}, "What sets it apart"),
    markers.length > 0
      ? codePointSwitch()
      : paragraph("No form is clearly commoner here than elsewhere."),
    tables,
  ];
}

/** @param {Marker} marker */
function markerCells(marker) {
  return [
    formLabel(marker),
    shareLabel(marker.inside),
    shareLabel(marker.outside),
    `${marker.occurrences}`,
    marker.examples.map(exampleLine),
  ];
}

/** @param {Share} share */
function shareLabel([some, all]) {
  return unbroken(`${some} of ${all}`);
}
