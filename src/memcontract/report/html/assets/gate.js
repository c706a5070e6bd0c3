// What a gate adds: the plot of the drops, and both sides next to each other.

function niceTicks(low, high) {
  const rough = (high - low) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= rough);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => Number(((first + index) * step).toPrecision(6)));
}

function dropMark(row, x) {
  const [drop, low, high, margin] = row.points;
  const [shownDrop, shownLow, shownHigh, shownMargin] = row.figures;
  const label = `Drop ${shownDrop}, 95% interval ${shownLow} to ${shownHigh}, margin ${shownMargin}`;
  const upright = (value, kind) => svg("line", { class: kind, x1: x(value), x2: x(value), y1: 0, y2: "100%" });
  const tone = row.regressed ? "bad" : drop >= margin && !row.tag ? "unsure" : "level";
  return svg(
    "svg",
    { class: `drop ${tone}`, role: "img", "aria-label": label },
    svg("title", {}, label),
    svg("rect", { class: "beyond", x: x(margin), width: `${100 - parseFloat(x(margin))}%`, height: "100%" }),
    upright(0, "zero"),
    upright(margin, "margin"),
    svg("line", { class: "interval", x1: x(low), x2: x(high), y1: "50%", y2: "50%" }),
    svg("circle", { cx: x(drop), cy: "50%", r: 4.5 }),
  );
}

function dropFigure(means, caption, sides) {
  const values = means.flatMap((mean) => [...mean.points, mean.points[3] * 2, -mean.points[3]]);
  const ticks = niceTicks(Math.min(...values), Math.max(...values));
  const x = (value) => `${2 + ((value - ticks[0]) / (ticks.at(-1) - ticks[0])) * 96}%`;
  const line = (kind, name, cells, picture) => {
    const figures = cells.map((cell) => h("span.right", cell));
    return h(`div.plot-row.${kind}`, h("span.name", name), figures, picture);
  };
  const axis = ticks.map((tick) => svg("text", { x: x(tick), y: 14 }, String(tick).replace("-", "−")));
  const rows = means.map((mean) => {
    const name = mean.tag ? [badge(mean.tag), mean.name !== "all cases" && ` ${mean.name}`] : mean.name;
    const drop = h(mean.regressed ? "b.bad" : "span", mean.figures[0].replace("-", "−"));
    return line(mean.tag ? "part" : "whole", name, [mean.cases, ...mean.levels, drop], dropMark(mean, x));
  });
  return h(
    "figure.plot",
    line("head", "", ["cases", ...sides, "drop"], h("span.ends", h("span", "← better"), h("span", "worse →"))),
    rows,
    line("axis", "", ["", "", "", ""], svg("svg", { class: "ticks", "aria-hidden": true }, axis)),
    caption && h("figcaption", caption),
  );
}

// Tags get an axis of their own: they have few cases, and their wide intervals would flatten the suite's.
function dropPlot(plot, sides) {
  const [whole, parts] = [plot.rows.filter((mean) => !mean.tag), plot.rows.filter((mean) => mean.tag)];
  const caption = `${plot.axis}, with its 95% interval. The shaded part lies past the margin.`;
  return section(
    plot.title,
    whole.length && dropFigure(whole, caption, sides),
    parts.length && h("details.by-tag", h("summary", "By tag"), dropFigure(parts, null, sides)),
  );
}

function dots(counts) {
  if (!counts || counts[1] > 40) return null;
  const each = Array.from({ length: counts[1] }, (_, index) => h(index < counts[0] ? "i.pass" : "i.fail"));
  return h("span.dots", { "aria-hidden": true }, each);
}

function sideBySide(names, heads, bodies) {
  return h("div.sides", names.map((name, at) => h("div.side", h("h4", h("span", name), heads[at]), bodies[at])));
}

function comparison(change, names) {
  const heads = change.sides.map((side) => [dots(side.dots), h("b", side.dots ? `${side.tally} passed` : "no samples")]);
  const bodies = change.sides.map((side, at) => {
    if (!side.known) return null;
    if (!side.remembered) return h("p.aside", "Remembered nothing.");
    const row = (memory) => {
      const only = memory.only && h("span.notes", badge("only here", at ? "unsure" : "bad"));
      return h("li.row", h("span.text", memory.text), only);
    };
    return h("ul.rows", side.remembered.map(row));
  });
  const title = change.sides.some((side) => side.known) ? "What each side remembered" : "Both sides";
  return section(title, sideBySide(names, heads, bodies));
}

function ranking(change, names, link) {
  const hit = (found, index) =>
    h(
      found.relevant ? "li.row.relevant" : "li.row.dim",
      h("span.lead", String(index + 1)),
      h("span.text", found.text),
      found.relevant && h("span.notes", badge("relevant", "good")),
    );
  const bodies = change.sides.map((hits) => (hits.length ? h("ol.rows", hits.map(hit)) : h("p.aside", "No hits.")));
  return h(
    "div.ranking",
    h("p", link, h("span.aside", ` step ${change.step} `), h("q", change.query)),
    change.moves && h(change.lost ? "p.small.bad" : "p.aside", change.moves),
    sideBySide(names, [], bodies),
  );
}
