import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { browserTests, documented, makeReport, texts } from "./support.js";

function guide(word) {
  const filler = Array.from({ length: 8 }, (_, i) => `Kept paragraph ${i}.`).join("\n\n");
  return `/** @page guide Guide
@section start Start
Take ${word} steps.

${filler}

@section end End
| Name | Value |
|---|---|
| gain | ${word} |

${filler}

@code
call("<img src=x onerror=alert(1)> ${word} ${"long ".repeat(40)}");
@endcode
*/`;
}

const report = `${makeReport(documented(guide("two"), guide("six")))}#view=docs`;
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

browserTests("a changed guide", {
  async "its edits are marked in place, and the rest is folded"(open) {
    const page = await open(report);
    assert.deepEqual((await texts(page, ".document ins")).slice(0, 2), ["six", "six"]);
    assert.match(await page.textContent(".document pre ins"), /<img src=x onerror/);
    const copies = () => page.getByText("Kept paragraph 4.").count();
    assert.equal(await copies(), 0);
    await page.locator(".document .fold").first().click();
    assert.equal(await copies(), 1);
  },

  async "a picture with other content is shown before and after"(open) {
    const source = "/** @page guide Guide\n@image html plan.svg */";
    const sets = documented(source, source);
    sets.forEach((set, i) => {
      const size = `width="${10 + i}" height="10"`;
      fs.writeFileSync(
        path.join(set, "plan.svg"),
        `<svg xmlns="http://www.w3.org/2000/svg" ${size}/>`,
      );
    });
    const page = await open(`${makeReport(sets)}#view=docs`);
    const widths = await page.$$eval(".document img", async (pictures) => {
      await Promise.all(pictures.map((picture) => picture.decode()));
      return pictures.map((picture) => picture.naturalWidth);
    });
    assert.deepEqual(widths, [10, 11]);
  },

  async "keys lead from edit to edit"(open) {
    const page = await open(report);
    await page.keyboard.press("n");
    assert.match(await focused(page), /Take/);
    await page.keyboard.press("n");
    assert.match(await focused(page), /gain/);
    await page.keyboard.press("p");
    assert.match(await focused(page), /Take/);
  },

  async "old and new stand side by side, and fit a phone"(open) {
    const page = await open(report, { viewport: { width: 360, height: 740 } });
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok((await width()) <= 360);
    await page.getByText("Side by side").click();
    await page.locator(".document.sides").waitFor();
    const sides = (await texts(page, ".edited > div")).map((text) => text.trim());
    assert.deepEqual(sides.slice(0, 2), ["Take two steps.", "Take six steps."]);
    assert.ok((await width()) <= 360);
  },
});
