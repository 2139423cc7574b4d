// The t-SNE map, coloured by period, cluster or any metadata.

function shape(cluster, x, y, r) {
  const [corners, turn, dent] = [[12, 0, 1], [4, 0.5, 1], [3, 0, 1], [4, 0, 1], [3, 0.5, 1],
    [8, 0, 0.45], [8, 1, 0.45], [10, 0, 0.5], [3, 0.25, 1], [3, 0.75, 1]][(cluster - 1) % 10];
  const reach = corners === 12 ? r : r * (dent < 1 ? 1.45 : 1.3);
  return Array.from({ length: corners }, (_, n) => {
    const angle = (2 * Math.PI * (n + turn)) / corners, far = n % 2 && dent < 1 ? reach * dent : reach;
    return `${(x + far * Math.sin(angle)).toFixed(1)},${(y - far * Math.cos(angle)).toFixed(1)}`;
  }).join(" ");
}

// A colouring gives each document a value, and the commonest values a colour each.
function colouring(name) {
  if (name === "period") {
    const { length, starts, colours } = data.periods, named = (start) => span(start, start + length - 1);
    return {
      valueOf: (d) => (isDated(d) ? named(Math.floor(yearOf(d) / length) * length) : ""),
      colours: new Map(starts.map((start, n) => [named(start), colours[n]])),
      rest: "undated",
    };
  }
  if (name === "cluster") {
    return { valueOf: (d) => d.cluster, colours: new Map(results.clusters.map((c) => [c.id, clusterColour(c.id)])) };
  }
  const key = name.replace(/^metadata:/, "");
  const valueOf = (d) => (name === "language" ? d.language : Object.hasOwn(d.metadata, key) ? d.metadata[key] : "");
  const counts = new Map();
  for (const value of documents.map(valueOf).filter(Boolean)) counts.set(value, (counts.get(value) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, data.palette.categories.length);
  return { valueOf, colours: new Map(commonest.map(([value], n) => [value, data.palette.categories[n]])), rest: "other or unknown" };
}

function mapChart(colourBy, highlighted) {
  const { valueOf, colours, rest } = colouring(colourBy);
  const width = chartWidth(), beside = width > 640, side = beside ? width - 230 : width, height = Math.min(side, 540);
  const x = scale(0, 1, 12, side - 12), y = scale(0, 1, height - 12, 12);
  const radius = Math.max(2, Math.min(5, Math.sqrt((side * 11) / documents.length)));
  const point = (cluster, px, py, r, fill, more = {}, ...children) =>
    svg("polygon", { points: shape(cluster, px, py, r), fill, stroke: "#1d2329", "stroke-width": 0.4, ...more }, children);
  const points = [false, true].map((front) => documents.filter((d) => highlighted(d) === front).map((d) =>
    point(d.cluster, x(d.position[0]), y(d.position[1]), radius, colours.get(valueOf(d)) ?? data.palette.unknown,
      { "data-document": d.id, opacity: front ? 1 : 0.12 },
      svg("title", {}, [d.id, dateLabel(d), ...Object.values(d.metadata)].join(" · ")))));
  const keys = colourBy === "cluster" ? [] : [...colours].map(([value, colour]) => [2, colour, value]);
  if (documents.some((d) => !colours.has(valueOf(d)))) keys.push([2, data.palette.unknown, rest]);
  keys.push(...results.clusters.slice(0, 14).map((c) =>
    [c.id, colourBy === "cluster" ? clusterColour(c.id) : "white", `Cluster ${c.id}`]));
  const rows = beside ? keys.length : Math.ceil(keys.length / 2), most = beside ? 28 : Math.floor(width / 16);
  const legend = keys.map(([cluster, colour, text], n) => {
    const left = beside ? side + 24 : 10 + (n < rows ? 0 : width / 2), top = (beside ? 14 : height + 18) + (n % rows) * 21;
    const characters = [...text];
    return [point(cluster, left, top, 5.5, colour),
      label(left + 14, top + 4.5, characters.length > most ? characters.slice(0, most - 1).join("") + "…" : text)];
  });
  const chart = canvas(width, beside ? Math.max(height, rows * 21 + 10) : height + rows * 21 + 14,
    "Map of the documents. The list of documents holds the same information.",
    svg("rect", { x: 0.5, y: 0.5, width: side - 1, height: height - 1, fill: "none", stroke: "#d5d9de" }), points, legend);
  chart.addEventListener("click", (event) => {
    const id = event.target.dataset.document;
    if (id !== undefined) location.hash = documentAddress(id);
  });
  return chart;
}

function mapFigure(query) {
  const names = [...new Set(documents.flatMap((d) => Object.keys(d.metadata)))].sort();
  const options = [["period"], ["cluster"], ["language"], ...names.map((name) => [`metadata:${name}`, name])];
  const colour = html("select", { onchange: () => draw() },
    options.map(([value, text]) => html("option", { value, selected: value === query.get("colour") }, text ?? value)));
  const find = html("input", { type: "search", value: query.get("find"), placeholder: "a name, place or title", oninput: () => draw() });
  const holder = html("div"), tally = html("p", { role: "status" });
  function draw(remember = true) {
    const wanted = searchable(find.value.trim());
    const found = new Set(documents.filter((d) => !wanted || searchable(description(d)).includes(wanted)));
    holder.replaceChildren(mapChart(colour.value, (d) => found.has(d)));
    const shares = results.clusters.map((c) => [c.id, [...found].filter((d) => d.cluster === c.id).length]);
    tally.textContent = !wanted ? "" : `${found.size} found` +
      shares.filter(([, number]) => number).map(([id, number]) => `; ${number} in cluster ${id}`).join("") + ".";
    if (remember) history.replaceState(null, "", `#/?${new URLSearchParams({ colour: colour.value, find: find.value })}`);
  }
  draw(false);
  return [
    html("div", { class: "controls" }, html("label", {}, "Colour by ", colour), html("label", {}, "Highlight ", find)),
    tally,
    figure("map", holder, "Each mark is a document, shaped by its cluster; click one to open it. Documents lie close " +
      "together when their spelling and wording are alike. Dates play no part in the layout, and long distances mean little."),
  ];
}
