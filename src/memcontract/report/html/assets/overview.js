// The page about the run as a whole.

const REMARK_TONES = { failure: "bad", error: "unsure", warning: "unsure" };
const REASON_TONES = { regressed: "bad", passed: "good" };

function remarkRow(remark, index) {
  const links = remark.cases?.slice(0, 12).map((id) => caseLink(id, index));
  const rest = (remark.cases?.length ?? 0) - 12;
  return h(
    "li",
    badge(remark.kind, REMARK_TONES[remark.kind]),
    h("div", h("p.text", prose(remark.text)), links && h("p.links", links, rest > 0 && `and ${rest} more`)),
  );
}

function reasonRows(reasons) {
  const said = (reason) => [h("p.text", prose(reason.message)), reason.remedy && h("p.text.aside", prose(reason.remedy))];
  return [...new Set(reasons.map((reason) => reason.verdict))].map((verdict) => {
    const own = reasons.filter((reason) => reason.verdict === verdict);
    return h("li", badge(verdict, REASON_TONES[verdict] ?? "unsure"), h("div", own.map(said)));
  });
}

function changedCases(run, index) {
  const moved = byState(run.cases ?? []).filter((result) => !["unchanged", "pending", "skipped"].includes(result.state));
  const cells = (result) => [
    caseLink(result.id, index),
    stateLabel(result.state),
    ...[0, 1].map((side) => result.change?.sides[side].tally),
    (result.state === "broken" && result.gist) || prose(result.change?.note ?? result.gist),
  ];
  const header = ["case", "label", ...run.gate.sides, "what happened"];
  return moved.length && section("Cases that moved", h("div.moved", table(header, moved, cells, [2, 3])));
}

function failedCases(run, index) {
  const failed = (run.cases ?? []).filter((result) => result.state === "failed");
  const cells = (result) => [caseLink(result.id, index), result.gist];
  return failed.length && section("Failed cases", table(["case", "first finding"], failed, cells));
}

function worstRankings(run, index) {
  const all = (run.cases ?? []).flatMap((result) => (result.rankings ?? []).map((change) => [result.id, change]));
  all.sort(([, a], [, b]) => a.order - b.order);
  const worst = all.slice(0, 5).map(([id, change]) => ranking(change, run.gate.sides, caseLink(id, index)));
  return all.length && section("Rankings that got worse", worst, more(all.length - worst.length, "on their cases' pages"));
}

function outcomesByTag(run) {
  const tags = new Map();
  for (const result of run.cases ?? []) {
    for (const tag of result.tags ?? []) tags.has(tag) ? tags.get(tag).push(result.state) : tags.set(tag, [result.state]);
  }
  const cells = ([tag, states]) => {
    const passed = states.filter((state) => state === "passed").length;
    return [tag, `${passed.toLocaleString("en")} of ${states.length.toLocaleString("en")}`, shareBar(states)];
  };
  const rows = [...tags].sort(([a], [b]) => a.localeCompare(b));
  return tags.size && section("By tag", h("div.tags", table(["tag", "passed", ""], rows, cells, [1])));
}

function shareBar(states) {
  const parts = STATE_ORDER.map((state) => {
    const count = states.filter((other) => other === state).length;
    const part = count && h(`i.${toneOf(state)}`, { title: `${count} ${state}` });
    if (part) part.style.flexGrow = count;
    return part;
  });
  return h("span.share", { "aria-hidden": true }, parts);
}

function runOverview(run, index, alone) {
  const remarks = h("ul.remarks");
  const reasons = run.gate?.reasons ?? [];
  const plot = (means) => means && dropPlot(means, run.gate.sides);
  return [
    !alone && h("h2.target", run.target),
    (reasons.length > 1 || reasons[0]?.remedy) && section("Why", h("ul.remarks", reasonRows(reasons))),
    run.gate ? [plot(run.gate.passRate), changedCases(run, index)] : failedCases(run, index),
    run.gate && [plot(run.gate.metrics), worstRankings(run, index)],
    run.remarks && section("Notes", remarks, paged(remarks, run.remarks, (remark) => remarkRow(remark, index))),
    run.metrics && section(run.metrics.title, table(run.metrics.header, run.metrics.rows, (row) => row, run.metrics.figures)),
    alone && !run.gate && outcomesByTag(run),
    section("This run", h("dl.facts", run.facts.map(([name, value]) => [h("dt", name), h("dd", value)]))),
    run.caveat && h("p.aside.caveat", run.caveat),
  ];
}

function matrix(runs, entries) {
  const cell = (entry) => (result, index) =>
    result ? h("a.cell", { href: address(entry.id, index) }, stateLabel(result.state)) : h("span.aside", "not run");
  const cells = (entry) => [h("span.id", entry.id), ...entry.results.map(cell(entry))];
  return section("Cases by target", h("div.matrix", table(["case", ...runs.map((run) => run.target)], entries, cells)));
}

function overviewPage(runs, entries) {
  const alone = runs.length === 1;
  return h("article", !alone && matrix(runs, entries), runs.map((run, index) => runOverview(run, index, alone)));
}

function byState(items) {
  return [...items].sort((a, b) => STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state));
}
