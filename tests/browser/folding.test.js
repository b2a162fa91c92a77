import assert from "node:assert/strict";
import { describe, it } from "node:test";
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
  texts,
  useBrowser,
  visit,
  write,
} from "./browser.js";
import { GUARDED } from "./inputs.js";

const TALL = { viewport: { width: 1600, height: 1300 } };
const guardedPage = (...options) => makePage([...options, ...write({ "guarded.ll": GUARDED })]);
const drawn = (page) => texts(page, ".block .name");

describe("loops and folding", () => {
  useBrowser();

  it("lists the loops, and goes from one to the next", () =>
    visit(guardedPage(), async (page) => {
      assert.equal(await page.textContent("#loop-count"), "3 loops");
      await click(page, "#loop-count");
      const names = await texts(page, "#places code");
      assert.deepEqual(names, ["outer", "inner", "cleanup"]);
      assert.deepEqual(await texts(page, "#places small"), ["4 blocks", "2 blocks", "1 block"]);
      await press(page, "f");
      for (const name of [...names, names[0]]) {
        await press(page, "o");
        assert.ok(await isOnView(page, `${block(name)}.selected`), name);
      }
      await press(page, "O");
      assert.deepEqual(await blocksWith(page, "selected"), [names[2]]);
    }));

  it("lists each inner loop under its own outer loop", () => {
    const nest = (name, next) => `${name}:
  br label %${name}.inner
${name}.inner:
  br i1 %c, label %${name}.inner, label %${name}.latch
${name}.latch:
  br i1 %c, label %${name}, label %${next}
`;
    const body = `  br label %a\n${nest("a", "b")}${nest("b", "end")}end:\n  ret void\n`;
    const source = `define void @f(i1 %c) {\n${body}}\n`;
    return visit(makePage(write({ "nests.ll": source })), async (page) => {
      await press(page, "o");
      assert.deepEqual(await texts(page, "#places code"), ["a", "a.inner", "b", "b.inner"]);
    });
  });

  it("folds cold and unwind paths away, and closes the gaps", () =>
    visit(
      guardedPage(),
      async (page) => {
        const area = async () => {
          const { width, height } = await page.locator("#scene").boundingBox();
          return width * height;
        };
        const [whole, size] = [await area(), await boxOf(page, "inner")];
        await press(page, "z");
        assert.deepEqual(await drawn(page), ["entry", "outer", "inner", "latch", "next", "done"]);
        assert.equal(await page.textContent("#fold"), "4 folded");
        assert.equal(await count(page, ".stub"), 2);
        assert.equal(await count(page, ".loop"), 2);
        assert.deepEqual((await texts(page, ".caption")).sort(), [
          ...Array(2).fill("false"),
          ...Array(3).fill("true"),
        ]);
        assert.ok((await area()) < 0.7 * whole);
        assert.equal((await boxOf(page, "inner")).width, size.width);
        await click(page, ".stub.unwind");
        assert.equal(await hash(page), "#f=guarded&block=pad");
        await goBack(page);
        assert.equal(await count(page, ".stub"), 2);
      },
      TALL,
    ));

  it("passes over folded blocks, but unfolds for a match", () =>
    visit(`${guardedPage()}#f=guarded&block=pad`, async (page) => {
      await press(page, "z");
      assert.equal(await hash(page), "#f=guarded&block=inner&fold=1");
      await press(page, "j");
      assert.deepEqual(await blocksWith(page, "selected"), ["latch"]);
      await press(page, "o", "o", "o");
      assert.match(await hash(page), /fold=1/);
      await fill(page, "#find", "resume");
      assert.equal(await hash(page), "#f=guarded&block=rethrow&row=1");
      assert.ok(await isOnView(page, ".hit.current"));
    }));

  it("keeps a cold block that is the way to a hot one", () => {
    const source = `define void @f(i1 %c) !prof !0 {
entry:
  br i1 %c, label %seldom, label %done, !prof !1
seldom:
  br label %spin
spin:
  br i1 %c, label %after, label %spin, !prof !1
after:
  br label %done
done:
  ret void
}
!0 = !{!"function_entry_count", i64 1000}
!1 = !{!"branch_weights", i32 1, i32 999}
`;
    return visit(`${makePage(write({ "way.ll": source }))}#f=f&fold=1`, async (page) => {
      assert.deepEqual(await drawn(page), ["entry", "seldom", "spin", "done"]);
    });
  });
});
