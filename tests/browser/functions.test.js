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
  isInSight,
  isOnView,
  makePage,
  press,
  run,
  settle,
  texts,
  useBrowser,
  visit,
  write,
} from "./browser.js";
import { SUM, define, gotoFail, repeat } from "./inputs.js";

const sumPage = () => makePage(write({ "sum.ll": SUM }));
const listed = (page) => texts(page, ".entry-name");

describe("functions and addresses", () => {
  useBrowser();

  it("lists, filters and sorts the functions", () =>
    visit(sumPage(), async (page) => {
      assert.equal(await page.title(), "sum · sum.ll");
      assert.deepEqual(await listed(page), ["sum", "twice(int)", "alpha"]);
      assert.equal((await texts(page, "#entries .note"))[0], "4 blocks, 10 instructions");
      await page.selectOption("#order", "name");
      assert.deepEqual(await listed(page), ["alpha", "sum", "twice(int)"]);
      await page.selectOption("#order", "blocks");
      assert.deepEqual(await listed(page), ["sum", "alpha", "twice(int)"]);
      for (const query of ["_Z5", "TWICE(", "int tw"]) {
        await fill(page, "#filter", query);
        assert.deepEqual(await listed(page), ["twice(int)"]);
      }
      await press(page, "Enter");
      assert.deepEqual(await texts(page, "#title, #symbol"), ["twice(int)", "_Z5twicei"]);
    }));

  it("folds template arguments in the list only", () => {
    const source = "define void @_ZNSt6vectorIiSaIiEE5clearEv() {\n  ret void\n}\n";
    return visit(makePage(write({ "vector.ll": source })), async (page) => {
      assert.deepEqual(await listed(page), ["std::vector<…>::clear()"]);
      assert.match(await page.textContent("#title"), /allocator<int>/);
    });
  });

  it("tells a function's own name from its arguments and its type", () => {
    const names = {
      _RINvNtC4core3ptr13drop_in_placeNtNtC3std2fs4FileE: "drop_in_place",
      _RNCNvC3app4main0: "main",
      _ZN2ns4makeIiEESt6vectorIT_SaIS2_EEv: "make<…>",
      _Z4makeIiESsv: "make<…>",
      _ZN2ns1AclEi: "operator()",
      _ZN2ns1AltERKS0_: "operator<",
      _ZN12_GLOBAL__N_14stepEv: "step",
      _ZZ4mainENKUliE_clEi: "operator()",
    };
    const source = Object.keys(names).map((name) => define(name, "ret i32 0"));
    return visit(makePage(write({ "titles.ll": source.join("") })), async (page) => {
      assert.deepEqual(
        await texts(page, "#entries .entry-name > :not([class])"),
        Object.values(names),
      );
      assert.equal((await listed(page))[0], "core::ptr::drop_in_place::<File>");
    });
  });

  it("keeps own names in sight in the heading and among callers", () => {
    const caller = `_ZN${"11a_namespace".repeat(12)}4mineEv`;
    const source =
      define(caller, "%r = call i32 @leaf(i32 0)", "ret i32 %r") + define("leaf", "ret i32 0");
    const ownNameShows = (page, parent) =>
      page.$eval(parent, (element) => {
        const own = element.querySelector(".entry-name > :not([class])");
        const [inner, outer] = [own, element].map((one) => one.getBoundingClientRect());
        return own.textContent === "mine" && inner.width > 20 && inner.right <= outer.right + 1;
      });
    return visit(makePage(["calls", ...write({ "long.ll": source })]), async (page) => {
      await fill(page, "#find", "leaf");
      assert.ok(await ownNameShows(page, "#predecessors .chip"));
      await click(page, "#predecessors .chip");
      await press(page, "Enter");
      assert.ok(await ownNameShows(page, "#title"));
    });
  });

  it("goes between a call graph and its functions", () =>
    visit(makePage(["calls", ...write({ "sum.ll": SUM })]), async (page) => {
      assert.equal(await page.textContent("#total"), "3 functions");
      await click(page, '.name:text-is("twice(int)")', { clickCount: 2 });
      assert.equal(await hash(page), "#f=_Z5twicei");
      await goBack(page);
      await click(page, '.name:text-is("sum")');
      await click(page, '#block-details button:text-is("Open")');
      assert.equal(await hash(page), "#f=sum");
      await fill(page, "#filter", "alp");
      await press(page, "Enter");
      assert.equal(await hash(page), "#f=alpha");
      await press(page, "u");
      assert.deepEqual(await blocksWith(page, "selected"), ["alpha"]);
    }));

  it("starts with the hottest function, if there is heat", async () => {
    const counts = { cool: 1, hot: 2000000, warm: 300 };
    const profiled = Object.entries(counts).map(
      ([name, calls], i) =>
        `define void @${name}() !prof !${i} {\n  ret void\n}\n` +
        `!${i} = !{!"function_entry_count", i64 ${calls}}\n`,
    );
    const source = define("unknown", "ret i32 0") + profiled.join("");
    await visit(makePage(write({ "heat.ll": source })), async (page) => {
      assert.deepEqual(await listed(page), ["hot", "warm", "cool", "unknown"]);
      assert.equal(await page.textContent("#title"), "hot");
      assert.match(await page.textContent("#entries .note"), /^heat 2M/);
      await page.selectOption("#order", "source");
      assert.deepEqual(await listed(page), ["unknown", "cool", "hot", "warm"]);
    });
    await visit(sumPage(), async (page) => {
      assert.equal(await count(page, "#by-heat[hidden]"), 1);
    });
  });

  it("returns with Back from each ], and from a walk through the list at once", () =>
    visit(sumPage(), async (page) => {
      await press(page, "]", "]");
      await goBack(page);
      assert.equal(await page.textContent("#title"), "twice(int)");
      await goBack(page);
      await press(page, "g", "ArrowDown", "ArrowDown");
      await goBack(page);
      assert.equal(await page.textContent("#title"), "sum");
    }));

  it("keeps the current function in sight as the list shrinks or is sorted", () => {
    const source = repeat(200, (i) => define(`f${i}`, "ret i32 0"));
    return visit(`${makePage(write({ "many.ll": source }))}#f=f90`, async (page) => {
      await press(page, "Home");
      assert.ok(await isInSight(page, "#current-entry", "#functions"));
      await page.selectOption("#order", "name");
      await settle(page);
      assert.ok(await isInSight(page, "#current-entry", "#functions"));
    });
  });

  it("opens a callee, and Back restores the block and the view", () =>
    visit(sumPage(), async (page) => {
      await click(page, `${block("body")} .name`);
      await press(page, "+");
      const before = await boxOf(page, "body");
      await click(page, ".callee");
      assert.equal(await hash(page), "#f=_Z5twicei");
      await goBack(page);
      assert.equal(await hash(page), "#f=sum&block=body&row=1");
      assert.deepEqual(await blocksWith(page, "selected"), ["body"]);
      assert.deepEqual(await boxOf(page, "body"), before);
    }));

  it("follows a link, a reload and an edited address", () =>
    visit(
      `${makePage(write({ "both.ll": SUM + gotoFail(60) }))}#f=chain&block=b50`,
      async (page) => {
        assert.ok(await isOnView(page, `${block("b50")}.selected`));
        await page.reload();
        await settle(page);
        assert.ok(await isOnView(page, `${block("b50")}.selected`));
        await page.evaluate(() => (location.hash = "#f=alpha&block=second"));
        await settle(page);
        assert.deepEqual(await blocksWith(page, "selected"), ["second"]);
        await page.evaluate(() => (location.hash = "#f=nobody%"));
        await settle(page);
        assert.equal(await page.textContent("#status"), "This page has no function named nobody%");
      },
    ));

  it("tells apart functions of one name in two files", () =>
    visit(`${makePage(write({ "a.ll": SUM, "b.ll": SUM }))}#f=sum&file=b.ll`, async (page) => {
      await click(page, ".callee");
      assert.equal(await hash(page), "#f=_Z5twicei&file=b.ll");
      await press(page, "[", "[");
      assert.equal(await hash(page), "#f=alpha&file=a.ll");
    }));

  it("lists files without the folder that all share", () => {
    run("mkdir", "-p", "build/old", "build/older");
    const files = write({ "build/old/x.ll": SUM, "build/older/x.ll": SUM });
    return visit(makePage(files), async (page) => {
      const shown = (await texts(page, "#entries .note")).map((note) => note.split(" · ")[1]);
      assert.deepEqual([...new Set(shown)], ["old/x.ll", "older/x.ll"]);
    });
  });

  it("shows markup from the input as text", () => {
    const name = "</script><img src=x onerror=alert(1)><!-- &amp; #f=";
    const source = `define void @"${name}"() {\n"${name}":\n  ret void\n}\n`;
    return visit(makePage(write({ "markup.ll": source })), async (page) => {
      await click(page, ".block .name");
      await page.reload();
      await settle(page);
      for (const selector of ["#title", ".selected .name", "#block-details h2"]) {
        assert.ok((await page.textContent(selector)).includes(name), selector);
      }
      assert.equal(await count(page, "img"), 0);
    });
  });

  it("says when there is no graph", () =>
    visit(makePage(write({ "none.ll": "declare void @f()\n" })), async (page) => {
      assert.match(await page.textContent("#notice"), /no function is defined in none\.ll/);
    }));

  it("builds few nodes for 5,000 functions", () => {
    const source = repeat(5000, (i) => `define void @f${i}() {\n  ret void\n}`);
    return visit(makePage(write({ "many.ll": source })), async (page) => {
      assert.equal(await page.textContent("#total"), "5,000 functions");
      await page.focus("#functions");
      await press(page, "End");
      assert.equal(await page.textContent("#title"), "f4999");
      assert.equal((await listed(page)).at(-1), "f4999");
      assert.ok((await count(page, "#app *")) < 300);
    });
  });

  it("gives the picture the whole of a window of 800 pixels", () =>
    visit(
      sumPage(),
      async (page) => {
        await press(page, "J", "J", "v");
        assert.equal((await page.locator("#stage").boundingBox()).width, 800);
      },
      { viewport: { width: 800, height: 700 } },
    ));

  it("makes the list a drawer in a narrow window", () =>
    visit(
      sumPage(),
      async (page) => {
        assert.ok(await page.isHidden("#sidebar"));
        assert.ok(await isOnView(page, block("entry")));
        await click(page, "#toggle-list");
        await click(page, '.entry-name:has-text("alpha")');
        assert.ok(await page.isHidden("#sidebar"));
        assert.ok(await isOnView(page, block("second")));
      },
      { viewport: { width: 420, height: 700 } },
    ));
});
