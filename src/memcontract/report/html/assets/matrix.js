// Several targets side by side.

function matrixCell(entry, result) {
  if (!result) return h("span.cell.absent", h("span.word", "not run"));
  const run = runOf(entry, result);
  const match = !isFiltering() ? "" : entry.matches.includes(result) ? "match" : "other";
  const name = `${entry.id} on ${run.target}: ${stateName(result.state)}`;
  const attributes = { href: address(entry.id, run), "aria-label": name, title: name };
  return h(`a.cell.${toneOf(result.state)}.${match}`, attributes, stateLabel(result.state));
}

// Each column adds up to the number of rows.
function matrixTotals() {
  const columns = runs.map((_, index) => shown.map((entry) => entry.results[index]));
  const row = (name, counts) => [name, ...columns.map((column) => number(column.filter(counts).length))];
  const present = stateCounts(columns.flat().filter(Boolean));
  return [
    ...present.map(([state]) => row(stateLabel(state, stateName(state, 2)), (result) => result?.state === state)),
    ...(columns.flat().includes(null) ? [row("not run", (result) => !result)] : []),
    row(h("b", isFiltering() ? "cases shown" : "all cases"), () => true),
  ];
}

function matrix() {
  const cells = (entry) => [
    h("a.id", { href: entryAddress(entry) }, entry.id),
    ...entry.results.map((result) => matrixCell(entry, result)),
  ];
  const header = ["case", ...runs.map((run) => run.target)];
  const hint = isFiltering() ? "The results that match are outlined." : "Each cell opens that case on that target.";
  if (!shown.length) return section("Cases by target", h("p.aside", "No case matches."));
  const grid = table(header, shown, cells, { kind: "matrix", foot: matrixTotals() });
  return section("Cases by target", h("p.aside.intro", hint), grid);
}

// A target whose verdict is not good starts unfolded.
function targetDetails(run) {
  const title = h("summary", h("b", run.target), " ", h(`b.${run.tone}`, run.word), " ", h("span.aside", run.counts));
  const body = [h("p.aside", run.context), run.why && h("p", prose(run.why)), run.gate && sidesLine(run.gate), runOverview(run)];
  return h("details.target", { open: run.tone === "good" ? undefined : "" }, title, body);
}

function verdictOfAll() {
  const tones = ["bad", "unsure", "good"];
  const ordered = [...runs].sort((a, b) => tones.indexOf(a.tone) - tones.indexOf(b.tone));
  const [gravest, ...others] = new Set(ordered.map((run) => run.word));
  const targets = (word) => runs.filter((run) => run.word === word).map((run) => run.target).join(", ");
  const all = runs.length === 2 ? "both targets" : `all ${runs.length} targets`;
  const known = allResults.filter((result) => result.state === "pending").length;
  const one = "result misses its expectations, as a known failure";
  const many = "results miss their expectations, as known failures";
  const counts = stateCounts(allResults).map(([state, count]) => stateCount(state, count)).join(", ");
  return h(
    `div.verdict.${ordered[0].tone}`,
    h("h1", `${gravest} on ${others.length ? targets(gravest) : all}`),
    ordered.map((run) => run.tone !== "good" && run.advice && h("p.why", prose(run.advice))),
    others.map((word) => h("p.why.sentence", `${word} on ${targets(word)}.`)),
    known && ordered[0].tone === "good" && h("p.why", `But ${counted(known, one, many)}.`),
    h("p.context", `${counted(entries.length, "case")} on ${runs.length} targets: ${counts}`),
  );
}
