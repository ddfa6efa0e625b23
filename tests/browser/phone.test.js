// The report on a narrow screen, and what a reader's search, links and keys lead to.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import {
  browserTests,
  documented,
  doxdiff,
  makeReport,
  newFolder,
  openView,
  sketch,
  sketchMaps,
  texts,
} from "./support.js";

const maps = makeReport(sketchMaps);
const many = Array.from({ length: 300 }, (_, i) => `namespace n${i} { void g(); int k; }`).join(
  "\n",
);
const api = makeReport(
  documented(
    `struct S { void runAll(); };\n/// Old words.\nvoid told();\n${many}`,
    `struct S { void run(); };\n/// New words.\nvoid told();\n${many.replaceAll("void g();", "")}`,
  ),
);
const phone = { viewport: { width: 375, height: 667 } };
const isInside = (inner, outer) =>
  inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width + 1;
const focused = (page, selector) =>
  page.evaluate((wanted) => document.activeElement.matches(wanted), selector);

browserTests("on a phone", {
  async "a graph opens readable, and zooming keeps the changed edge"(open) {
    const page = await open(`${maps}#view=graphs`, phone);
    await page.locator(".stage[transform]").waitFor();
    assert.ok((await page.locator(".stage .node.focus text").first().boundingBox()).height >= 8);
    await page.getByLabel("Zoom in").click();
    const frame = await page.locator(".viewport > svg").boundingBox();
    assert.ok(isInside(await page.locator(".stage .edge.focus circle").boundingBox(), frame));
  },

  async "a picture lets the page scroll, and refits when the phone is turned"(open) {
    const page = await open(`${maps}#view=graphs`, phone);
    const stage = page.locator(".stage[transform]");
    const before = await stage.getAttribute("transform");
    assert.equal(
      await page.$eval(".viewport > svg", (svg) => getComputedStyle(svg).touchAction),
      "pan-y",
    );
    await page.setViewportSize({ width: 667, height: 375 });
    await page.locator(`.stage:not([transform="${before}"])`).waitFor();
  },

  async "a row's link leads to its picture, in view, whatever was searched"(open) {
    const page = await open(`${maps}#q=Canvas.hpp+-%3E+Pixel.hpp`, phone);
    await page.locator(".row a", { hasText: "graph" }).first().click();
    await page.waitForFunction(
      () => document.querySelector(".viewport")?.getBoundingClientRect().top < 500,
    );
    assert.equal(await page.inputValue("#q"), "");
  },

  async "a table of moves shows both places"(open) {
    const page = await open(`${maps}#view=layout`, phone);
    const cell = page.locator(".details td", { hasText: "→" }).first();
    assert.ok(isInside(await cell.boundingBox(), { x: 0, width: 375 }));
  },
});

browserTests("finding one's way", {
  async "a search takes brackets and kinds of change, and exact names come first"(open) {
    const page = await open(`${api}#q=run()`);
    assert.match((await texts(page, ".row"))[0], /S::run(?!All)/);
    assert.match((await texts(await open(`${maps}#q=renamed`), ".row"))[0], /Scanline/);
  },

  async "the header's counts are the tabs', and a count leads to as many changes"(open) {
    const [before] = sketch("maps", "1.9.1-few-nodes");
    const page = await open(makeReport([before, sketch("html")[1]]));
    const tab = page.locator("nav a", { hasText: "Changes" }).locator(".count");
    const isListed = async (count) => {
      await tab.filter({ hasText: new RegExp(`^${count}$`) }).waitFor();
    };
    for (const words of ["in all", "unconfirmed", "info"]) {
      const link = page.locator(".tallies a", { hasText: words });
      await link.click();
      await isListed(await link.locator("b").textContent());
    }
    await openView(page, "Could not see");
    const counts = await texts(page, "main td a");
    assert.ok(counts.length > 0);
    for (const [i, count] of counts.entries()) {
      await openView(page, "Could not see");
      await page.locator("main td a").nth(i).click();
      await isListed(parseInt(count));
    }
  },

  async "a view whose changes were all accepted says how many those are"(open) {
    const sets = documented("[[deprecated]] void a();\nvoid b();\nint c;", "int c;");
    const { changes } = JSON.parse(doxdiff([...sets, "--format", "json"]));
    const config = path.join(newFolder(), "doxdiff.toml");
    fs.writeFileSync(
      config,
      changes.map(({ id }) => `[[accept]]\nid = "${id}"\nreason = "meant"\n`).join(""),
    );
    const page = await open(`${makeReport([...sets, "--config", config])}#view=deprecations`);
    assert.match(await page.textContent("main"), /2 accepted/);
  },

  async "a copied change of documentation says that only its text changed"(open) {
    const page = await open(`${api}#q=told`);
    await page.check(".row .tick");
    await page.getByText("Copy as Markdown").click();
    assert.match(await page.inputValue("textarea"), /`told.*only its text changed/);
  },

  async "a box that went is shown with its name, and one that moved is in the frame"(open) {
    const page = await open(`${maps}#view=layout&graph=includes:include/sketch/Canvas.hpp`, phone);
    for (const table of ["Came and went", "Moved"]) {
      const choice = page.locator(`section[aria-label^='${table}'] td button`).first();
      await choice.click();
      const label = page.locator(".node.picked text").first();
      assert.ok(await label.isVisible());
      assert.equal(await label.evaluate((own) => getComputedStyle(own).opacity), "1");
      const name = (await label.textContent()).split(" ").at(-1);
      assert.ok((await choice.textContent()).endsWith(name));
      const frame = await page.locator(".viewport > svg").boundingBox();
      assert.ok(isInside(await page.locator(".node.picked rect").first().boundingBox(), frame));
    }
  },

  async "the focus comes back with the Back key"(open) {
    const page = await open(maps);
    const link = page.locator(".row a", { hasText: "graph" }).nth(1);
    await link.press("Enter");
    await page.locator(".chooser").waitFor();
    await page.evaluate(() => history.back());
    await link.waitFor();
    assert.ok(await link.evaluate((own) => own === document.activeElement));
  },

  async "the Down key goes on past the hundredth entry"(open) {
    const headers = Array.from({ length: 105 }, (_, i) => `#include <h${i}.h>\n`).join("");
    const page = await open(`${makeReport(documented("int a;", `${headers}int a;`))}#view=graphs`);
    await page.locator(".pane li button").nth(99).click();
    await page.keyboard.press("ArrowDown");
    assert.ok(await focused(page, ".pane li:nth-child(101) button[aria-current]"));
  },

  async "a theme outlasts a reload"(open) {
    const page = await open(maps);
    await page.getByText("Dark theme").click();
    await page.reload();
    await page.getByText("Light theme").waitFor();
  },

  async "the Layout tab leads back from a cause"(open) {
    const page = await open(`${maps}#view=layout`);
    await page.locator(".causes a", { hasText: "Version.hpp" }).first().click();
    await page.locator(".row").first().waitFor();
    await openView(page, "Layout");
    await page.locator(".viewport").waitFor();
  },

  async "the focus stays in the list after Show more and Untick all"(open) {
    const page = await open(api);
    await page.getByText("Show more").first().press("Enter");
    assert.ok(await focused(page, ".row *"));
    await page.locator(".row .tick").nth(3).check();
    await page.getByText("Untick all").press("Enter");
    assert.ok(await focused(page, "input.tick"));
  },
});
