// A notice's source text, with the stretch that each value came from marked.

import { h } from "./dom.js";

/** `stretches` are `{ path, start, end }`. They may overlap, so each mark lists every path that covers it. */
function marked(text, stretches, choose) {
  const cuts = [...new Set([0, text.length, ...stretches.flatMap(({ start, end }) => [start, end])])];
  cuts.sort((a, b) => a - b);
  return cuts.slice(1).map((to, index) => {
    const from = cuts[index];
    const covering = stretches.filter(({ start, end }) => start <= from && to <= end);
    if (!covering.length) return text.slice(from, to);
    const paths = covering.sort((a, b) => a.end - a.start - (b.end - b.start)).map(({ path }) => path);
    return h("mark", { "data-paths": paths.join(" "), click: () => choose(paths[0]) }, text.slice(from, to));
  });
}

/** A buyer's name is often inside the project's too, so a cell or line that is just these words comes first. */
function placeOf(quoted, text) {
  const lines = `\n${text}\n`.replaceAll(" | ", "\n\n\n");
  const alone = lines.indexOf(`\n${quoted}\n`);
  return alone >= 0 ? alone : text.indexOf(quoted);
}

function stretchesIn(text, evidence) {
  return evidence
    .map(([path, { text: quoted }]) => ({ path, start: placeOf(quoted, text), length: quoted.length }))
    .filter(({ start, length }) => start >= 0 && length)
    .map(({ path, start, length }) => ({ path, start, end: start + length }));
}

/** `choose` is called with the path of a mark that is clicked. */
export function sourceText(notice, choose) {
  const evidence = Object.entries(notice.evidence);
  const onlyInTitle = evidence.filter(([, { text }]) => !notice.text.includes(text));
  const title = notice.title ?? "";
  return h(
    "div.source",
    !notice.text.startsWith(title) && h("h3", marked(title, stretchesIn(title, onlyInTitle), choose)),
    h("p", marked(notice.text, stretchesIn(notice.text, evidence), choose)),
  );
}

/** Light up one value and its source, and bring both into view. */
export function highlight(within, path) {
  for (const element of within.querySelectorAll("[data-paths]")) {
    element.classList.toggle("chosen", element.dataset.paths.split(" ").includes(path));
  }
  for (const selector of ["mark.chosen", ".value.chosen"]) {
    within.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }
}
