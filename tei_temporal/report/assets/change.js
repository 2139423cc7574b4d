// The forms that rise and fall.

function trendChart(trend, periods) {
  const peak = Math.max(...trend.rates), last = periods.length - 1;
  const x = scale(periods[0][0], periods[last][0], 40, 222), y = scale(0, peak, 72, 10);
  const colour = trend.rho > 0 ? "#0072b2" : "#d55e00";
  const points = trend.rates.map((rate, n) => [x(periods[n][0]), y(rate)]);
  return canvas(232, 94, `The rate of ${trend.form} by period: ${trend.rates.join(", ")}`,
    svg("path", { d: "M36 10V72H226", fill: "none", stroke: "#aab0b7" }),
    svg("polyline", { points: points.join(" "), fill: "none", stroke: colour, "stroke-width": 2 }),
    points.map(([cx, cy]) => svg("circle", { cx, cy, r: 2.5, fill: colour })),
    svg("g", { "font-size": 11, "text-anchor": "end" },
      label(32, 14, peak.toFixed(peak < 10 ? 1 : 0)), label(32, 75, "0"),
      label(36, 88, span(...periods[0]), { "text-anchor": "start" }), label(228, 88, span(...periods[last]))));
}

function changeView(query) {
  const language = results.trends.find((l) => l.language === query.get("language")) ?? results.trends[0];
  if (!language) return [html("h1", {}, "Change over time"), paragraph("No language has the 20 dated documents that this takes.")];
  const section = (heading, sign) => {
    const own = language.trends.filter((trend) => Math.sign(trend.rho) === sign);
    return own.length > 0 && [html("h2", {}, heading), html("div", { class: "curves" }, own.map((trend) => html("div", {},
      html("h4", {}, formLabel(trend)),
      figure("trend", trendChart(trend, language.periods), `In ${trend.documents} documents; ρ = ${fixed(trend.rho)}.`),
      html("details", {}, html("summary", { class: "soft" }, "Examples"), trend.examples.map(exampleLine)))))];
  };
  return [
    html("div", { class: "controls" }, results.trends.map((l) => l === language ? html("strong", {}, l.language)
      : html("a", { href: `#/change?${new URLSearchParams({ language: l.language })}` }, l.language))),
    html("h1", {}, "Change over time within ", isolated(language.language)),
    paragraph(`Of ${language.tested} common characters and spellings in ${language.documents} dated documents, ` +
      `${language.significant} rise or fall more than they do when the documents swap dates at random; about one in ` +
      "twenty of these may still be chance. Each curve gives occurrences per 1,000 characters, and ρ is the rank " +
      "correlation with the year. A change may be one of script, of formula or of subject as well as of language."),
    codePointSwitch(), section("Falling", -1), section("Rising", 1),
  ];
}
