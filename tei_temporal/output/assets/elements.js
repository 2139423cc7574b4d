// Building elements. An edition's text only ever becomes a text node, never markup.

/** @import { Attributes, Content } from "./content.d.ts" */

const MOST_NARROW_COLUMNS = 3;

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value !== null && value !== false) element.setAttribute(name, `${value}`);
  }
}

/**
 * @param {Element} element
 * @param {Content} content
 */
function append(element, content) {
  if (Array.isArray(content)) {
    for (const part of content) append(element, part);
  } else if (content) {
    element.append(content);
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Content[]} content
 */
export function html(tag, attributes = {}, ...content) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  append(element, content);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Content[]} content
 */
export function svg(tag, attributes = {}, ...content) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  append(element, content);
  return element;
}

/**
 * The first element with this tag, where there must be one.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function required(tag) {
  const element = document.querySelector(tag);
  if (!element) throw new Error(`The page has no <${tag}>.`);
  return element;
}

/** @param {Content[]} content */
export function paragraph(...content) {
  return html("p", {}, content);
}

/** @param {Content[]} content */
export function lead(...content) {
  return html("p", { class: "lead" }, content);
}

/** @param {Content[]} content */
export function aside(...content) {
  return html("p", { class: "soft" }, content);
}

/** @param {Content[]} content */
export function controls(...content) {
  return html("div", { class: "controls" }, content);
}

/**
 * Text that stays on one line.
 * @param {string} text
 */
export function unbroken(text) {
  return html("span", { class: "whole" }, text);
}

/**
 * Text that may run from right to left without reordering what is around it.
 * @param {string} text
 */
export function isolated(text) {
  return html("bdi", {}, text);
}

/**
 * @param {Content[]} items
 * @param {string} separator
 * @returns {Content}
 */
export function joined(items, separator) {
  return items.map((item, n) => [n > 0 && separator, item]);
}

/**
 * @param {(string | HTMLTableCellElement)[]} headings
 * @param {Content[][]} rows
 */
export function table(headings, rows) {
  const cells = headings.map((heading) =>
    typeof heading === "string" ? html("th", { scope: "col" }, heading) : heading,
  );
  const head = html("thead", {}, html("tr", {}, cells));
  const names = cells.map((cell) => cell.textContent ?? "");
  const body = html(
    "tbody",
    {},
    rows.map((row) => tableRow(row, names)),
  );
  // On a phone, each row of a wide table becomes a block, whose cells carry their headings.
  const whole = html("table", { class: cells.length > MOST_NARROW_COLUMNS && "wide" }, head, body);
  return html("div", { class: "scroll", tabindex: 0 }, whole);
}

/**
 * @param {Content[]} values
 * @param {string[]} names
 */
function tableRow(values, names) {
  const cells = values.map((value, n) => html("td", { "data-heading": names[n] }, value));
  return html("tr", {}, cells);
}

/**
 * A message is worded for the terminal, where a command stands between backticks.
 * @param {string} message
 */
function withCode(message) {
  return message.split(/`([^`]+)`/).map((piece, n) => (n % 2 ? html("code", {}, piece) : piece));
}

/** @param {Content[]} lines */
export function bulletList(lines) {
  const items = lines.map((line) =>
    html("li", {}, typeof line === "string" ? withCode(line) : line),
  );
  return html("ul", {}, items);
}

/**
 * A box of warnings, or nothing if there are none.
 * @param {string} heading
 * @param {Content[]} lines
 */
export function notice(heading, lines) {
  if (lines.length === 0) return null;
  return html("section", { class: "notice" }, html("h2", {}, heading), bulletList(lines));
}

/**
 * @param {[value: string, text: string][]} choices
 * @param {string | null} chosen
 * @param {() => void} onchange
 */
export function dropDown(choices, chosen, onchange) {
  const options = choices.map(([value, text]) =>
    html("option", { value, selected: value === chosen }, text),
  );
  return html("select", { onchange }, options);
}

/**
 * @param {string | null} value
 * @param {string} placeholder
 * @param {() => void} oninput
 */
export function searchBox(value, placeholder, oninput) {
  return html("input", { type: "search", value, placeholder, oninput });
}

/**
 * @param {string} text
 * @param {HTMLElement} control
 */
export function labelled(text, control) {
  return html("label", {}, `${text} `, control);
}
