// What got worse for readers: lost addresses, broken links, and descriptions that fell behind.
import { report } from "./data.js";
import { html, note, paged, wrappable } from "./dom.js";
import { hasEveryWord } from "./filters.js";

/** @typedef {import("./data.js").SitePart} SitePart */

/** @returns {SitePart[]} */
function passingSiteParts() {
  return report.site.parts
    .map(({ title, groups }) => ({
      title,
      groups: groups
        .map((group) => ({
          ...group,
          lines: group.lines.filter((line) => hasEveryWord(line.toLowerCase())),
        }))
        .filter(({ lines }) => lines.length > 0),
    }))
    .filter(({ groups }) => groups.length > 0);
}

/** @param {SitePart["groups"][number]} group */
function siteGroup({ title, lines }) {
  const list = html("ul", { class: "diagnostics addresses" });
  const item = (/** @type {string} */ line) =>
    html("li", {}, wrappable(line.replace(" -> ", " → ")));
  return html("div", {}, title && html("h3", {}, title), list, paged(list, lines, item, 20));
}

/** @type {import("./changes_view.js").View} */
export const siteView = {
  id: "links",
  title: "Links and coverage",
  filters: ["q"],
  count: () =>
    passingSiteParts().flatMap(({ groups }) => groups.flatMap(({ lines }) => lines)).length,
  draw() {
    const { scope, coverage, parts } = report.site;
    const passing = passingSiteParts();
    return [
      note(`Compared: ${scope}.`),
      coverage && html("p", {}, `Coverage: ${coverage.replace(" -> ", " → ")}.`),
      passing.length === 0 &&
        note(parts.length > 0 ? "Nothing passes the search." : "Nothing was found to be worse."),
      ...passing.map(({ title, groups }) =>
        html("section", {}, html("h2", {}, title), groups.map(siteGroup)),
      ),
    ];
  },
};
