import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  block,
  blocksWith,
  boxOf,
  click,
  count,
  fill,
  isOnView,
  makePage,
  press,
  settle,
  useBrowser,
  visit,
  write,
} from "./browser.js";
import { SUM, gotoFail, repeat } from "./inputs.js";

const chainPage = (length) => makePage(write({ "chain.ll": gotoFail(length) }));
const zoomOf = (page) => page.textContent("#zoom");

function assertNear(actual, expected) {
  assert.ok(Math.abs(actual - expected) <= 1.5, `${actual} is not near ${expected}`);
}

async function assertFewNodes(page) {
  const nodes = await count(page, "#app *");
  assert.ok(nodes < 2500, `${nodes} nodes`);
}

describe("view", () => {
  useBrowser();

  it("pans by drag, wheel and arrow", () =>
    visit(chainPage(40), async (page) => {
      const start = await boxOf(page, "b3");
      await page.mouse.move(start.x + 5, start.y + 5);
      await page.mouse.down();
      await page.mouse.move(start.x + 45, start.y + 35, { steps: 3 });
      await page.mouse.up();
      await settle(page);
      assertNear((await boxOf(page, "b3")).x, start.x + 40);
      assert.deepEqual(await blocksWith(page, "selected"), []);
      await page.mouse.wheel(0, 100);
      await settle(page);
      assertNear((await boxOf(page, "b3")).y, start.y - 70);
      await press(page, "ArrowUp");
      assertNear((await boxOf(page, "b3")).y, start.y + 50);
    }));

  it("zooms about the pointer, and fits", () =>
    visit(chainPage(40), async (page) => {
      assert.equal(await zoomOf(page), "100%");
      const start = await boxOf(page, "b3");
      await page.mouse.move(start.x, start.y);
      await page.keyboard.down("Control");
      await page.mouse.wheel(0, -100);
      await page.keyboard.up("Control");
      await settle(page);
      assert.equal(await zoomOf(page), "125%");
      assertNear((await boxOf(page, "b3")).y, start.y);
      await press(page, "f");
      assert.ok(await page.isVisible("#sketch"));
      assert.ok(await page.isHidden("#overview"));
      await press(page, "Home");
      assert.equal(await zoomOf(page), "100%");
      assert.ok(await isOnView(page, block("b0")));
    }));

  it("moves by the overview", () =>
    visit(chainPage(40), async (page) => {
      const { width, height } = await page.locator("#overview").boundingBox();
      await click(page, "#overview", { position: { x: width / 2, y: height - 3 } });
      assert.ok(await isOnView(page, block("fail")));
      await press(page, "m");
      assert.ok(await page.isHidden("#overview"));
    }));

  it("follows the system's theme until told otherwise", () =>
    visit(
      makePage(write({ "sum.ll": SUM })),
      async (page) => {
        const paper = () => page.$eval(".box", (box) => getComputedStyle(box).fill);
        assert.notEqual(await paper(), "rgb(255, 255, 255)");
        await click(page, "#toggle-theme");
        assert.equal(await paper(), "rgb(255, 255, 255)");
      },
      { colorScheme: "dark" },
    ));

  it("has help, and a name for each control", () =>
    visit(makePage(write({ "sum.ll": SUM })), async (page) => {
      const unnamed = await page.$$eval("button, input, select", (controls) =>
        controls.filter((one) => !one.ariaLabel && !one.title).map((one) => one.outerHTML),
      );
      assert.deepEqual(unnamed, []);
      await press(page, "?");
      assert.ok(await page.isVisible("#help"));
      await press(page, "Escape");
      assert.ok(await page.isHidden("#help"));
    }));

  it("builds few nodes for 20,000 blocks", () =>
    visit(`${chainPage(20000)}#f=chain&block=b19999`, async (page) => {
      assert.ok(await isOnView(page, `${block("b19999")}.selected`));
      assert.equal(await page.textContent("h3.dominator"), "19,999 dominators");
      await assertFewNodes(page);
      await press(page, "2");
      assert.equal(await page.textContent("h3.predecessor"), "20,000 predecessors");
      await click(page, "#predecessors .more");
      assert.equal(await count(page, "#predecessors .chip"), 212);
      await assertFewNodes(page);
      await press(page, "f");
      await assertFewNodes(page);
    }));

  it("builds few nodes for a block of 20,000 rows", () => {
    const rows = repeat(20000, (i) => `  %v${i} = add i32 %n, ${i}`);
    const source = `define void @tall(i32 %n) {\n${rows}\n  ret void\n}\n`;
    return visit(makePage(write({ "tall.ll": source })), async (page) => {
      await fill(page, "#find", "%v19990 ");
      assert.ok(await isOnView(page, ".hit.current"));
      await click(page, "#parameters button");
      assert.equal(await page.textContent("#hit-details .note"), "parameter, 20,000 uses, live in 1 block");
      await assertFewNodes(page);
    });
  });
});
