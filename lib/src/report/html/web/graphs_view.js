// Include and inheritance changes, ranked by what they affect, each with its merged graph.
import { chooser } from "./chooser.js";
import { tickBox, verbOf } from "./copy.js";
import { changeOf, nounAffected, report } from "./data.js";
import { baseName, button, countOf, figure, html, note, paged, wrappable } from "./dom.js";
import { changePasses } from "./filters.js";
import { drawPicture } from "./picture.js";
import { badgesOf, placeOf, signOf } from "./rows.js";
import { filterKeys } from "./state.js";

/** @typedef {import("./data.js").Change} Change */
/** @typedef {import("./data.js").EdgeData} EdgeData */

function passingEdges() {
  return report.edges.filter((edge) => changePasses(changeOf(edge.id)));
}

/**
 * Maps give system headers no name, so that who reaches one cannot be counted.
 * @param {Change} change
 */
function isUnnamed({ to = "", external }) {
  return external && to.startsWith("(");
}

/** @param {Change} change */
function targetOf({ to = "", external, relation }) {
  return external && relation === "includes" ? `<${to}>` : to;
}

const doubtedSteps = new Set(
  report.changes
    .filter((change) => change.relation && !change.confirmed)
    .map(({ relation, from, to }) => [relation, from, to].join("\n")),
);

/** @param {Change} change */
function effectOf(change) {
  if (!change.confirmed) {
    return `This edge ${verbOf(change)}: ${change.reason}.`;
  }
  if (isUnnamed(change)) {
    return "What this affects cannot be told.";
  }
  if (change.change === "changed") {
    return "Both sides have this include.";
  }
  const count = change.impact?.affected ?? 0;
  const noun = nounAffected(change);
  const added = change.change === "added";
  if (count === 0) {
    const [which, does] = added ? ["existing", "gain"] : ["remaining", "lose"];
    return `No ${which} ${noun} is known to ${does} reach of ${targetOf(change)} by this.`;
  }
  const verb = `${added ? "now" : "no longer"} ${count === 1 ? "reaches" : "reach"}`;
  const { lines, public_headers: headers = 0 } = change.impact ?? {};
  const cost = lines
    ? ` That is about ${figure(lines)} lines over ${countOf(headers, "public header")}.`
    : "";
  return `${countOf(count, noun)} ${verb} ${targetOf(change)}.${cost}`;
}

/**
 * For each affected node its path to the edge's target, or else the one that the change gives.
 * @param {EdgeData} edge
 * @param {Change} change
 */
function pathsOf({ affected, steps = [] }, change) {
  if (!affected) {
    return change.impact && change.impact.affected > 0 ? [change.impact.path] : [];
  }
  const next = new Map();
  for (let i = 0; i < steps.length; i += 2) {
    next.set(steps[i], steps[i + 1]);
  }
  return affected.map((start) => {
    const path = [];
    for (let node = start; node !== undefined; node = next.get(node)) {
      path.push(report.path_names[node]);
    }
    return [...path, change.to ?? ""];
  });
}

/**
 * @param {EdgeData} edge
 * @param {Change} change
 * @param {((path: string[]) => void) | undefined} highlight
 */
function pathList(edge, change, highlight) {
  const paths = pathsOf(edge, change);
  const count = change.impact?.affected ?? 0;
  const noun = nounAffected(change);
  if (paths.length === 0) {
    return [];
  }
  const mostPaths = 1000;
  const list = html("ul", { class: "paths" });
  /** @param {string[]} path */
  function pathItem(path) {
    const steps = path.slice(1).map((name, i) => {
      const isOutside = change.external && i === path.length - 2;
      const shown = isOutside ? targetOf(change) : noun === "file" ? baseName(name) : name;
      const doubted = doubtedSteps.has([change.relation, path[i], name].join("\n"));
      return html("span", { title: name }, ` →${doubted ? " (unconfirmed)" : ""} ${shown}`);
    });
    const entry = html(
      "button",
      { type: "button", "aria-pressed": "false" },
      html("b", {}, wrappable(path[0])),
      steps,
    );
    entry.addEventListener("click", () => {
      const pressed = list.querySelector("[aria-pressed=true]");
      pressed?.setAttribute("aria-pressed", "false");
      entry.setAttribute("aria-pressed", String(pressed !== entry));
      highlight?.(pressed === entry ? [] : path);
    });
    return html("li", {}, entry);
  }
  const how = change.change === "added" ? "reaches it now" : "used to reach it";
  const search = html("input", {
    type: "search",
    placeholder: `Find an affected ${noun}`,
    "aria-label": `Find an affected ${noun}`,
  });
  let more = paged(list, paths, pathItem, mostPaths);
  search.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    const found = paths.filter(([name]) => name.toLowerCase().includes(wanted));
    const old = more;
    list.replaceChildren();
    highlight?.([]);
    more = found.length > 0 ? paged(list, found, pathItem, mostPaths) : note("None has that name.");
    old.replaceWith(more);
  });
  return [
    html("h3", {}, `How each affected ${noun} ${how}`, paths.length > 10 && search),
    paths.length < count &&
      note(`This is one path of ${figure(count)}. The rest could not be traced.`),
    list,
    more,
  ];
}

/** @param {EdgeData} edge */
function edgeDetails(edge) {
  const change = changeOf(edge.id);
  const { picture } = edge;
  const drawn = picture && drawPicture(picture, `Merged graph: ${change.title}`);
  const shaded = picture ? picture.nodes.filter((node) => node.affected).length : Infinity;
  function showPaths() {
    const list = document.querySelector(".paths");
    list?.classList.add("whole");
    list?.querySelector("button")?.focus();
    list?.previousElementSibling?.scrollIntoView();
  }
  const meaning =
    change.relation === "includes" ? "a file to what it includes" : "a class to its base";
  return [
    html(
      "h2",
      {},
      tickBox([change], change.title),
      html("code", {}, wrappable(change.title)),
      change.confirmed && change.detail && html("span", { class: "summary" }, change.detail),
      badgesOf([change]),
    ),
    html(
      "p",
      {},
      effectOf(change),
      shaded < (edge.affected?.length ?? 0) && [
        ` The picture has ${figure(shaded)} of them. `,
        button(`List all ${figure(edge.affected?.length ?? 0)}`, showPaths, { class: "link" }),
      ],
    ),
    html("p", { class: "place" }, placeOf(change), html("span", {}, `id ${change.id}`)),
    drawn?.element,
    picture
      ? note(
          `Arrows run from ${meaning}. Only the nearest boxes are drawn`,
          picture.omitted > 0 &&
            `, without ${countOf(picture.omitted, "unchanged edge")} among them`,
          ".",
        )
      : note("To draw this change: ", html("code", {}, `doxdiff graph OLD NEW ${change.id}`)),
    ...pathList(edge, change, drawn?.highlight),
  ];
}

/** @param {EdgeData} edge */
function edgeEntry(edge) {
  const change = changeOf(edge.id);
  const affected = change.impact && !isUnnamed(change) ? figure(change.impact.affected) : "?";
  return [
    signOf(change),
    html("span", { class: "what" }, wrappable(change.title), " ", badgesOf([change])),
    html("span", { class: "amount" }, affected),
  ];
}

/** @type {import("./changes_view.js").View} */
export const graphsView = {
  id: "graphs",
  title: "Graphs",
  filters: filterKeys,
  count: () => passingEdges().length,
  draw() {
    const items = passingEdges();
    if (items.length === 0) {
      const why = report.edges.length > 0 ? "passes the filters" : "was found";
      return [note(`No include or inheritance change ${why}.`)];
    }
    return [
      chooser({
        key: "edge",
        label: "By files or classes affected",
        items,
        idOf: (edge) => edge.id,
        entryOf: edgeEntry,
        detailsOf: edgeDetails,
      }),
    ];
  },
};
