// The page with the searchable, sortable list of documents.

import { suggestion } from "./attributions.js";
import {
  data,
  documents,
  allowedYears,
  endsOf,
  estimatesOf,
  hasClusters,
  hasLanguage,
  isDoubtful,
  isUndated,
  isUnfamiliar,
  languageName,
  middleYear,
  remarksOf,
  results,
  wordsOf,
} from "./data.js";
import {
  aside,
  controls,
  dropDown,
  html,
  isolated,
  labelled,
  paragraph,
  searchBox,
  table,
  unbroken,
} from "./elements.js";
import { clusterLink, documentLink, listLink, twinLink } from "./links.js";
import { remember } from "./places.js";
import { namedBy, search } from "./search.js";
import { counted, dateLabel, flagLabel, yearLabel } from "./wording.js";

/** @import { Content } from "./content.d.ts" */
/** @import { DocumentResult, Intervals } from "./results.d.ts" */

/**
 * @typedef {object} Column
 * @property {string} heading
 * @property {(doc: DocumentResult) => string | number | null} sortKey
 * @property {(doc: DocumentResult) => Content} cell
 * @property {(doc: DocumentResult) => boolean} [fills] if none does, the column is left out
 */

/**
 * @typedef {object} Order
 * @property {number} column an index into `COLUMNS`, or `UNSORTED`
 * @property {number} direction 1 for ascending, -1 for descending
 */

const ROWS_AT_A_TIME = 100;
const INTERVALS = "An estimate has its 80 % interval beside it.";
const WHOLE_WORDS = "Words are found whole. A star stands for any letters, as in salut*.";
const AGAINST_CLAUSE = 1e9; // more than any odds

/** @type {Record<string, { text: string, accepts: (doc: DocumentResult) => boolean }>} */
const FILTERS = {
  all: { text: "All", accepts: () => true },
  undated: { text: "Undated", accepts: isUndated },
  stated: {
    text: "Undated, but stating a year",
    accepts: (doc) => isUndated(doc) && doc.stated.length > 0,
  },
  doubtful: { text: "Doubtfully dated", accepts: isDoubtful },
  copies: {
    text: "Worded unlike their stated year",
    accepts: (doc) => doc.flags.includes("wording-against-clause"),
  },
  conflicts: { text: "With facts that conflict", accepts: (doc) => doc.conflicts.length > 0 },
  mixed: { text: "Of mixed periods", accepts: (doc) => doc.periods.length > 0 },
  unfamiliar: { text: "Unlike the dated ones", accepts: isUnfamiliar },
};

/** @type {Column[]} */
const ALL_COLUMNS = [
  { heading: "Document", sortKey: (doc) => doc.id, cell: (doc) => documentLink(doc.id) },
  {
    heading: "Title",
    sortKey: (doc) => doc.title || doc.shelf_mark,
    cell: titleCell,
    fills: (doc) => doc.title + doc.shelf_mark !== "",
  },
  {
    heading: "Language",
    sortKey: (doc) => languageName(doc.language),
    cell: (doc) => isolated(languageName(doc.language)),
    fills: hasLanguage,
  },
  {
    heading: "Date",
    sortKey: (doc) => middleYear(doc) ?? doc.date?.not_before ?? doc.date?.not_after ?? null,
    cell: (doc) => unbroken(dateLabel(doc)),
  },
  {
    heading: "From all that is known",
    sortKey: (doc) => estimatesOf(doc).bounded?.year[0] ?? null,
    cell: (doc) => withInterval(estimatesOf(doc).bounded),
    fills: (doc) => estimatesOf(doc).bounded !== null,
  },
  {
    heading: "Estimate",
    sortKey: (doc) => estimatesOf(doc).free?.year[0] ?? null,
    cell: (doc) => withInterval(estimatesOf(doc).free),
  },
  {
    heading: "Stated",
    sortKey: (doc) => doc.stated[0]?.year ?? null,
    cell: statedCell,
    fills: (doc) => doc.stated.length > 0,
  },
  {
    heading: "Off by",
    sortKey: yearsOff,
    cell: (doc) => yearsOff(doc)?.toString(),
    fills: (doc) => yearsOff(doc) !== null,
  },
  {
    heading: "Cluster",
    sortKey: (doc) => doc.cluster,
    cell: (doc) => (doc.cluster > 0 ? clusterLink(doc.cluster, `${doc.cluster}`) : "–"),
    fills: () => hasClusters,
  },
  {
    heading: "Flags",
    sortKey: (doc) => doc.flags.join() || null,
    cell: flagsCell,
  },
  ...Object.keys(data.prose.attributes).map((field) => ({
    heading: `Suggested ${field}`,
    sortKey: (/** @type {DocumentResult} */ doc) => doc.attributions[field]?.[0].value ?? null,
    cell: (/** @type {DocumentResult} */ doc) => suggestion(doc, field),
  })),
  {
    heading: "Dated twin (not used)",
    sortKey: (doc) => doc.twin,
    cell: twinLink,
    fills: (doc) => doc.twin !== null,
  },
];
const COLUMNS = ALL_COLUMNS.filter(({ fills }) => !fills || documents.some(fills));

const collator = new Intl.Collator("en", { numeric: true });

const UNSORTED = -1; // by id; but the most doubtful dates, and documents sought by name, come first

/**
 * All documents in each order that was asked for, since sorting takes longer than searching.
 * @type {Map<string, DocumentResult[]>}
 */
const orders = new Map();

/** @param {Intervals<80> | null} intervals */
function withInterval(intervals) {
  if (!intervals) return null;
  if (wordsOf(intervals[80]) === wordsOf(intervals.year)) return unbroken(wordsOf(intervals.year));
  // An open one is long, and may take more lines.
  const parts = `(${wordsOf(intervals[80])})`
    .split(/(?<=,) /)
    .flatMap((part) => [" ", unbroken(part)]);
  return [unbroken(wordsOf(intervals.year)), parts];
}

/** @param {DocumentResult} doc */
function statedCell(doc) {
  if (doc.stated.length === 0) return null;
  const { year, probability } = doc.stated[0];
  return html(
    "span",
    { title: remarksOf(doc).stated },
    `${yearLabel(year)}${probability < 0.9 ? "?" : ""}`,
  );
}

/** @param {DocumentResult} doc */
function titleCell({ title, shelf_mark }) {
  const shelf = shelf_mark !== title && shelf_mark.replace(/^[^,\d]{12,}, /, ""); // less its keeper
  return [
    title && html("div", { class: "brief", title }, isolated(title)),
    shelf && html("div", { class: "soft brief", title: shelf_mark }, isolated(shelf)),
  ];
}

/** @param {DocumentResult} doc */
function flagsCell(doc) {
  const { odds, signs } = remarksOf(doc);
  const remarks = [
    odds && html("div", {}, html("small", { class: "soft" }, odds)),
    signs && html("small", { class: "soft brief", title: signs }, signs),
  ];
  return [doc.flags.map(flagLabel).join(", "), remarks];
}

/**
 * From the estimate to the nearer end of the editor's date; 0 if it lies within.
 * @param {DocumentResult} doc
 */
function yearsOff(doc) {
  const years = allowedYears(doc);
  const { free } = estimatesOf(doc);
  if (!years || !free) return null;
  const [first, last] = years;
  const [from, to] = endsOf(free.year);
  return Math.max(first - to, from - last, 0);
}

/**
 * The odds that the editor's date is a slip. Without them, how far it lies from the estimate, in
 * units of the 95 % interval on that side.
 * @param {DocumentResult} doc
 */
function doubt({ date, estimate, slip_odds, flags }) {
  if (flags.includes("date-against-clause")) return AGAINST_CLAUSE + (slip_odds ?? 0);
  if (slip_odds !== null) return slip_odds;
  if (!date || !estimate) return 0;
  const { year, intervals } = estimate;
  const later = ((date.not_before ?? -Infinity) - year) / Math.max(intervals[95][1] - year, 1);
  const earlier = (year - (date.not_after ?? Infinity)) / Math.max(year - intervals[95][0], 1);
  return Math.max(later, earlier, 0);
}

/**
 * @param {string} filter a key of `FILTERS`
 * @param {string} cluster empty for any
 * @param {string} typed
 * @param {Order} order
 */
function matching(filter, cluster, typed, order) {
  const key = `${order.column} ${order.direction}`;
  const all = orders.get(key) ?? sorted(documents, order);
  orders.set(key, all);
  const { accepts } = FILTERS[filter];
  const among = all.filter((doc) => accepts(doc) && (!cluster || `${doc.cluster}` === cluster));
  const matches = search(typed, among);
  if (order.column !== UNSORTED) return matches;
  if (filter === "doubtful") return matches.sort((a, b) => doubt(b) - doubt(a));
  return [...new Set([...namedBy(typed, matches), ...matches])];
}

/**
 * Documents without a value come last in either direction.
 * @param {DocumentResult[]} unsorted
 * @param {Order} order
 */
function sorted(unsorted, { column, direction }) {
  const { sortKey } = COLUMNS[Math.max(column, 0)];
  return [...unsorted].sort((one, other) => {
    const [a, b] = [sortKey(one), sortKey(other)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    if (typeof a === "number" && typeof b === "number") return direction * (a - b);
    return direction * collator.compare(`${a}`, `${b}`);
  });
}

/**
 * @param {URLSearchParams} query
 * @returns {Order}
 */
function orderFrom(query) {
  const column = Number(query.get("sort") ?? UNSORTED);
  return {
    column: column in COLUMNS ? column : UNSORTED,
    direction: query.get("order") === "-1" ? -1 : 1,
  };
}

/**
 * @param {DocumentResult[]} shown
 * @param {Order} order
 * @param {(column: number) => void} onSort
 */
function sortableTable(shown, order, onSort) {
  const direction = order.direction > 0 ? "ascending" : "descending";
  const filled = COLUMNS.filter(
    ({ fills }, column) => !fills || column === order.column || shown.some(fills),
  );
  const headings = filled.map((entry) => {
    const [column, heading] = [COLUMNS.indexOf(entry), entry.heading];
    const button = html("button", { onclick: () => onSort(column), value: column }, heading);
    return html("th", { scope: "col", "aria-sort": column === order.column && direction }, button);
  });
  const rows = shown.map((doc) => filled.map((column) => column.cell(doc)));
  return table(headings, rows);
}

/** @param {URLSearchParams} query */
export function listPage(query) {
  return [html("h1", {}, "Documents"), listSection(query)];
}

/**
 * A link to the list of one kind, with its size; null if it is empty.
 * @param {string} show a key of `FILTERS`
 */
export function linkToAny(show) {
  const { text, accepts } = FILTERS[show];
  const size = documents.filter(accepts).length;
  return size > 0 ? [" · ", listLink({ show }, `${text}: ${size}`)] : null;
}

/** @param {URLSearchParams} query `show`, `cluster`, `find`, `sort`, `order` and `rows` */
export function listSection(query) {
  let order = orderFrom(query);
  let limit = Math.max(ROWS_AT_A_TIME, Number(query.get("rows")) || 0);
  /** @type {[string, string][]} */
  const filters = Object.entries(FILTERS).map(([name, { text }]) => [name, text]);
  /** @type {[string, string][]} */
  const clusters = results.clusters.map(({ id }) => [`${id}`, `${id}`]);
  const show = dropDown(filters, query.get("show"), update);
  const cluster = dropDown([["", "Any"], ...clusters], query.get("cluster"), update);
  const find = searchBox(query.get("find"), "words, shelf mark or year", update);
  const status = html("p", { role: "status" });
  const explanation = html("div");
  const holder = html("div", { class: "list" });

  function draw() {
    const matches = matching(show.value, cluster.value, find.value, order);
    const byDoubt = show.value === "doubtful" && order.column === UNSORTED;
    status.textContent =
      `${matches.length.toLocaleString("en")} of ${counted(documents.length, "document")}` +
      `${byDoubt ? ", the most doubtful first" : ""}. ` +
      (matches.length > 0 ? INTERVALS : WHOLE_WORDS);
    const notes = [show.value === "doubtful" && data.prose.doubtful, partNote()];
    explanation.replaceChildren(...notes.flatMap((note) => (note ? aside(note) : [])));
    holder.replaceChildren(sortableTable(matches.slice(0, limit), order, sortBy));
    if (matches.length > limit) {
      const button = html("button", { onclick: showMore }, "Show more");
      holder.append(paragraph(`The first ${limit} are shown. `, button));
    }
  }

  function update() {
    draw();
    remember({
      show: show.value,
      cluster: cluster.value,
      find: find.value,
      sort: `${order.column}`,
      order: `${order.direction}`,
      rows: `${limit}`,
    });
  }

  /** @param {number} column */
  function sortBy(column) {
    // A third press brings back the first order, such as the most doubtful first.
    const presses = column === order.column ? order.direction : 0;
    order = { column: presses < 0 ? UNSORTED : column, direction: presses > 0 ? -1 : 1 };
    update();
    // The pressed button went with the old table.
    [...holder.querySelectorAll("button")].find(({ value }) => value === `${column}`)?.focus();
  }

  function showMore() {
    limit += ROWS_AT_A_TIME;
    update();
    // That button went too, so the focus moves to the first new row.
    holder.querySelectorAll("tr")[limit - ROWS_AT_A_TIME + 1]?.querySelector("a")?.focus();
  }

  draw();
  return [
    controls(
      labelled("Search", find),
      labelled("Show", show),
      hasClusters && labelled("Cluster", cluster),
    ),
    explanation,
    status,
    holder,
  ];
}

/** Empty if the page holds all documents. */
export function partNote() {
  if (documents.length === data.total) return "";
  return (
    `This page holds ${documents.length.toLocaleString("en")} of the ` +
    `${counted(data.total, "document")}, the undated and doubtful first. All are in documents.csv.`
  );
}
