// Working through a long list: the keyboard, the history, and what is copied.
import assert from "node:assert/strict";
import { browserTests, documented, makeReport, openView, texts } from "./support.js";

const many = (line) => Array.from({ length: 90 }, (_, i) => line.replaceAll("$", i)).join("\n");
const report = makeReport(
  documented(
    `struct B {}; struct D {}; void f(int); void f(char*); struct S { int a, b; };\n${many("namespace n$ { void g(); int k; }")}`,
    `struct B {}; struct D : B {}; void f(char*); struct S {};\n${many("namespace n$ { int k; }")}`,
  ),
);
const topOf = async (locator) => Math.round((await locator.boundingBox()).y);

browserTests("working through a list", {
  async "a directory keeps the inheritance changes of its classes"(open) {
    const page = await open(`${report}#view=graphs&dir=kit`);
    assert.equal(await page.textContent(".details h2 code"), "D now derives from B");
  },

  async "one key leads from a tick to the copy bar, and one back"(open) {
    const page = await open(report);
    const tick = page.locator(".row .tick").nth(20);
    await tick.evaluate((box) => (box.focus(), box.scrollIntoView({ block: "end" })));
    await page.keyboard.press("Space");
    assert.ok((await topOf(tick)) + 16 < (await topOf(page.locator(".tray"))));
    await page.keyboard.press("c");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Copy as Markdown");
    await page.keyboard.press("Escape");
    assert.ok(await tick.evaluate((box) => box === document.activeElement));
  },

  async "going back returns to the place, and a reload keeps the ticks"(open) {
    const page = await open(report);
    await page.getByText("Show more").first().click();
    const row = page.locator(".row").nth(70);
    await row.getByRole("checkbox").check();
    const top = await topOf(row);
    await page.locator("nav a", { hasText: "Graphs" }).dispatchEvent("click");
    await page.locator(".chooser").waitFor();
    await page.evaluate(() => history.back());
    await row.waitFor();
    assert.equal(await topOf(row), top);
    await page.reload();
    await page.getByText("1 change ticked").waitFor();
    assert.ok(await row.getByRole("checkbox").isChecked());
  },

  async "an overload is copied by its signature"(open) {
    const page = await open(`${report}#q=overload-removed`);
    await page.check(".row .tick");
    await page.getByText("Copy as Markdown").click();
    assert.match(await page.inputValue("textarea"), /^- \*\*Breaking:\*\* `f\(int\)` — removed/);
  },

  async "a grouped row is found by its title"(open) {
    const page = await open(report);
    await openView(page, "Changes");
    await page.fill("#q", "S::{a,b}");
    assert.deepEqual(await texts(page, ".row .title"), ["S::{a,b}"]);
  },
});
