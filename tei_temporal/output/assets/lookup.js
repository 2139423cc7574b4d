// The page on which any spelling or phrase is looked up.

import {
  citationLink,
  coverageNote,
  formLink,
  sourceText,
  whereAttested,
  withheldNote,
  witnessLink,
} from "./citations.js";
import { find, inContext, spellingsOf, withConcordance } from "./concordance.js";
import { data, findDocument, languageName } from "./data.js";
import { figure } from "./drawing.js";
import { aside, dropDown, html, isolated, labelled, lead, table, unbroken } from "./elements.js";
import { codePointSwitch, letters } from "./forms.js";
import { documentLink, listLink, lookUpAddress } from "./links.js";
import { currentQuery, remember } from "./places.js";
import { namedBy } from "./search.js";
import { percent, shares, sharesChart } from "./shares.js";
import { citedEvidence, isIndependent, witnesses, yearsOf } from "./witnesses.js";
import { counted, dateLabel, withGlyphNames, yearsLabel } from "./wording.js";
import { soughtWords } from "./words.js";

/** @import { Content } from "./content.d.ts" */
/** @import { Hit, Passage, Witness } from "./evidence.d.ts" */
/** @import { DocumentResult, Years } from "./results.d.ts" */
/**
 * `without` is the document whose evidence is looked up. It and its near-duplicates are left out.
 * @typedef {{ form: string, isExact: boolean, language: string, without?: DocumentResult }} Search
 */

const SPELLINGS = 12;
const AT_EACH_END = 20; // passages, so that the earliest and the latest are both in view
const MORE = 200;
const OWN_TEXTS_ONLY =
  "The dated texts are another collection's, so this report searches only its own documents.";
const NOT_QUOTED = "Not quoted, since the report holds at most a tenth of any such text.";

/** @param {URLSearchParams} query */
export function lookUpPage(query) {
  const language = query.get("language") ?? "";
  /** @type {Search} */
  const search = {
    form: query.get("form") ?? "",
    isExact: query.get("exact") === "1",
    language: languages().includes(language) ? language : "",
    without: findDocument(query.get("without") ?? ""),
  };
  const findings = html("div", { class: "findings" });
  if (soughtWords(search.form).join("").replaceAll("*", "")) {
    findings.append(aside("Searching…"));
    const answer = data.evidence.cited ? withoutCollection : found;
    withConcordance(() => findings.replaceChildren(html("div", {}, answer(search))));
  } else if (search.form) {
    findings.append(lead("There is no letter to look up in that, and stops are not searched."));
  } else if (data.evidence.cited) {
    findings.append(lead(OWN_TEXTS_ONLY), collectionNote());
  }
  return [
    html("h1", {}, "Look up a spelling or phrase"),
    searchForm(search),
    aside(
      "A star stands for any letters, as in *bus. Abbreviations are not expanded: " +
        "reach them with a star, as in omnib*.",
    ),
    findings,
  ];
}

/** None if some of the texts are another collection's, whose languages are not known. */
function languages() {
  return data.evidence.cited || data.evidence.foreign.length > 0 ? [] : Object.keys(data.languages);
}

/**
 * @param {Search} search
 * @returns {Record<string, string>}
 */
function queryOf({ isExact, language, without }) {
  return {
    ...(isExact && { exact: "1" }),
    ...(language && { language }),
    ...(without && { without: without.id }),
  };
}

/** @param {Search} search */
function searchForm(search) {
  const value = withGlyphNames(search.form);
  const words = html("input", { type: "search", value, class: "source", dir: "auto" });
  const exact = html("input", { type: "checkbox", checked: search.isExact });
  /** @type {[string, string][]} */
  const choices = languages().map((code) => [code, languageName(code)]);
  const language = dropDown([["", "any"], ...choices], search.language, () => {});
  const form = html(
    "form",
    { class: "controls", role: "search" },
    labelled("Words", words),
    html("label", {}, exact, " Exactly as written"),
    choices.length > 1 && labelled("Language", language),
    html("button", {}, "Look up"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const changed = { ...search, isExact: exact.checked, language: language.value };
    location.hash = lookUpAddress(words.value, queryOf(changed));
  });
  return form;
}

/**
 * @param {Witness} witness
 * @param {Search} search
 */
function isSearched(witness, { language, without }) {
  const isInLanguage = !language || witness.doc?.language === language;
  return isInLanguage && witness.group !== null && (!without || isIndependent(witness, without));
}

/** @param {Search} search */
function found(search) {
  const words = soughtWords(search.form);
  const hits = find(words, search.isExact).filter(({ witness }) => isSearched(witness, search));
  const dated = witnesses().filter((witness) => witness.isCounted && isSearched(witness, search));
  const having = hits.map(({ witness }) => witness).filter(({ isCounted }) => isCounted);
  const years = yearsOf(having);
  const uncounted = hits.length - having.length;
  const spellings = bySpelling(hits, words.length);
  return [
    lead(
      countSentence(search, having.length, dated.length, years),
      uncounted > 0 && ` It is also in ${counted(uncounted, "text")} without a secure date.`,
    ),
    aside(data.evidence.secure),
    leftOut(search),
    namesNote(search),
    coverageNote("look-up"),
    years && overTime(search, dated, having),
    spellings.size > 1 && spellingsSection(spellings, search),
    hits.length > 0 && passagesSection("Passages", hits, words.length, search.without),
  ];
}

/** @param {Search} search */
function sought({ form, isExact }) {
  return ["“", sourceText(form), "”, ", isExact ? "as written" : "in any letter forms"];
}

/**
 * @param {Search} search
 * @param {number} having
 * @param {number} dated
 * @param {Years | null} years
 */
function countSentence(search, having, dated, years) {
  const { against } = data.prose;
  return [
    sought(search),
    `, is in ${having.toLocaleString("en")} of ${counted(dated, "securely dated text")}`,
    search.language && [" in ", isolated(languageName(search.language))],
    against && [" of ", isolated(against.name)],
    years ? `, ${yearsLabel(...years)}.` : ".",
  ];
}

function collectionNote() {
  const source = data.prose.against ? "MODEL" : "RESULTS/dating.model";
  return withheldNote("search the collection's texts", `look-up ${source} WORDS`);
}

/**
 * What the report cites of the dated texts, if anything, and the passages of its own documents.
 * @param {Search} search
 */
function withoutCollection(search) {
  const words = soughtWords(search.form);
  const hits = find(words, search.isExact);
  const here = [sought(search), `, is in ${counted(hits.length, "document")} of this report.`];
  return [
    citedSection(search) ?? lead(OWN_TEXTS_ONLY, " ", here),
    namesNote(search),
    collectionNote(),
    hits.length > 0 && passagesSection("Passages of this report's documents", hits, words.length),
  ];
}

/**
 * Null unless the search is for one of a document's named forms or formulas.
 * @param {Search} search
 */
function citedSection(search) {
  const doc = search.without;
  const evidence = doc && citedEvidence(doc);
  if (!evidence) return null;
  const listed = search.isExact ? evidence.forms : evidence.formulas;
  const cited = listed.find(([form]) => form === search.form);
  if (!cited) return null;
  const [, texts, years, citations] = cited;
  const items = citations.map((citation) => {
    const [, dated, passage] = citation;
    const words = passage ? quotation(passage) : html("span", { class: "soft" }, NOT_QUOTED);
    return passageItem(yearsLabel(...dated), citationLink(citation, doc), words);
  });
  return [
    lead(countSentence(search, texts, evidence.texts, years)),
    aside(documentLink(doc.id), " and its near-duplicates are not counted."),
    html("h2", {}, texts > 1 ? "The earliest and the latest passage" : "The passage"),
    html("ul", { class: "passages cited" }, items),
  ];
}

/** @param {Passage} passage */
function quotation([before, form, after]) {
  const words = [letters(before), html("mark", {}, letters(form)), letters(after)];
  return html("bdi", { class: "source" }, words);
}

/**
 * @param {string} date
 * @param {Content} name
 * @param {HTMLElement} words
 */
function passageItem(date, name, words) {
  return html("li", {}, html("span", {}, html("strong", {}, date), " ", name), words);
}

/** @param {Search} search */
function leftOut(search) {
  if (!search.without && !search.language) return null;
  const href = lookUpAddress(search.form, queryOf({ ...search, language: "", without: undefined }));
  return aside(
    search.language && "Texts in other languages are left out. ",
    search.without && [
      documentLink(search.without.id),
      " and its near-duplicates are left out, and a dated text's name sets it beside that one. ",
    ],
    html("a", { href }, "Search all texts"),
  );
}

/** @param {Search} search */
function namesNote({ form }) {
  const named = namedBy(form).length;
  const link = listLink({ find: form }, counted(named, "document"));
  return named > 0 && aside("It also stands in the name, title or description of ", link, ".");
}

/**
 * @param {Search} search
 * @param {Witness[]} dated
 * @param {Witness[]} having
 */
function overTime({ form, isExact, language, without }, dated, having) {
  const periods = shares(dated, having);
  const title = [
    `Texts with “${withGlyphNames(form)}” ${isExact ? "as written" : "in any letter forms"}`,
    language && `in ${languageName(language)}`,
    yearsLabel(periods[0].years[0], periods[periods.length - 1].years[1]),
    without && `without ${without.id}`,
  ];
  const caption =
    "The share of each period's securely dated texts that have it. The bar is the 95 % " +
    "interval: where it is long, there are too few texts to tell.";
  const rows = periods.map(({ years, texts, found: having, interval }) =>
    [
      yearsLabel(...years),
      `${having.toLocaleString("en")} of ${texts.toLocaleString("en")}`,
      `${percent(having / texts)} %`,
      `${interval.map(percent).join("–")} %`,
    ].map(unbroken),
  );
  const counts = table(["Years", "Texts", "Share", "95 % interval"], rows);
  return [
    figure(() => sharesChart(periods, title.filter(Boolean).join(", ")), caption),
    html("details", { class: "periods" }, html("summary", {}, "The counts by period"), counts),
  ];
}

/**
 * The dated texts of each.
 * @param {Hit[]} hits
 * @param {number} length in words
 */
function bySpelling(hits, length) {
  /** @type {Map<string, Witness[]>} */
  const holders = new Map();
  for (const hit of hits) {
    for (const spelling of spellingsOf(hit, length)) {
      if (!holders.has(spelling)) holders.set(spelling, []);
      if (hit.witness.isCounted) holders.get(spelling)?.push(hit.witness);
    }
  }
  return holders;
}

/**
 * @param {Map<string, Witness[]>} holders
 * @param {Search} search
 */
function spellingsSection(holders, search) {
  const commonest = [...holders].sort((one, other) => other[1].length - one[1].length);
  const rows = commonest
    .slice(0, SPELLINGS)
    .map(([spelling, holders]) => [
      formLink(spelling, queryOf({ ...search, isExact: true })),
      whereAttested(holders.length, yearsOf(holders)),
    ]);
  return html(
    "section",
    { class: "spellings" },
    html("h2", {}, "Spellings"),
    table(["Spelling", "Found in"], rows),
    holders.size > SPELLINGS &&
      aside(`These are the commonest of ${counted(holders.size, "spelling")}.`),
  );
}

/**
 * @param {string} heading
 * @param {Hit[]} hits
 * @param {number} length in words
 * @param {DocumentResult} [doc]
 */
function passagesSection(heading, hits, length, doc) {
  /** @param {Hit} hit */
  function item({ witness, places }) {
    const { before, form, after } = inContext(witness, places[0], length);
    const date = dateOf(witness);
    const times = places.length > 1 && `, ${places.length} times`;
    return passageItem(date, [witnessLink(witness, doc), times], quotation([before, form, after]));
  }

  // The latest are the last of the dated ones, so those that do not count are listed apart.
  const lists = ["counted", "others"].map((name, n) => {
    const some = hits.filter(({ witness }) => witness.isCounted === (n === 0));
    return some.length > 0 && html("ul", { class: "passages" }, bothEnds(some, item, name));
  });
  return [html("h2", {}, heading), codePointSwitch(), lists];
}

/** @param {Witness} witness */
function dateOf({ doc, years, isCounted }) {
  if (!years && !doc?.date) return "undated";
  const date = years ? yearsLabel(...years) : doc && dateLabel(doc);
  return `${date}${isCounted ? "" : " (not counted)"}`;
}

/**
 * The first and the last few, with a button for those between.
 * @param {Hit[]} hits
 * @param {(hit: Hit) => HTMLElement} item
 * @param {string} name under which the address keeps how many more are shown
 */
function bothEnds(hits, item, name) {
  if (hits.length <= 3 * AT_EACH_END) return hits.map(item);
  const between = hits.slice(AT_EACH_END, -AT_EACH_END);
  let more = Math.max(0, Number(currentQuery().get(name)) || 0);
  const first = [...hits.slice(0, AT_EACH_END), ...between.splice(0, more)];
  const words = () => `Show more (${between.length.toLocaleString("en")} between)`;
  const button = html("button", { onclick: showMore }, words());
  const gap = html("li", {}, button);

  function showMore() {
    more += MORE;
    remember({ [name]: `${more}` });
    gap.before(...between.splice(0, MORE).map(item));
    button.textContent = words();
    if (between.length === 0) gap.remove();
  }

  return [first.map(item), between.length > 0 && gap, hits.slice(-AT_EACH_END).map(item)];
}
