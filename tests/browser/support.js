// Makes reports with the real program, and opens them in a browser that is watched for trouble.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = path.resolve(process.env.DOXDIFF ?? path.join(root, "build/doxdiff"));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "doxdiff-web-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

export function newFolder() {
  return fs.mkdtempSync(path.join(scratch, "folder-"));
}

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

/** The XML of two versions of a header, by the installed Doxygen. */
export function documented(...sources) {
  return sources.map((source) => {
    const cwd = fs.mkdtempSync(path.join(scratch, "source-"));
    fs.mkdirSync(path.join(cwd, "kit"));
    fs.writeFileSync(path.join(cwd, "kit/api.h"), source);
    fs.writeFileSync(path.join(cwd, "other.h"), "int other;");
    const settings = "EXTRACT_ALL RECURSIVE GENERATE_XML QUIET".replace(/\w+/g, "$&=YES\n");
    execFileSync("doxygen", ["-"], {
      cwd,
      input: `${settings}GENERATE_HTML=NO\nGENERATE_LATEX=NO\nHAVE_DOT=NO\n`,
    });
    return path.join(cwd, "xml");
  });
}

/** The address of a new report. */
export function makeReport(words, env) {
  const file = path.join(fs.mkdtempSync(path.join(scratch, "report-")), "report.html");
  doxdiff([...words, "-o", file], env);
  return pathToFileURL(file).href;
}

function findBrowser(variable, names) {
  const found =
    process.env[variable] ??
    process.env.PATH.split(path.delimiter)
      .flatMap((folder) => names.map((name) => path.join(folder, name)))
      .find((file) => fs.existsSync(file));
  assert.ok(found, `${names[0]} is not on PATH; set ${variable} to the browser`);
  return found;
}

export const inFirefox = process.env.DOXDIFF_BROWSER === "firefox";

export function launch() {
  // This channel drives a stock Firefox, through WebDriver BiDi.
  return inFirefox
    ? firefox.launch({
        channel: "moz-firefox",
        executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
      })
    : chromium.launch({
        executablePath: findBrowser("CHROMIUM", ["chromium", "chromium-browser"]),
        args: ["--disable-gpu", "--disable-quic"],
      });
}

/**
 * Runs the cases in one browser. Each gets a function that opens an address, and fails on any
 * console error, exception, dialog, or request for anything but a report.
 */
export function browserTests(title, cases) {
  test(title, async (suite) => {
    const browser = await launch();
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
  "Links and coverage",
  "Could not see",
];

export async function openView(page, title) {
  await page.locator("nav a", { hasText: title }).click();
  await page.locator("nav a[aria-current=page]", { hasText: title }).waitFor();
}

export function texts(page, selector) {
  return page.locator(selector).allTextContents();
}
