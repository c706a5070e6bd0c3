// The page of one case.

function findingCard(finding, reveal) {
  const labelled = (label, text) => text && h("p.labelled.text", h("span.aside", label), text);
  const jump = h("button.link", { onclick: () => reveal(finding.step) }, `step ${finding.step}`);
  return h(
    finding.excused ? "li.finding.excused" : "li.finding",
    h("p.message", badge(finding.kind, finding.excused ? "quiet" : "bad"), " ", finding.message),
    labelled("Nearest miss", finding.nearest),
    labelled("Pending", finding.excused),
    h("p.source", h("code", finding.source), h("span.aside", finding.place && `${finding.place} · `, jump)),
  );
}

function splitVotes(votes) {
  const cells = (vote) => [vote.votes, vote.claim, vote.text];
  return section("The judge was split", table(["votes for", "claim", "text"], votes, cells));
}

function supportView(sample) {
  const cells = (each) => [each.step, each.verdict, each.text, each.words];
  const rows = table(["step", "verdict", "memory", "the words that support it, or the nearest"], sample.support, cells);
  return [section("What was said", rows), more(sample.moreSupport, "verdicts")];
}

function sampleView(result, sample, between) {
  const steps = result.steps && sample.steps && timeline(result.steps, sample);
  return [
    sample.reason && h(`p.notice.${sample.outcome === "skipped" ? "quiet" : "unsure"}`, prose(sample.reason)),
    sample.findings && h("ul.findings", sample.findings.map((found) => findingCard(found, (n) => steps?.reveal(n)))),
    more(sample.moreFindings, "findings"),
    between,
    steps?.node,
    sample.support && supportView(sample),
    sample.votes && splitVotes(sample.votes),
  ];
}

function samplesView(result, between) {
  const body = h("div");
  const show = (chosen) => {
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", index === chosen));
    body.replaceChildren(h("div", sampleView(result, result.samples[chosen], between)));
  };
  const tabs = result.samples.map((sample, index) =>
    h("button.chip", { onclick: () => show(index) }, sign(sample.outcome), `Sample ${sample.number}`),
  );
  show(0);
  const hint = h("span.aside", "One for each way in which the samples ended.");
  return [tabs.length > 1 && h("div.chips.samples", { role: "group", "aria-label": "Samples" }, tabs, hint), body];
}

function command(text) {
  const code = h("code", text);
  const copy = async (event) => {
    getSelection().selectAllChildren(code);
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    event.target.textContent = copied ? "Copied" : "Selected";
  };
  return h("div.command", code, h("button.chip", { onclick: copy }, "Copy"));
}

function targetTabs(entry, runs, chosen) {
  const tab = (result, index) =>
    result &&
    h("a.chip", { href: address(entry.id, index), "aria-current": index === chosen }, sign(result.state), runs[index].target);
  return runs.length > 1 && h("nav.chips.samples", { "aria-label": "Targets" }, entry.results.map(tab));
}

function casePage(entry, runs, chosen) {
  const result = entry.results[chosen];
  const sides = runs[chosen].gate?.sides;
  const isLink = /^https?:\/\/\S+$/i.test(result.ticket ?? "");
  const compared = [
    result.change && comparison(result.change, sides),
    result.rankings && section("Rankings that got worse", result.rankings.map((change) => ranking(change, sides))),
  ];
  return h(
    "article",
    h("a.back", { href: "#overview" }, "← All cases"),
    h("div.title", h("h2.id", result.id), stateLabel(result.state)),
    result.description && h("p.description", result.description),
    h(
      "p.meta",
      result.file && h("span", result.file),
      result.tally && !result.change && h("span", result.tally),
      result.ticket && (isLink ? h("a", { href: result.ticket }, result.ticket) : h("span", result.ticket)),
      result.critical && badge("critical", "unsure"),
      result.tags?.map((tag) => badge(tag)),
    ),
    figures(result.metrics),
    targetTabs(entry, runs, chosen),
    result.change?.note && h("p.verdict-note", prose(result.change.note)),
    result.warnings?.map((warning) => h("p.notice.unsure", prose(warning))),
    result.samples ? samplesView(result, compared) : compared,
    result.rerun && section("Run it again", command(result.rerun)),
  );
}
