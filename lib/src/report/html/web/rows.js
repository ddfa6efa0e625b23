// One row of a list of changes: a cause, and the evidence for it.
import { tickBox, verbOf } from "./copy.js";
import { changesById, edgesById, nounAffected, report } from "./data.js";
import { countOf, figure, html, paged, wrappable } from "./dom.js";
import { noFilters } from "./filters.js";
import { addressOf } from "./state.js";

/** @typedef {import("./data.js").Change} Change */
/** @typedef {{title: string, changes: Change[]}} Row */

const changeSigns = { added: "+", removed: "−", renamed: "›", changed: "~", deprecated: "~" };

/** @param {Change} change */
export function signOf(change) {
  const type = change.confirmed ? change.change : "unconfirmed";
  const sign = change.confirmed ? changeSigns[change.change] : "?";
  return html("span", { class: `sign ${type}`, "aria-hidden": "true" }, sign);
}

/** @param {Change[]} changes */
export function badgesOf(changes) {
  const badge = (/** @type {string} */ word) => html("span", { class: `badge ${word}` }, word);
  const [{ confirmed, severity }] = changes;
  return [
    !confirmed && badge("unconfirmed"),
    confirmed &&
      severity !== "info" &&
      changes.every((change) => change.severity === severity) &&
      badge(severity),
    changes.every((change) => !change.public) && badge("internal"),
  ];
}

/** @param {Change[]} changes */
function summaryOf(changes) {
  const [first] = changes;
  // A file's detail is true of that file alone; other details complete the row as a whole.
  const isFile = first.kind === "header" || first.kind === "source";
  const details = [...new Set(changes.map((change) => change.detail ?? ""))];
  const detail = isFile && details.length > 1 ? "" : details.filter(Boolean).join("; ");
  if (!first.confirmed) {
    return `${verbOf(first)}: ${first.reason}${detail && `. If so: ${detail}`}`;
  }
  const verb = detail && first.change === "changed" ? "" : verbOf(first);
  return [verb, detail].filter(Boolean).join("; ");
}

/** @param {Change} change */
function signaturesOf(change) {
  const { old_signature: before, new_signature: after } = change;
  /**
   * @param {string} side
   * @param {string[]} pieces
   */
  const line = (side, pieces) => {
    const mark = side === "old" ? "del" : "ins";
    const code = pieces.map((piece, i) => (i % 2 === 1 ? html(mark, {}, piece) : piece));
    return html("div", { class: "signature" }, html("span", {}, side), html("code", {}, code));
  };
  if (before && before === after) {
    return [line("both", [before])];
  }
  return [
    before && line("old", change.old_marks ?? [before]),
    after && line("new", change.new_marks ?? [after]),
  ];
}

/** @param {Change} change */
function wordDiffOf({ words }) {
  const tags = /** @type {const} */ ({ kept: "span", removed: "del", added: "ins" });
  return (
    words &&
    html(
      "p",
      { class: "words" },
      words.flatMap((run) => [html(tags[run.type], {}, run.text), " "]),
    )
  );
}

/** @param {Change} change */
function foldedOf({ folded }) {
  if (!folded) {
    return null;
  }
  const summary = html("summary", {}, `${countOf(folded.length, "name")} folded into this`);
  return html("details", { class: "folded" }, summary, html("code", {}, folded.join(", ")));
}

/** @param {Change} change */
function witnessOf({ witness, verified, compatibility }) {
  const title =
    compatibility === "unknown"
      ? "code that may break, unchecked"
      : `code that breaks, ${verified ? "verified by a compiler" : "unchecked"}`;
  return (
    witness &&
    html("details", { class: "folded" }, html("summary", {}, title), html("pre", {}, witness))
  );
}

/**
 * Where a change is, and the ways on from it.
 * @param {Change} change
 */
export function placeOf(change) {
  const cause = changesById.get(change.cause ?? "");
  const link = (/** @type {string | undefined} */ href, /** @type {string} */ text) =>
    href && html("a", { href, target: "_blank", rel: "noopener noreferrer" }, text);
  return [
    change.file &&
      change.file !== change.name &&
      html("span", {}, wrappable(change.file + (change.line ? `:${change.line}` : ""))),
    link(change.old_url, "old docs"),
    link(change.new_url, "new docs"),
    cause &&
      html("a", { href: addressOf({ ...noFilters, view: "", scope: "all", q: cause.id }) }, [
        "follows from ",
        ...wrappable(cause.title),
      ]),
  ];
}

/** @param {Change} change */
function graphLinkOf(change) {
  const affected = change.impact?.affected ?? 0;
  const text = affected > 0 ? `graph: affects ${countOf(affected, nounAffected(change))}` : "graph";
  const href = addressOf({ ...noFilters, view: "graphs", edge: change.id });
  return edgesById.has(change.id) && html("a", { href }, text);
}

/** @param {Change[]} changes */
function rulesOf(changes) {
  const [first] = changes;
  const shared = (first.other_rules ?? []).filter((rule) =>
    changes.every((change) => change.other_rules?.includes(rule)),
  );
  return html("span", { title: report.rules[first.rule] }, [first.rule, ...shared].join(", "));
}

/**
 * @param {Change} change
 * @param {Element | null} rules
 */
function evidenceOf(change, rules) {
  return [
    ...signaturesOf(change),
    wordDiffOf(change),
    ...(change.edit_lines ?? []).map((line) => html("p", { class: "words" }, line)),
    !change.words && change.brief && html("p", { class: "brief" }, change.brief),
    change.deprecation &&
      html("p", { class: "brief" }, html("b", {}, "Deprecation: "), change.deprecation),
    change.replaced_by &&
      html("p", { class: "brief" }, "Replaced by ", html("code", {}, change.replaced_by)),
    foldedOf(change),
    witnessOf(change),
    html("p", { class: "place" }, placeOf(change), graphLinkOf(change), rules),
  ];
}

/** @param {Change[]} changes */
function membersOf(changes) {
  const mostOpen = 4;
  const ownDetail = changes.some((change) => change.detail !== changes[0].detail);
  const member = (/** @type {Change} */ change) =>
    html(
      "li",
      {},
      html(
        "div",
        { class: "head" },
        tickBox([change], change.title),
        html("code", {}, wrappable(change.title)),
        ownDetail &&
          change.detail &&
          html("span", { class: "summary" }, (change.confirmed ? "" : "If so: ") + change.detail),
      ),
      evidenceOf(change, null),
    );
  const list = html("ul", { class: "members" });
  const details = html(
    "details",
    {},
    html("summary", {}, `details of the ${figure(changes.length)}`),
  );
  const open = () => details.append(list, paged(list, changes, member, 50));
  // A word diff is the whole of what its row has to say.
  if (changes[0].words && changes.length <= mostOpen) {
    details.open = true;
    open();
  } else {
    details.addEventListener("toggle", open, { once: true });
  }
  return html("div", { class: "place" }, details, rulesOf(changes));
}

/** @param {Row} row */
export function rowElement({ title, changes }) {
  return html(
    "li",
    { class: "row" },
    html(
      "div",
      { class: "head" },
      tickBox(changes, title),
      signOf(changes[0]),
      html(
        "div",
        {},
        html("code", { class: "title" }, wrappable(title)),
        " ",
        html("span", { class: "summary" }, summaryOf(changes)),
        " ",
        badgesOf(changes),
      ),
    ),
    html(
      "div",
      { class: "body" },
      changes.length === 1 ? evidenceOf(changes[0], rulesOf(changes)) : membersOf(changes),
    ),
  );
}
