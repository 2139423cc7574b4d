// The searchable, sortable list of documents.

const PAGE_ROWS = 300;
const FILTERS = {
  all: ["All", () => true],
  undated: ["Undated", (d) => !isDated(d)],
  doubtful: ["Doubtfully dated", isDoubtful],
  unfamiliar: ["Unlike the dated ones", (d) => d.flags.some((flag) => flag.startsWith("unfamiliar"))],
};
const COLUMNS = [ // heading, what it sorts by, what it shows
  ["Document", (d) => d.id, (d) => documentLink(d.id)],
  ["Title", (d) => d.title, (d) => isolated(d.title)],
  ["Language", (d) => d.language, (d) => isolated(d.language)],
  ["Date", yearOf, (d) => whole(dateLabel(d))],
  ["Estimate", (d) => d.estimate?.year ?? null, (d) => d.estimate && whole(`${d.estimate.year} (${span(...d.estimate.intervals[80])})`)],
  ["Off by", (d) => offBy(d), (d) => offBy(d)?.toString()],
  ["Cluster", (d) => d.cluster, (d) => clusterLink(d.cluster, `${d.cluster}`)],
  ["Flags", (d) => d.flags.join() || null, (d) => d.flags.join(", ").replaceAll("-", " ")],
];
const collator = new Intl.Collator("en", { numeric: true });
let haystacks = null;

function offBy(d) {
  if (!isDated(d) || !d.estimate) return null;
  return Math.max(d.date.not_before - d.estimate.year, d.estimate.year - d.date.not_after, 0);
}

function listView(query) {
  let column = Number(query.get("sort")) in COLUMNS ? Number(query.get("sort")) : 0;
  let direction = query.get("order") === "-1" ? -1 : 1, limit = PAGE_ROWS;
  const choice = (name, options) => html("select", { onchange: () => draw() },
    options.map(([value, text]) => html("option", { value, selected: `${value}` === query.get(name) }, text)));
  const show = choice("show", Object.entries(FILTERS).map(([value, [text]]) => [value, text]));
  const cluster = choice("cluster", [["", "Any"], ...results.clusters.map((c) => [c.id, `${c.id}`])]);
  const find = html("input", { type: "search", value: query.get("find"), placeholder: "name, metadata or text", oninput: () => draw() });
  const tally = html("p", { role: "status" }), holder = html("div");

  function compare(a, b) {
    const x = COLUMNS[column][1](a), y = COLUMNS[column][1](b);
    if (x === null || y === null) return (x === null) - (y === null);
    return direction * (typeof x === "string" ? collator.compare(x, y) : x - y);
  }
  function sortBy(n) {
    [column, direction] = [n, n === column ? -direction : 1];
    draw();
    holder.querySelectorAll("th button")[n].focus();
  }
  function draw(remember = true) {
    const wanted = searchable(find.value.trim());
    if (wanted) haystacks ??= documents.map((d, row) => searchable(`${description(d)} ${dateLabel(d)} ${data.texts[row]}`));
    const found = documents.filter((d, row) => FILTERS[show.value][1](d) &&
      (!cluster.value || `${d.cluster}` === cluster.value) && (!wanted || haystacks[row].includes(wanted))).sort(compare);
    const headings = COLUMNS.map(([heading], n) => html("th",
      { scope: "col", "aria-sort": n === column && (direction > 0 ? "ascending" : "descending") },
      html("button", { onclick: () => sortBy(n) }, heading)));
    tally.textContent = `${found.length} of ${documents.length} documents. An estimate has its 80 % interval beside it.`;
    holder.replaceChildren(table(headings, found.slice(0, limit).map((d) => COLUMNS.map(([, , cell]) => cell(d)))),
      found.length > limit ? paragraph(`The first ${limit} are shown. `,
        html("button", { onclick: () => { limit += PAGE_ROWS; draw(); } }, "Show more")) : "");
    if (remember) {
      history.replaceState(null, "", listAddress({ show: show.value, cluster: cluster.value, find: find.value, sort: column, order: direction }));
    }
  }
  draw(false);
  return [
    html("h1", {}, "Documents"),
    html("div", { class: "controls" }, html("label", {}, "Search ", find), html("label", {}, "Show ", show), html("label", {}, "Cluster ", cluster)),
    tally, holder,
  ];
}
