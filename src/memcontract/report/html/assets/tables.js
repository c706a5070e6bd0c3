// Tables. On a phone, those with sentences or many columns stack their cells; any that is still too wide says so.

// The first cell of a row is its heading. `right` lists the columns of figures, and `kind` is a class for the table.
function table(header, items, cells, { right = [], kind = "stacked", foot = [], isWrong = () => false } = {}) {
  const aligned = (tag, index) => (right.includes(index) ? `${tag}.right` : tag);
  const cell = (content, index) =>
    index ? h(aligned("td", index), { "data-label": header[index] }, content) : h("th", { scope: "row" }, content);
  const heading = (name, index) => (name ? h(aligned("th", index), { scope: "col" }, h("span", name)) : h("td"));
  const body = h("tbody");
  const button = paged(body, items, (item, index) => h(isWrong(index) ? "tr.bad" : "tr", cells(item, index).map(cell)));
  const totals = foot.length && h("tfoot", foot.map((row) => h("tr", row.map(cell))));
  return [scrollable(h(`table.${kind}`, h("thead", h("tr", header.map(heading))), body, totals)), button];
}

function scrollable(content) {
  const frame = h("div.wide", content);
  const cue = h("p.cue", { hidden: "" }, "Scroll sideways for more columns →");
  const watcher = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      cue.hidden = content.offsetWidth <= frame.clientWidth + 1;
      frame.classList.toggle("overflows", !cue.hidden);
      if (cue.hidden) frame.removeAttribute("tabindex");
      else frame.tabIndex = 0;
    }),
  );
  watcher.observe(frame);
  watcher.observe(content);
  return [cue, frame];
}

// Each part is a tone and its weight.
function bar(parts) {
  const part = ([tone, weight]) => {
    const node = weight && h(`i.${tone}`);
    if (node) node.style.flexGrow = weight * 1000;
    return node;
  };
  return h("span.share", { "aria-hidden": true }, parts.map(part));
}

// One of the tables that the terminal and Markdown show too.
function measuresTable({ title, header, rows, right = [], note, shares, wrong = [] }, tone = "level") {
  const cells = (row, index) => [
    ...row.map((cell) => prose(cell)),
    ...(shares ? [bar([[tone, shares[index]], ["rest", 1 - shares[index]]])] : []),
  ];
  const fitsPhone = header.length <= 3 && right.length === header.length - 1;
  const kind = `${fitsPhone ? "" : "stacked"}.${right.length ? "measures" : ""}`;
  const options = { right, kind, isWrong: (index) => wrong.includes(index) };
  return section(title, note && h("p.aside.intro", prose(note)), table(shares ? [...header, ""] : header, rows, cells, options));
}
