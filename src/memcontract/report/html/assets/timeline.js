// One sample, step by step: what was said, what was committed, and what came back.

function memoryRow(row) {
  const notes = [
    row.faults?.map((kind) => badge(kind, "bad")),
    row.nearest && badge("nearest miss", "unsure"),
    row.relevant && badge("relevant", "good"),
    row.matched && !row.relevant && badge("matches", "good"),
    row.owner && badge(row.owner, "unsure"),
    row.topic && h("span.aside", row.topic),
    row.score && h("span.score", { title: "The service's score" }, row.score),
    h("span.memory-id", row.id),
  ];
  return h(
    `li.row.${row.change ?? ""}.${row.faults ? "faulty" : ""}`,
    h("span.lead", row.change ?? (row.rank ? String(row.rank) : "held")),
    h("span.text", pieces(row.text)),
    h("span.notes", notes),
  );
}

function conversation(step) {
  const said = ([who, text]) => h("li.row", h("span.lead", who), h("span.text", text));
  const list = [h("ul.rows.said", step.said.map(said)), more(step.moreSaid, "messages")];
  if (step.said.length <= 8) return list;
  return h("details", h("summary", `${step.said.length + (step.moreSaid ?? 0)} messages`), list);
}

function timelineStep(step, done, findings) {
  const tone = !findings.length ? "" : findings.every((finding) => finding.excused) ? "excused" : "failed";
  const kinds = [...new Set(findings.map((finding) => finding.kind))];
  return h(
    `li.step.${tone}.${done ? "" : "unreached"}`,
    { id: `step-${step.number}` },
    h("span.number", step.number),
    h(
      "div.step-head",
      h("b", step.verb),
      h(step.asks ? "q" : "span", step.subject),
      step.user && badge(`as ${step.user}`),
      step.labels?.map((label) => badge(label)),
      kinds.map((kind) => badge(kind, tone === "failed" ? "bad" : "quiet")),
      h("span.elapsed", done ? done.elapsed >= 0.05 && `${done.elapsed.toFixed(1)}s` : "not reached"),
    ),
    done && [
      step.said && conversation(step),
      done.ending && h("p.small.unsure", done.ending),
      done.rows && h("ol.rows.memories", done.rows.map(memoryRow)),
      more(done.more, "memories"),
      done.empty && h("p.aside.empty", done.empty),
      done.capped && h("p.aside", "The service capped this listing."),
      done.answer && h("ul.rows.said", h("li.row", h("span.lead", "answer"), h("span.text", done.answer))),
      figures(done.metrics),
    ],
  );
}

function timeline(steps, sample) {
  const list = h("ol.timeline");
  const findingsOf = (step) => (sample.findings ?? []).filter((finding) => finding.step === step.number);
  const button = paged(list, steps, (step) => timelineStep(step, sample.steps[step.number], findingsOf(step)));
  const reveal = (number) => {
    button.reach(steps.findIndex((step) => step.number === number));
    document.getElementById(`step-${number}`)?.scrollIntoView({ block: "start" });
  };
  return { node: section("Timeline", list, button), reveal };
}
