// The page that `cargo kata trace --html` writes, driven as a user would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { barriers, counter, isFirefox, kata, open, position, press, trace, words } from "./support.js";

const scene = async (page) => `${await page.innerHTML("main")}${await words(page)}`;

const OWN_MARKS = {
  sat: /satisfied clause/,
  "graph-coloring": /colours still possible/,
  "exact-cover": /chosen option, covered item/,
};

const queens = trace("n-queens", "--solution");

test("each size ends on the published counts", async (t) => {
  const page = await open(t, queens);
  const totals = [];
  for (let size = 1; size <= 8; size++) {
    await page.getByRole("button", { name: `${size}×${size}` }).click();
    await page.click("#end");
    totals.push(`${await counter(page, "attempts")}/${await counter(page, "solutions")}`);
  }
  assert.deepEqual(totals, ["1/1", "6/0", "18/0", "60/2", "220/10", "894/4", "3,584/40", "15,720/92"]);
  assert.match(await page.textContent("#findings"), /saves 99\.92% .* 15,720 attempts out of 19,173,960/);
});

test("first-solution mode ends at attempt 876, with eight queens on the board", async (t) => {
  const page = await open(t, `${queens}#input=8`);
  await page.getByLabel("First solution only").check();
  await press(page, "End", "ArrowRight");
  assert.equal(await counter(page, "attempts"), "876");
  assert.match(await words(page), /Solution 1 .*\[0, 4, 7, 5, 2, 6, 1, 3\]/);
  assert.equal(await page.locator("#picture text", { hasText: "♛" }).count(), 8);
  assert.equal(await page.locator("#stack li").count(), 9);
  await press(page, "f", "End");
  assert.equal(await counter(page, "solutions"), "92");
});

test("each button does what its key does", async (t) => {
  const page = await open(t, queens);
  const controls = [
    ["#forward", "ArrowRight", /^step 51 /],
    ["#back", "ArrowLeft", /^step 49 /],
    ["#start", "Home", /^step 0 /],
    ["#end", "End", /^step 188 /],
    ["#next-backtrack", "b", /Backtrack take back \(\d,\d\)/],
    ["#next-solution", "s", /Solution 1 /],
  ];
  for (const [button, key, expected] of controls) {
    await page.goto(`${queens}#input=4&step=50&${key}`);
    await page.waitForFunction(() => document.getElementById("scrub").value === "50");
    await page.click(button);
    const byButton = await scene(page);
    assert.match(`${await page.textContent("#position")} ${await words(page)}`, expected);
    await page.locator("#scrub").fill("50");
    await press(page, key);
    assert.equal(await scene(page), byButton, key);
  }
});

test("keys choose the size, go back to a solution, and scrub", async (t) => {
  const page = await open(t, queens);
  await press(page, "6", "s", "s", "s", "Shift+S");
  assert.equal(await page.textContent('#inputs [aria-pressed="true"]'), "6×6");
  assert.match(await words(page), /Solution 2 /);
  await press(page, "4", "Shift+ArrowRight", "PageDown");
  assert.equal(await position(page), 5);
});

test("it plays at the chosen speed, pauses, and stops at the end", async (t) => {
  const page = await open(t, `${queens}#input=6`);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await press(page, "-", "Space");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
  await page.clock.runFor(2050);
  assert.equal(await position(page), 21, "one step at once, then ten a second");
  await page.click("#play");
  await page.clock.runFor(1000);
  assert.equal(await position(page), 21);
  await page.selectOption("#speed", { label: "10,000 / s" });
  await page.click("#play");
  await page.clock.runFor(1000);
  assert.equal(await counter(page, "attempts"), "894");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
});

test("a conflict is named, drawn as a line of attack and marked in the tree", async (t) => {
  const page = await open(t, `${queens}#input=4&step=9`);
  assert.match(await words(page), /Conflict \(1,1\) .*\\ diagonal.*\(0,0\)/);
  assert.equal(await page.locator("#picture .attack").count(), 1);
  assert.equal(await page.textContent("#picture .sign"), "✕");
  assert.equal(await page.locator("#tree .node.rejected").count(), 2);
  assert.match(await page.innerText("#legend"), /trying, conflict\s+✓\s+trying, valid\s+♛\s+placed queen/);
});

test("a click on a node goes back to its attempt", async (t) => {
  const page = await open(t, `${queens}#input=4&step=188`);
  await page.locator("#tree .node", { hasText: "(0,2)" }).click();
  assert.equal(await words(page), "? Try (0,2)");
});

test("every kata's page draws each input, and stepping back restores the same picture", async (t) => {
  for (const { name } of JSON.parse(kata("list", "--json"))) {
    await t.test(name, async (t) => {
      const page = await open(t, name === "n-queens" ? queens : trace(name, "--solution"));
      if (name in OWN_MARKS) assert.match(await page.innerText("#legend"), OWN_MARKS[name]);
      const faults = await page.evaluate(() => {
        const scrub = document.getElementById("scrub");
        const drawnAt = (step) => {
          scrub.value = step;
          scrub.dispatchEvent(new Event("input"));
          return document.querySelector("main").innerHTML + document.getElementById("step").innerHTML;
        };
        return [...document.querySelectorAll("#inputs button")].flatMap((input) => {
          input.click();
          const steps = [
            ...new Set(Array.from({ length: 25 }, (_, part) => Math.round((part * scrub.max) / 24))),
          ];
          const forwards = steps.map(drawnAt);
          const backwards = steps.toReversed().map(drawnAt).toReversed();
          const faulty = (_, index) =>
            forwards[index] !== backwards[index] || /NaN|undefined/.test(forwards[index]);
          const still = new Set(forwards).size < 2 ? ["never changes"] : [];
          return [...steps.filter(faulty), ...still].map((step) => `${input.textContent}: ${step}`);
        });
      });
      assert.deepEqual(faults, []);
      await page.setViewportSize({ width: 360, height: 700 });
      const clipped = await page.$$eval("html, button", (all) =>
        all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.title || it.tagName),
      );
      assert.deepEqual(clipped, [], "on a phone");
    });
  }
});

test("it fits a phone, a book's frame and a wall, and a tree stays inside its panel", async (t) => {
  for (const [width, height] of [
    [340, 700],
    [360, 640],
    [640, 360],
    [844, 390],
    [750, 640],
    [1024, 768],
    [3840, 2160],
  ]) {
    const page = await open(t, `${queens}#input=8&step=2003`, { viewport: { width, height } });
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width, `${width} wide`);
    const hidden = await page.$$eval("header button, footer :is(button, select, input)", (all) =>
      all
        .filter((it) => it.checkVisibility())
        .filter((it) => {
          const { left, top, right, bottom } = it.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || right - left < 24;
        })
        .map((it) => it.id || it.title),
    );
    assert.deepEqual(hidden, [], `controls at ${width}`);
    for (const [inner, outer] of [
      ["#tree .node.focus", "#tree-panel"],
      [".board", "#picture-panel"],
    ]) {
      const [box, frame] = [await page.locator(inner).boundingBox(), await page.locator(outer).boundingBox()];
      const inside =
        box.x >= frame.x &&
        box.x + box.width <= frame.x + frame.width &&
        box.y + box.height <= frame.y + frame.height;
      assert.ok(inside, `${inner} at ${width}`);
    }
  }
});

test("it follows the system's theme and wish for less motion, and T switches the theme", async (t) => {
  const page = await open(t, queens, { colorScheme: "dark", reducedMotion: "reduce" });
  const style = (selector, name) =>
    page.$eval(selector, (element, name) => getComputedStyle(element)[name], name);
  const brightness = async () => Number((await style("body", "backgroundColor")).match(/\d+/)[0]);
  assert.ok((await brightness()) < 50);
  await press(page, "t");
  assert.ok((await brightness()) > 200);
  assert.equal(await style("#play", "transitionDuration"), "0s");
});

test("a full recording says that it was cut, and draws no more than a small one", async (t) => {
  const page = await open(t, trace("n-queens", "9", "--solution").concat("#step=200000"));
  const full = await open(t, trace("n-queens", "10", "--solution").concat("#step=200000"));
  assert.equal(await counter(page, "solutions"), "352");
  assert.equal(await position(full), 200_000);
  assert.match(await words(full), /cut after 200,000 steps/);
  assert.ok((await full.locator("main *").count()) < 2000);
});

test("the page states its problem, and a search with no answer says so", async (t) => {
  const page = await open(t, `${queens}#input=3`);
  assert.match(await page.innerText("#problem"), /^Place n queens on an n by n chessboard/);
  await press(page, "End");
  assert.match(await words(page), /there is no solution/);
  await press(page, "4", "End");
  assert.doesNotMatch(await page.innerText("body"), /no solution/);
});

test("Space plays wherever the focus is, at a speed that suits the length", async (t) => {
  const page = await open(t, queens);
  const speed = () => page.textContent("#speed option:checked");
  assert.equal(await speed(), "4 / s");
  await page.getByRole("button", { name: "8×8" }).focus();
  await press(page, "Enter", "s");
  assert.equal(await speed(), "300 / s");
  const solution = await position(page);
  await press(page, "Space");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
  await page.focus("#first");
  await press(page, "Space");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
  assert.equal(await page.isChecked("#first"), false);
  assert.ok((await position(page)) > solution);
});

test("a reload keeps the place", async (t) => {
  const page = await open(t, queens);
  await press(page, "6", "f", "b", "b", "w", "-");
  const before = [await scene(page), await page.inputValue("#speed")];
  await page.reload();
  assert.deepEqual([await scene(page), await page.inputValue("#speed")], before);
});

test("the tree zooms about its focus, pans without seeking, and unfolds whole", async (t) => {
  const page = await open(t, `${queens}#input=6&step=900`);
  const focus = () => page.locator("#tree .node.focus").boundingBox();
  const fitted = await focus();
  await press(page, "z", "z");
  const zoomed = await focus();
  assert.ok(zoomed.height > 2 * fitted.height);
  const [x, y] = [zoomed.x + zoomed.width / 2, zoomed.y + zoomed.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 60, { steps: 3 });
  await page.mouse.up();
  assert.ok(Math.abs((await focus()).y - zoomed.y - 60) < 2);
  assert.equal(await position(page), 900);
  await press(page, "0");
  assert.deepEqual(await focus(), fitted);
  await press(page, "w");
  assert.equal(await page.locator("#tree .node").count(), 1 + 894);
});

test("the board, a row of items and the tree are saved as SVG that stands alone", async (t) => {
  if (isFirefox) return t.skip("Firefox saves the file, but its driver does not report the download");
  const sat = `${trace("sat", "--solution")}#step=4`;
  for (const [url, button, text] of [
    [`${queens}#input=4&step=9`, "#save-picture", "♛"],
    [`${queens}#input=4&step=9`, "#save-tree", "(0,0)"],
    [sat, "#save-picture", "[-1,2]"],
  ]) {
    const page = await open(t, url);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
    const svg = readFileSync(await download.path(), "utf8");
    assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    assert.ok(svg.includes(`>${text}</text>`), text);
    assert.doesNotMatch(svg, /var\(|color\(|class=|foreignObject/);
  }
});

test("axe finds no barrier, in either theme", async (t) => {
  for (const theme of ["light", "dark"]) {
    const page = await open(t, `${queens}#input=4&step=9&theme=${theme}`, { reducedMotion: "reduce" });
    assert.deepEqual(await barriers(page), [], theme);
  }
});
