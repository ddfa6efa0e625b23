// Makes elements. Strings only ever become text nodes or attribute values, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | EventListener>} Attributes */

/**
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) {
    if (child) {
      element.append(child);
    }
  }
}

/**
 * A function listens to the event of its name; false and undefined set nothing.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name, value);
    } else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  assign(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  assign(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} click
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  return html("button", { type: "button", click, ...attributes }, label);
}

/** @param {Child[]} children */
export function note(...children) {
  return html("p", { class: "note" }, children);
}

/** @param {number} number */
export function figure(number) {
  return number.toLocaleString("en-US");
}

/** @param {number} number */
export function signed(number) {
  return (number > 0 ? "+" : number < 0 ? "−" : "") + figure(Math.abs(number));
}

/**
 * "1 file", "2 files", "2 classes".
 * @param {number} count
 * @param {string} noun
 */
export function countOf(count, noun) {
  return `${figure(count)} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
}

/** @param {string} path */
export function baseName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/**
 * A name that wraps after its separators rather than within a word.
 * @param {string} name
 */
export function wrappable(name) {
  return name.split(/(::|[/,])/).flatMap((part, i) => (i % 2 === 1 ? [part, html("wbr")] : [part]));
}

/**
 * Fills a list a page at a time, so that a long one costs no more to open than a short one.
 * Returns the line that tells how much is left and offers it.
 * @template Item
 * @param {Element} list
 * @param {Item[]} items
 * @param {(item: Item) => Element} make
 * @param {number} pageSize
 */
export function paged(list, items, make, pageSize) {
  const status = html("span");
  const more = button("Show more", () => {
    const first = grow(Math.max(pageSize, 200));
    if (document.activeElement === more || footer.hidden) {
      const target = /** @type {HTMLElement} */ (first.querySelector("input, button, a") ?? first);
      target.tabIndex = target === first ? -1 : target.tabIndex;
      target.focus({ preventScroll: true });
    }
  });
  const footer = html("p", { class: "note more" }, status, more);
  let shown = 0;
  /** @param {number} count */
  function grow(count) {
    const page = items.slice(shown, shown + count).map(make);
    list.append(...page);
    shown += page.length;
    status.textContent = `Showing ${figure(shown)} of ${figure(items.length)}. `;
    footer.hidden = shown === items.length;
    return page[0];
  }
  grow(pageSize);
  return footer;
}

/**
 * @template Item
 * @param {string[]} headings
 * @param {Item[]} items
 * @param {(item: Item) => (Child | Child[])[]} cellsOf
 * @param {number} pageSize
 */
export function pagedTable(headings, items, cellsOf, pageSize) {
  const body = html("tbody");
  const rowOf = (/** @type {Item} */ item) =>
    html(
      "tr",
      {},
      cellsOf(item).map((cell) => html("td", {}, cell)),
    );
  const head = html(
    "tr",
    {},
    headings.map((heading) => html("th", { scope: "col" }, heading)),
  );
  return html(
    "div",
    { class: "table" },
    html("table", {}, html("thead", {}, head), body),
    paged(body, items, rowOf, pageSize),
  );
}
