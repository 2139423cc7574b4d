// The page of the forms that rise and fall within one language.

import { trendChart } from "./charts.js";
import { UNKNOWN_LANGUAGE, languageName, results } from "./data.js";
import { figure } from "./drawing.js";
import { controls, html, isolated, paragraph } from "./elements.js";
import { codePointSwitch, exampleLine, formLabel } from "./forms.js";
import { pageAddress } from "./links.js";
import { decimal } from "./wording.js";

/** @import { LanguageTrends, Trend } from "./results.d.ts" */

/** @param {string | null} wanted a language; the first is shown if this one has no trends */
export function changePage(wanted) {
  const shown = results.trends.find(({ language }) => language === wanted) ?? results.trends.at(0);
  if (!shown) {
    return [
      html("h1", {}, "Change over time"),
      paragraph("No language has the 20 dated documents that this takes."),
    ];
  }
  const falling = shown.trends.filter((trend) => trend.rho < 0);
  const rising = shown.trends.filter((trend) => trend.rho > 0);
  return [
    results.trends.length > 1 && languageMenu(shown.language),
    html("h1", {}, "Change over time within ", isolated(groupName(shown.language))),
    introduction(shown),
    shown.trends.length > 0 && codePointSwitch(),
    trendsSection("Falling", falling, shown),
    trendsSection("Rising", rising, shown),
  ];
}

/** @param {string} language */
function groupName(language) {
  return language === UNKNOWN_LANGUAGE ? "texts of unstated language" : languageName(language);
}

/** @param {string} current */
function languageMenu(current) {
  const entries = results.trends.map(({ language }) =>
    language === current
      ? html("strong", {}, groupName(language))
      : html("a", { href: pageAddress("change", { language }) }, groupName(language)),
  );
  return controls(entries);
}

/** @param {LanguageTrends} trends */
function introduction({ tested, documents, significant, trends }) {
  const among = `Of ${tested} common characters and spellings in ${documents} different texts, `;
  const byChance = "more than they do when the documents swap dates at random";
  if (trends.length === 0) return paragraph(`${among}none rises or falls ${byChance}.`);
  return paragraph(
    `${among}${significant} rise or fall ${byChance}; about one in twenty of these may still be `,
    "chance. ",
    trends.length < significant && `The curves are of the clearest ${trends.length}. `,
    "Each curve gives occurrences per 1,000 characters, in periods that have about equally many ",
    "documents, and ρ is the rank correlation with the year. A change may be one of script, of ",
    "formula or of subject as well as of language. A form leads to its counts and passages.",
  );
}

/**
 * @param {string} heading
 * @param {Trend[]} trends
 * @param {LanguageTrends} among
 */
function trendsSection(heading, trends, among) {
  if (trends.length === 0) return null;
  const curves = trends.map((trend) => trendWithExamples(trend, among));
  return [html("h2", {}, heading), html("div", { class: "curves" }, curves)];
}

/**
 * @param {Trend} trend
 * @param {LanguageTrends} among
 */
function trendWithExamples(trend, { periods, language }) {
  const caption = `In ${trend.documents} documents; ρ = ${decimal(trend.rho)}.`;
  const summary = html("summary", { class: "soft" }, "Examples");
  return html(
    "div",
    {},
    html("h3", {}, formLabel(trend, { language })),
    figure(() => trendChart(trend, periods, groupName(language)), caption),
    html("details", {}, summary, trend.examples.map(exampleLine)),
  );
}
