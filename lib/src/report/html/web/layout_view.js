// Layout shifts: the old and new boxes of one drawing overlaid, and a slider between them.
import { boundsOf, unpackBoxes } from "./boxes.js";
import { chooser } from "./chooser.js";
import { report } from "./data.js";
import { assign, baseName, countOf, figure, html, note } from "./dom.js";
import { pagedTable, signed, svg, wrappable } from "./dom.js";
import { pathPasses } from "./filters.js";
import { legendEntry } from "./picture.js";
import { viewport } from "./viewport.js";

/** @typedef {import("./boxes.js").Box} Box */
/** @typedef {import("./data.js").LayoutGraph} LayoutGraph */
/** @typedef {import("./viewport.js").Area} Area */

/** @param {Box} box */
function classOf({ before, after, kinds }) {
  return !before ? "added" : !after ? "dropped" : kinds.length > 0 ? "shifted" : "unchanged";
}

/**
 * A box, the outlines and trail that it leaves, and a function that puts it part of the way from
 * old (0) to new (1).
 * @param {Box} box
 * @param {boolean} isRoot
 */
function movingBox(box, isRoot) {
  const from = /** @type {Area} */ (box.before ?? box.after);
  const to = box.after ?? from;
  const label = (!box.before ? "+ " : !box.after ? "− " : "") + baseName(box.name);
  const rect = svg("rect");
  const size = Math.min(17, (Math.min(from.width, to.width) - 6) / (label.length * 0.61));
  const text = svg("text", { style: `font-size:${Math.max(size, 1).toFixed(1)}px` }, label);
  const shape = svg("g", { class: `node ${classOf(box)}${isRoot ? " focus" : ""}` }, rect, text);
  shape.append(svg("title", {}, box.name));
  const trail = svg("g", { class: "trail" });
  if (box.kinds.length > 0) {
    const [x1, y1] = [from.x + from.width / 2, from.y + from.height / 2];
    trail.append(
      svg("line", { x1, y1, x2: x1 + box.dx, y2: y1 + box.dy }),
      svg("rect", { class: "old", ...from }),
      svg("rect", { class: "new", ...to }),
    );
  }
  /** @param {number} part */
  function place(part) {
    const [x, y, width, height] = /** @type {const} */ (["x", "y", "width", "height"]).map(
      (measure) => from[measure] + (to[measure] - from[measure]) * part,
    );
    assign(rect, { x, y, width: Math.max(width, 0), height: Math.max(height, 0) });
    assign(text, { x: x + width / 2, y: y + height / 2 });
    if (!box.before || !box.after) {
      const presence = box.after ? part : 1 - part;
      rect.style.opacity = String(0.4 + 0.6 * presence);
      text.style.opacity = String(presence);
    }
  }
  return { box, shape, trail, place };
}

/** @param {Box[]} boxes */
function layoutLegend(boxes) {
  const area = { x: 4, y: 2, width: 42, height: 16 };
  const outline = svg("g", { class: "trail" }, svg("rect", { class: "old", ...area }));
  const meanings = {
    shifted: "shifted",
    unchanged: "in place",
    added: "+ only in the new drawing",
    dropped: "− only in the old drawing",
  };
  return html(
    "p",
    { class: "legend overlay" },
    legendEntry(outline, "old place"),
    Object.entries(meanings)
      .filter(([name]) => boxes.some((box) => classOf(box) === name))
      .map(([name, text]) =>
        legendEntry(svg("g", { class: `node ${name}` }, svg("rect", area)), text),
      ),
  );
}

/**
 * @param {LayoutGraph} graph
 * @param {Box[]} boxes
 */
function overlayOf(graph, boxes) {
  const parts = boxes.map((box) => movingBox(box, box.name === graph.name));
  const distance = (/** @type {Box} */ box) => Math.hypot(box.dx, box.dy);
  const moves = parts
    .filter(({ box }) => box.kinds.length > 0)
    .sort((a, b) => distance(b.box) - distance(a.box));
  const mostTrails = 12;
  moves.slice(0, mostTrails).forEach(({ trail }) => trail.classList.add("long"));
  const drawing = svg(
    "g",
    { class: "overlay" },
    parts.map(({ trail }) => trail),
    parts.filter(({ box }) => !box.before || !box.after).map(({ shape }) => shape),
    parts.filter(({ box }) => box.before && box.after).map(({ shape }) => shape),
  );
  const whole = boundsOf(boxes);
  const view = viewport(drawing, whole, `Old and new boxes of ${graph.name}`, { squeeze: true });
  view.element.style.setProperty("--wanted", `${Math.min(whole.height * 1.15 + 70, 420)}px`);
  const slider = html("input", { type: "range", value: 100, step: 2, "aria-label": "Old to new" });
  const slide = () => parts.forEach(({ place }) => place(slider.valueAsNumber / 100));
  slider.addEventListener("input", slide);
  slide();

  /** @param {(typeof parts)[number]} chosen */
  function pick(chosen) {
    for (const part of parts) {
      part.shape.classList.toggle("picked", part === chosen);
      part.trail.classList.toggle("picked", part === chosen);
    }
    drawing.append(chosen.trail, chosen.shape);
    // The room at the sides is for its name, which keeps its size.
    const { x, y, width, height } = boundsOf([chosen.box]);
    view.show({ x: x - width / 4, y: y - 80, width: width * 1.5, height: height + 160 });
    view.element.scrollIntoView({ block: "nearest" });
  }
  const cellsOf = (/** @type {(typeof parts)[number]} */ part) => [
    html(
      "button",
      { type: "button", class: "link", click: () => pick(part) },
      wrappable(part.box.name),
    ),
    figure(Math.round(distance(part.box))),
    signed(Math.round(part.box.dx)),
    signed(Math.round(part.box.dy)),
    part.box.kinds.join(", "),
  ];
  return [
    html("label", { class: "slider" }, "Old", slider, "New"),
    html("figure", {}, view.element, layoutLegend(boxes)),
    moves.length > mostTrails &&
      note(`Lines trace the ${mostTrails} largest moves. Choose a box below to follow it.`),
    html("h3", {}, "Largest moves"),
    pagedTable(["Box", "Pixels", "Right", "Down", "How"], moves, cellsOf, mostTrails),
  ];
}

/** @param {LayoutGraph} graph */
function layoutDetails(graph) {
  const structure =
    graph.structure_changed === null
      ? "may have changed too"
      : graph.structure_changed
        ? "changed too"
        : "is the same";
  const [right, down] = graph.slide;
  const ways = [
    right !== 0 && `${countOf(Math.abs(right), "pixel")} ${right > 0 ? "right" : "left"}`,
    down !== 0 && `${countOf(Math.abs(down), "pixel")} ${down > 0 ? "down" : "up"}`,
  ].filter(Boolean);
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
      `${figure(graph.shifted)} ${graph.shifted === 1 ? "box" : "boxes"} shifted. `,
      `The structure ${structure}. `,
      ways.length > 0 && `The drawing as a whole went ${ways.join(" and ")}. `,
      oldUnnamed + newUnnamed > 0 &&
        `Boxes without a name (${oldUnnamed} old, ${newUnnamed} new) are not drawn.`,
    ),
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

function passingLayouts() {
  return report.layout.graphs.filter((graph) =>
    pathPasses(
      graph.name,
      graph.type + (graph.structure_changed === false ? " same structure" : ""),
    ),
  );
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
