// The results, and the names and links that every view uses.

const data = JSON.parse(document.getElementById("data").textContent);
const results = data.results;
const documents = results.documents;
const rowOf = new Map(documents.map((d, row) => [d.id, row]));

const span = (first, last) => (first === last ? `${first}` : `${first}${first < 0 ? " to " : "–"}${last}`);
const isDated = (d) => d.date !== null && d.date.not_before !== null && d.date.not_after !== null;
const yearOf = (d) => (isDated(d) ? (d.date.not_before + d.date.not_after) / 2 : null);
const isDoubtful = (d) => d.flags.includes("improbable-date") || d.flags.includes("bound-conflict");
const fixed = (number) => (number === null ? "–" : number.toFixed(2));
const clusterColour = (id) => data.palette.categories[(id - 1) % data.palette.categories.length];
const searchable = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const description = (d) => [d.id, d.title, d.language, ...Object.values(d.metadata)].join(" ");

function dateLabel({ date }) {
  if (date === null) return "undated";
  if (date.not_after === null) return `not before ${date.not_before}`;
  if (date.not_before === null) return `not after ${date.not_after}`;
  return span(date.not_before, date.not_after);
}

const documentAddress = (id) => `#/document/${encodeURIComponent(id)}`;
const listAddress = (query) => `#/documents?${new URLSearchParams(query)}`;
const clusterLink = (id, label = `Cluster ${id}`) =>
  html("a", { href: `#/cluster/${id}`, class: "whole" }, label);
const documentLink = (id) =>
  rowOf.has(id) ? html("a", { href: documentAddress(id) }, isolated(id)) : isolated(id);

function documentTable(ids, extraHeading = null, extra = []) {
  return table(["Document", "Date", "Language", "Described as", ...(extraHeading ? [extraHeading] : [])],
    ids.map((id, n) => {
      const d = documents[rowOf.get(id)];
      const known = d ? [whole(dateLabel(d)), d.language, isolated(Object.values(d.metadata).join(" · ") || d.title)] : ["", "", ""];
      return [documentLink(id), ...known, ...(extraHeading ? [extra[n]] : [])];
    }));
}
