// Old addresses are opened in a new site that has its redirects, and the report lists them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import { browserTests, doxdiff, launch, makeReport, newFolder, texts } from "./support.js";

const header = `<!DOCTYPE html><html><head><meta charset="utf-8"><title>$title</title>
<script src="$relpath^doxdiff-redirects.js"></script></head><body><div id="top">`;

function site(guides) {
  const cwd = newFolder();
  for (const [name, headings] of Object.entries(guides)) {
    const [title, ...sections] = headings.split(" ");
    const text = sections.map((word) => `## ${word}\n\nAll of ${word}, and more ${word}.\n`);
    fs.writeFileSync(path.join(cwd, `${name}.md`), `# ${title}\n\n[TOC]\n\n${text.join("\n")}`);
  }
  fs.writeFileSync(path.join(cwd, "header.txt"), header);
  const settings = "QUIET=YES\nGENERATE_LATEX=NO\nSEARCHENGINE=NO\nDISABLE_INDEX=YES\n";
  execFileSync("doxygen", ["-"], { cwd, input: `${settings}HTML_HEADER=header.txt\n` });
  return path.join(cwd, "html");
}

const first = site({ a: "Start Power", b: "Safety Gloves Fumes", c: "Firing Heat Cooling" });
const second = site({ a: "Start Power Vents", b: "Safety Gloves Fumes", d: "Firing Heat Cooling" });
const report = makeReport([first, second]);
doxdiff(["redirects", first, second, "--format", "static", "-o", second]);

// Under /rules/ it redirects the moved page itself, as a host with rules does.
const server = http.createServer((request, reply) => {
  const [, host, name = ""] = new URL(request.url, "http://localhost").pathname.split("/");
  const file = path.join(second, name);
  if (host === "rules" && name === "md_c.html") {
    reply.writeHead(301, { location: "/rules/md_d.html" }).end();
  } else if (name && fs.existsSync(file)) {
    const type = name.endsWith(".js") ? "text/javascript" : "text/html";
    reply.writeHead(200, { "content-type": type }).end(fs.readFileSync(file));
  } else {
    reply.writeHead(404).end();
  }
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());
const origin = `http://127.0.0.1:${server.address().port}`;

function anchorOf(folder, page, heading) {
  const text = fs.readFileSync(path.join(folder, page), "utf8");
  return `${page}#${text.match(new RegExp(`id="(\\w+)"></a>\\s*${heading}<`))[1]}`;
}

async function arrivesAt(page, heading) {
  await page.waitForFunction(
    (words) =>
      document.readyState === "complete" &&
      document.getElementById(location.hash.slice(1))?.parentElement.textContent.trim() === words,
    heading,
  );
}

test("old addresses lead to their headings", async () => {
  const browser = await launch();
  const visit = async (address) => {
    const page = await browser.newPage();
    await page.goto("about:blank");
    await page.evaluate((url) => void setTimeout(() => location.assign(url)), address);
    await page.waitForURL(/md_[abd]\.html/);
    return page;
  };
  try {
    for (const [host, name, heading] of [
      ["static", "md_b.html", "Gloves"],
      ["static", "md_b.html", "Fumes"],
      ["static", "md_c.html", "Cooling"],
      ["rules", "md_c.html", "Heat"],
      ["rules", "md_c.html", "Cooling"],
    ]) {
      await arrivesAt(await visit(`${origin}/${host}/${anchorOf(first, name, heading)}`), heading);
    }

    // The new anchor of Gloves is the old one of Fumes.
    const gloves = anchorOf(second, "md_b.html", "Gloves");
    assert.equal(gloves, anchorOf(first, "md_b.html", "Fumes"));
    const page = await visit(`${origin}/static/md_a.html`);
    await page.evaluate((url) => void setTimeout(() => location.assign(url)), gloves);
    await page.waitForFunction(() => location.search.startsWith("?v="));
    await arrivesAt(page, "Gloves");
    const bookmarked = await visit(await page.evaluate(() => location.href));
    await arrivesAt(bookmarked, "Gloves");
  } finally {
    await browser.close();
  }
});

browserTests("lost addresses in the report", {
  async "they are grouped by cause, and can be searched at phone width"(open) {
    const page = await open(report, { viewport: { width: 360, height: 700 } });
    await page.locator(".tallies a", { hasText: "lost" }).click();
    await page.locator(".addresses").first().waitFor();
    assert.match((await texts(page, "main h3")).join("\n"), /2 anchors of renumbered headings/);
    await page.fill("#q", "opens");
    assert.deepEqual(
      (await texts(page, ".addresses li")).map((line) => line.replace(/\d+/g, "N")),
      ['md_b.html#autotoc_mdN was "Fumes", now opens "Gloves"; it is at #autotoc_mdN'],
    );
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
});
