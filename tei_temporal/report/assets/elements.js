// Building elements. An edition's text only ever becomes a text node, never markup.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== null && value !== false) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child !== null && child !== undefined && child !== false) element.append(child);
  }
  return element;
}

const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const paragraph = (...children) => html("p", {}, children);
const aside = (...children) => html("p", { class: "soft" }, children);
const whole = (text) => html("span", { class: "whole" }, text);
const isolated = (text) => html("bdi", {}, text);
const joined = (items, between) => items.flatMap((item, n) => (n ? [between, item] : [item]));

function table(headings, rows) {
  const heads = headings.map((h) => (h.tagName === "TH" ? h : html("th", { scope: "col" }, h)));
  const body = rows.map((cells) => html("tr", {}, cells.map((cell) => html("td", {}, cell))));
  return html("div", { class: "scroll", tabindex: 0 },
    html("table", {}, html("thead", {}, html("tr", {}, heads)), html("tbody", {}, body)));
}

function notice(heading, lines) {
  return lines.length > 0 && html("section", { class: "notice" },
    html("h2", {}, heading), html("ul", {}, lines.map((line) => html("li", {}, line))));
}

const codePoint = (character) =>
  "U+" + character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");

// A private-use character keeps its combining marks, and can show its code point.
function letters(text) {
  return text.split(/(\p{Co}\p{M}*)/u).map((piece, n) =>
    n % 2 ? html("span", { "data-code": codePoint(piece), title: codePoint(piece) }, piece) : piece);
}

function codePointSwitch() {
  const classes = document.body.classList;
  const box = html("input", {
    type: "checkbox",
    checked: classes.contains("code-points"),
    onchange: () => classes.toggle("code-points"),
  });
  return html("div", { class: "controls" },
    html("label", {}, box, " Show the code points of private-use characters"));
}
