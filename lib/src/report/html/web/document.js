// Two versions of a page, built from its blocks, with the edits marked and the rest folded.
import { button, countOf, html } from "./dom.js";

/** @typedef {import("./data.js").DocumentRow} DocumentRow */
/** @typedef {import("./data.js").Run} Run */
/** @typedef {"old" | "new" | "both"} Shown */

const runTags = /** @type {const} */ (["span", "del", "ins"]);
const cellSign = "│";

/**
 * @param {Run[]} runs
 * @param {Shown} shown
 */
function runsOn(runs, shown) {
  const hidden = { old: 2, new: 1, both: -1 }[shown];
  return runs.filter(([type]) => type !== hidden);
}

/** @param {Run[]} runs */
function markedWords(runs) {
  return runs.flatMap(([type, text]) => [html(runTags[type], {}, text), " "]);
}

/** @param {Run[]} runs */
function tableRowOf(runs) {
  /** @type {Run[][]} */
  const cells = [[]];
  for (const [type, text] of runs) {
    text.split(cellSign).forEach((part, i) => {
      if (i > 0) {
        cells.push([]);
      }
      if (part.trim()) {
        cells[cells.length - 1].push([type, part.trim()]);
      }
    });
  }
  return html(
    "div",
    { class: "cells" },
    cells.map((cell) => html("div", {}, markedWords(cell))),
  );
}

/**
 * The page loads nothing: it holds an edited picture, and links to the others.
 * @param {DocumentRow} row
 * @param {Shown} shown
 */
function picturesOf({ pictures = [], edited }, shown) {
  const wanted = pictures.filter(({ is_new: isNew }) =>
    shown === "both" ? edited || isNew : isNew === (shown === "new"),
  );
  return wanted.map(({ is_new: isNew, file, data, url }) => {
    const name = url ? html("a", { href: url }, file) : file;
    const picture = data ? html("img", { src: data, alt: file }) : "Picture: ";
    return html(runTags[edited ? 1 + Number(isNew) : 0], { class: "picture" }, picture, name);
  });
}

/**
 * @param {DocumentRow} row
 * @param {Shown} shown
 */
function blockOf(row, shown) {
  const runs = runsOn(row.runs, shown);
  if (runs.length === 0 && !row.pictures) {
    return null;
  }
  const links = runsOn(row.links ?? [], shown).map((run) => html("p", {}, markedWords([run])));
  switch (row.kind) {
    case "section":
      return html(row.level > 1 ? "h4" : "h3", {}, markedWords(runs));
    case "code":
      return html(
        "pre",
        {},
        runs.map(([type, text]) => html(runTags[type], {}, text || " ")),
      );
    case "table":
      return [tableRowOf(runs), ...links];
    default: {
      const attributes = { class: `block-${row.kind}`, style: `--level:${row.level}` };
      return [html("p", attributes, picturesOf(row, shown), markedWords(runs)), ...links];
    }
  }
}

/**
 * @param {DocumentRow} row
 * @param {boolean} sideBySide
 */
function documentRow(row, sideBySide) {
  const parts = /** @type {Shown[]} */ (sideBySide ? ["old", "new"] : ["both"]);
  return html(
    "div",
    row.edited ? { class: "block edited", tabindex: -1 } : { class: "block" },
    parts.map((shown) => html("div", {}, blockOf(row, shown))),
  );
}

/**
 * An edit keeps its neighbours and the heading above it in view.
 * @param {DocumentRow[]} rows
 */
function rowsInView(rows) {
  const inView = rows.map((_, i) => [i - 1, i, i + 1].some((near) => rows[near]?.edited));
  let heading = -1;
  rows.forEach((row, i) => {
    heading = row.kind === "section" ? i : heading;
    if (row.edited && heading >= 0) {
      inView[heading] = true;
    }
  });
  return inView;
}

/**
 * @param {DocumentRow[]} rows
 * @param {boolean} sideBySide
 */
export function documentElement(rows, sideBySide) {
  const inView = rowsInView(rows);
  const element = html("div", { class: sideBySide ? "document sides" : "document" });
  for (let start = 0; start < rows.length; ) {
    let end = start + 1;
    while (end < rows.length && inView[end] === inView[start]) {
      end += 1;
    }
    const stretch = rows.slice(start, end);
    const make = () => stretch.map((row) => documentRow(row, sideBySide));
    if (inView[start]) {
      make().forEach((row) => element.append(row));
    } else {
      const label = countOf(stretch.length, "unchanged block");
      const fold = button(label, () => fold.replaceWith(...make()), { class: "fold" });
      element.append(fold);
    }
    start = end;
  }
  return element;
}
