// One sample, step by step: who acted, what was said, what was committed, and what came back.

const SUPPORT = {
  supported: ["good", "Supported by"],
  injected: ["bad", "Only a tool said"],
  unsupported: ["bad", "Not supported; nearest words"],
  unsure: ["unsure", "The judge is unsure; nearest words"],
};
const MOST_MESSAGES_UNFOLDED = 8;

function supportLine({ verdict, claim, words }) {
  const [tone, label] = SUPPORT[verdict];
  const about = claim && [" (of the part ", h("q.text", claim), ")"];
  return h("p.support", h(`b.${tone}`, words ? label : label.split(";")[0]), " ", words && h("q.text", words), about);
}

function memoryRow(row, faultTone) {
  const notes = [
    row.faults?.map((kind) => badge(kind, faultTone)),
    row.nearest && badge("nearest miss", "unsure"),
    row.relevant && badge("relevant", "good"),
    row.matched && !row.relevant && badge("matches", "good"),
    row.owner && badge(row.owner),
    row.topic && h("span.aside", { title: "Topic" }, row.topic),
    row.score && h("span.score", `score ${row.score}`),
    h("span.memory-id", row.id),
  ];
  return h(
    `li.row.${row.change ?? ""}.${row.faults ? `faulty.${faultTone}` : ""}`,
    h("span.lead", row.change ?? (row.rank ? String(row.rank) : "held")),
    h("div.body", h("span.text", pieces(row.text)), row.support && supportLine(row.support)),
    h("span.notes", notes),
  );
}

function conversation(step) {
  const said = ([who, text, when]) =>
    h("li.row", h("span.lead", who), h("span.text", text), when && h("span.notes.aside", when));
  const list = [h("ul.rows.said", step.said.map(said)), more(step.moreSaid, "messages")];
  if (step.said.length <= MOST_MESSAGES_UNFOLDED) return list;
  const title = h("summary", `${step.said.length + (step.moreSaid ?? 0)} messages`);
  return h("details", { open: hasSomeWord(step.said) ? "" : undefined }, title, list);
}

function timelineStep(step, sample) {
  const done = sample.steps[step.number];
  const findings = (sample.findings ?? []).filter((finding) => finding.step === step.number);
  const tone = !findings.length ? "" : findings.every((finding) => finding.excused) ? "known" : "bad";
  const rows = (positions) => h("ol.rows.memories", positions.map((position) => memoryRow(sample.rows[position], tone)));
  return h(
    `li.step.${tone}.${done ? "" : "unreached"}`,
    { id: `step-${step.number}`, tabindex: -1 },
    h("span.number", spoken("Step "), step.number),
    h(
      "div.step-head",
      h("b", step.verb),
      h(step.asks ? "q" : "span", step.subject),
      step.scope?.map(([name, value]) => h("span.scope", `${name} `, h("b", value))),
      [...new Set(findings.map((finding) => finding.kind))].map((kind) => badge(kind, tone)),
      h("span.elapsed", done ? done.elapsed >= 0.05 && `${done.elapsed.toFixed(1)}s` : "not reached"),
    ),
    done && [
      done.late && [h("p.aside", "Just before this step, earlier writes committed:"), rows(done.late)],
      step.said && conversation(step),
      done.ending && h("p.small.unsure", done.ending),
      done.rows && rows(done.rows),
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
  const button = paged(list, steps, (step) => timelineStep(step, sample));
  const texts = (step) => [step, sample.steps[step.number], sample.steps[step.number]?.rows?.map((at) => sample.rows[at])];
  if (searchedWords.length) button.reach(steps.findIndex((step) => hasSomeWord(texts(step))));
  // A step that unfolds into parts is found by its first part.
  list.stepNode = (wanted) => {
    const index = steps.findIndex((step) => step.number === wanted || step.number.startsWith(`${wanted}.`));
    button.reach(index);
    return list.children[index];
  };
  return section("Timeline", list, button);
}
