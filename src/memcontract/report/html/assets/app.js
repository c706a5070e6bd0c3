// The frame: the verdict, the list of cases with its filters, the address bar and the keys.

const { runs, version } = JSON.parse(document.getElementById("data").textContent);
const entries = collectEntries();
const view = { words: [], state: null, tag: "", shown: entries, current: null };

// One entry a case, with a result for each target and the gravest of their states.
function collectEntries() {
  const found = new Map();
  runs.forEach((run, index) => {
    for (const result of run.cases ?? []) {
      if (!found.has(result.id)) found.set(result.id, { id: result.id, results: runs.map(() => null) });
      found.get(result.id).results[index] = result;
    }
  });
  const graded = [...found.values()].map((entry) => {
    const [gravest] = byState(entry.results.filter(Boolean));
    return { ...entry, state: gravest.state, gist: gravest.gist, run: entry.results.indexOf(gravest) };
  });
  return byState(graded);
}

// All that was said or remembered in a case, without the names of fields or the kinds of pieces.
function searchable(value, key) {
  if (typeof value === "string") return key === "rerun" ? "" : value;
  if (key === "text" && Array.isArray(value)) {
    return ["added", "removed"].map((other) => value.map(([text, kind]) => (kind === other ? "" : text)).join("")).join("\n");
  }
  return value instanceof Object ? Object.keys(value).map((name) => searchable(value[name], name)).join("\n") : "";
}

const folded = (text) => text.normalize("NFKC").toLowerCase();

function passesFilters(entry) {
  if (view.state && !entry.results.some((result) => result?.state === view.state)) return false;
  if (view.tag && !entry.results.some((result) => result?.tags?.includes(view.tag))) return false;
  return view.words.every((word) => (entry.text ??= folded(searchable(entry.results))).includes(word));
}

function verdictBlock(run) {
  return h(
    `div.verdict.${run.tone}`,
    h("h1", runs.length > 1 && h("span.of", run.target), run.word),
    h("div", h("p.why", run.why ? prose(run.why) : run.counts), h("p.context", run.why && `${run.counts} · `, run.context)),
  );
}

function switchTheme() {
  const root = document.documentElement;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
}

function stateChip(state) {
  const count = entries.filter((entry) => entry.results.some((result) => result?.state === state)).length;
  const attributes = { "data-state": state, onclick: () => filter({ state: view.state === state ? null : state }) };
  return count && h("button.chip", attributes, h(`b.${toneOf(state)}`, count.toLocaleString("en")), state);
}

function tagMenu() {
  const tags = [...new Set(runs.flatMap((run) => (run.cases ?? []).flatMap((result) => result.tags ?? [])))].sort();
  const options = [h("option", { value: "" }, "Any tag"), tags.map((tag) => h("option", { value: tag }, tag))];
  return tags.length && h("select", { "aria-label": "Tag", onchange: (event) => filter({ tag: event.target.value }) }, options);
}

function listRow(entry) {
  const signs = entry.results.map((result) => (result ? sign(result.state) : h("span.sign")));
  const gist = toneOf(entry.state) !== "good" && entry.gist && h("span.gist", entry.gist);
  entry.link = h("a.entry", { href: address(entry.id, entry.run), tabindex: -1 }, h("span.signs", signs), h("span.id", entry.id), gist);
  return h("li", entry.link);
}

const search = h("input", {
  type: "search",
  placeholder: "Search any text",
  "aria-label": "Search cases and memories",
  oninput: () => filter({ words: folded(search.value).split(/\s+/).filter(Boolean) }),
});
const chips = h("div.chips", { role: "group", "aria-label": "Outcome" }, STATE_ORDER.map(stateChip));
const overviewLink = h("a.entry.overview", { href: "#overview" }, "Overview");
const listCount = h("p.count", { role: "status" });
const list = h("div.list");
const main = h("main", { tabindex: 0 });
let listPager;

function filter(change) {
  Object.assign(view, change);
  view.shown = entries.filter(passesFilters);
  for (const chip of chips.children) chip.setAttribute("aria-pressed", chip.dataset.state === view.state);
  const rows = h("ul");
  listPager = paged(rows, view.shown, listRow);
  list.replaceChildren(rows, listPager);
  const total = `${entries.length.toLocaleString("en")} ${entries.length === 1 ? "case" : "cases"}`;
  listCount.textContent = view.shown.length === entries.length ? total : `${view.shown.length.toLocaleString("en")} of ${total}`;
  if (!view.current && runs.length > 1) main.replaceChildren(overviewPage(runs, view.shown));
  markCurrent();
}

function markCurrent() {
  for (const link of [overviewLink, ...list.querySelectorAll("[aria-current]")]) link.removeAttribute("aria-current");
  const link = view.current ? view.current.link : overviewLink;
  link?.setAttribute("aria-current", true);
  // Tab stops once in the list, and the arrow keys go on from there.
  list.querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
  (list.contains(link) ? link : list.querySelector("a"))?.setAttribute("tabindex", 0);
}

function route() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const opensOnFailure = !location.hash && runs.length === 1 && !runs[0].gate && entries[0]?.state === "failed";
  const entry = opensOnFailure ? entries[0] : entries.find((other) => other.id === asked.get("case"));
  const index = Number(asked.get("run"));
  view.current = entry;
  document.body.classList.toggle("on-case", Boolean(entry));
  main.replaceChildren(entry ? casePage(entry, runs, entry.results[index] ? index : entry.run) : overviewPage(runs, view.shown));
  main.scrollTop = 0;
  scrollTo(0, 0);
  if (entry) listPager.reach(view.shown.indexOf(entry));
  markCurrent();
  if (entry?.link?.offsetParent) entry.link.scrollIntoView({ block: "nearest" });
}

function go(hash) {
  // Replacing the address keeps Back useful after a walk through the list.
  location.replace(hash);
  route();
}

function move(by) {
  const next = view.shown[Math.min(view.shown.indexOf(view.current) + by, view.shown.length - 1)];
  go(next ? address(next.id, next.run) : "#overview");
  (next?.link ?? overviewLink).focus({ preventScroll: true });
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
  const clear = () => {
    search.value = "";
    search.blur();
    filter({ words: [], state: null });
  };
  const first = () => move(-view.shown.indexOf(view.current));
  const arrows = event.target.closest("aside") ? { ArrowDown: () => move(1), ArrowUp: () => move(-1) } : {};
  const letters = { j: () => move(1), k: () => move(-1), o: () => go("#overview"), t: switchTheme, "/": () => search.focus() };
  const keys = event.target === search ? { Enter: first, ArrowDown: first } : { ...arrows, ...letters };
  const action = { ...keys, Escape: clear }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

const hint = (keys, what) => h("span", keys.map((key) => h("kbd", key)), what);
document.body.replaceChildren(
  h(
    "header",
    h("div.verdicts", runs.map(verdictBlock)),
    h("div.tools", h("span", `memcontract ${version}`), h("button.chip", { onclick: switchTheme, title: "Light or dark (t)" }, "Theme")),
  ),
  h(
    "aside",
    { "aria-label": "Cases" },
    h("div.filters", h("div.fields", search, tagMenu()), chips),
    overviewLink,
    listCount,
    list,
    h("p.keys", hint(["j", "k"], "move"), hint(["/"], "search"), hint(["o"], "overview")),
  ),
  main,
);
addEventListener("hashchange", route);
addEventListener("keydown", onKey);
filter({});
route();
