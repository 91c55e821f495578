// The page of a learner's own code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { barriers, counter, open, position, press, traceCode, words } from "./support.js";

// The table is longer than any limit on a value's text, and the leak is at its far end.
const LEAKS = `
  pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
      let mut out = Vec::new();
      go(items, &mut [[false; 20]; 20], &mut Vec::new(), &mut out);
      out
  }
  fn go(items: &[i32], used: &mut [[bool; 20]; 20], path: &mut Vec<i32>, out: &mut Vec<Vec<i32>>) {
      if path.len() == items.len() {
          out.push(path.clone());
      }
      for i in 0..items.len() {
          if !used[19][i] {
              used[19][i] = true;
              path.push(items[i]);
              go(items, used, path, out);
              path.pop();
          }
      }
  }`;
const leaks = traceCode(LEAKS, "permutations", "[1, 2, 3]");

test("the finding leads to the call that leaked, and to the cell", async (t) => {
  const page = await open(t, leaks);
  assert.equal(await page.locator("#tree .node.leak").count(), 1);
  await page.getByRole("link", { name: /See it/ }).click();
  await page.getByText("! Not undone").waitFor();
  assert.equal(await page.locator("#tree .node.leak.focus").count(), 1);
  assert.deepEqual(await page.locator("dt.leaked").allTextContents(), ["used"]);
  assert.equal(await page.innerText(".leaked .difference"), "not undone: at used[19][2], false became true");
  assert.equal(await page.locator(".leaked td").count(), 400);
  assert.equal(await page.getAttribute(".leaked td.differs", "title"), "false became true");
  assert.match(await words(page), /returns with used changed$/);
  assert.deepEqual(await barriers(page), []);
});

test("the failing input has a button beside the given one", async (t) => {
  const page = await open(t, leaks);
  await press(page, "2");
  const label = await page.getAttribute('#inputs [aria-pressed="true"]', "title");
  assert.ok((await page.innerText("#findings")).endsWith(`The tests fail for ${label}.`));
  assert.equal(await page.locator("#tree .node.leak").count(), 1);
});

test("beside our tree, the branches left out and the first parting are marked", async (t) => {
  const page = await open(t, leaks);
  assert.equal(await page.isVisible("#ours"), false);
  await press(page, "o", "w");
  assert.equal(await page.locator("#tree .node.extra").count(), 0);
  assert.equal(await page.locator("#ours .node.missing").count(), 16 - 4);
  await page.getByRole("link", { name: /They first part/ }).click();
  await page.locator("#tree .node.parting.focus").waitFor();
  assert.equal(await position(page), 7);
  assert.equal(await page.locator("#ours .node.parting.missing").count(), 1);
  assert.deepEqual(await barriers(page), []);
});

test("a learner's values stay text, and a run that panics shows its calls up to there", async (t) => {
  const code = `
    pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
        descend(items, 0, "</script><img src=x onerror=alert(1)>");
        Vec::new()
    }
    fn descend(items: &[i32], index: usize, label: &str) {
        assert!(index < items.len(), "<b>too deep</b>");
        descend(items, index + 1, label);
    }`;
  const page = await open(t, traceCode(code, "subsets", "[1, 2, 3]"));
  await press(page, "End");
  assert.equal(await counter(page, "calls"), "4");
  assert.match(await page.innerText("#picture"), /<\/script><img src=x onerror=alert\(1\)>/);
  assert.match(await words(page), /<b>too deep<\/b>/);
  assert.match(await page.innerText("#stack li"), /descend\(.*index = 3.*line 6/s);
  assert.match(await page.innerText("#findings"), /the reference makes 8/);
  assert.equal(await page.locator("img, #words b").count(), 0);
});
