import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  block,
  click,
  count,
  fill,
  isOnView,
  makePage,
  press,
  texts,
  useBrowser,
  visit,
  write,
} from "./browser.js";
import { SUM, gotoFail } from "./inputs.js";

const OLD = SUM + gotoFail(2000);
const NEW = OLD.replace("shl i32 %x, 1", "shl i32 %x, 2")
  .replace("b1500:", "b1500:\n  fence acquire")
  .replace("b1900:", "b1900:\n  fence release");

const diffPage = (...options) =>
  makePage(["diff", ...options, ...write({ "old.ll": OLD, "new.ll": NEW })], 1);
const position = async (page) => (await texts(page, "#title, #verdict")).join(": ");

describe("a comparison", () => {
  useBrowser();

  it("shows what was changed and what was removed", () => {
    const files = write({
      "old.bril": "@f { x: int = const 1; print x; } @gone { nop; .a: nop; } @same { nop; }",
      "new.bril": "@f { y: int = const 2; print y; } @same { nop; }",
    });
    return visit(makePage(["diff", ...files], 1), async (page) => {
      assert.deepEqual(await texts(page, "#entries .badge"), ["changed", "removed"]);
      assert.equal(await count(page, "rect.added"), 1);
      assert.equal(await count(page, "rect.removed"), 1);
      await press(page, "x");
      assert.equal(await position(page), "gone: removed function");
      await press(page, "x");
      assert.equal(await position(page), "f: change 1 of 1");
    });
  });

  it("names both files, as text", () => {
    const files = write({ "<i>old.ll": OLD, 'new".ll': NEW });
    return visit(makePage(["diff", ...files], 1), async (page) => {
      assert.deepEqual(await texts(page, "#old-file, #new-file"), files);
      assert.equal(await page.title(), 'twice(int) · <i>old.ll → new".ll');
    });
  });

  it("opens a huge function at its first change", async () => {
    await visit(diffPage("-f", "chain"), async (page) => {
      assert.ok(await isOnView(page, `${block("b1500")} rect.added`));
    });
    await visit(diffPage("-f", "chain", "--labels=names"), async (page) => {
      assert.ok(await isOnView(page, `${block("b1500")}.changed`));
    });
  });

  it("prefers the block that the address names", () =>
    visit(`${diffPage()}#f=chain&block=b7`, async (page) => {
      assert.ok(await isOnView(page, block("b7")));
    }));

  it("steps through the changes of all functions, past those that have none", () =>
    visit(diffPage("-f", "*"), async (page) => {
      assert.equal(await position(page), "twice(int): change 1 of 1");
      await press(page, "x");
      assert.equal(await position(page), "chain: change 1 of 2");
      await click(page, "#next-change");
      assert.ok(await isOnView(page, `${block("b1900")} .hit.current`));
      await press(page, "x");
      assert.equal(await position(page), "twice(int): change 1 of 1");
      await press(page, "X");
      assert.equal(await position(page), "chain: change 2 of 2");
      await fill(page, "#filter", "chain");
      await click(page, "#next-change");
      assert.equal(await position(page), "chain: change 1 of 2");
    }));

  it("says that a function has no differences", () =>
    visit(`${diffPage("-f", "*")}#f=sum`, async (page) => {
      assert.equal(await position(page), "sum: no differences");
      await fill(page, "#filter", "is:unchanged");
      assert.deepEqual(await texts(page, ".entry-name"), ["sum", "alpha"]);
    }));

  it("does not vouch for a faulty function", () => {
    const files = write({ "bad.ll": SUM.replace("label %second", "label %nowhere") });
    return visit(makePage(["diff", "-f", "alpha", ...files, ...files], 2), async (page) => {
      assert.equal(await position(page), "alpha: no differences in what could be read");
      assert.deepEqual(await texts(page, "#entries .badge"), ["faulty"]);
    });
  });

  it("names both files where nothing differs", () =>
    visit(makePage(["diff", ...write({ "a.ll": SUM, "b.ll": SUM })]), async (page) => {
      assert.match(await page.textContent("#notice"), /no .*differ.* between a\.ll and b\.ll/i);
    }));
});
