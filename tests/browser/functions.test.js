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
  run,
  settle,
  texts,
  useBrowser,
  visit,
  write,
} from "./browser.js";
import { SUM, gotoFail, repeat } from "./inputs.js";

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
