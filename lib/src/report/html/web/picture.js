// Draws the merged graph around a change, where Graphviz placed it.
import { html, svg } from "./dom.js";
import { viewport } from "./viewport.js";

/** @typedef {import("./data.js").Picture} Picture */
/** @typedef {import("./data.js").PartState} PartState */

/** @type {Record<PartState, string>} */
const partSigns = { unchanged: "", added: "+", dropped: "−", unconfirmed: "?" };

/**
 * @param {number[]} points
 * @param {PartState} partState
 * @param {boolean} isFocus
 */
function edgeShape(points, partState, isFocus) {
  const shape = svg("g", { class: `edge ${partState}${isFocus ? " focus" : ""}` });
  if (points.length < 8) {
    return shape;
  }
  const [fromX, fromY, , , x, y] = points.slice(-6);
  const [nearX, nearY] = points.slice(-4);
  const angle =
    nearX === x && nearY === y
      ? Math.atan2(y - fromY, x - fromX)
      : Math.atan2(y - nearY, x - nearX);
  const head = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
  shape.append(
    svg("path", { class: "line", d: `M${points.slice(0, 2)}C${points.slice(2)}` }),
    svg("path", { class: "arrow", d: "M1,0L-9,-4.5L-9,4.5Z", transform: head }),
  );
  if (partSigns[partState]) {
    // The sign sits halfway along the middle curve.
    const curves = (points.length - 2) / 6;
    const at = 6 * Math.floor(curves / 2);
    const [cx, cy] = [at, at + 1].map((i) =>
      curves % 2 === 0
        ? points[i]
        : (points[i] + 3 * points[i + 2] + 3 * points[i + 4] + points[i + 6]) / 8,
    );
    shape.append(
      svg("circle", { cx, cy, r: isFocus ? 9 : 7 }),
      svg("text", { x: cx, y: cy }, partSigns[partState]),
    );
  }
  return shape;
}

/**
 * @param {Picture["nodes"][number]} node
 * @param {boolean} isFocus
 */
function nodeShape({ name, label, state: partState, affected, box }, isFocus) {
  const [x, y, width, height] = box;
  return svg(
    "g",
    { class: `node ${partState}${affected ? " affected" : ""}${isFocus ? " focus" : ""}` },
    svg("title", {}, name),
    svg("rect", { x, y, width, height, rx: affected ? height / 2 : 2 }),
    svg("text", { x: x + width / 2, y: y + height / 2 }, label),
  );
}

/**
 * @param {SVGElement} shape
 * @param {string} text
 */
export function legendEntry(shape, text) {
  return html(
    "span",
    {},
    svg("svg", { width: 50, height: 20, "aria-hidden": "true" }, shape),
    text,
  );
}

/** @param {Picture} picture */
function pictureLegend(picture) {
  const parts = [...picture.nodes, ...picture.edges];
  const states = /** @type {PartState[]} */ (Object.keys(partSigns));
  const sample = { name: "", label: "", state: states[0], affected: true, box: [4, 2, 42, 16] };
  return html(
    "p",
    { class: "legend" },
    states
      .filter((wanted) => parts.some((part) => part.state === wanted))
      .map((used) => legendEntry(edgeShape([0, 10, 10, 10, 30, 10, 48, 10], used, false), used)),
    picture.nodes.some((node) => node.affected) &&
      legendEntry(nodeShape(sample, false), "affected"),
  );
}

/**
 * The drawing with its legend, and a function that picks a path out in it.
 * @param {Picture} picture
 * @param {string} label
 */
export function drawPicture(picture, label) {
  const ends = [picture.edges[0].from, picture.edges[0].to];
  const edges = picture.edges.map((edge, i) => edgeShape(edge.points, edge.state, i === 0));
  const nodes = picture.nodes.map((node, i) => nodeShape(node, ends.includes(i)));
  const drawing = svg("g", {}, [...edges].reverse(), nodes);
  const whole = { x: 0, y: 0, width: picture.width, height: picture.height };
  const [x, y, width, height] = picture.nodes[ends[0]].box;
  const [toX, toY, toWidth, toHeight] = picture.nodes[ends[1]].box;
  const middle = { x: x + width / 2 + toX + toWidth / 2, y: y + height / 2 + toY + toHeight / 2 };
  const focus = { x: middle.x / 2, y: middle.y / 2, width: 0, height: 0 };
  const { element } = viewport(drawing, whole, label, { focus });
  element.style.setProperty("--wanted", `${picture.height * 1.15 + 70}px`);

  /** @param {string[]} path Empty to pick out none. */
  function highlight(path) {
    const places = picture.nodes.map((node) => path.indexOf(node.name));
    drawing.classList.toggle("picking", path.length > 0);
    nodes.forEach((node, i) => node.classList.toggle("picked", places[i] >= 0));
    picture.edges.forEach((edge, i) => {
      const onPath = places[edge.from] >= 0 && places[edge.to] === places[edge.from] + 1;
      edges[i].classList.toggle("picked", onPath);
    });
  }
  return { element: html("figure", {}, element, pictureLegend(picture)), highlight };
}
