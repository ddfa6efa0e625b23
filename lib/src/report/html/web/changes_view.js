// The lists of changes: all of them, the deprecations, and the documentation.
import { tickBox } from "./copy.js";
import { changeOf, report } from "./data.js";
import { button, countOf, figure, html, note, paged } from "./dom.js";
import { changePasses, hasEveryWord, isNamedExactly } from "./filters.js";
import { rowElement } from "./rows.js";
import { filterKeys, state, update } from "./state.js";

/** @typedef {import("./data.js").Change} Change */
/** @typedef {import("./rows.js").Row} Row */

/**
 * @typedef {object} View
 * @property {string} id
 * @property {string} title
 * @property {readonly import("./state.js").FilterKey[]} filters Those that it obeys.
 * @property {() => number} count How many of its items pass them.
 * @property {() => import("./dom.js").Child[]} draw
 */

/**
 * @typedef {object} Listing
 * @property {(change: Change) => boolean} holds
 * @property {string} empty What to say when it holds nothing at all.
 * @property {boolean} [folds] Whether like changes share a row.
 */

/**
 * What a search names exactly comes first.
 * @param {Row} row
 */
function rankOf(row) {
  return row.changes.some(isNamedExactly) ? 0 : 1;
}

/** @param {Listing} listing */
function passingRows({ holds, folds }) {
  let hidden = 0;
  let shown = 0;
  const sections = report.sections.map((section) => {
    /** @type {Row[]} */
    const rows = [];
    for (const { ids, minor, title } of section.rows) {
      const held = ids.map(changeOf).filter(holds);
      let changes = held.filter((change) => changePasses(change));
      if (changes.length === 0 && title && hasEveryWord(title.toLowerCase())) {
        changes = held.filter((change) => changePasses(change, true));
      }
      if (minor && !state.scope) {
        hidden += changes.length;
        continue;
      }
      shown += changes.length;
      // A row's title is true only of the whole row.
      if (folds && title && changes.length === ids.length) {
        rows.push({ title, changes });
      } else {
        changes.forEach((change) => rows.push({ title: change.title, changes: [change] }));
      }
    }
    return { title: section.title, rows: rows.sort((a, b) => rankOf(a) - rankOf(b)) };
  });
  const filled = sections.filter(({ rows }) => rows.length > 0);
  return { sections: filled.sort((a, b) => rankOf(a.rows[0]) - rankOf(b.rows[0])), shown, hidden };
}

/** @param {{title: string, rows: Row[]}} section */
function sectionElement({ title, rows }) {
  const changes = rows.flatMap((row) => row.changes);
  const list = html("ul", { class: "rows" });
  return html(
    "section",
    { "aria-label": title },
    html(
      "h2",
      {},
      tickBox(changes, `all of ${title}`),
      title,
      html("span", { class: "count" }, figure(changes.length)),
    ),
    list,
    paged(list, rows, rowElement, 40),
  );
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Listing} listing
 * @returns {View}
 */
function listView(id, title, listing) {
  return {
    id,
    title,
    filters: filterKeys,
    count: () => passingRows(listing).shown,
    draw() {
      const { sections, shown, hidden } = passingRows(listing);
      const empty =
        report.accepted > 0
          ? `Nothing to list, apart from what may be among the ${figure(report.accepted)} accepted.`
          : listing.empty;
      const none = report.changes.some(listing.holds) ? "No change passes the filters." : empty;
      return [
        hidden > 0 &&
          note(
            `Not shown: ${countOf(hidden, "change")}, internal or explained by others. `,
            button("Show everything", () => update({ scope: "all" })),
          ),
        shown + hidden === 0 && note(none),
        ...sections.map(sectionElement),
      ];
    },
  };
}

const withoutApi = "Declarations were not compared, so that this cannot be told.";

export const changesView = listView("changes", "Changes", {
  holds: () => true,
  empty: "No change to list.",
  folds: true,
});

export const deprecationsView = listView("deprecations", "Deprecations", {
  holds: (change) => change.deprecation !== undefined || change.change === "deprecated",
  empty: report.compared_api ? "No change touches a deprecated declaration." : withoutApi,
});

const documentIds = new Set(report.documents.map(({ id }) => id));

/** The changes of documentation that have no page to show. */
export const descriptionsView = listView("docs", "Documentation", {
  holds: ({ id, words, kind }) => !documentIds.has(id) && (words !== undefined || kind === "page"),
  empty: report.compared_api ? "No change to documentation text was found." : withoutApi,
});
