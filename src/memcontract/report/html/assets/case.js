// The page of one case.

function findingCard(finding, stepLink) {
  const tone = finding.excused ? "known" : "bad";
  return h(
    `li.finding.${tone}`,
    h("p.message", badge(finding.kind, tone), spoken(":"), " ", h("span.text", prose(finding.message))),
    finding.traceback && h("pre.traceback", finding.traceback.join("\n")),
    labelled("Nearest miss", finding.nearest),
    labelled("Known failure", finding.excused),
    h("p.source", h("code", finding.source), h("span.aside", finding.place && `${finding.place} · `, stepLink(finding.step))),
  );
}

function warningCard(warning, stepLink) {
  const [, step, text] = warning.match(/^(?:step (\d+): )?(.*)$/s);
  return h("p.notice.unsure", badge("warning", "unsure"), " ", step && [stepLink(step), ": "], prose(text));
}

function splitVotes(votes) {
  const cells = (vote) => [vote.claim, vote.text, vote.votes];
  return section("The judge was split", table(["claim", "text", "votes for"], votes, cells, { right: [2] }));
}

function tabs(label, links, hint) {
  const tab = ({ href, state, name, isCurrent }) =>
    h("a.chip", { href, "aria-current": isCurrent }, sign(state), name, spoken(`: ${stateName(state)}`));
  return links.length > 1 && h("nav.chips.tabs", { "aria-label": label }, links.map(tab), hint && h("span.aside", hint));
}

function command([title, text]) {
  const code = h("code", text);
  const copy = async ({ target: button }) => {
    getSelection().selectAllChildren(code);
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    button.textContent = copied ? "Copied" : "Selected";
  };
  const button = h("button.chip", { onclick: copy, "aria-live": "polite" }, "Copy");
  const hint = h("p.aside.hint", "Run it from the same folder as the command that wrote this report.");
  return section(title, h("div.command", code, button), hint);
}

function caseFacts(result) {
  const isLink = /^https?:\/\/\S+$/i.test(result.ticket ?? "");
  return h(
    "p.meta",
    result.file && h("span", result.file),
    result.tally && !result.change && h("span", result.tally),
    result.ticket && (isLink ? h("a", { href: result.ticket }, result.ticket) : h("span", result.ticket)),
    result.critical && badge("critical", "unsure"),
    result.tags?.map((tag) => badge(tag)),
  );
}

// The sample that the address asks for, or else the first that has a searched word, or else the first.
function chosenSample(samples = [], wanted) {
  return samples.find((sample) => String(sample.number) === wanted) ?? samples.find(hasSomeWord) ?? samples[0];
}

function casePage(entry, result, wantedSample) {
  const run = runOf(entry, result);
  const sample = chosenSample(result.samples, wantedSample);
  const within = result.samples?.length > 1 ? { sample: sample.number } : {};
  const stepLink = (step) => h("a", { href: address(entry.id, run, { ...within, step }) }, `step ${step}`);
  const targetTab = (other) => {
    const its = runOf(entry, other);
    return { href: address(entry.id, its), state: other.state, name: its.target, isCurrent: other === result };
  };
  const sampleTab = (other) => {
    const href = address(entry.id, run, { sample: other.number });
    return { href, state: other.outcome, name: `Sample ${other.number}`, isCurrent: other === sample };
  };
  const where = runs.length > 1 ? ` on ${run.target}` : "";
  return [
    h("a.back", { href: "#overview" }, "← Overview and all cases"),
    h("div.title", h("h2.id", { tabindex: -1 }, result.id), stateLabel(result.state, stateName(result.state) + where)),
    result.description && h("p.description", result.description),
    caseFacts(result),
    figures(result.metrics),
    tabs("Targets", entry.results.filter(Boolean).map(targetTab)),
    !["passed", "failed"].includes(result.state) &&
      h("p.meaning", result.change?.note ? prose(result.change.note) : meaningOf(result.state)),
    tabs("Samples", (result.samples ?? []).map(sampleTab), "A sample is one play of the case. Here is one for each ending."),
    sample?.reason && h(`p.notice.${sample.outcome === "skipped" ? "quiet" : "unsure"}`, prose(sample.reason)),
    sample?.findings && h("ul.findings", sample.findings.map((finding) => findingCard(finding, stepLink))),
    more(sample?.moreFindings, "findings"),
    result.warnings?.map((warning) => warningCard(warning, stepLink)),
    wrongMemoriesOf(result, run),
    result.change && comparison(result.change, run.gate),
    result.rankings && section("Rankings that got worse", result.rankings.map((change) => ranking(change, run.gate))),
    result.steps && sample?.steps && timeline(result.steps, sample),
    sample?.votes && splitVotes(sample.votes),
    result.commands?.map(command),
    neighbours(entry),
  ];
}

function neighbours(entry) {
  const place = shown.indexOf(entry);
  const [previous, next] = [shown[place - 1], shown[place + 1]];
  return h(
    "nav.neighbours",
    { "aria-label": "Other cases" },
    previous && h("a", { href: entryAddress(previous), rel: "prev" }, `← ${previous.id}`),
    next && h("a", { href: entryAddress(next), rel: "next" }, `${next.id} →`),
  );
}
