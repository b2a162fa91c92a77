import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, it } from "node:test";
import { ask, block, blocksWith, click, count, makePage, press, useBrowser, visit, write } from "./browser.js";
import { SUM } from "./inputs.js";

const FLOWS = fs.readFileSync(new URL("../cli/flows.ll", import.meta.url), "utf8");

const light = (page, name) => click(page, `.block .value:text-is("${name}")`);

/** The code of each lit line, with a "?" before it if it is doubtful. */
function litLines(page) {
  return page.$$eval(".hit.of-slice", (hits) =>
    hits.map((hit) => {
      const { top, bottom } = hit.getBoundingClientRect();
      const line = [...hit.parentElement.querySelectorAll("text")].find((text) => {
        const { y, height } = text.getBoundingClientRect();
        return top < y + height / 2 && y + height / 2 < bottom;
      });
      return (hit.classList.contains("unsure") ? "?" : "") + line.textContent.trim();
    }),
  );
}

describe("data flow", () => {
  useBrowser();

  it("shades the blocks where the lit value is live", () =>
    visit(makePage(write({ "sum.ll": SUM })), async (page) => {
      const fillOf = (name) => page.$eval(`${block(name)} .box`, (box) => getComputedStyle(box).fill);
      const plain = await fillOf("done");
      await light(page, "%i");
      assert.deepEqual((await blocksWith(page, "live")).sort(), ["body", "done", "loop"]);
      assert.notEqual(await fillOf("done"), plain);
      await light(page, "%next");
      assert.deepEqual(await blocksWith(page, "live"), ["body"]);
      await press(page, "Escape");
      assert.deepEqual(await blocksWith(page, "live"), []);
    }));

  for (const [text, name, values] of [
    [SUM, "sum", ["%i", "%twice", "%n"]],
    [FLOWS, "pick", ["%result", "%cell", "%unrelated", "%flag"]],
    [FLOWS, "hint", ["%back", "%key", "%box"]],
  ])
    it(`slices @${name} as the command does`, () =>
      visit(makePage(["-f", name, ...write({ "in.ll": text })]), async (page) => {
        let total = 0;
        for (const value of values)
          for (const [key, ...options] of [["w"], ["W", "--forward"]]) {
            const rows = ask("slice", "--json", ...options, "-f", name, value, "in.ll");
            const wanted = rows.map((row) => (row.doubtful ? "?" : "") + row.text.split(", !")[0]);
            await light(page, value);
            await press(page, key);
            const found = (await litLines(page)).map((line) => line.split(", !")[0]);
            assert.deepEqual(found.sort(), wanted.sort(), `${key} on ${value}`);
            await press(page, "Escape");
            total += found.length;
          }
        assert.ok(total > 10);
      }));

  it("fades what lies outside a slice, until Escape", () =>
    visit(makePage(write({ "sum.ll": SUM })), async (page) => {
      await light(page, "%twice");
      await press(page, "W");
      assert.deepEqual((await blocksWith(page, "faded")).sort(), ["done", "entry", "loop"]);
      assert.ok((await count(page, `${block("body")} text.faded`)) >= 2);
      await press(page, "Escape");
      assert.equal(await count(page, ".block.faded, text.faded, .hit"), 0);
    }));

  it("says why it does not slice", async () => {
    const files = write({ "sum.ll": SUM });
    for (const [command, reason] of [
      ["cfg", /Light a value first/],
      ["dom", /Only a function's own control-flow graph/],
    ])
      await visit(makePage([command, ...files]), async (page) => {
        await press(page, "w");
        assert.match(await page.textContent("#status"), reason);
      });
  });
});
