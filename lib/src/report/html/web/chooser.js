// A ranked list beside the details of the item that is chosen from it.
import { fill, html, paged } from "./dom.js";
import { remember, state } from "./state.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @template Item
 * @param {object} parts
 * @param {"edge" | "graph" | "page"} parts.key Where the state keeps the choice.
 * @param {string} parts.label
 * @param {Item[]} parts.items At least one.
 * @param {(item: Item) => string} parts.idOf
 * @param {(item: Item) => Child[]} parts.entryOf
 * @param {(item: Item) => Child[]} parts.detailsOf
 */
export function chooser({ key, label, items, idOf, entryOf, detailsOf }) {
  const details = html("article", { class: "details" });
  const list = html("ol", { "aria-label": label });
  const wanted = items.findIndex((item) => idOf(item) === state[key]);
  const place = Math.max(wanted, 0);
  const unknown = html(
    "p",
    { class: "notice", hidden: wanted >= 0 || !state[key] },
    `The address asks for ${key} "${state[key]}", which is not in this list. The first one is shown.`,
  );
  /** @type {HTMLElement | undefined} */
  let current;

  /**
   * Only the chosen entry is a tab stop, so that one press of Tab leaves the list.
   * @param {HTMLElement} entry
   * @param {Item} item
   */
  function choose(entry, item) {
    current?.removeAttribute("aria-current");
    current?.setAttribute("tabindex", "-1");
    current = entry;
    entry.setAttribute("aria-current", "true");
    entry.tabIndex = 0;
    fill(details, detailsOf(item));
  }
  /** @param {Item} item */
  function listItem(item) {
    const entry = html("button", { type: "button", tabindex: -1 }, entryOf(item));
    entry.addEventListener("click", () => {
      unknown.remove();
      remember({ [key]: idOf(item) });
      choose(entry, item);
    });
    if (item === items[place]) {
      choose(entry, item);
    }
    return html("li", {}, entry);
  }
  list.addEventListener("keydown", (event) => {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const side = event.key === "ArrowDown" ? "nextElementSibling" : "previousElementSibling";
      if (event.key === "ArrowDown" && !current?.parentElement?.[side] && !more.hidden) {
        more.querySelector("button")?.click();
      }
      const next = current?.parentElement?.[side]?.querySelector("button");
      next?.focus();
      next?.click();
    }
  });
  const more = paged(list, items, listItem, place + 100);
  const pane = html("div", { class: "pane" }, list, more);
  requestAnimationFrame(() => {
    // On a narrow screen the details lie under the list.
    if (
      wanted >= 0 &&
      !history.state &&
      details.offsetTop > pane.offsetTop + pane.offsetHeight / 2
    ) {
      details.scrollIntoView();
    }
    pane.scrollTop = Math.max((current?.offsetTop ?? 0) - pane.clientHeight / 3, 0);
  });
  const columns = [html("div", {}, html("h2", {}, label), pane), details];
  return html("div", {}, !unknown.hidden && unknown, html("div", { class: "chooser" }, columns));
}
