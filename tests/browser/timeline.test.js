import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import {
  block,
  blocksWith,
  boxOf,
  click,
  count,
  fill,
  goBack,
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
import { define, dump, moduleDump } from "./inputs.js";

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

  it("shows a step's text exactly, in whatever order the steps are opened", () => {
    const call = (n) => `call void @"</script>é"(i64 007, i64 12345678901234567890, i32 ${n})`;
    const numbers = [999999999, 0, 41];
    write({ odd: numbers.map((n) => dump(`P${n}`, call(n), "ret i32 0")).join("") });
    return visit(`${makePage(["passes", "odd"])}#f=f&step=last`, async (page) => {
      for (const [key, step] of Object.entries({ ">": 2, "<": 0, ArrowRight: 1 })) {
        await press(page, key);
        assert.ok((await texts(page, ".block")).join("").includes(call(numbers[step])));
      }
    });
  });

  it("returns with Back from a step by button or by key", () =>
    visit(`${url}#f=sort&step=0`, async (page) => {
      await click(page, "#step-on");
      await click(page, "#step-on");
      await press(page, "ArrowLeft");
      for (const step of [2, 1, 0]) {
        await goBack(page);
        assert.equal(await hash(page), `#f=sort&step=${step}`);
      }
    }));

  it("says that the address names no step", () =>
    visit(`${url}#f=sort&step=99`, async (page) => {
      assert.match(await page.textContent("#status"), /has no step 99; its last is step \d+$/);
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

  it("says that a function was deleted, and after which pass", () => {
    const [kept, dropped] = [define("kept", "ret i32 0"), define("dropped", "ret i32 1")];
    const log =
      moduleDump("A", kept, dropped) + moduleDump("GlobalDCEPass", kept) + moduleDump("B", kept);
    return visit(makePage(["passes", ...write({ "gone.log": log })]), async (page) => {
      assert.deepEqual(await texts(page, "#outcome > *"), []);
      await fill(page, "#filter", "is:deleted");
      assert.deepEqual(await texts(page, ".entry-name"), ["dropped"]);
      assert.match(await page.textContent("#entries .note"), /^deletedgone after GlobalDCEPass/);
      await press(page, "Enter");
      assert.deepEqual(await texts(page, "#outcome div"), [
        "function deleted",
        "gone after GlobalDCEPass",
      ]);
    });
  });

  it("marks a broken step, and counts its faults and its changes apart", () => {
    const calls = (a, b) => [`call void @g(i32 ${a})`, "fence seq_cst", `call void @h(i32 ${b})`];
    const log =
      dump("A", ...calls(1, 1), "ret i32 0") +
      dump("Breaker", ...calls(2, 2), "fence acquire", "br label %nowhere") +
      dump("Mender", "ret i32 0");
    return visit(makePage(["passes", ...write({ "broken.log": log })]), async (page) => {
      assert.deepEqual(await texts(page, "#entries .badge"), ["faulty"]);
      assert.deepEqual(await texts(page, "#steps .broken .pass"), ["1Breaker"]);
      await click(page, "#outcome button");
      assert.equal(await currentPass(page), "1Breaker");
      assert.deepEqual(await texts(page, "#fault-count, #change-count"), ["1 fault", "2 changes"]);
      await press(page, "x");
      assert.match(await page.textContent("#places [aria-current]"), /error: .*nowhere/);
      await click(page, "#change-count");
      assert.match(await page.textContent("#places [aria-current]"), /@h\(i32 1\)/);
      await press(page, "x");
      assert.match(await page.textContent("#places [aria-current]"), /@g\(i32 1\)/);
    });
  });
});
