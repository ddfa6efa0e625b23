// Makes reports with the real program, and opens them in a browser that is watched for trouble.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = path.resolve(process.env.DOXDIFF ?? path.join(root, "build/doxdiff"));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "doxdiff-web-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

export const sketchMaps = ["1.4", "2.0"].map((side) =>
  path.join(root, "fixtures/sketch/maps", side),
);

/** A copy of both sides of the sketch project's "html", "xml" or "maps". */
export function sketch(part, version = "1.9.4-plain") {
  const folder = fs.mkdtempSync(path.join(scratch, "sketch-"));
  const archive = path.join(root, "fixtures/sketch/output.tar.xz");
  const members = ["old", "new"].map((side) => `./${version}/${side}/${part}`);
  execFileSync("tar", ["-xJf", archive, "-C", folder, ...members]);
  return members.map((member) => path.join(folder, member));
}

export function doxdiff(words, env = process.env) {
  return execFileSync(program, [...words, "-q"], { env, encoding: "utf8" });
}

/** The address of a new report. */
export function makeReport(words, env) {
  const file = path.join(fs.mkdtempSync(path.join(scratch, "report-")), "report.html");
  doxdiff([...words, "-o", file], env);
  return pathToFileURL(file).href;
}

function findChromium() {
  const found =
    process.env.CHROMIUM ??
    process.env.PATH.split(path.delimiter)
      .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name)))
      .find((file) => fs.existsSync(file));
  assert.ok(found, "chromium is not on PATH; set CHROMIUM to the browser");
  return found;
}

/**
 * Runs the cases in one browser. Each gets a function that opens an address, and fails on any
 * console error, exception, dialog, or request for anything but a report.
 */
export function browserTests(title, cases) {
  test(title, async (suite) => {
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic"],
    });
    try {
      for (const [name, run] of Object.entries(cases)) {
        await suite.test(name, async () => {
          const trouble = [];
          await run(async (address, options = {}) => {
            const page = await browser.newPage({
              viewport: { width: 1280, height: 900 },
              ...options,
            });
            watch(page, address.split("#")[0], trouble);
            await page.goto(address);
            return page;
          });
          await Promise.all(browser.contexts().map((context) => context.close()));
          assert.deepEqual(trouble, []);
        });
      }
    } finally {
      await browser.close();
    }
  });
}

function watch(page, report, trouble) {
  page.on("pageerror", (error) => trouble.push(String(error)));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) {
      trouble.push(message.text());
    }
  });
  page.on("dialog", (dialog) => {
    trouble.push(`a dialog: ${dialog.message()}`);
    dialog.dismiss();
  });
  page.on("request", (request) => {
    if (request.url().split("#")[0] !== report) {
      trouble.push(`a request: ${request.url()}`);
    }
  });
}

export const viewTitles = [
  "Changes",
  "Graphs",
  "Layout",
  "Reach and cycles",
  "Deprecations",
  "Documentation",
  "Could not see",
];

export async function openView(page, title) {
  await page.locator("nav a", { hasText: title }).click();
  await page.locator("nav a[aria-current=page]", { hasText: title }).waitFor();
}

export function texts(page, selector) {
  return page.locator(selector).allTextContents();
}
