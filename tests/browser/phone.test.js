// The report on a narrow screen, and what a reader's search, links and keys lead to.
import assert from "node:assert/strict";
import { browserTests, documented, makeReport, openView, sketchMaps, texts } from "./support.js";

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
