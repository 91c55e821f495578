// The built book, opened from disk. Building it also checks every link and anchor.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { barriers, kata, open, scratch } from "./support.js";

const site = join(scratch, "book");
kata("docs", "--out", site);
const folder = `${pathToFileURL(site).href}/`;
const chapter = (context, page, options) => open(context, folder + page, { folder, ...options });

test("search works offline and leads to the chapter", async (context) => {
  const page = await chapter(context, "index.html");
  await page.click("#mdbook-search-toggle");
  await page.locator("#mdbook-searchbar").pressSequentially("borrow checker");
  await page.locator("#mdbook-searchresults a").first().click();
  await page.waitForURL(/rust\.html/);
});

async function search(context, words) {
  const page = await chapter(context, `index.html?search=${encodeURIComponent(words)}`);
  await page.locator("#mdbook-searchresults li").first().waitFor();
  return page;
}

test("a search finds a hint without printing it, and its link shows the match", async (context) => {
  const page = await search(context, "path pop");
  const spoilers = page.locator(
    '#mdbook-searchresults a[href*="katas/"]:is([href*="#hints"], [href*="#approach"])',
  );
  const excerpts = await spoilers.locator("+ .teaser").allInnerTexts();
  assert.ok(excerpts.length > 0);
  for (const excerpt of excerpts)
    assert.match(excerpt, /^(In a hint|Spoiler: in the solution)\. This link opens it\.$/);

  for (const section of ["hints", "approach-teaching"]) {
    await page.goto(`${folder}katas/subsets.html?highlight=path&${section}#${section}`);
    await page.locator("details[open] mark").first().waitFor();
    assert.equal(await page.locator("details[open]").count(), 1, section);
  }
});

test("a memo, however it is spelled, leads to When to use which", async (context) => {
  for (const word of ["memo", "memoisation", "memoization"]) {
    const page = await search(context, word);
    const hits = await page.locator("#mdbook-searchresults a").allInnerTexts();
    assert.match(hits.slice(0, 3).join("\n"), /When to use which/, word);
  }
});

test("a visualizer follows the book's theme, and not the system's", async (context) => {
  const page = await chapter(context, "eight-queens.html", { colorScheme: "light" });
  await page.click("#mdbook-theme-toggle");
  for (const [name, theme] of [
    ["navy", "dark"],
    ["rust", "light"],
  ]) {
    await page.click(`#mdbook-theme-${name}`);
    await page.frameLocator("iframe.visualizer").locator(`html[data-theme="${theme}"]`).waitFor();
  }
});

test("axe finds no barrier in a chart or on a kata's page", async (context) => {
  for (const name of ["complexity.html", "katas/subsets.html"]) {
    assert.deepEqual(await barriers(await chapter(context, name), "main"), [], name);
  }
});

test("the eight queens play inside the page, to the end", async (context) => {
  const page = await chapter(context, "eight-queens.html");
  const visualizer = page.frameLocator("iframe.visualizer");
  await visualizer.getByRole("heading", { name: "N-Queens" }).click();
  await page.keyboard.press("End");
  await visualizer.getByText("15,720", { exact: true }).waitFor();
  await visualizer.getByText("92", { exact: true }).first().waitFor();
});

test("every kata has a page whose hints and solution are folded away", async (context) => {
  const page = await chapter(context, "katas.html");
  for (const { name } of JSON.parse(kata("list", "--json"))) {
    await page.goto(`${folder}katas/${name}.html`);
    const solution = page.locator("#approach-teaching");
    assert.equal(await page.locator("main > details:not([open])").count(), 4, name);
    assert.equal(await solution.isVisible(), false, name);
    await page.getByText("Spoiler:").click();
    assert.equal(await solution.isVisible(), true, name);
  }
});

test("the chart has the real node counts, and fits a phone", async (context) => {
  const page = await chapter(context, "complexity.html", { viewport: { width: 390, height: 800 } });
  assert.match(await page.locator(".chart dd").nth(7).innerText(), /^19,173,960\s+15,720$/);
  const overflow = await page
    .locator(".chart")
    .evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
  assert.deepEqual(overflow, [0, 0]);
});
