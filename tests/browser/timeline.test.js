import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import {
  block,
  blocksWith,
  boxOf,
  click,
  count,
  hash,
  isOnView,
  makePage,
  press,
  run,
  texts,
  useBrowser,
  visit,
  write,
} from "./browser.js";

const SOURCE = fileURLToPath(new URL("../../examples/loops.c", import.meta.url));

const currentPass = async (page) => (await texts(page, "#steps [aria-current] .pass"))[0];

describe("the timeline", () => {
  useBrowser();
  let url;
  before(() => {
    const clang = "clang -O1 -fno-discard-value-names -S -emit-llvm -mllvm -print-changed";
    run("sh", "-c", `${clang} "$0" 2>log`, SOURCE);
    url = makePage(["passes", "log"]);
  });

  it("lists each function once, and steps with the arrow keys", () =>
    visit(`${url}#f=sort&step=0`, async (page) => {
      assert.equal(await count(page, "#entries [role=option]"), 3);
      assert.equal(await currentPass(page), "0(start)");
      assert.equal(await count(page, ".added, .removed"), 0);
      await press(page, "ArrowRight");
      assert.equal(await currentPass(page), "1SimplifyCFGPass");
      assert.match(await hash(page), /step=1/);
      await press(page, "ArrowRight");
      assert.equal(await currentPass(page), "2SROAPass");
      await press(page, "ArrowLeft", "ArrowLeft");
      assert.equal(await currentPass(page), "0(start)");
    }));

  it("colours what a pass removed and added", () =>
    visit(`${url}#f=sort&step=2&block=for.cond`, async (page) => {
      const fillOf = (selector) => page.$eval(selector, (one) => getComputedStyle(one).fill);
      assert.notEqual(await fillOf("rect.added"), await fillOf("rect.removed"));
      const rows = await texts(page, `${block("for.cond")} text`);
      assert.ok(rows.some((row) => /^\+ .* = phi /.test(row)));
      assert.ok(rows.some((row) => /^- .* = load /.test(row)));
    }));

  it("keeps the selected block in view through every step that has it", () =>
    visit(`${url}#f=sort&step=0&block=for.end`, async (page) => {
      const first = await boxOf(page, "for.end");
      await press(page, "ArrowRight", "ArrowRight");
      const later = await boxOf(page, "for.end");
      assert.ok(Math.abs(first.x - later.x) <= 1 && Math.abs(first.y - later.y) <= 1);
      let selections = 0;
      for (let left = (await count(page, "#steps [data-step]")) - 3; left > 0; left--) {
        await press(page, "ArrowRight");
        if ((await blocksWith(page, "selected")).length === 0) continue;
        selections++;
        assert.ok(await isOnView(page, ".block.selected .name"), await currentPass(page));
      }
      assert.ok(selections > 5);
    }));

  it("says that a loop pass shows only its loop", () =>
    visit(`${url}#f=sort`, async (page) => {
      await click(page, "#steps [data-step]:has-text('LoopRotatePass')");
      assert.deepEqual(await texts(page, "#remarks"), ["the log shows only a loop"]);
      assert.deepEqual(await texts(page, "#steps [aria-current] .note"), ["one loop only"]);
    }));

  it("shows a difference between two files", () => {
    const files = write({
      "old.bril": "@f { x: int = const 1; print x; } @gone { nop; } @same { nop; }",
      "new.bril": "@f { y: int = const 2; print y; } @same { nop; }",
    });
    return visit(makePage(["diff", ...files], 1), async (page) => {
      assert.deepEqual(await texts(page, "#entries .badge"), ["changed", "removed"]);
      assert.equal(await count(page, "rect.added"), 1);
      assert.equal(await count(page, "rect.removed"), 1);
    });
  });
});
