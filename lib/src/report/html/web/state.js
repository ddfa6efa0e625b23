// What the reader is looking at. It lives in the address's fragment, so that it can be shared.

export const filterKeys = /** @type {const} */ ([
  "q",
  "scope",
  "dir",
  "severity",
  "kind",
  "confirmed",
]);
const stateKeys = /** @type {const} */ ([
  "view",
  ...filterKeys,
  "edge",
  "graph",
  "cause",
  "page",
  "sides",
  "theme",
]);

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
  history.replaceState(history.state, "", addressOf({}));
}

/** @param {Partial<State>} values */
export function update(values) {
  remember(values);
  redraw();
}

/**
 * @param {() => void} draw Called now, and whenever the state changes.
 * @param {() => void} arrive Called after that, when the address was opened or gone back to.
 */
export function watchState(draw, arrive) {
  redraw = draw;
  const open = () => {
    Object.assign(state, readAddress());
    draw();
    arrive();
  };
  window.addEventListener("hashchange", open);
  open();
}
