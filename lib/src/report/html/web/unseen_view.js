// What the comparison could not see, and what the page leaves out.
import { report } from "./data.js";
import { countOf, html, note, paged, pagedTable, wrappable } from "./dom.js";
import { noFilters } from "./filters.js";
import { addressOf } from "./state.js";

/** @typedef {import("./data.js").Diagnostic} Diagnostic */

const diagnosticTitles = new Map([
  ["truncated", "Truncated graphs"],
  ["missing", "Missing files"],
  ["damaged", "Damaged files"],
  ["repaired", "Repaired files"],
  ["macros", "Mis-parsed macros"],
  ["versions", "Differing Doxygen versions"],
  ["partial", "Partial sets"],
  ["not-compared", "Not compared"],
  ["contradiction", "Graphs that disagree"],
  ["roots", "Guessed build roots"],
]);

const unconfirmedChanges = report.changes.filter((change) => !change.confirmed);

/** @param {string} code */
function diagnosticSection(code) {
  const list = html("ul", { class: "diagnostics" });
  const item = (/** @type {Diagnostic} */ { level, file, message }) =>
    html(
      "li",
      {},
      html(
        "p",
        {},
        level === "warning" && html("span", { class: "badge notable" }, level),
        message,
      ),
      file && html("p", { class: "place" }, html("span", {}, wrappable(file))),
    );
  const found = report.diagnostics.filter((diagnostic) => diagnostic.code === code);
  const title = html("h2", {}, diagnosticTitles.get(code) ?? code);
  return html("section", {}, title, list, paged(list, found, item, 20));
}

function doubtSection() {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { reason = "" } of unconfirmedChanges) {
    counts.set(reason, (counts.get(reason) ?? 0) + 1);
  }
  const cellsOf = (/** @type {[string, number]} */ [reason, count]) => {
    const href = addressOf({ ...noFilters, view: "", scope: "all", confirmed: "no", q: reason });
    return [reason, html("a", { href }, countOf(count, "change"))];
  };
  const reasons = [...counts].sort((a, b) => b[1] - a[1]);
  return html(
    "section",
    {},
    html("h2", {}, "Changes that could not be confirmed"),
    pagedTable(["Why", "Affects"], reasons, cellsOf, 10),
  );
}

function setsSection() {
  const cellsOf = (/** @type {"old" | "new"} */ side) => {
    const { label, doxygen, complete } = report[side];
    return [`${side}: ${label}`, doxygen ?? "not given", complete ? "complete" : "partial"];
  };
  return html(
    "section",
    {},
    html("h2", {}, "What was read"),
    pagedTable(["Set", "Doxygen", "Coverage"], ["old", "new"], cellsOf, 2),
    !report.compared_api &&
      note("Declarations were not compared, so that API changes are unknown."),
  );
}

/** @type {import("./changes_view.js").View} */
export const unseenView = {
  id: "unseen",
  title: "Could not see",
  filters: [],
  count: () =>
    report.diagnostics.length + report.notices.length + Math.min(unconfirmedChanges.length, 1),
  draw: () => [
    ...[...new Set(report.diagnostics.map(({ code }) => code))].map(diagnosticSection),
    unconfirmedChanges.length > 0 && doubtSection(),
    report.notices.length > 0 &&
      html(
        "section",
        {},
        html("h2", {}, "Left out of this page"),
        report.notices.map(({ text }) => html("p", {}, text)),
      ),
    setsSection(),
  ],
};
