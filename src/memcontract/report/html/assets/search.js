// The filters: which results they let through, and where the searched words stand.

const NO_FILTERS = { text: "", state: "", tag: "", target: "" };
const UNSEARCHED = new Set(["commands", "outcome", "state", "number", "step", "verdict"]);
const filters = { ...NO_FILTERS };
// A result is one case on one target. An entry is one case with its result, or null, for each target.
const allResults = runs.flatMap((run) => run.cases ?? []);
const entries = collectEntries();
let searchedWords = [];
// The entries with a result that matches. Each has those in `matches`, and the gravest of them in `best`.
let shown = [];

function collectEntries() {
  const found = new Map();
  runs.forEach((run, index) => {
    for (const result of run.cases ?? []) {
      if (!found.has(result.id)) found.set(result.id, { id: result.id, results: runs.map(() => null) });
      found.get(result.id).results[index] = result;
    }
  });
  return [...found.values()];
}

const runOf = (entry, result) => runs[entry.results.indexOf(result)];
const entryAddress = (entry) => address(entry.id, runOf(entry, entry.best));
const isFiltering = () => Boolean(searchedWords.length || filters.state || filters.tag || filters.target);
const folded = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase().replaceAll("ς", "σ");

// All that was said or remembered, a line for each text, without the names of fields or the kinds of pieces.
function searchable(value, key) {
  if (UNSEARCHED.has(key)) return "";
  if (typeof value === "string") return `${value}\n`;
  if (key === "text" && Array.isArray(value)) {
    const without = (other) => value.map(([text, kind]) => (kind === other ? "" : text)).join("");
    return [...new Set([without("removed"), without("added")]), ""].join("\n");
  }
  return value instanceof Object ? Object.keys(value).map((name) => searchable(value[name], name)).join("") : "";
}

const searchTexts = new Map();

function hasAllWords(result, run) {
  if (!searchTexts.has(result)) searchTexts.set(result, folded(searchable([result, stateName(result.state), run.target])));
  return searchedWords.every((word) => searchTexts.get(result).includes(word));
}

function hasSomeWord(value) {
  const text = searchedWords.length ? folded(searchable(value)) : "";
  return searchedWords.some((word) => text.includes(word));
}

function passesAllButState(result, run) {
  if (filters.target && run.target !== filters.target) return false;
  if (filters.tag && !result.tags?.includes(filters.tag)) return false;
  return !searchedWords.length || hasAllWords(result, run);
}

// Returns the results that would match if no state were chosen, which is what the states' buttons count.
function applyFilters() {
  searchedWords = folded(filters.text).split(/\s+/).filter(Boolean);
  const candidates = [];
  for (const entry of entries) {
    const passing = entry.results.filter((result, index) => result && passesAllButState(result, runs[index]));
    candidates.push(...passing);
    entry.matches = byState(passing.filter((result) => !filters.state || result.state === filters.state));
    entry.best = entry.matches[0] ?? byState(entry.results.filter(Boolean))[0];
    entry.state = entry.best.state;
  }
  shown = byState(entries.filter((entry) => entry.matches.length));
  return candidates;
}

// Where the searched words stand in a text, in order. Folding can change a length, so each place is traced back.
function wordRanges(text) {
  const whole = folded(text);
  if (!searchedWords.some((word) => whole.includes(word))) return [];
  const origins = [];
  let [plain, offset] = ["", 0];
  for (const character of text) {
    const letters = folded(character);
    if (!letters && origins.length) origins.at(-1)[1] += character.length; // an accent stays with its letter
    for (let left = letters.length; left; left--) origins.push([offset, offset + character.length]);
    plain += letters;
    offset += character.length;
  }
  const ranges = [];
  for (const word of searchedWords) {
    for (let at = plain.indexOf(word); at >= 0; at = plain.indexOf(word, at + word.length)) {
      ranges.push([origins[at][0], origins[at + word.length - 1][1]]);
    }
  }
  return ranges.sort((a, b) => a[0] - b[0]);
}

// The line of a result that has the most of the searched words, from a little before the first.
function excerpt(result) {
  const lines = searchable([result.samples?.map((sample) => sample.rows), result]).split("\n");
  const scores = lines.map(folded).map((line) => searchedWords.filter((word) => line.includes(word)).length);
  const line = lines[scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0)];
  const [first] = wordRanges(line);
  if (!first || line === result.id) return "";
  const start = first[0] > 16 ? line.lastIndexOf(" ", first[0] - 4) + 1 : 0;
  return (start ? "…" : "") + line.slice(start, start + 200);
}

const markedAlready = new WeakSet();

function textNodes(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) found.push(walker.currentNode);
  return found;
}

// Wraps the searched words in marks. One `.text` counts as a whole, since a matcher's mark may cut a word in two.
function markWords(root) {
  if (!searchedWords.length) return root;
  const texts = new Map();
  for (const node of textNodes(root)) {
    if (markedAlready.has(node) || node.parentElement.closest("svg, h3, button, .legend, .spoken, .command")) continue;
    const whole = node.parentElement.closest(".text") ?? node;
    texts.set(whole, [...(texts.get(whole) ?? []), node]);
  }
  for (const nodes of texts.values()) {
    const ranges = wordRanges(nodes.map((node) => node.data).join(""));
    let offset = 0;
    for (const node of nodes) {
      markRanges(node, ranges.map(([start, end]) => [start - offset, Math.min(end - offset, node.length)]));
      offset += node.length;
    }
  }
  for (const node of textNodes(root)) markedAlready.add(node);
  return root;
}

function markRanges(node, ranges) {
  const parts = [];
  let done = 0;
  for (const [start, end] of ranges) {
    const from = Math.max(start, done);
    if (end <= from) continue;
    parts.push(node.data.slice(done, from), h("mark.found", node.data.slice(from, end)));
    done = end;
  }
  if (parts.length) node.replaceWith(h("span", parts, node.data.slice(done)));
}
