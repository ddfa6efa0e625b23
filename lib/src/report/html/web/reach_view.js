// Include cycles, and how many headers each header brings in before and after.
import { changesById, edgesById, report } from "./data.js";
import { figure, html, note, pagedTable, signed, wrappable } from "./dom.js";
import { isInScope, noFilters, pathPasses } from "./filters.js";
import { addressOf } from "./state.js";

/** @typedef {import("./data.js").Reach} Reach */

function passingCycles() {
  return report.cycles.filter(({ files }) => files.some((file) => pathPasses(file)));
}

function passingReach() {
  return report.reach.filter((reach) => isInScope(reach.public) && pathPasses(reach.header));
}

function passingFolders() {
  return report.folders.filter((folder) => pathPasses(folder.from));
}

/**
 * The first few, each linked to its picture where it has one.
 * @param {string[]} ids
 */
function causeList(ids) {
  const mostCauses = 3;
  const causes = ids.flatMap((id) => changesById.get(id) ?? []);
  const items = causes.slice(0, mostCauses).map(({ id, title }) => {
    const words = wrappable(title);
    const href = addressOf({ ...noFilters, view: "graphs", edge: id });
    return html("li", {}, edgesById.has(id) ? html("a", { href }, words) : words);
  });
  const more = causes.length - items.length;
  return html("ul", { class: "causes-of" }, items, more > 0 && html("li", {}, `and ${more} more`));
}

function folderList() {
  const items = passingFolders().map(({ title, causes }) =>
    html("li", {}, html("code", {}, wrappable(title)), causeList(causes)),
  );
  return (
    items.length > 0 &&
    html("section", {}, html("h2", {}, "Folders"), html("ul", { class: "cycles" }, items))
  );
}

/**
 * @param {string} change
 * @param {string} title
 */
function cycleList(change, title) {
  const cycles = passingCycles().filter((cycle) => cycle.change === change);
  const item = (/** @type {{files: string[]}} */ { files }) =>
    html("li", {}, html("code", {}, wrappable([...files, files[0]].join(" → "))));
  return (
    cycles.length > 0 &&
    html("section", {}, html("h2", {}, title), html("ul", { class: "cycles" }, cycles.map(item)))
  );
}

/**
 * @param {string} title
 * @param {Reach[]} headers
 * @param {boolean} withPrivate
 */
function reachTable(title, headers, withPrivate) {
  const most = headers.reduce((found, { reached }) => Math.max(found, ...reached), 1);
  const fromTo = (/** @type {number[]} */ counts) => counts.map(figure).join(" → ");
  const bar = (/** @type {number} */ count, /** @type {number} */ side) =>
    html("i", { class: side === 0 ? "old" : "new", style: `width:${(100 * count) / most}%` });
  const withLines = headers.some(({ lines }) => lines);
  const cellsOf = (/** @type {Reach} */ { header, reached, private: hidden, lines, causes }) => [
    [html("code", {}, wrappable(header)), causeList(causes)],
    ...(withLines ? [lines ? fromTo(lines) : "unknown"] : []),
    fromTo(reached),
    html("b", { class: reached[1] > reached[0] ? "grew" : "" }, signed(reached[1] - reached[0])),
    ...(withPrivate
      ? [html("span", { class: hidden[1] > hidden[0] ? "grew" : "" }, fromTo(hidden))]
      : []),
    html("div", { class: "bars", "aria-hidden": "true" }, reached.map(bar)),
  ];
  const headings = [
    "Header",
    ...(withLines ? ["Lines"] : []),
    "Reaches",
    "Change",
    ...(withPrivate ? ["Of those, private"] : []),
  ];
  return (
    headers.length > 0 &&
    html(
      "section",
      { class: "reach" },
      html("h2", {}, title, html("span", { class: "count" }, figure(headers.length))),
      pagedTable([...headings, "Old (hollow) and new"], headers, cellsOf, 25),
    )
  );
}

/** @type {import("./changes_view.js").View} */
export const reachView = {
  id: "reach",
  title: "Reach and cycles",
  filters: ["q", "scope", "dir"],
  count: () => passingCycles().length + passingReach().length + passingFolders().length,
  draw() {
    const headers = passingReach();
    const known = report.cycles.length + report.reach.length > 0;
    if (this.count() === 0) {
      return [
        note(
          known
            ? "No header passes the filters."
            : "No change in reach and no new cycle was found.",
        ),
      ];
    }
    return [
      note(
        "Reach counts the project headers that a header brings in, directly or not. ",
        "Lines estimate what a compiler reads for it. Under each header are the includes behind that.",
      ),
      cycleList("added", "New include cycles"),
      cycleList("removed", "Include cycles broken"),
      ...(report.has_public_paths
        ? [
            reachTable(
              "Public headers",
              headers.filter((reach) => reach.public),
              true,
            ),
            reachTable(
              "Internal headers",
              headers.filter((reach) => !reach.public),
              false,
            ),
          ]
        : [reachTable("Headers", headers, false)]),
      folderList(),
    ];
  },
};
