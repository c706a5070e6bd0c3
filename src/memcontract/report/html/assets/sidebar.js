// The search box, the filters and the list of cases.

const THEME_KEY = "memcontract-theme";
const themeButton = h("button.chip.theme", { onclick: () => switchTheme() });
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const currentTheme = () => document.documentElement.dataset.theme ?? (prefersDark.matches ? "dark" : "light");

// Browsers refuse storage to some pages, such as those in a CI server's sandbox. The theme then lasts for the visit.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function showTheme(theme) {
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
  themeButton.textContent = currentTheme() === "dark" ? "Light theme" : "Dark theme";
}

function switchTheme() {
  showTheme(currentTheme() === "dark" ? "light" : "dark");
  withStorage((storage) => storage.setItem(THEME_KEY, currentTheme()));
}

function menu(filter, label, values) {
  const options = [h("option", { value: "" }, `Any ${filter}`), values.map((value) => h("option", { value }, value))];
  const onchange = (event) => changeFilters({ [filter]: event.target.value });
  return values.length && h("select", { name: filter, "aria-label": label, onchange }, options);
}

function stateChip([state]) {
  const onclick = () => changeFilters({ state: filters.state === state ? "" : state });
  return h("button.chip", { "data-state": state, onclick });
}

const searchBox = h("input", {
  type: "search",
  placeholder: "Search any text",
  "aria-label": "Search cases and memories",
  oninput: () => changeFilters({ text: searchBox.value }),
});
const menus = h(
  "div.menus",
  menu("target", "Target", runs.length > 1 ? runs.map((run) => run.target) : []),
  menu("tag", "Tag", [...new Set(allResults.flatMap((result) => result.tags ?? []))].sort()),
);
const chips = h("div.chips", { role: "group", "aria-label": "Outcome" }, stateCounts(allResults).map(stateChip));
const overviewLink = h("a.entry.overview", { href: "#overview" }, "Overview");
const listCount = h("span", { role: "status" });
const clearButton = h("button.link", { onclick: () => changeFilters(NO_FILTERS) }, "Clear filters");
const list = h("nav.list", { "aria-label": "Cases" });
let listPager;

function gistOf(result) {
  const found = searchedWords.length && excerpt(result);
  if (found) return found;
  if (result.state === "unchanged") return result.change?.sides.every((side) => side.dots?.[0] === 0) && "Fails on both sides";
  if (toneOf(result.state) !== "good" && result.gist) return result.gist;
  return result.warnings && `Warning: ${result.warnings[0]}`;
}

// With several targets, a row speaks of the result that it opens.
function listRow(entry) {
  const where = runs.length > 1 && (isFiltering() || toneOf(entry.state) !== "good") && runOf(entry, entry.best).target;
  const gist = gistOf(entry.best);
  entry.link = h(
    "a.entry",
    { href: entryAddress(entry), tabindex: -1 },
    sign(entry.state),
    h("span.id", entry.id),
    spoken(`, ${stateName(entry.state)}. `),
    (where || gist) && h("span.gist", where && h("b", gist ? `${where}: ` : where), gist && prose(gist)),
  );
  return h("li", entry.link);
}

function countInWords() {
  const part = (some, all, noun) => (isFiltering() ? `${number(some)} of ` : "") + counted(all, noun);
  const cases = part(shown.length, entries.length, "case");
  const matches = shown.reduce((sum, entry) => sum + entry.matches.length, 0);
  return runs.length > 1 ? `${cases}, ${part(matches, allResults.length, "result")}` : cases;
}

function showFilters() {
  const counts = new Map(stateCounts(applyFilters()));
  if (searchBox.value !== filters.text) searchBox.value = filters.text;
  for (const select of menus.children) select.value = filters[select.name];
  for (const chip of chips.children) {
    const { state } = chip.dataset;
    chip.replaceChildren(sign(state), stateCount(state, counts.get(state) ?? 0));
    chip.setAttribute("aria-pressed", state === filters.state);
  }
  const rows = h("ul");
  listPager = paged(rows, shown, listRow);
  list.replaceChildren(shown.length || !entries.length ? rows : h("p.aside.nothing", "No case matches."), listPager);
  listCount.textContent = countInWords();
  clearButton.hidden = !isFiltering();
  document.body.classList.toggle("filtering", isFiltering());
  document.body.classList.toggle("searching", searchedWords.length > 0);
}

function markCurrent(entry) {
  listPager.reach(shown.indexOf(entry));
  for (const link of [overviewLink, ...list.querySelectorAll("[aria-current]")]) link.removeAttribute("aria-current");
  const link = list.contains(entry?.link ?? null) ? entry.link : null;
  (entry ? link : overviewLink)?.setAttribute("aria-current", "page");
  // Tab stops once in the list, and the arrow keys go on from there.
  list.querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
  (link ?? list.querySelector("a"))?.setAttribute("tabindex", 0);
  if (!link) return;
  // Not scrollIntoView, which would move the page too.
  const [row, frame] = [link.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.min(row.top - frame.top, 0) + Math.max(row.bottom - frame.bottom, 0);
}

function sidebar() {
  const hint = (keys, what) => h("span", keys.map((key) => h("kbd", key)), what);
  prefersDark.addEventListener("change", () => showTheme());
  showTheme(withStorage((storage) => storage.getItem(THEME_KEY)));
  return h(
    "aside",
    { "aria-label": "Search and cases" },
    h("div.top", { role: "search" }, h("span.brand", h("b", "memcontract"), ` ${report.version}`), themeButton, searchBox),
    h("div.filters", chips, menus),
    overviewLink,
    h("p.count", listCount, clearButton),
    list,
    h("p.keys", hint(["j", "k"], "next, previous"), hint(["/"], "search"), hint(["o"], "overview")),
  );
}
