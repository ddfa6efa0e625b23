// Puts the page together: the verdict, the tabs, the filters and the chosen view.
import { changesView, deprecationsView } from "./changes_view.js";
import { docsView } from "./docs_view.js";
import { copyTray } from "./copy.js";
import { changeOf, changesById, report } from "./data.js";
import { button, figure, fill, html } from "./dom.js";
import { filterBar, noFilters } from "./filters.js";
import { graphsView } from "./graphs_view.js";
import { layoutView } from "./layout_view.js";
import { restorePlace, watchPlace } from "./place.js";
import { reachView } from "./reach_view.js";
import { siteView } from "./site_view.js";
import { addressOf, remember, state, watchState } from "./state.js";
import { unseenView } from "./unseen_view.js";

function verdictLines() {
  // The counts are of what the Changes tab lists, so that they add up to its number.
  const listed = report.sections
    .flatMap(({ rows }) => rows.filter(({ minor }) => !minor))
    .flatMap(({ ids }) => ids.map(changeOf));
  const confirmed = listed.filter((change) => change.confirmed);
  const unlisted = report.changes.length - listed.length;
  const countWith = (/** @type {string} */ severity) =>
    confirmed.filter((change) => change.severity === severity).length;
  const breaking = countWith("breaking") > 0;
  /**
   * @param {number} count
   * @param {string} text
   * @param {Partial<import("./state.js").State>} values
   */
  const tally = (count, text, values) => {
    const href = addressOf({ ...noFilters, view: "", edge: "", graph: "", cause: "", ...values });
    return count > 0 && html("a", { href }, html("b", {}, figure(count)), ` ${text}`);
  };
  const newCycles = report.cycles.filter((cycle) => cycle.change === "added").length;
  const warns = report.diagnostics.some(({ level }) => level === "warning");
  return [
    html(
      "p",
      { class: "verdict" },
      html("strong", { class: breaking ? "breaking" : "" }, breaking ? "Breaking" : report.verdict),
      report.advice && ` ${report.advice.replaceAll(" -> ", " → ")}`,
      html("span", { class: "note" }, ` (${report.scope})`),
    ),
    html(
      "p",
      { class: "tallies" },
      ["breaking", "notable", "info"].map((severity) =>
        tally(countWith(severity), severity, { severity, confirmed: "yes" }),
      ),
      tally(listed.length - confirmed.length, "unconfirmed", { confirmed: "no" }),
      tally(listed.length, "in all", {}),
      unlisted > 0 &&
        html("span", {}, html("b", {}, figure(unlisted)), " more are internal or explained"),
      tally(newCycles, newCycles === 1 ? "new cycle" : "new cycles", { view: "reach" }),
      report.site.summary &&
        html("a", { href: addressOf({ ...noFilters, view: "links" }) }, report.site.summary),
      warns && tally(unseenView.count(), "that it could not see", { view: "unseen" }),
      report.accepted > 0 &&
        html("span", {}, html("b", {}, figure(report.accepted)), " accepted and left out"),
    ),
  ];
}

function themeButton() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const toggle = button("", () => {
    use(root.dataset.theme !== "dark");
    remember({ theme: root.dataset.theme });
  });
  /** @param {boolean} dark */
  function use(dark) {
    root.dataset.theme = dark ? "dark" : "light";
    toggle.textContent = dark ? "Light theme" : "Dark theme";
  }
  system.addEventListener("change", () => use(system.matches));
  use(state.theme ? state.theme === "dark" : system.matches);
  return toggle;
}

/**
 * A link to one change sets filters that would leave another view empty.
 * @param {string} view
 */
function addressOfView(view) {
  return addressOf(changesById.has(state.q) ? { ...noFilters, view } : { view });
}

function start() {
  const views = [
    changesView,
    graphsView,
    layoutView,
    reachView,
    deprecationsView,
    docsView,
    siteView,
    unseenView,
  ];
  const title = report.headline.replace(" -> ", " → ");
  const tabs = views.map(() => html("a"));
  const filters = filterBar();
  const content = html("main");
  document.title = `${title} · doxdiff`;
  document.body.append(
    html("header", {}, html("h1", {}, title), themeButton(), verdictLines()),
    html("nav", { "aria-label": "Views" }, tabs),
    filters.element,
    content,
    copyTray(),
  );
  let shown = views[0];
  watchPlace();
  watchState(() => {
    const view = views.find(({ id }) => id === state.view) ?? views[0];
    views.forEach((each, i) => {
      tabs[i].href = addressOfView(each.id);
      tabs[i].setAttribute("aria-current", each === view ? "page" : "false");
      fill(tabs[i], each.title, html("span", { class: "count" }, figure(each.count())));
    });
    filters.sync(view.filters);
    const notices = report.notices.filter((notice) => notice.view === view.id);
    const hadFocus = content.contains(document.activeElement);
    fill(
      content,
      notices.map(({ text }) => html("p", { class: "notice" }, text)),
      view.draw(),
    );
    if (hadFocus) {
      tabs[views.indexOf(view)].focus();
    }
    if (view !== shown) {
      window.scrollTo(0, 0);
      shown = view;
    }
  }, restorePlace);
  // A choice within a view changes the address without drawing the tabs again.
  views.forEach((view, i) =>
    tabs[i].addEventListener("click", () => (tabs[i].href = addressOfView(view.id))),
  );
}

start();
