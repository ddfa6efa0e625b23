import assert from "node:assert/strict";
import { browserTests, doxdiff, makeReport, openView, sketch, texts } from "./support.js";

const sets = [...sketch("html"), "--public", "include/"];
const report = makeReport([...sets, "--old-url", "https://docs.example/1.4", "--new-url", "2.0/"]);
const { changes } = JSON.parse(doxdiff([...sets, "--format", "json"]));
const titles = (page) => texts(page, ".row .title");
const rowOf = (page, title) => page.locator(".row", { hasText: title });

browserTests("the lists of changes", {
  async "the verdict counts what the first section lists"(open) {
    const page = await open(report);
    const count = changes.filter((c) => c.confirmed && c.severity === "breaking").length;
    assert.match(await page.textContent(".verdict"), /^Breaking needs a major bump, and has one/);
    assert.equal(await page.textContent(".tallies a"), `${count} breaking`);
    assert.equal(await page.textContent("main h2"), `Breaking${count}`);
  },

  async "changed tokens are marked, and both sites are linked"(open) {
    const row = rowOf(await open(report), "sketch::Canvas::add");
    assert.deepEqual(await texts(row, "del"), ["void"]);
    assert.deepEqual(await texts(row, "ins"), ["bool"]);
    const link = (text) => row.getByText(text).getAttribute("href");
    assert.match(await link("old docs"), /^https:\/\/docs\.example\/1\.4\/classsketch.*\.html#/);
    assert.match(await link("new docs"), /^2\.0\/classsketch.*\.html#/);
  },

  async "a break shows the code that it breaks"(open) {
    const row = rowOf(await open(report), "sketch::degrees");
    await row.getByText("code that breaks").click();
    assert.match(await row.locator("pre").innerText(), /^#include <.*sketch::degrees\(/s);
  },

  async "a search narrows the rows, and is kept in the address"(open) {
    const page = await open(report);
    await page.keyboard.press("/");
    await page.keyboard.type("PERIMETER shape");
    assert.deepEqual(await titles(page), ["sketch::Shape::perimeter"]);
    const shared = await open(page.url());
    assert.equal(await shared.inputValue("#q"), "PERIMETER shape");
    assert.deepEqual(await titles(shared), ["sketch::Shape::perimeter"]);
  },

  async "a search tells of matches among the hidden changes"(open) {
    const page = await open(`${report}#q=RASTER_FORMAT`);
    assert.deepEqual(await titles(page), []);
    assert.match(await page.textContent("main"), /Not shown: 1 change/);
    await page.getByText("Show everything").click();
    assert.deepEqual(await titles(page), ["RASTER_FORMAT"]);
  },

  async "each filter passes what the JSON says it should"(open) {
    const page = await open(report);
    const filters = [
      ["scope", "all", () => true],
      ["scope", "public", (c) => c.public],
      ["scope", "internal", (c) => !c.public],
      ["dir", "src/raster", (c) => c.file?.startsWith("src/raster/")],
      ["severity", "notable", (c) => c.severity === "notable"],
      ["kind", "method", (c) => c.kind === "method"],
      ["confirmed", "no", (c) => !c.confirmed],
    ];
    for (const [key, value, passes] of filters) {
      await page.selectOption("#scope", "all");
      await page.selectOption(`#${key}`, value);
      const wanted = changes.filter(passes).length;
      assert.ok(wanted > 0);
      await page.reload();
      const counts = await texts(page, "main h2 .count");
      const shown = counts.reduce((sum, count) => sum + Number(count), 0);
      assert.equal(shown, wanted, `${key}=${value}`);
      await page.getByRole("button", { name: "Clear" }).click();
    }
  },

  async "an unconfirmed change is not stated as fact, on the page or in a copy"(open) {
    const page = await open(`${report}#confirmed=no&scope=all`);
    assert.deepEqual(await titles(page), ["sketch_demo → sketch::io::exists"]);
    assert.match(await page.textContent(".row .summary"), /^may have been added: the maps/);
    await page.check(".row .tick");
    await page.getByText("Copy as Markdown").click();
    assert.match(await page.inputValue("textarea"), /^- \*\*Unconfirmed:.*may have been added/);
  },

  async "documentation, deprecations and reach have views of their own"(open) {
    const page = await open(report);
    await openView(page, "Documentation");
    assert.deepEqual(await texts(page, ".document del, .words del"), ["blob", "units."]);
    assert.deepEqual(await texts(page, ".document ins, .words ins"), ["star", "pixels."]);
    await openView(page, "Deprecations");
    assert.match(await rowOf(page, "io::exists").textContent(), /Use std::filesystem/);
    await openView(page, "Reach and cycles");
    const canvas = page.locator("tr", { hasText: "include/sketch/Canvas.hpp" });
    assert.equal((await texts(canvas, "td"))[4], "0 → 2");
    await page.goBack();
    await rowOf(page, "io::exists").waitFor();
  },

  async "ticked rows are copied as Markdown and as acceptances"(open) {
    const page = await open(report, { permissions: ["clipboard-read", "clipboard-write"] });
    await rowOf(page, "sketch::Canvas::add").getByRole("checkbox").check();
    await page.fill("#q", "degrees");
    await page.check(".row .tick");
    await page.getByText("Copy as Markdown").click();
    await page.getByText("Copied to the clipboard.").waitFor();
    const markdown = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(markdown, /`sketch::Canvas::add\(Shape\*\)` — .*returns bool, was void/);
    assert.match(markdown, /^- \*\*Breaking:\*\* `sketch::degrees` — removed/m);
    await page.keyboard.press("Escape");

    await page.getByText("Copy as doxdiff.toml").click();
    assert.equal(await page.isVisible("dialog"), false, "a reason is needed");
    await page.fill("#reason", 'the "2.0" plan');
    await page.getByText("Copy as doxdiff.toml").click();
    const toml = await page.inputValue("textarea");
    assert.equal(toml.match(/^\[\[accept\]\]$/gm).length, 2);
    const { id } = changes.find((change) => change.name === "sketch::degrees");
    assert.ok(toml.includes(`[[accept]]\nid = "${id}"\nreason = "the \\"2.0\\" plan"\n`));
  },

  async "what could not be seen is listed"(open) {
    const [before] = sketch("maps", "1.9.1-few-nodes");
    const page = await open(`${makeReport([before, sets[1]])}#view=unseen`);
    const headings = await texts(page, "main h2");
    for (const heading of ["Truncated graphs", "Not compared"]) {
      assert.ok(headings.includes(heading), String(headings));
    }
    assert.match(await page.textContent(".verdict"), /only the graphs of 16 headers/);
  },

  async "a set against itself has no change"(open) {
    const page = await open(makeReport([sets[0], sets[0]]));
    assert.match(await page.textContent(".verdict"), /^No change \(14 headers/);
    assert.deepEqual(await titles(page), []);
  },
});
