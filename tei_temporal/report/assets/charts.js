// SVG charts. They carry their own styling, so a saved one looks the same.

// Drawn at the size they are seen at, so that labels stay legible in a narrow window.
const chartWidth = () => Math.max(300, Math.min(960, document.querySelector("main").clientWidth - 32));
const scale = (from, to, start, end) => (value) => start + ((value - from) / (to - from || 1)) * (end - start);
const label = (x, y, text, more = {}) => svg("text", { x, y, fill: "#1d2329", ...more }, text);

function canvas(width, height, title, ...children) {
  return svg("svg", {
    viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title,
    "font-family": "system-ui, sans-serif", "font-size": 13,
  }, svg("rect", { width, height, fill: "white" }), children);
}

function figure(name, chart, caption, attributes = {}) {
  const save = (event) => {
    const picture = event.target.closest("figure").querySelector("svg");
    const file = new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
    html("a", { href: URL.createObjectURL(file), download: `${name}.svg` }).click();
  };
  return html("figure", attributes, chart,
    html("figcaption", {}, caption, html("button", { onclick: save }, "Save as SVG")));
}

function yearAxis(first, last, x, top, bottom) {
  const room = (x(last) - x(first)) / 60;
  const step = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500].find((n) => (last - first) / n <= room) ?? 1000;
  const ticks = [];
  for (let year = Math.ceil(first / step) * step; year <= last; year += step) {
    ticks.push(svg("line", { x1: x(year), x2: x(year), y1: top, y2: bottom + 4, stroke: "#e1e4e8" }),
      label(x(year), bottom + 18, `${year}`, { "text-anchor": "middle" }));
  }
  return ticks;
}

const densityEnd = (density) => density.start + density.step * density.permille.length;

function densityShape(density, x, base, height, fill) {
  const peak = Math.max(...density.permille);
  const points = [0, ...density.permille, 0].map((permille, n) =>
    `${x(density.start - 0.5 + (n - 0.5) * density.step).toFixed(1)},${(base - (permille / peak) * height).toFixed(1)}`);
  return svg("polygon", { points: points.join(" "), fill, "fill-opacity": 0.7, stroke: "#1d2329", "stroke-width": 0.6 });
}

function clusterYearsChart(clusters) {
  const all = results.clusters.filter((c) => c.density).map((c) => c.density);
  const first = Math.min(...all.map((d) => d.start - d.step)), last = Math.max(...all.map((d) => densityEnd(d) + d.step));
  const width = chartWidth(), row = clusters.length > 1 ? 46 : 120, bottom = row * clusters.length + 8;
  const x = scale(first, last, 80, width - 20);
  return canvas(width, bottom + 26, "The years of each cluster", yearAxis(first, last, x, 0, bottom),
    clusters.map((c, n) => {
      const base = row * (n + 1);
      const years = new Set(documents.filter((d) => d.cluster === c.id && isDated(d)).map(yearOf));
      const ticks = [...years].map((year) => `M${x(year).toFixed(1)} ${base}v5`).join("");
      return [label(0, base - 6, `Cluster ${c.id}`),
        c.density && [densityShape(c.density, x, base, row - 10, clusterColour(c.id)),
          svg("path", { d: ticks, stroke: "#1d2329", "stroke-width": 0.6 })]];
    }));
}

function matrixChart({ image, years }) {
  const side = Math.min(chartWidth(), 640) - 70, place = scale(0, years.length, 0, side);
  const marks = [0.03, 0.25, 0.5, 0.75, 0.97].map((share) => Math.floor(share * years.length));
  return canvas(side + 70, side + 46, "The perplexity matrix, ordered by date",
    svg("image", { href: image, x: 62, width: side, height: side, style: "image-rendering: pixelated" }),
    marks.map((n) => [
      label(58, place(n + 0.5) + 4, `${years[n]}`, { "text-anchor": "end" }),
      label(62 + place(n + 0.5), side + 17, `${years[n]}`, { "text-anchor": "middle" })]),
    label(62 + side / 2, side + 38, "Date of the text being read", { "text-anchor": "middle" }),
    label(-side / 2, 12, "Date of the model's own text", { "text-anchor": "middle", transform: "rotate(-90)" }));
}
