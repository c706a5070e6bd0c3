// The verdict, and the page about the run as a whole.

const REMARK_TONES = { failure: "bad", error: "unsure", warning: "unsure" };
const MOST_LINKS = 12;

function verdictOf(run) {
  const said = run.advice ?? run.shortfall;
  return h(
    `div.verdict.${run.tone}`,
    h("h1", run.word),
    said && h(run.advice ? "p.why.advice" : "p.why", prose(said)),
    run.gate && sidesLine(run.gate),
    (run.why || !said) && h(said ? "p.detail.sentence" : "p.why.sentence", run.why ? prose(run.why) : run.counts),
    run.advice && run.shortfall && h("p.detail", run.shortfall),
    h("p.context", (run.why || said) && `${run.counts} · `, run.context),
  );
}

function remarkRow(remark, run) {
  const links = remark.cases?.slice(0, MOST_LINKS).map((id) => caseLink(id, run));
  const rest = (remark.cases?.length ?? 0) - MOST_LINKS;
  return h(
    "li",
    badge(remark.kind, REMARK_TONES[remark.kind]),
    h("div", h("p.text", prose(remark.text)), links && h("p.links", links, rest > 0 && `and ${number(rest)} more`)),
  );
}

function notes(run) {
  const list = h("ul.remarks");
  return run.remarks && section("Notes", list, paged(list, run.remarks, (remark) => remarkRow(remark, run)));
}

const casesIn = (run, state) => (run.cases ?? []).filter((result) => result.state === state);

function failedCases(run) {
  const failed = casesIn(run, "failed");
  // An explored case's description says what went wrong; any other's says what should have happened.
  const said = ({ description, gist }) => (run.explored ? [h("p", description), h("p.aside", prose(gist))] : prose(gist));
  const cells = (result) => [caseLink(result.id, run), said(result)];
  const title = run.explored ? "What was found" : "Failed cases";
  return failed.length && section(title, table(["case", "what went wrong"], failed, cells));
}

function knownFailures(run) {
  const known = casesIn(run, "pending");
  const excuses = (result) => new Set(result.samples?.[0].findings?.map((finding) => finding.excused).filter(Boolean));
  const cells = (result) => [caseLink(result.id, run), [...excuses(result)].map((excuse) => h("p", excuse))];
  return known.length && section("Known failures", table(["case", "the reason that its file gives"], known, cells));
}

function wrongMemories(memories, run) {
  const list = h("ul.remarks");
  const row = ({ fault, text, label, evidence, step, sample, case: id }) => {
    const link = h("a", { href: address(id, run, { sample, step }) }, `${id}, step ${step}`);
    return h("li", badge(fault, "bad"), h("div", h("p.text", text), labelled(label, evidence), h("p.links", link)));
  };
  return memories?.length && section("Wrong memories", list, paged(list, memories, row));
}

function wrongMemoriesOf(result, run) {
  return wrongMemories(run.survey?.memories?.filter((memory) => memory.case === result.id), run);
}

function outcomesByTag(run) {
  const tags = new Map();
  for (const result of run.cases ?? []) {
    for (const tag of result.tags ?? []) tags.has(tag) ? tags.get(tag).push(result) : tags.set(tag, [result]);
  }
  const cells = ([tag, results]) => {
    const passed = results.filter((result) => result.state === "passed").length;
    const parts = stateCounts(results).map(([state, count]) => [toneOf(state), count]);
    return [tag, `${number(passed)} of ${number(results.length)}`, bar(parts)];
  };
  const rows = [...tags].sort(([a], [b]) => a.localeCompare(b));
  return tags.size && section("By tag", table(["tag", "passed", ""], rows, cells, { right: [1], kind: "measures" }));
}

function runOverview(run) {
  const alone = runs.length === 1;
  return [
    run.survey && [measuresTable(run.survey.rates, "bad"), wrongMemories(run.survey.memories, run)],
    alone && run.cases && section("Outcomes", legend(run.cases)),
    run.commands?.map(command),
    run.gate ? gateOverview(run) : failedCases(run),
    knownFailures(run),
    run.tables?.map((each) => measuresTable(each)),
    notes(run),
    alone && !run.gate && !run.explored && outcomesByTag(run),
    section("This run", h("dl.facts", run.facts.map(([name, value]) => [h("dt", name), h("dd", value)]))),
    run.caveat && h("p.aside.caveat", run.caveat),
  ];
}

function overviewPage() {
  const title = h("h2.spoken", { tabindex: -1 }, "Overview");
  if (runs.length === 1) return [title, runOverview(runs[0])];
  return [title, section("Outcomes", legend(allResults)), matrix(), section("Each target", runs.map(targetDetails))];
}
