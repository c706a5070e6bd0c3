// What a gate adds: the plot of the drops, and both sides next to each other.

const SIDES = ["baseline", "candidate"];
const REASON_TONES = { regressed: "bad", passed: "good" };
const MOST_RANKINGS = 5;

function sidesLine(gate) {
  return h("p.sides-line", h("span", "Candidate: ", h("b", gate.candidate)), " ", h("span", "Baseline: ", h("b", gate.baseline)));
}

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

function dropFigure(means) {
  const values = means.flatMap((mean) => [...mean.points, mean.points[3] * 2, -mean.points[3]]);
  const ticks = niceTicks(Math.min(...values), Math.max(...values));
  const x = (value) => `${2 + ((value - ticks[0]) / (ticks.at(-1) - ticks[0])) * 96}%`;
  const line = (kind, name, cells, picture) => {
    const role = kind === "head" ? "columnheader" : "cell";
    const figures = cells.map((cell) => h("span.right", { role }, cell));
    const attributes = kind === "axis" ? { "aria-hidden": true } : { role: "row" };
    return h(`div.plot-row.${kind}`, attributes, h("span.name", { role }, name), figures, h("div", { role }, picture));
  };
  const axis = ticks.map((tick) => svg("text", { x: x(tick), y: 14 }, String(tick).replace("-", "−")));
  const rows = means.map((mean) => {
    const name = mean.tag ? [badge(mean.tag), mean.name !== "all cases" && ` ${mean.name}`] : mean.name;
    const drop = h(mean.regressed ? "b.bad" : "span", mean.figures[0].replace("-", "−"));
    return line(mean.tag ? "part" : "whole", name, [mean.cases, ...mean.levels, drop], dropMark(mean, x));
  });
  return h(
    "div.plot",
    { role: "table" },
    line("head", "", ["cases", ...SIDES, "drop"], h("span.ends", h("span", "← better"), h("span", "worse →"))),
    rows,
    line("axis", "", ["", "", "", ""], svg("svg", { class: "ticks", "aria-hidden": true }, axis)),
  );
}

function plotKey() {
  const item = (swatch, text) => h("li", h(`i.${swatch}`), text);
  return h(
    "ul.plot-key",
    { "aria-label": "Key to the plot" },
    item("dot.bad", "a drop that blocks"),
    item("dot.unsure", "past the margin, but it does not block"),
    item("dot.level", "within the margin"),
    item("span", "95% interval"),
    item("beyond", "worse than the margin allows"),
  );
}

// Tags get an axis of their own: they have few cases, and their wide intervals would flatten the suite's.
function dropPlot(plot) {
  const [whole, parts] = [plot.rows.filter((mean) => !mean.tag), plot.rows.filter((mean) => mean.tag)];
  return section(
    plot.title,
    h("p.aside.intro", plot.axis),
    whole.length && [dropFigure(whole), plotKey()],
    parts.length && h("details.by-tag", h("summary", "By tag"), dropFigure(parts)),
  );
}

function dots(counts) {
  if (!counts || counts[1] > 40) return null;
  const each = Array.from({ length: counts[1] }, (_, index) => h(index < counts[0] ? "i.pass" : "i.fail"));
  return h("span.dots", { "aria-hidden": true }, each);
}

function sideBySide(gate, heads, bodies) {
  const name = (at) => h("span", SIDES[at], gate.sides[at] !== SIDES[at] && `: ${gate.sides[at]}`);
  return h("div.sides", bodies.map((body, at) => h("div.side", h("h4", name(at), heads[at]), body)));
}

function comparison(change, gate) {
  const heads = change.sides.map((side) => [dots(side.dots), h("b", side.dots ? `samples passed: ${side.tally}` : "no samples")]);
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
  return section(title, sideBySide(gate, heads, bodies));
}

function ranking(change, gate, link) {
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
    sideBySide(gate, [], bodies),
  );
}

function reasonRows(reasons) {
  const said = (reason) => [h("p.text", prose(reason.message)), reason.remedy && h("p.text.aside", prose(reason.remedy))];
  return [...new Set(reasons.map((reason) => reason.verdict))].map((verdict) => {
    const own = reasons.filter((reason) => reason.verdict === verdict);
    return h("li", badge(verdict, REASON_TONES[verdict] ?? "unsure"), h("div", own.map(said)));
  });
}

function changedCases(run) {
  const moved = byState(run.cases ?? []).filter((result) => !["unchanged", "pending", "skipped"].includes(result.state));
  const cells = (result) => [
    caseLink(result.id, run),
    stateLabel(result.state),
    ...[0, 1].map((side) => result.change?.sides[side].tally),
    prose((result.state === "broken" && result.gist) || (result.change?.note ?? result.gist)),
  ];
  const rows = table(["case", "label", ...SIDES, "what happened"], moved, cells, { right: [2, 3] });
  const intro = h("p.aside.intro", "A sample is one play of a case. The figures say how many samples passed.");
  return moved.length && section("Cases that moved", intro, rows);
}

function worstRankings(run) {
  const all = (run.cases ?? []).flatMap((result) => (result.rankings ?? []).map((change) => [result.id, change]));
  all.sort(([, a], [, b]) => a.order - b.order);
  const worst = all.slice(0, MOST_RANKINGS).map(([id, change]) => ranking(change, run.gate, caseLink(id, run)));
  return all.length && section("Rankings that got worse", worst, more(all.length - worst.length, "on their cases' pages"));
}

function gateOverview(run) {
  const { reasons = [], passRate, metrics } = run.gate;
  return [
    (reasons.length > 1 || reasons[0]?.remedy) && section("Why", h("ul.remarks", reasonRows(reasons))),
    changedCases(run),
    [passRate, metrics].map((plot) => plot && dropPlot(plot)),
    worstRankings(run),
  ];
}
