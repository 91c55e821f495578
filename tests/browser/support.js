// What the spec files share: the `kata` program, a scratch folder and a watched browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "kata-browser-"));

export const isFirefox = process.env.KATA_BROWSER === "firefox";

// The shell is the same engine without a desktop around it, and takes half the CPU time.
const CHROMIUMS = ["chromium-headless-shell", "chromium"];
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];
// That channel drives an ordinary Firefox, over WebDriver BiDi. Playwright 1.66 sends it a command
// that Firefox 153 lacks, which is why an earlier one is pinned.
const browser = await (isFirefox
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath: programPath("FIREFOX", "firefox-esr", "firefox"),
    })
  : chromium.launch({ executablePath: programPath("CHROMIUM", ...CHROMIUMS), args: QUIET }));

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

function programPath(setting, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[setting] || onPath.find(existsSync);
  assert.ok(path, `${names.at(-1)} is not on PATH: install it, or set ${setting} to a browser's path`);
  return path;
}

/** Runs `cargo kata`, or the program that KATA names, and returns what it prints. */
export function kata(...args) {
  const [program, ...first] = process.env.KATA ? [process.env.KATA] : ["cargo", "kata"];
  return execFileSync(program, [...first, ...args], { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
}

/**
 * Opens `url` for one test, which then fails on any console error, and on any request that is not
 * for the page itself or, if `folder` is given, for a file under that URL.
 */
export async function open(test, url, { folder, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const problems = [];
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => {
    const expected = request.url().startsWith(folder ?? url.split("#")[0]);
    if (!expected) problems.push(`requested ${request.url()}`);
  });
  test.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(url);
  return page;
}

let pages = 0;

/** The address of the page that `cargo kata trace` writes. */
export function trace(...args) {
  const path = join(scratch, `page-${pages++}.html`);
  kata("trace", ...args, "--html", path);
  return pathToFileURL(path).href;
}

export function traceCode(code, ...args) {
  const path = join(scratch, `code-${pages}.rs`);
  writeFileSync(path, code);
  return trace(...args, "--file", path);
}

export const counter = (page, name) => page.textContent(`[data-counter="${name}"] dd`);
export const position = async (page) => Number(await page.inputValue("#scrub"));
export const words = async (page) => (await page.textContent("#step")).trim();

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** What axe finds against WCAG 2.2 AA, in `part` of the page. */
export async function barriers(page, part = "html") {
  await page.evaluate(axe.source);
  return page.evaluate(async (part) => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run(part, { runOnly, iframes: false, preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }, part);
}
