// Building blocks. Strings only ever become text nodes, so nothing that a service said can become markup.

const PAGE_SIZE = 150;
// In the order in which cases are listed.
const STATES = {
  broken: ["bad", "✕"],
  failed: ["bad", "✕"],
  error: ["unsure", "!"],
  unconfirmed: ["unsure", "?"],
  new: ["unsure", "+"],
  edited: ["unsure", "±"],
  flaky: ["unsure", "~"],
  fixed: ["good", "↑"],
  pending: ["quiet", "…"],
  skipped: ["quiet", "–"],
  removed: ["quiet", "−"],
  passed: ["good", "✓"],
  unchanged: ["good", "✓"],
};
const STATE_ORDER = Object.keys(STATES);

function fill(node, children) {
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

// h("p.note", {title: "…"}, child, [children]); the attributes are optional and empty children are left out.
function h(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (value !== undefined) node.setAttribute(key, value);
  }
  return fill(node, children);
}

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  return fill(node, children);
}

const toneOf = (state) => STATES[state]?.[0] ?? "quiet";
const sign = (state) => h(`span.sign.${toneOf(state)}`, { role: "img", "aria-label": state }, STATES[state]?.[1]);
const stateLabel = (state) => h(`span.state.${toneOf(state)}`, h("span", { "aria-hidden": true }, sign(state)), state);
const badge = (text, tone = "quiet") => h(`span.badge.${tone}`, text);
const section = (title, ...children) => h("section", h("h3", title), children);
const more = (count, what) => count && h("p.aside", `and ${count.toLocaleString("en")} more ${what}`);
const figures = (pairs) => pairs && h("p.figures", pairs.map(([name, value]) => h("span", `${name} `, h("b", value))));

function address(id, run = 0) {
  return `#${new URLSearchParams(run ? { case: id, run } : { case: id })}`;
}

const caseLink = (id, run) => h("a.id", { href: address(id, run) }, id);

// Our own messages put names and commands in backticks.
function prose(text = "") {
  return text.split(/`([^`\n]+)`/).map((piece, index) => (index % 2 ? h("code", piece) : piece));
}

function pieces(parts = []) {
  const tags = { removed: "del", added: "ins", match: "mark", fault: "mark.fault", unknown: "i.aside" };
  return parts.map(([text, kind]) => (tags[kind] ? h(tags[kind], text) : text));
}

// Draws a page of items into `parent`, and the next when the returned button comes into view or is pressed.
function paged(parent, items, draw) {
  let drawn = 0;
  const button = h("button.more", { onclick: () => button.reach(drawn) });
  const watcher = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && button.reach(drawn));
  button.reach = (index) => {
    if (index < drawn) return;
    const next = items.slice(drawn, index + PAGE_SIZE);
    fill(parent, next.map(draw));
    drawn += next.length;
    button.textContent = `Show more (${(items.length - drawn).toLocaleString("en")} left)`;
    button.hidden = drawn >= items.length;
    if (button.hidden) watcher.disconnect();
  };
  watcher.observe(button);
  button.reach(0);
  return button;
}

function table(header, items, cells, right = []) {
  const cell = (tag) => (content, index) => h(right.includes(index) ? `${tag}.right` : tag, content);
  const body = h("tbody");
  const button = paged(body, items, (item) => h("tr", cells(item).map(cell("td"))));
  return h("div.wide", h("table", h("thead", h("tr", header.map(cell("th")))), body), button);
}
