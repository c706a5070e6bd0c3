// How a case's outcome, or its label under a gate, looks. The words come with the data.

const LOOKS = {
  broken: ["bad", "✕"],
  failed: ["bad", "✕"],
  error: ["unsure", "!"],
  unconfirmed: ["unsure", "?"],
  new: ["unsure", "+"],
  edited: ["unsure", "±"],
  flaky: ["unsure", "~"],
  pending: ["known", "✕"],
  fixed: ["good", "↑"],
  skipped: ["quiet", "–"],
  removed: ["quiet", "−"],
  passed: ["good", "✓"],
  unchanged: ["quiet", "="],
};
const STATE_ORDER = Object.keys(report.states);

const toneOf = (state) => LOOKS[state][0];
const stateName = (state, count = 1) => report.states[state][count === 1 ? 0 : 1];
const meaningOf = (state) => prose(report.states[state][2]);
const sign = (state) => h(`span.sign.${toneOf(state)}`, { "aria-hidden": true }, LOOKS[state][1]);
const stateLabel = (state, text = stateName(state)) => h(`span.state.${toneOf(state)}`, sign(state), h("span.word", text));

function byState(items) {
  return [...items].sort((a, b) => STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state));
}

// Pairs of a state and how many of the results have it, gravest first.
function stateCounts(results) {
  const counts = new Map(STATE_ORDER.map((state) => [state, 0]));
  for (const { state } of results) counts.set(state, counts.get(state) + 1);
  return [...counts].filter(([, count]) => count);
}

const stateCount = (state, count) => `${number(count)} ${stateName(state, count)}`;

function legend(results) {
  const row = ([state, count]) => [h("dt", stateLabel(state, stateCount(state, count))), h("dd", meaningOf(state))];
  return results.length && h("dl.legend", { "aria-label": "Key to the colours" }, stateCounts(results).map(row));
}
