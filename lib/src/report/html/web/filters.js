// The search box and the filters, and what passes them.
import { kindOf, pathOf, report } from "./data.js";
import { button, html } from "./dom.js";
import { filterKeys, state, update } from "./state.js";

/** @typedef {import("./data.js").Change} Change */
/** @typedef {import("./state.js").FilterKey} FilterKey */

/** @type {WeakMap<Change, string>} */
const searchTexts = new WeakMap();

/** @param {Change} change */
function searchText(change) {
  let text = searchTexts.get(change);
  if (text === undefined) {
    text = [
      [change.id, change.title, change.name, change.old_name, change.from, change.to, change.file],
      [change.rule, change.detail, change.reason, change.brief, change.deprecation],
      [change.change, change.relation && "-> →"],
      [change.old_signature, change.new_signature],
      change.other_rules,
      change.folded,
      change.words?.map((run) => run.text),
    ]
      .flat()
      .join("\n")
      .toLowerCase();
    searchTexts.set(change, text);
  }
  return text;
}

const reasons = new Set(report.changes.map(({ reason }) => reason));

/**
 * A search for a whole reason is for that one, and not for others with its words.
 * @param {Change} change
 */
function isSought(change) {
  return reasons.has(state.q) ? change.reason === state.q : hasEveryWord(searchText(change));
}

/** @param {string} text In lower case. */
export function hasEveryWord(text) {
  return state.q
    .toLowerCase()
    .replaceAll("()", "")
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/**
 * Whether the search is for just its name, with or without the outer scopes.
 * @param {Change} change
 */
export function isNamedExactly({ name = "" }) {
  const sought = state.q.trim().toLowerCase().replaceAll("()", "");
  return sought !== "" && `::${name.toLowerCase()}`.endsWith(`::${sought}`);
}

/** @param {string} path */
export function isInDirectory(path) {
  return !state.dir || path.startsWith(`${state.dir}/`);
}

/** @param {boolean} isPublic */
export function isInScope(isPublic) {
  return state.scope !== (isPublic ? "internal" : "public");
}

/**
 * Whether something that has only a name passes the search and the directory filter.
 * @param {string} path
 * @param {string} more Other words to find it by.
 */
export function pathPasses(path, more = "") {
  return isInDirectory(path) && hasEveryWord(`${path}\n${more}`.toLowerCase());
}

/**
 * @param {Change} change
 * @param {boolean} [isFound] The search has found it already, by its row's title.
 */
export function changePasses(change, isFound = false) {
  return (
    isInScope(change.public) &&
    state.scope !== (change.explained ? "causes" : "explained") &&
    isInDirectory(pathOf(change)) &&
    (!state.severity || change.severity === state.severity) &&
    (!state.kind || kindOf(change) === state.kind) &&
    (!state.confirmed || change.confirmed === (state.confirmed === "yes")) &&
    (!state.q || isFound || isSought(change))
  );
}

export const noFilters = Object.fromEntries(filterKeys.map((key) => [key, ""]));

function directories() {
  const found = new Set();
  const files = [
    ...report.changes.map(pathOf),
    ...report.reach.map((reach) => reach.header),
    ...report.layout.graphs
      .filter(({ type }) => type.startsWith("include"))
      .map(({ name }) => name),
  ];
  for (const path of new Set(files)) {
    for (let end = path.indexOf("/", 1); end > 0; end = path.indexOf("/", end + 1)) {
      found.add(path.slice(0, end));
    }
  }
  return [...found].sort();
}

/** @returns {[FilterKey, string, string[][]][]} Each filter's label, and its values with theirs. */
function filterChoices() {
  const anyOf = (/** @type {string[]} */ values) => [["", "Any"], ...values.map((v) => [v, v])];
  return [
    [
      "scope",
      "Show",
      [
        ["", "Essentials"],
        ["public", "Public only"],
        ["internal", "Internal only"],
        ["causes", "All but explained edges"],
        ["explained", "Explained edges only"],
        ["all", "Everything"],
      ],
    ],
    ["dir", "Directory", anyOf(directories())],
    ["severity", "Severity", anyOf(["breaking", "notable", "info"])],
    ["kind", "Kind", anyOf([...new Set(report.changes.map(kindOf))].sort())],
    [
      "confirmed",
      "Confirmed",
      [
        ["", "Any"],
        ["yes", "Confirmed"],
        ["no", "Unconfirmed"],
      ],
    ],
  ];
}

/** The controls, and a function that brings them in line with the state and the view. */
export function filterBar() {
  const search = html("input", {
    type: "search",
    id: "q",
    placeholder: "Search (press /)",
    "aria-label": "Search",
    input: () => update({ q: search.value }),
  });
  const selects = filterChoices().map(([key, label, choices]) => {
    const select = html(
      "select",
      { id: key, change: () => update({ [key]: select.value }) },
      choices.map(([value, text]) => html("option", { value }, text)),
    );
    return { key, select, field: html("label", {}, html("span", {}, label), select) };
  });
  const clear = button("Clear", () => {
    update(noFilters);
    search.focus();
  });
  const fields = html(
    "div",
    { class: "fields" },
    selects.map(({ field }) => field),
    clear,
  );
  const toggle = button(
    "Filters",
    () => toggle.setAttribute("aria-expanded", String(fields.classList.toggle("open"))),
    { class: "toggle", "aria-expanded": "false" },
  );
  const element = html("div", { class: "filters", role: "search" }, search, toggle, fields);
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !document.activeElement?.matches("textarea, [type=search], #reason")) {
      event.preventDefault();
      search.focus();
    }
  });

  /** @param {readonly FilterKey[]} used The filters that the view obeys. */
  function sync(used) {
    element.hidden = used.length === 0;
    if (search.value !== state.q) {
      search.value = state.q;
    }
    for (const { key, select, field } of selects) {
      // An address from another report can hold a value that this one does not offer.
      if (![...select.options].some((option) => option.value === state[key])) {
        select.append(html("option", { value: state[key] }, state[key]));
      }
      select.value = state[key];
      field.hidden = !used.includes(key);
      field.classList.toggle("set", state[key] !== "");
    }
    const active = used.filter((key) => state[key]).length;
    clear.disabled = active === 0;
    toggle.textContent = active === 0 ? "Filters" : `Filters (${active})`;
  }
  return { element, sync };
}
