// What the reader is looking at. It lives in the address's fragment, so that it can be shared.

export const filterKeys = /** @type {const} */ ([
  "q",
  "scope",
  "dir",
  "severity",
  "kind",
  "confirmed",
]);
const stateKeys = /** @type {const} */ (["view", ...filterKeys, "edge", "graph"]);

/** @typedef {Record<(typeof stateKeys)[number], string>} State An empty value is the default. */
/** @typedef {(typeof filterKeys)[number]} FilterKey */

function readAddress() {
  const query = new URLSearchParams(location.hash.slice(1));
  return /** @type {State} */ (
    Object.fromEntries(stateKeys.map((key) => [key, query.get(key) ?? ""]))
  );
}

export const state = readAddress();

/** @type {() => void} */
let redraw = () => {};

/**
 * The fragment for the present state with some values replaced.
 * @param {Partial<State>} values
 */
export function addressOf(values) {
  const pairs = Object.entries({ ...state, ...values }).filter(([, value]) => value);
  return `#${new URLSearchParams(pairs)}`;
}

/**
 * Records values that the page already shows.
 * @param {Partial<State>} values
 */
export function remember(values) {
  Object.assign(state, values);
  history.replaceState(null, "", addressOf({}));
}

/** @param {Partial<State>} values */
export function update(values) {
  remember(values);
  redraw();
}

/** @param {() => void} draw Called now, and whenever the state changes. */
export function watchState(draw) {
  redraw = draw;
  window.addEventListener("hashchange", () => {
    Object.assign(state, readAddress());
    draw();
  });
  draw();
}
