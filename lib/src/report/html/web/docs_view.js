// Changed guides, examples and groups, each as a page; then the other descriptions as a list.
import { descriptionsView } from "./changes_view.js";
import { chooser } from "./chooser.js";
import { changeOf, report } from "./data.js";
import { documentElement } from "./document.js";
import { button, html, note, wrappable } from "./dom.js";
import { changePasses } from "./filters.js";
import { badgesOf, placeOf, signOf } from "./rows.js";
import { state, update } from "./state.js";

/** @typedef {import("./data.js").DocumentData} DocumentData */

function passingDocuments() {
  return report.documents.filter(({ id }) => changePasses(changeOf(id)));
}

/**
 * Neighbouring edited blocks are one stop, as a new section is.
 * @param {number} step
 */
function goToEdit(step) {
  const stops = [...document.querySelectorAll(".document :not(.edited) + .edited")];
  const first = document.querySelector(".document > .edited:first-child");
  const edits = /** @type {HTMLElement[]} */ (first ? [first, ...stops] : stops);
  const current = edits.findIndex((edit) => edit === document.activeElement);
  const next = edits.at(current < 0 ? Math.min(step, 0) : (current + step) % edits.length);
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "center" });
}

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const isTyping = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  if (!isTyping && !ctrlKey && !metaKey && !altKey && (key === "n" || key === "p")) {
    goToEdit(key === "n" ? 1 : -1);
  }
});

/** @param {DocumentData} page */
function documentDetails({ id, summary, rows }) {
  const change = changeOf(id);
  const sideBySide = state.sides === "apart";
  return [
    html("h2", {}, wrappable(change.title), html("span", { class: "summary" }, summary)),
    !change.confirmed && note(`Unconfirmed: ${change.reason}.`),
    change.old_name && note(`It was called “${change.old_name}”.`),
    html(
      "p",
      { class: "place" },
      placeOf(change),
      button("Previous edit (p)", () => goToEdit(-1), { class: "link" }),
      button("Next edit (n)", () => goToEdit(1), { class: "link" }),
      button("Side by side", () => update({ sides: sideBySide ? "" : "apart" }), {
        class: "link",
        "aria-pressed": String(sideBySide),
      }),
    ),
    documentElement(rows, sideBySide),
  ];
}

/** @param {DocumentData} page */
function documentEntry({ id }) {
  const change = changeOf(id);
  return [
    signOf(change),
    html("span", { class: "what" }, wrappable(change.title), " ", badgesOf([change])),
  ];
}

/** @type {import("./changes_view.js").View} */
export const docsView = {
  ...descriptionsView,
  count: () => passingDocuments().length + descriptionsView.count(),
  draw() {
    const items = passingDocuments();
    const hasList = items.length === 0 || descriptionsView.count() > 0;
    return [
      ...report.replacements.map((words) => note(`Everywhere: ${words}`)),
      items.length > 0 &&
        chooser({
          key: "page",
          label: "Pages",
          items,
          idOf: (page) => page.id,
          entryOf: documentEntry,
          detailsOf: documentDetails,
        }),
      ...(hasList ? descriptionsView.draw() : []),
    ];
  },
};
