// A window on a drawing that pans and zooms, by pointer, wheel, buttons and keys.
import { button, html, svg } from "./dom.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Area */

/**
 * @param {SVGElement} drawing
 * @param {Area} whole
 * @param {string} label
 * @param {object} options
 * @param {(across: number, down: number) => void} [options.onZoom] Hears of the two scales.
 * @param {boolean} [options.squeeze] Once the height fits, zooming out shrinks only the width. That
 *   keeps the rows apart in a drawing that is fifty times as wide as it is high.
 * @param {Area} [options.focus] What to open on where the whole would be too small to read.
 */
export function viewport(drawing, whole, label, { onZoom, squeeze, focus }) {
  const margin = 16;
  const stage = svg("g", { class: "stage" }, drawing);
  const canvas = svg("svg", { tabindex: 0, role: "img", "aria-label": label }, stage);
  const hint = html("span");
  const view = { x: 0, y: 0, scale: 1, scaleDown: 1 };

  function apply() {
    const { x, y, scale, scaleDown } = view;
    stage.setAttribute("transform", `translate(${x} ${y}) scale(${scale} ${scaleDown})`);
    stage.style.setProperty("--unscale", `scale(${1 / scale}, ${1 / scaleDown})`);
    canvas.classList.toggle("far", scale < 0.35 || scaleDown > 1.3 * scale);
    onZoom?.(scale, scaleDown);
    const cropped = scale > scaleFor(whole) * 1.05 ? "Drag to see the rest" : "";
    hint.textContent = scaleDown > 1.3 * scale ? "Squeezed sideways; zoom in to read" : cropped;
  }
  /** @param {Area} area */
  function scaleFor(area) {
    const across = (canvas.clientWidth - 2 * margin) / Math.max(area.width, 1);
    const down = (canvas.clientHeight - 2 * margin) / Math.max(area.height, 1);
    return Math.max(Math.min(across, down, 1.15), 0.0001);
  }
  /** @param {number} scale */
  function setScale(scale) {
    view.scale = scale;
    view.scaleDown = squeeze ? Math.max(scale, 0.85 * scaleFor({ ...whole, width: 0 })) : scale;
  }
  /**
   * @param {Area} area
   * @param {number} scale
   */
  function show(area, scale = scaleFor(area)) {
    setScale(scale);
    const fitsDown = whole.height * view.scaleDown <= canvas.clientHeight;
    const { y, height } = fitsDown ? whole : area;
    view.x = canvas.clientWidth / 2 - (area.x + area.width / 2) * view.scale;
    view.y = canvas.clientHeight / 2 - (y + height / 2) * view.scaleDown;
    apply();
  }
  /** @param {number} factor */
  function zoom(factor, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
    const { scale, scaleDown } = view;
    setScale(Math.min(Math.max(scale * factor, scaleFor(whole) / 2), 6));
    view.x = x - ((x - view.x) * view.scale) / scale;
    view.y = y - ((y - view.y) * view.scaleDown) / scaleDown;
    apply();
  }
  /**
   * @param {number} x
   * @param {number} y
   */
  function pan(x, y) {
    view.x += x;
    view.y += y;
    apply();
  }

  /** @type {Map<number, {x: number, y: number}>} */
  const pointers = new Map();
  const pointOf = (/** @type {MouseEvent} */ event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, pointOf(event));
    }
  });
  canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) {
      return;
    }
    const now = pointOf(event);
    const other = [...pointers.values()].find((point) => point !== last);
    if (other) {
      const span = (/** @type {typeof now} */ to) =>
        Math.hypot(to.x - other.x, to.y - other.y) || 1;
      zoom(span(now) / span(last), other.x, other.y);
      pan(0, (now.y - last.y) / 2);
    } else {
      // One finger's way up or down scrolls the page.
      pan(now.x - last.x, event.pointerType === "touch" ? 0 : now.y - last.y);
    }
    pointers.set(event.pointerId, now);
  });
  // Until the drawing is clicked, the wheel is left to scroll the page.
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey || document.activeElement === canvas) {
        event.preventDefault();
        const { x, y } = pointOf(event);
        zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2, x, y);
      }
    },
    { passive: false },
  );

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => pan(80, 0),
    ArrowRight: () => pan(-80, 0),
    ArrowUp: () => pan(0, 80),
    ArrowDown: () => pan(0, -80),
    "+": () => zoom(1.5),
    "=": () => zoom(1.5),
    "-": () => zoom(1 / 1.5),
    0: () => show(whole),
  };
  canvas.addEventListener("keydown", (event) => {
    if (event.key in keys && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      keys[event.key]();
    }
  });

  // The size is known only once the element is on the page.
  let width = 0;
  const observer = new ResizeObserver(() => {
    if (canvas.clientWidth > 0 && canvas.clientWidth !== width) {
      width = canvas.clientWidth;
      const readable = 0.7;
      if (focus && scaleFor(whole) < readable && width < 600) {
        show(focus, readable);
      } else {
        show(whole);
      }
    }
  });
  const tools = html(
    "div",
    { class: "tools" },
    hint,
    button("+", keys["+"], { "aria-label": "Zoom in" }),
    button("−", keys["-"], { "aria-label": "Zoom out" }),
    button("Fit", keys[0]),
  );
  const element = html("div", { class: "viewport" }, canvas, tools);
  observer.observe(element);
  return { element, show };
}
