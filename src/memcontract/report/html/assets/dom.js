// Building blocks. Strings only ever become text nodes, so nothing that a service said can become markup.

const report = JSON.parse(document.getElementById("data").textContent);
const { runs } = report;
const PAGE_SIZE = 150;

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

const number = (count) => count.toLocaleString("en");
const counted = (count, noun, plural = `${noun}s`) => `${number(count)} ${count === 1 ? noun : plural}`;
const badge = (text, tone = "quiet") => h(`span.badge.${tone}`, text);
const section = (title, ...children) => h("section", h("h3", title), children);
const more = (count, what) => count && h("p.aside", `and ${number(count)} more ${what}`);
const figures = (pairs) => pairs && h("p.figures", pairs.map(([name, value]) => h("span", `${name} `, h("b", value))));
const labelled = (label, text) => text && h("p.labelled", h("span.aside", `${label}: `), h("span.text", text));
const spoken = (text) => h("span.spoken", text);

// `within` may name a sample and a step. A report of one target leaves the target out.
function address(id, run, within = {}) {
  return `#${new URLSearchParams({ case: id, ...(runs.length > 1 && { target: run.target }), ...within })}`;
}

const caseLink = (id, run) => h("a.id", { href: address(id, run) }, id);

// Our own messages put names and commands in backticks, and what others said in double quotes.
function prose(text = "") {
  const parts = text.split(/("[^"\n]*"|`[^`\n]+`)/);
  return parts.map((part, index) => (index % 2 && part[0] === "`" ? h("code", part.slice(1, -1)) : part));
}

function pieces(parts = []) {
  const tags = { removed: "del", added: "ins", match: "mark.match", fault: "mark.fault", unknown: "i.aside" };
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
    fill(parent, next.map((item, offset) => markWords(draw(item, drawn + offset))));
    drawn += next.length;
    button.textContent = `Show more (${number(items.length - drawn)} left)`;
    button.hidden = drawn >= items.length;
    if (button.hidden) watcher.disconnect();
  };
  watcher.observe(button);
  button.reach(0);
  return button;
}
