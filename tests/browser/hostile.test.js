import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { browserTests, makeReport, openView, sketch, texts, viewTitles } from "./support.js";

const breakout = "</script><script>alert(1)</script><!--<script>";
const fileName = `<img src=x onerror=alert(2)>"'&.hpp`;
const escaped = (text) => text.replace(/[<>&"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

const sets = sketch("xml");
for (const folder of sets) {
  for (const name of fs.readdirSync(folder)) {
    const file = path.join(folder, name);
    const text = fs
      .readFileSync(file, "utf8")
      .replaceAll("square pixels", `square ${escaped(breakout)} javascript:alert(3)`)
      .replaceAll("Star.hpp", escaped(fileName))
      .replaceAll("perimeter", "__proto__");
    fs.writeFileSync(file, text);
  }
}
const urls = ["--old-url", "javascript:alert(4)//", "--new-url", '"><img src=x>/'];
const report = makeReport([...sets, ...urls]);

browserTests("hostile names", {
  async "names and documentation stay text"(open) {
    const page = await open(`${report}#scope=all`);
    assert.ok((await texts(page, ".words ins")).join(" ").includes(breakout));
    assert.ok((await texts(page, ".title")).some((title) => title.includes("<img src=x onerror")));
    assert.ok((await texts(page, ".title")).includes("sketch::Shape::__proto__"));
    for (const title of viewTitles) {
      await openView(page, title);
      assert.equal(await page.locator("img").count(), 0, title);
      assert.equal(await page.locator("script").count(), 2, title);
    }
  },

  async "a hostile name is drawn as text in its graph"(open) {
    const page = await open(`${report}#view=graphs&q=onerror`);
    assert.ok((await texts(page, ".stage text")).some((label) => label.startsWith("+ <img src=x")));
  },

  async "no link leads to a script"(open) {
    const page = await open(`${report}#scope=all`);
    const protocols = await page.$$eval("a", (links) => links.map((link) => link.protocol));
    assert.deepEqual([...new Set(protocols)], ["file:"]);
    assert.match(await page.textContent(".notice"), /--old-url is not an http/);
  },

  async "a hostile address stays text"(open) {
    const value = encodeURIComponent(breakout);
    const keys = ["view", "q", "dir", "kind", "edge", "graph"];
    const page = await open(`${report}#${keys.map((key) => `${key}=${value}`).join("&")}&x=%E0%`);
    assert.equal(await page.inputValue("#q"), breakout);
    assert.equal(await page.inputValue("#dir"), breakout);
    assert.match(await page.textContent("main"), /No change passes the filters/);
  },

  async "copied Markdown keeps a hostile name in a code span"(open) {
    const page = await open(`${report}#q=onerror&kind=header`);
    await page.check(".row .tick");
    await page.getByText("Copy as Markdown").click();
    assert.match(await page.inputValue("textarea"), /^- `include\/sketch\/<img [^`]*` — added/);
  },
});
