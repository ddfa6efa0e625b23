import assert from "node:assert/strict";
import { browserTests, doxdiff, makeReport, openView, sketchMaps } from "./support.js";
import { inFirefox, texts, viewTitles } from "./support.js";

const report = makeReport(sketchMaps);
const { layout } = JSON.parse(doxdiff([...sketchMaps, "--format", "json"]));
const styleOf = (page, selector, property) =>
  page.$eval(selector, (element, name) => getComputedStyle(element)[name], property);

browserTests("the drawings, from maps alone", {
  async "changes are ranked by the files that they affect"(open) {
    const page = await open(`${report}#view=graphs`);
    const amounts = (await texts(page, ".pane .amount")).map(Number);
    assert.deepEqual(amounts.slice(0, 4), [11, 6, 6, 1]);
  },

  async "choosing a change draws its merged graph, told apart by more than colour"(open) {
    const page = await open(`${report}#view=graphs`);
    await page.locator(".pane button", { hasText: "Canvas.hpp now includes Pixel.hpp" }).click();
    assert.deepEqual(await texts(page, ".stage .node.focus text"), ["Canvas.hpp", "Pixel.hpp"]);
    assert.equal(await page.textContent(".stage .edge.focus text"), "+");
    assert.equal(await page.textContent(".stage .edge.dropped text"), "−");
    assert.equal(await styleOf(page, ".stage .edge.added .line", "strokeDasharray"), "none");
    assert.notEqual(await styleOf(page, ".stage .edge.dropped .line", "strokeDasharray"), "none");
    const shared = await open(page.url());
    assert.equal(await shared.textContent(".details h2 code"), "Canvas.hpp now includes Pixel.hpp");
  },

  async "each affected file has a path, which can be picked out"(open) {
    const page = await open(`${report}#view=graphs&q=Canvas.hpp+now+Pixel.hpp`);
    const paths = await texts(page, ".paths li");
    assert.equal(paths.length, 6);
    assert.ok(paths.includes("include/sketch/Sketch.hpp → Canvas.hpp → Pixel.hpp"));
    await page.locator(".paths button", { hasText: "include/sketch/Sketch.hpp" }).click();
    assert.equal(await page.locator(".stage .node.picked").count(), 3);
    assert.equal(await page.locator(".stage .edge.picked").count(), 2);
  },

  async "the keyboard walks the list"(open) {
    const page = await open(`${report}#view=graphs`);
    const first = await page.textContent(".details h2 code");
    await page.focus(".pane [aria-current]");
    await page.keyboard.press("ArrowDown");
    assert.notEqual(await page.textContent(".details h2 code"), first);
    await page.keyboard.press("ArrowUp");
    assert.equal(await page.textContent(".details h2 code"), first);
  },

  async "without Graphviz the page says so, and still has the paths"(open) {
    const page = await open(
      `${makeReport(sketchMaps, { ...process.env, PATH: "/none" })}#view=graphs`,
    );
    assert.match(await page.textContent(".notice"), /No merged graph is drawn.*install Graphviz/);
    assert.equal(await page.locator(".viewport").count(), 0);
    assert.equal(await page.locator(".paths li").count(), 11);
  },

  async "the slider moves every box from its old coordinates to its new"(open) {
    const { graph, type, shifts } = layout.find((each) => each.graph.endsWith("Canvas.cpp"));
    const page = await open(`${report}#view=layout&graph=${type}:${graph}`);
    assert.ok(shifts.length > 3);
    for (const part of [1, 0, 0.5]) {
      await page.getByRole("slider").fill(String(part * 100));
      const drawn = await page.$$eval(".stage .node.shifted", (nodes) =>
        nodes.map((node) => {
          const { x, y, width, height } = node.querySelector("rect").getBBox();
          return [node.querySelector("title").textContent, x, y, x + width, y + height];
        }),
      );
      const between = (shift) => shift.old.map((old, i) => old + (shift.new[i] - old) * part);
      assert.deepEqual(
        drawn,
        shifts.map((shift) => [shift.name, ...between(shift)]),
      );
    }
    const listed = await texts(page, "section[aria-label^=Moved] td:nth-child(2)");
    assert.deepEqual(listed.sort(), shifts.map((shift) => `${shift.old} → ${shift.new}`).sort());
  },

  async "a graph has its causes, linked, and the boxes that came or went"(open) {
    const page = await open(`${report}#view=layout&graph=includes:include/sketch/Canvas.hpp`);
    assert.deepEqual(await texts(page, "[aria-label='Came and went'] td:nth-child(4)"), [
      "went",
      "came",
      "came",
    ]);
    await page.locator("[aria-label='Redrawn by'] a").first().click();
    await page.locator("nav a[aria-current=page]", { hasText: "Graphs" }).waitFor();
    assert.equal(await page.textContent(".details h2 code"), "Canvas.hpp now includes Pixel.hpp");
  },

  async "causes are ranked by their graphs, and choose those"(open) {
    const page = await open(`${report}#view=layout`);
    assert.deepEqual(await texts(page, "[aria-label=Causes] a:first-child"), [
      "12 graphs",
      "11 graphs",
      "9 graphs",
    ]);
    await page.getByText("9 graphs").click();
    await page.getByText("Only the graphs of one cause").waitFor();
    assert.equal(await page.locator(".pane li").count(), 9);
  },

  async "a search finds a box, and labels show from afar"(open) {
    const page = await open(`${report}#view=layout&q=Shape.hpp&graph=includes:src/Canvas.cpp`, {
      viewport: { width: 360, height: 740 },
    });
    assert.deepEqual(await texts(page, "[aria-label=Found] td:first-child"), [
      "include/sketch/Shape.hpp",
    ]);
    await page.waitForSelector("svg.far");
    assert.ok((await page.locator(".stage .node text:visible").count()) > 3);
  },

  async "a merged graph can be fitted, and an unknown id is said to be so"(open) {
    const page = await open(`${report}#view=graphs&edge=0123`, {
      viewport: { width: 360, height: 740 },
    });
    assert.match(
      await page.textContent(".notice"),
      /asks for edge "0123", which is not in this list/,
    );
    await page.waitForSelector(".stage[transform]");
    await page.getByRole("button", { name: "Fit", exact: true }).click();
    const [frame, picture] = await page.$$eval(".viewport > svg, .stage", (parts) =>
      parts.map((part) => part.getBoundingClientRect().toJSON()),
    );
    assert.ok(picture.left >= frame.left && picture.right <= frame.right);
  },

  async "all the affected files are a click away"(open) {
    const page = await open(`${report}#view=graphs`);
    await page.getByText("List all 11").click();
    assert.equal(await page.locator(".paths.whole li").count(), 11);
  },

  async "a drawing pans and zooms"(open) {
    const page = await open(`${report}#view=layout`);
    await page.waitForSelector(".stage[transform]");
    const view = async () =>
      (await page.getAttribute(".stage", "transform")).match(/-?[\d.]+/g).map(Number);
    const start = await view();
    const { x, y } = await page.locator(".viewport").boundingBox();
    await page.mouse.move(x + 20, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 70, y + 20);
    await page.mouse.up();
    assert.equal(Math.round((await view())[0] - start[0]), 50);
    await page.getByLabel("Zoom in").click();
    assert.ok((await view())[2] > start[2]);
    await page.locator(".viewport > svg").press("0");
    assert.deepEqual(await view(), start);
  },

  async "the theme follows the system, and can be switched"(open) {
    const page = await open(report, { colorScheme: "dark" });
    // Firefox cannot be told the system's theme from outside.
    if (inFirefox) {
      await page.getByText("Dark theme").click();
    }
    assert.notEqual(await styleOf(page, "body", "backgroundColor"), "rgb(255, 255, 255)");
    await page.getByText("Light theme").click();
    assert.equal(await styleOf(page, "body", "backgroundColor"), "rgb(255, 255, 255)");
  },

  async "no view is wider than a phone"(open) {
    const page = await open(report, { viewport: { width: 360, height: 740 } });
    for (const title of viewTitles) {
      await openView(page, title);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360, title);
    }
  },
});
