// Every element is made here, and strings only ever become text nodes: a page's text cannot become markup.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value || value === 0 || value === "") element.setAttribute(name, value);
  }
  for (const child of children.flat(3)) {
    if (child || child === 0) element.append(child);
  }
  return element;
}

/** `h("p.note", { id: "x" }, "text", child)`. The attributes are optional; a function is an event listener. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  return filled(element, attributes, children);
}

export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function link(page, id, ...children) {
  return h("a", { href: `#/${page}/${encodeURIComponent(id)}` }, ...children);
}

/** An address from a page is a link only if it leads to the web. */
export function outside(url, text = url) {
  if (!/^https?:\/\//i.test(url ?? "")) return h("span", { title: url }, text);
  return h("a.outside", { href: url, target: "_blank", rel: "noopener noreferrer" }, text);
}

export function card(heading, ...children) {
  return h("section.card", heading && h("h2", heading), ...children);
}

export function note(...parts) {
  return h(
    "div.note",
    parts.filter(Boolean).map((part) => h("span", part)),
  );
}

/** Pairs of name and value; a pair with no value is left out. */
export function facts(pairs) {
  const known = pairs.filter(([, value]) => value || value === 0);
  return h(
    "dl",
    known.map(([name, value]) => [h("dt", name), h("dd", value)]),
  );
}

/** A column is `[heading, cell of an item, class]`. */
export function tableRows(columns, items) {
  return items.map((item) =>
    h(
      "tr",
      columns.map(([, cell, kind]) => h("td", { class: kind }, [cell(item)])),
    ),
  );
}

export function table(columns, items) {
  const headings = columns.map(([heading, , kind]) => h("th", { class: kind }, heading));
  return h("div.scrolls", h("table", h("thead", h("tr", headings)), h("tbody", tableRows(columns, items))));
}
