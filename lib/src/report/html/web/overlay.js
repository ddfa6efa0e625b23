// The old and new boxes of one drawing overlaid, a slider between them, and their coordinates.
import { boundsOf, coordinatesOf, slidKind } from "./boxes.js";
import { assign, baseName, figure, html, note, pagedTable, svg, wrappable } from "./dom.js";
import { hasEveryWord } from "./filters.js";
import { legendEntry } from "./picture.js";
import { state } from "./state.js";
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
  return { box, label, shape, trail, place };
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
 * From afar a label does not fit its box. Those that have room are then drawn above it at full
 * size, the earlier ones first.
 * @param {ReturnType<typeof movingBox>[]} parts
 * @param {number} across
 * @param {number} down
 * @param {Area} whole
 */
function spaceLabels(parts, across, down, whole) {
  /** @type {{left: number, right: number, y: number}[]} */
  const taken = [];
  for (const { box, label, shape } of parts) {
    const { x, y, width } = /** @type {Area} */ (box.after ?? box.before);
    const half = label.length * 3.4 + 4;
    const middle = (x + width / 2 - whole.x) * across;
    const inside = Math.min(Math.max(middle, half), whole.width * across - half);
    const own = { left: inside - half, right: inside + half, y: y * down };
    const hasRoom = !taken.some(
      (other) => Math.abs(other.y - own.y) < 12 && other.left < own.right && own.left < other.right,
    );
    shape.classList.toggle("named", hasRoom);
    shape.style.setProperty("--nudge", `${inside - middle}px`);
    if (hasRoom) {
      taken.push(own);
    }
  }
}

/**
 * @param {LayoutGraph} graph
 * @param {Box[]} boxes
 */
export function overlayOf(graph, boxes) {
  const parts = boxes.map((box) => movingBox(box, box.name === graph.name));
  const distance = (/** @type {Box} */ box) => Math.hypot(box.dx, box.dy);
  const moves = parts
    .filter(({ box }) => box.kinds.length > 0)
    .sort((a, b) => distance(b.box) - distance(a.box));
  const standing = moves.filter(({ box }) => box.standsOut);
  const oneSided = parts.filter(({ box }) => !box.before || !box.after);
  const sought = state.q ? parts.filter(({ box }) => hasEveryWord(box.name.toLowerCase())) : [];
  const roots = parts.filter(({ box }) => box.name === graph.name);
  const byInterest = [...new Set([...sought, ...roots, ...oneSided, ...standing, ...parts])];
  const mostTrails = 12;
  standing.slice(0, mostTrails).forEach(({ trail }) => trail.classList.add("long"));
  sought.forEach(({ shape, trail }) =>
    [shape, trail].forEach((part) => part.classList.add("picked")),
  );
  const drawing = svg(
    "g",
    { class: "overlay" },
    parts.map(({ trail }) => trail),
    oneSided.map(({ shape }) => shape),
    parts.filter(({ box }) => box.before && box.after).map(({ shape }) => shape),
  );
  const whole = boundsOf(boxes);
  const view = viewport(drawing, whole, `Old and new boxes of ${graph.name}`, {
    squeeze: true,
    onZoom: (across, down) => spaceLabels(byInterest, across, down, whole),
  });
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
    const way = boundsOf([chosen.box]);
    const isFar = way.width > 2 * view.element.clientWidth;
    const { x, y, width, height } = isFar ? (chosen.box.after ?? way) : way;
    view.show({ x: x - width / 4, y: y - 80, width: width * 1.5, height: height + 160 });
    view.element.scrollIntoView({ block: "nearest" });
  }
  const cellsOf = (/** @type {(typeof parts)[number]} */ part) => [
    html(
      "button",
      { type: "button", class: "link", click: () => pick(part) },
      wrappable(part.box.name),
    ),
    [part.box.before, part.box.after]
      .flatMap((area) => (area ? [coordinatesOf(area)] : []))
      .join(" → "),
    part.box.kinds.length > 0 && figure(Math.round(distance(part.box))),
    !part.box.before ? "came" : !part.box.after ? "went" : part.box.kinds.join(", ") || "in place",
  ];
  /**
   * @param {string} title
   * @param {typeof parts} listed
   */
  const table = (title, listed) =>
    listed.length > 0 &&
    html(
      "section",
      { "aria-label": title },
      html("h3", {}, title),
      pagedTable(["Box", "Left, top, right, bottom", "Pixels", "How"], listed, cellsOf, 25),
    );
  const rest = moves.filter(({ box }) => !box.standsOut);
  return [
    html("label", { class: "slider" }, "Old", slider, "New"),
    html("figure", {}, view.element, layoutLegend(boxes)),
    standing.length > mostTrails &&
      note(`Lines trace the ${mostTrails} largest moves. Choose a box below to follow it.`),
    table("Found", sought),
    table("Came and went", oneSided),
    table("Moved against the drawing", standing),
    table(
      "Moved with it",
      rest.filter(({ box }) => box.kinds.includes(slidKind)),
    ),
    table(
      "Moved otherwise",
      rest.filter(({ box }) => !box.kinds.includes(slidKind)),
    ),
  ];
}
