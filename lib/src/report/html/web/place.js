// The reader's place in the lists, kept with each entry of the browser's history.

/**
 * @typedef {object} Place
 * @property {number[]} lengths How many rows each list showed.
 * @property {number} row The first row in sight.
 * @property {number} top Where in the window that row was.
 * @property {number} scroll For a view with no rows.
 * @property {number} focus Which of the view's controls had the focus; -1 for none.
 */

const rowLists = () => [...document.querySelectorAll("ul.rows")];
const allRows = () => [...document.querySelectorAll("li.row")];
const controls = () =>
  /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll("main :is(a, button, input, summary)"),
  ]);

function savePlace() {
  const rows = allRows();
  const row = rows.findIndex((each) => each.getBoundingClientRect().top >= 0);
  /** @type {Place} */
  const place = {
    lengths: rowLists().map((list) => list.children.length),
    row,
    top: rows[row]?.getBoundingClientRect().top ?? 0,
    scroll: window.scrollY,
    focus: controls().findIndex((control) => control === document.activeElement),
  };
  history.replaceState(place, "");
}

export function restorePlace() {
  /** @type {Place | null} */
  const place = history.state;
  if (!place) {
    return;
  }
  rowLists().forEach((list, i) => {
    const footer = /** @type {HTMLElement} */ (list.nextElementSibling);
    while (list.children.length < place.lengths[i] && !footer.hidden) {
      footer.querySelector("button")?.click();
    }
  });
  const row = allRows()[place.row];
  const top = row ? window.scrollY + row.getBoundingClientRect().top - place.top : place.scroll;
  window.scrollTo(0, top);
  controls()[place.focus]?.focus({ preventScroll: true });
}

export function watchPlace() {
  history.scrollRestoration = "manual";
  let timer = 0;
  document.addEventListener("click", savePlace, { capture: true });
  window.addEventListener("beforeunload", savePlace);
  window.addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(savePlace, 250);
  });
}
