// The frame: which page the address shows, the browser's history, and the keys.

const main = h("main", { tabindex: -1 });
const phone = matchMedia("(max-width: 820px)"); // as in frame.css
const reportTitle = document.title;
let current; // the entry whose page is open
let saveTimer;

// What the address asks for. `problem` says what of that this report lacks.
function destination() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [id, target] = [asked.get("case"), asked.get("target") ?? runs[asked.get("run")]?.target];
  if (id === null) {
    const opensOnFailure = !location.hash && runs.length === 1 && !runs[0].gate && !runs[0].explored && !runs[0].survey;
    const entry = opensOnFailure ? entries.find((other) => other.results[0].state === "failed") : undefined;
    return { entry, result: entry?.best };
  }
  const entry = entries.find((other) => other.id === id);
  const hint = "It may have been renamed, or left out of this run.";
  if (!entry) return { problem: ["This report has no case named ", h("q", id), `. ${hint}`] };
  const result = entry.results[runs.findIndex((run) => run.target === target)];
  const problem = target && !result && [`This case was not run on ${target}. Here it is on ${runOf(entry, entry.best).target}.`];
  return { entry, result: result ?? entry.best, problem, sample: asked.get("sample"), step: asked.get("step") };
}

function draw() {
  const place = destination();
  const { entry, result, problem } = place;
  const page = markWords(h("article", entry ? casePage(entry, result, place.sample) : overviewPage()));
  if (problem) page.prepend(h("p.notice.unsure.problem", { role: "alert" }, problem));
  current = entry;
  document.title = entry ? `${entry.id} · ${reportTitle}` : reportTitle;
  document.body.classList.toggle("on-case", Boolean(entry));
  main.replaceChildren(page);
  markCurrent(entry);
  return place;
}

const focusTitle = () => main.querySelector("h2").focus({ preventScroll: true });

// Shows a page that is new to the reader: at the step that it names, or its first searched word, or its top.
function arrive() {
  const { entry, step } = draw();
  scrollTo(0, 0);
  const stepNode = step && main.querySelector(".timeline")?.stepNode(step);
  const found = entry && main.querySelector("mark.found");
  if (stepNode) stepNode.scrollIntoView();
  else if (found?.getBoundingClientRect().bottom > innerHeight) found.scrollIntoView({ block: "center" });
  return stepNode;
}

function arriveAndFocus() {
  const stepNode = arrive();
  if (stepNode) stepNode.focus({ preventScroll: true });
  else focusTitle();
}

// Each entry of the browser's history keeps how its page was left, for Back and for a reload.
function savePlace() {
  clearTimeout(saveTimer);
  const unfolded = [...main.querySelectorAll("details")].map((details) => details.open);
  const focused = [...main.querySelectorAll("a")].indexOf(document.activeElement);
  history.replaceState({ filters, unfolded, focused, top: scrollY }, "");
}

function savePlaceSoon() {
  clearTimeout(saveTimer);
  saveTimer = setTimeout(savePlace, 150);
}

function restorePlace(place) {
  clearTimeout(saveTimer);
  if (Object.keys(filters).some((name) => filters[name] !== place.filters[name])) {
    Object.assign(filters, place.filters);
    showFilters();
  }
  draw();
  main.querySelectorAll("details").forEach((details, index) => (details.open = place.unfolded[index] ?? details.open));
  // Long lists are drawn a page at a time, so the old position may lie past what is there.
  const pager = () => [...(phone.matches ? document : main).querySelectorAll(".more")].find((button) => {
    return button.offsetParent && button.getBoundingClientRect().top + scrollY < place.top + innerHeight;
  });
  for (let button = pager(); button; button = pager()) button.click();
  scrollTo(0, place.top);
  (main.querySelectorAll("a")[place.focused] ?? main.querySelector("h2")).focus({ preventScroll: true });
}

function changeAddress(hash, replaces = false) {
  const url = new URL(hash, location.href);
  if (replaces || url.href === location.href) return history.replaceState(null, "", url);
  savePlace();
  return history.pushState(null, "", url);
}

function go(hash, replaces) {
  changeAddress(hash, replaces);
  arriveAndFocus();
  savePlaceSoon();
}

function changeFilters(change) {
  // A phone has no room for the list beside a case, so the matches show on the overview.
  if (phone.matches && current) changeAddress("#overview");
  Object.assign(filters, change);
  showFilters();
  draw();
  if (phone.matches) scrollTo(0, 0);
  savePlaceSoon();
}

// A key that is held down passes many cases, which Back should not have to pass again.
function move(by, event) {
  const place = shown.indexOf(current) + by;
  if (place >= shown.length || (place < 0 && !current)) return;
  go(shown[place] ? entryAddress(shown[place]) : "#overview", event.repeat);
}

// Left alone, these keys would scroll the list of cases whenever it has the focus, or was clicked last.
function pageKeys(event) {
  const byPages = (pages) => () => scrollBy(0, pages * Math.round(innerHeight * 0.875));
  const paging = { PageDown: byPages(1), PageUp: byPages(-1) };
  if (event.target === searchBox) return paging;
  const ends = { Home: () => scrollTo(0, 0), End: () => scrollTo(0, document.documentElement.scrollHeight) };
  return { ...paging, ...ends, ...(!event.target.matches("button") && { " ": byPages(event.shiftKey ? -1 : 1) }) };
}

function keyActions(event) {
  const always = { ...(!main.contains(event.target) && pageKeys(event)), Escape: clearFilters };
  const openFirst = () => shown.length && go(entryAddress(shown[0]));
  const inList = (open) => () => {
    open();
    (current ? current.link : overviewLink)?.focus({ preventScroll: true });
  };
  if (event.target === searchBox) return { ...always, Enter: openFirst, ArrowDown: shown.length && inList(openFirst) };
  const [j, k] = [() => move(1, event), () => move(-1, event)];
  const arrows = event.target.matches(".entry") && { ArrowDown: inList(j), ArrowUp: inList(k) };
  return { ...always, ...arrows, j, k, o: () => go("#overview"), t: switchTheme, "/": focusSearch };
}

function focusSearch() {
  searchBox.focus({ preventScroll: true });
  searchBox.select();
}

function clearFilters() {
  if (isFiltering() || filters.text) {
    Object.assign(filters, NO_FILTERS);
    showFilters();
    draw();
    savePlaceSoon();
  }
  focusTitle();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.target.matches("select")) return;
  const action = keyActions(event)[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

function onClick(event) {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(link.getAttribute("href"));
}

document.body.replaceChildren(
  h("button.skip.chip", { onclick: focusTitle }, "Skip to the content"),
  h("header", runs.length > 1 ? verdictOfAll() : verdictOf(runs[0])),
  sidebar(),
  main,
);
document.body.classList.toggle("several", runs.length > 1);
history.scrollRestoration = "manual";
addEventListener("popstate", ({ state }) => (state ? restorePlace(state) : arriveAndFocus()));
addEventListener("scroll", savePlaceSoon);
addEventListener("beforeunload", savePlace);
addEventListener("keydown", onKey);
addEventListener("click", onClick);
showFilters();
if (history.state) restorePlace(history.state);
else arrive();
