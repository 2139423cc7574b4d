function clusterView(query, id) {
  const c = results.clusters.find((cluster) => `${cluster.id}` === id);
  if (!c) return null;
  const kinds = { character: "Characters", spelling: "Spellings", phrase: "Phrases" };
  const share = ([some, all]) => whole(`${some} of ${all}`);
  return [
    html("div", { class: "controls" }, results.clusters.map((other) =>
      other === c ? html("strong", {}, `Cluster ${c.id}`) : clusterLink(other.id))),
    html("h1", {}, `Cluster ${c.id}`),
    html("p", { class: "lead" }, c.summary),
    c.stability !== null && paragraph(`Stability ${fixed(c.stability)}: how well the group is found again when the ` +
      "documents are drawn afresh. Above 0.75 it is firm; under 0.6 it is one of several ways to cut a continuum."),
    c.density && figure(`cluster-${c.id}`, clusterYearsChart([c]), `When its ${c.dated} dated documents were written.`),
    html("h2", {}, "Its most typical documents"),
    documentTable(c.typical),
    paragraph(html("a", { href: listAddress({ cluster: c.id }) }, `All ${c.size} documents`)),
    Object.keys(c.commonest).length > 0 && [
      html("h2", {}, "Its commonest values"),
      table(["Factor", "Documents here, of those in the edition"], Object.entries(c.commonest).map(([name, values]) =>
        [isolated(name), joined(values.map((v) => [isolated(v.value), " ", whole(`(${v.count} of ${v.total})`)]), "; ")])),
    ],
    html("h2", {}, "What sets it apart"),
    c.markers.length ? codePointSwitch() : paragraph("No form is clearly commoner here than elsewhere."),
    Object.entries(kinds).map(([kind, heading]) => {
      const own = c.markers.filter((marker) => marker.kind === kind);
      return own.length > 0 && [html("h3", {}, heading),
        table(["Form", "Documents here", "Elsewhere", "Times here", "Examples"], own.map((m) =>
          [formLabel(m), share(m.inside), share(m.outside), `${m.occurrences}`, m.examples.map(exampleLine)]))];
    }),
  ];
}
