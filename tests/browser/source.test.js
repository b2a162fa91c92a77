import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
  click,
  count,
  fill,
  isInSight,
  isOnView,
  makePage,
  press,
  run,
  texts,
  useBrowser,
  visit,
  write,
} from "./browser.js";

const MARKUP = "</script><img src=x onerror=alert(1)><!-- &amp;";

const FILES = {
  "triple.h": `static inline __attribute__((always_inline)) int triple(int x) {
  return x * 3;
}
`,
  "total.c": `#include "triple.h"
int total(int n) {
  int sum = 0; // ${MARKUP}
  for (int i = 0; i < n; i++)
    sum += triple(i);
${"  sum ^= n;\n".repeat(100)}  return sum - 1;
}
`,
};

const currentLine = (page) => page.textContent("#current-source small");
const sourceLine = (number) => `.source-line:has(small:text-is("${number}"))`;

describe("source", () => {
  useBrowser();
  let url;
  before(() => {
    write(FILES);
    run("clang", "-g", "-S", "-emit-llvm", "total.c");
    url = makePage(["--show", "source", "total.ll"]);
  });

  it("has no pane unless the source was asked for, but shows an instruction's line by key", () =>
    visit(makePage(["total.ll"]), async (page) => {
      assert.ok(await page.isHidden("#source-lines"));
      await press(page, "s");
      assert.match(await page.textContent("#status"), /--show source/);
      await press(page, "End", "J");
      assert.match(await page.textContent("#status"), /total\.c:6:10$/);
      assert.match(await page.textContent("#source"), /total\.c:6:10$/);
    }));

  it("names its file, keeps the source as text, and can be hidden", () =>
    visit(url, async (page) => {
      assert.match(await page.textContent("#source-lines h2"), /total\.c$/);
      assert.ok((await page.textContent(sourceLine(3))).endsWith(MARKUP));
      assert.equal(await count(page, "img"), 0);
      await press(page, "s");
      assert.ok(await page.isHidden("#source-lines"));
    }));

  it("lights a line's instructions, with those inlined there", () =>
    visit(url, async (page) => {
      await click(page, sourceLine(5));
      assert.equal(await page.textContent("#hit-details h2"), "total.c:5");
      assert.match((await texts(page, "#places code")).join("\n"), /mul .*add /s);
      assert.equal(await count(page, ".selected .hit.current"), 1);
      await press(page, "ArrowUp");
      assert.equal(await currentLine(page), "4");
    }));

  it("shows an instruction's line, and its chain of inlining", () =>
    visit(url, async (page) => {
      await fill(page, "#find", "sub nsw");
      assert.equal(await currentLine(page), "106");
      assert.ok(await isInSight(page, "#current-source", "#source-lines"));
      await fill(page, "#find", "mul");
      assert.equal(await currentLine(page), "5");
      assert.match(
        (await texts(page, "#chain button")).join(" "),
        /total\.c:5:12 .*triple\.h:2:12$/,
      );
      await press(page, "Escape", "S");
      assert.equal(await page.textContent("#hit-details h2"), "total.c:5");
    }));

  it("finds a place as the page prints it", () =>
    visit(url, async (page) => {
      await fill(page, "#find", "mul");
      await fill(page, "#find", (await texts(page, "#chain button"))[1]);
      assert.match((await texts(page, "#places code")).join("\n"), /^.* = mul .*$/);
      const wanted = { "total.c:4:21": 1, ":4:21": 1, "total.c:4:2": 0, "total.c:10": 4 };
      for (const [query, places] of Object.entries(wanted)) {
        await fill(page, "#find", query);
        assert.equal(await count(page, ".place"), places, query);
      }
    }));

  it("opens with the entry block on view beside the pane", () =>
    visit(url, async (page) => assert.ok(await isOnView(page, ".block .box")), {
      viewport: { width: 900, height: 800 },
    }));

  it("gives a loop the line of its statement", () =>
    visit(url, async (page) => {
      await press(page, "o");
      assert.deepEqual(await texts(page, "#places small"), ["total.c:4 · 3 blocks"]);
    }));
});
