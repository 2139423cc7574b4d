function estimateChart(d) {
  const { density, intervals, year } = d.estimate;
  const known = [d.date?.not_before, d.date?.not_after].filter((bound) => typeof bound === "number");
  const margin = 3 * density.step, width = chartWidth();
  const first = Math.min(density.start, ...known) - margin, last = Math.max(densityEnd(density), ...known) + margin;
  const x = scale(first, last, 70, width - 20);
  const bar = (from, to, y, height, fill) => svg("rect", { x: x(from - 0.5), width: Math.max(x(to + 0.5) - x(from - 0.5), 3), y: y - height / 2, height, fill });
  return canvas(width, 222, `Probability of each year, with the median at ${year}`, yearAxis(first, last, x, 0, 196),
    densityShape(density, x, 140, 132, "#56b4e9"),
    label(0, 164, "Estimate"), [[95, 2], [80, 6], [50, 12]].map(([level, height]) => bar(...intervals[level], 160, height, "#0072b2")),
    svg("circle", { cx: x(year), cy: 160, r: 3.5, fill: "white", stroke: "#1d2329" }),
    d.date && [label(0, 188, "Editor"), bar(d.date.not_before ?? first + 0.5, d.date.not_after ?? last - 0.5, 184, 14, "#d55e00")]);
}

function markedText(d, text) {
  const characters = [...text], pieces = []; // offsets count code points, as Python does
  const cut = (start, end) => letters(characters.slice(start, end).join(""));
  let position = 0;
  for (const { start, end, years } of d.evidence) {
    const side = years < 0 ? "earlier" : "later";
    pieces.push(cut(position, start), html("mark", { class: side, title: `About ${Math.abs(years)} years ${side}` }, cut(start, end)));
    position = end;
  }
  return html("p", { class: "transcription", dir: "auto" }, pieces, cut(position), characters.length < d.length && " […]");
}

function documentView(query, id) {
  if (!rowOf.has(id)) return null;
  const d = documents[rowOf.get(id)], estimate = d.estimate;
  const facts = [isolated(d.id), isolated(d.language), `${d.length} characters`, clusterLink(d.cluster),
    ...Object.entries(d.metadata).map(([name, value]) => isolated(`${name}: ${value}`))];
  return [
    html("h1", { dir: "auto" }, d.title || d.id),
    aside(joined(facts, " · ")),
    html("p", { class: "lead" }, estimate ? [html("strong", {}, `Estimated ${estimate.year}`),
      `, with 80 % probability ${span(...estimate.intervals[80])}. `] : "No estimate: too few documents are dated. ",
    `The editor has: ${dateLabel(d)}${d.copy ? " (a copy, or uncertain)" : ""}.`),
    notice("Take care", d.flags.map((flag) => data.flags[flag])),
    estimate && figure("estimate", estimateChart(d), "How probable each year is, going by the text alone: the editor's date " +
      `was not used. The bars span 50 % (${span(...estimate.intervals[50])}), 80 % and 95 % (${span(...estimate.intervals[95])}).`),
    d.neighbours.length > 0 && [html("h2", {}, "Closest dated parallels"),
      documentTable(d.neighbours.map((n) => n.id), "Similarity", d.neighbours.map((n) => fixed(n.similarity))),
      aside("Similarity of letters and wording: 0 is that of an average document, 1 the same text.")],
    html("h2", {}, "Text"),
    d.evidence.length > 0 && paragraph("The stretches that pull the estimate most: ", html("mark", { class: "earlier" }, "earlier"),
      " and ", html("mark", { class: "later" }, "later"), ". Most of the evidence is spread thinly over the whole text."),
    codePointSwitch(), markedText(d, data.texts[rowOf.get(id)]),
  ];
}
