function overviewView(query) {
  const dated = results.clusters.some((c) => c.density);
  const doubtful = documents.filter(isDoubtful).length;
  const partial = documents.length < data.total && `This page holds ${documents.length} of the ${data.total} documents, ` +
    "the undated and doubtful first. All are in documents.csv.";
  return [
    html("h1", {}, `${data.total} documents in ${results.clusters.length} cluster${results.clusters.length > 1 ? "s" : ""}`),
    html("p", { class: "lead" }, data.prose.error),
    paragraph(data.prose.cause),
    paragraph(`Read at the ${results.settings.level} level, with the ${results.settings.backend} model. `,
      html("a", { href: listAddress({ show: "undated" }) }, `Undated: ${data.undated}`), " · ",
      html("a", { href: listAddress({ show: "doubtful" }) }, `Doubtfully dated: ${doubtful}`)),
    notice("Before you rely on this", [...results.warnings, ...data.skipped, partial].filter(Boolean)),
    html("h2", {}, "Which documents are alike"), mapFigure(query),
    html("h2", {}, "The clusters"),
    dated && figure("cluster-years", clusterYearsChart(results.clusters),
      "When each cluster's dated documents were written. A tick is a year with a document; each curve is scaled to its own peak."),
    table(["Cluster", "What it holds"], results.clusters.map((c) => [clusterLink(c.id), c.summary])),
    factorsSection(), matrixSection(),
  ];
}

function factorsSection() {
  const verdict = (f) => ({
    related: "more than chance",
    unrelated: "no more than chance",
    sparse: `too sparse to test: ${f.single_values} of ${f.values} values occur once`,
    constant: "nothing to compare",
  })[f.verdict];
  return results.factors.length > 0 && [
    html("h2", {}, "What the clusters follow"),
    table(["Factor", "Agreement", "Verdict", "Documents tested", "Correlation with time, this held fixed"],
      results.factors.map((f) => [isolated(f.name), fixed(f.score), verdict(f), f.score === null ? "–" : `${f.documents}`, fixed(f.r_held_fixed)])),
    aside("Agreement is adjusted mutual information: 0 is chance, 1 a perfect match. Factors overlap, since a scribe " +
      "or a language has its own years, so agreement does not show a cause. The last column compares only documents " +
      `that share the factor's value. If it stays near the overall ${fixed(results.correlation.all.r)}, ` +
      "that factor does not account for the change over time."),
  ];
}

function matrixSection() {
  const { all, by_language } = results.correlation;
  const rows = [["All", all], ...Object.entries(by_language)].filter(([, c]) => c.r !== null);
  return data.matrix && [
    html("h2", {}, "How distance in time shows in the texts"),
    figure("perplexity", matrixChart(data.matrix),
      "Each row is a model that has learnt one document, reading all the others in order of date. Dark means that it " +
      `is little surprised (a perplexity of ${data.matrix.range[0]} or less), yellow very (${data.matrix.range[1]} or more). ` +
      "A dark band along the diagonal is change over time; stripes are documents unlike their contemporaries.", { class: "square" }),
    table(["Language", "Dated documents", "Correlation of perplexity with years apart", "Mantel p"],
      rows.map(([name, c]) => [isolated(name), `${c.documents}`, fixed(c.r), c.p === null ? "–" : c.p.toFixed(3)])),
  ];
}

function methodsView() {
  return [
    html("h1", {}, "Methods"),
    aside("A paragraph to adapt for an article."),
    paragraph(data.prose.methods),
    html("h2", {}, "References"),
    html("ul", {}, data.prose.references.map((reference) => html("li", {}, reference))),
  ];
}
