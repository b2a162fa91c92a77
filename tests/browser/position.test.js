import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  block,
  blocksWith,
  click,
  count,
  goBack,
  hash,
  isInSight,
  makePage,
  press,
  settle,
  useBrowser,
  visit,
  write,
} from "./browser.js";
import { SUM, gotoFail } from "./inputs.js";

const sumPage = () => makePage(write({ "sum.ll": SUM }));
const litTitle = (page) => page.textContent("#hit-details h2");

describe("the position", () => {
  useBrowser();

  it("moves to a search's match, where the keys then act", () =>
    visit(`${sumPage()}#f=sum&block=entry`, async (page) => {
      await press(page, "/");
      await page.keyboard.type("add i32");
      assert.equal(await hash(page), "#f=sum&block=body&row=3");
      assert.equal(await page.textContent("#block-details h2"), "body");
      await press(page, "Escape", "1");
      assert.deepEqual(await blocksWith(page, "selected"), ["loop"]);
      await goBack(page);
      await goBack(page);
      assert.equal(await hash(page), "#f=sum&block=entry");
    }));

  it("moves to a clicked value, and n goes on from wherever it is", () =>
    visit(sumPage(), async (page) => {
      await click(page, `${block("done")} .value:text-is("%i")`);
      assert.equal(await hash(page), "#f=sum&block=done&row=2");
      await press(page, "k", "n");
      assert.equal(await hash(page), "#f=sum&block=body&row=1");
      await press(page, "d");
      assert.equal(await hash(page), "#f=sum&block=loop&row=1");
    }));

  it("keeps a value lit when another mention is clicked, but not the same one", () =>
    visit(sumPage(), async (page) => {
      const lit = [];
      for (const name of ["done", "body", "body"]) {
        await click(page, `${block(name)} .value:text-is("%i")`);
        lit.push(await count(page, ".hit"));
      }
      assert.deepEqual(lit, [5, 5, 0]);
    }));

  it("is at the call after Back from the callee, and after a reload", () =>
    visit(sumPage(), async (page) => {
      await click(page, ".callee");
      await goBack(page);
      await page.reload();
      await settle(page);
      assert.equal(await count(page, `${block("body")}.selected .pinned`), 1);
      await press(page, "Enter");
      assert.equal(await hash(page), "#f=_Z5twicei");
    }));

  it("reaches every instruction and every value by key", () =>
    visit(sumPage(), async (page) => {
      await press(page, "J", "J", "J");
      assert.equal(await hash(page), "#f=sum&block=loop&row=2");
      for (const name of ["%more", "%i", "%n", "%more"]) {
        await press(page, "v");
        assert.equal(await litTitle(page), name);
      }
      await press(page, "V");
      assert.equal(await litTitle(page), "%n");
      await press(page, "K", "K", "K", "v");
      assert.equal(await hash(page), "#f=sum&block=entry&row=1");
      assert.match(await page.textContent("#status"), /no value/);
    }));

  it("says that the address names no row", () =>
    visit(`${sumPage()}#f=sum&block=body&row=9`, async (page) => {
      assert.equal(await page.textContent("#status"), "This block has no row 9");
    }));

  it("keeps the current place of a long list in sight", () =>
    visit(makePage(write({ "chain.ll": gotoFail(500) })), async (page) => {
      await click(page, "#parameters button");
      for (const keys of [Array(40).fill("n"), ["End", "N"]]) {
        await press(page, ...keys);
        assert.ok(await isInSight(page, "#places [aria-current]", "#places"));
      }
      assert.equal(await page.textContent("#places [aria-current] small"), "b499");
      await click(page, "#places .earlier");
      assert.equal(await count(page, ".place"), 231);
    }));
});
