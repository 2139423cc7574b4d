// The ways to colour the map: by period, cluster, language or any metadata.

import {
  clusterColour,
  data,
  documents,
  hasLanguage,
  languageName,
  middleYear,
  results,
} from "./data.js";
import { yearsLabel } from "./wording.js";

/** @import { DocumentResult } from "./results.d.ts" */

/**
 * @typedef {object} Colouring
 * @property {(doc: DocumentResult) => string} groupOf empty if it is unknown
 * @property {Map<string, string>} colours of the groups that have their own
 * @property {string} others what the legend calls the remaining documents
 */

/** @returns {[name: string, text: string][]} */
export function colouringChoices() {
  const keys = new Set(documents.flatMap((doc) => Object.keys(doc.metadata)));
  const names = ["period", "cluster", "language"];
  names.push(...[...keys].sort().map((key) => `metadata:${key}`));
  return names.map((name) => [name, withoutPrefix(name)]);
}

/**
 * @param {string} name one of `colouringChoices`
 * @returns {Colouring}
 */
export function colouringNamed(name) {
  if (name === "period") return byPeriod();
  if (name === "cluster") return byCluster();
  if (name === "language") {
    return byCommonest((doc) => (hasLanguage(doc) ? languageName(doc.language) : ""));
  }
  const key = withoutPrefix(name);
  return byCommonest(({ metadata }) => (Object.hasOwn(metadata, key) ? metadata[key] : ""));
}

/** @param {string} name */
function withoutPrefix(name) {
  return name.replace(/^metadata:/, "");
}

/** @returns {Colouring} */
function byPeriod() {
  const { length, starts, colours } = data.periods;

  /** @param {number} year */
  function periodOf(year) {
    const start = Math.floor(year / length) * length;
    return yearsLabel(start, start + length - 1);
  }

  return {
    groupOf(doc) {
      const year = middleYear(doc);
      return year === null ? "" : periodOf(year);
    },
    colours: new Map(starts.map((start, n) => [periodOf(start), colours[n]])),
    others: "undated",
  };
}

/** @returns {Colouring} */
function byCluster() {
  return {
    groupOf: (doc) => `${doc.cluster}`,
    colours: new Map(results.clusters.map(({ id }) => [`${id}`, clusterColour(id)])),
    others: "",
  };
}

/**
 * The largest groups get a colour each, as far as the palette goes.
 * @param {Colouring["groupOf"]} groupOf
 * @returns {Colouring}
 */
function byCommonest(groupOf) {
  /** @type {Map<string, number>} */
  const sizes = new Map();
  for (const group of documents.map(groupOf).filter(Boolean)) {
    sizes.set(group, (sizes.get(group) ?? 0) + 1);
  }
  const palette = data.palette.categories;
  const largest = [...sizes].sort(([, a], [, b]) => b - a).slice(0, palette.length);
  return {
    groupOf,
    colours: new Map(largest.map(([group], n) => [group, palette[n]])),
    others: "other or unknown",
  };
}
