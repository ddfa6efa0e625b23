// Layout shifts: what redrew the graphs, and each graph with its causes and its boxes.
import { packedNames, unpackBoxes } from "./boxes.js";
import { chooser } from "./chooser.js";
import { changesById, edgesById, pathOf, report } from "./data.js";
import { countOf, figure, html, note, paged, wrappable } from "./dom.js";
import { hasEveryWord, isInDirectory, noFilters } from "./filters.js";
import { overlayOf } from "./overlay.js";
import { addressOf, state } from "./state.js";

/** @typedef {import("./data.js").Cause} Cause */
/** @typedef {import("./data.js").LayoutGraph} LayoutGraph */

/** @param {Cause} cause */
function causeLink({ id, title }) {
  const href = edgesById.has(id)
    ? addressOf({ ...noFilters, view: "graphs", edge: id })
    : addressOf({ ...noFilters, view: "", scope: "all", q: id });
  return changesById.has(id) ? html("a", { href }, title) : title;
}

/** @param {LayoutGraph} graph */
function causesOf(graph) {
  if (graph.causes.length === 0) {
    return html("p", {}, "No known cause.");
  }
  const list = html("ul", { class: "causes", "aria-label": "Redrawn by" });
  const item = (/** @type {number} */ place) =>
    html("li", {}, causeLink(report.layout.causes[place]));
  return html("div", {}, html("h3", {}, "Redrawn by"), list, paged(list, graph.causes, item, 4));
}

/** @param {LayoutGraph} graph */
function layoutDetails(graph) {
  const [oldUnnamed, newUnnamed] = graph.unnamed;
  return [
    html(
      "h2",
      {},
      html("code", {}, wrappable(graph.name)),
      html("span", { class: "badge" }, graph.type),
    ),
    html(
      "p",
      {},
      `${graph.whole} ${figure(graph.shifted)} ${graph.shifted === 1 ? "box" : "boxes"} shifted. `,
      oldUnnamed + newUnnamed > 0 && "Boxes without a name are not drawn.",
    ),
    causesOf(graph),
    ...(graph.boxes
      ? overlayOf(graph, unpackBoxes(graph.boxes))
      : [
          note(
            "The boxes of this graph were left out to keep the report small; --layout keeps them.",
          ),
        ]),
  ];
}

/** @param {LayoutGraph} graph */
function layoutEntry(graph) {
  const facts = `${graph.type}, ${figure(graph.shifted)} shifted`;
  const same = graph.structure_changed === false ? ", same structure" : "";
  return [
    html("span", { class: "what" }, wrappable(graph.name), html("small", {}, facts + same)),
    html("span", { class: "amount" }, figure(graph.largest)),
  ];
}

/**
 * A class has no path, and goes by those of the changes that redrew its graph.
 * @param {LayoutGraph} graph
 */
function isInChosenDirectory({ name, type, causes }) {
  const changes = type.startsWith("include")
    ? []
    : causes.flatMap((place) => changesById.get(report.layout.causes[place].id) ?? []);
  return isInDirectory(name) || changes.some((change) => isInDirectory(pathOf(change)));
}

/** Those that a search finds by their own names come before those that it finds by a box. */
function passingLayouts() {
  const { graphs, names, causes } = report.layout;
  const cause = causes.findIndex(({ id, title }) => (id || title) === state.cause);
  const passing = graphs.filter(
    (graph) =>
      isInChosenDirectory(graph) &&
      (!state.cause ||
        (state.cause === "none" ? graph.causes.length === 0 : graph.causes.includes(cause))),
  );
  const isNamed = (/** @type {LayoutGraph} */ { name, type, structure_changed: changed }) =>
    hasEveryWord(`${name} ${type} ${changed === false ? "same structure" : ""}`.toLowerCase());
  const boxes = state.q
    ? names.flatMap((name, i) => (hasEveryWord(name.toLowerCase()) ? [i] : []))
    : [];
  const hasBox = (/** @type {LayoutGraph} */ graph) =>
    boxes.some((name) => packedNames(graph.boxes ?? "").has(name));
  return [
    ...passing.filter(isNamed),
    ...passing.filter((graph) => !isNamed(graph) && hasBox(graph)),
  ];
}

function causeRanking() {
  const { causes, graphs } = report.layout;
  const unexplained = graphs.filter((graph) => graph.causes.length === 0).length;
  /**
   * @param {number} count
   * @param {string} cause
   * @param {import("./dom.js").Child} words
   */
  const item = (count, cause, words) =>
    html(
      "li",
      { "aria-current": cause === state.cause && "true" },
      html("a", { href: addressOf({ cause, graph: "" }) }, countOf(count, "graph")),
      ": ",
      words,
    );
  const list = html("ul", { class: "causes", "aria-label": "Causes" });
  return [
    list,
    paged(
      list,
      causes,
      (cause) => item(cause.graphs, cause.id || cause.title, causeLink(cause)),
      3,
    ),
    unexplained > 0 && html("ul", { class: "causes" }, item(unexplained, "none", "no known cause")),
    state.cause &&
      note(
        "Only the graphs of one cause are listed. ",
        html("a", { href: addressOf({ cause: "" }) }, "List all"),
      ),
  ];
}

/** @type {import("./changes_view.js").View} */
export const layoutView = {
  id: "layout",
  title: "Layout",
  filters: ["q", "dir"],
  count: () => passingLayouts().length,
  draw() {
    const { summary, compared } = report.layout;
    const items = passingLayouts();
    if (compared === 0) {
      return [note("No graph is drawn by both sides, so that layout was not compared.")];
    }
    if (!summary) {
      return [note(`No box shifted in the ${countOf(compared, "graph")} that both sides draw.`)];
    }
    return [
      note(`${summary}.`),
      ...causeRanking(),
      items.length === 0
        ? note("No graph passes the filters.")
        : chooser({
            key: "graph",
            label: "By largest move, in pixels",
            items,
            idOf: (graph) => `${graph.type}:${graph.name}`,
            entryOf: layoutEntry,
            detailsOf: layoutDetails,
          }),
    ];
  },
};
