import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { block, makePage, run, useFolder, write } from "./browser.js";
import { Firefox } from "./firefox.js";
import { GUARDED, SUM, TOTAL_C } from "./inputs.js";

describe("in Firefox", () => {
  const firefox = new Firefox();
  const address = () => firefox.evaluate(() => location.hash);
  useFolder();
  before(() => firefox.start());
  after(() => firefox.stop());

  it("draws a function, follows a call and comes back", async () => {
    await firefox.open(makePage(write({ "sum.ll": SUM })));
    assert.deepEqual(await firefox.texts(".block .name"), ["entry", "loop", "body", "done"]);
    await firefox.click(".callee");
    assert.equal(await address(), "#f=_Z5twicei");
    await firefox.back();
    assert.deepEqual(await firefox.texts(".selected .name"), ["body"]);
    await firefox.type("v");
    assert.deepEqual(await firefox.texts("#hit-details h2"), ["%twice"]);
    await firefox.type("/ret i32");
    assert.equal(await address(), "#f=sum&block=done&row=2");
  });

  it("folds, goes to a loop, and has a dark theme", async () => {
    await firefox.open(makePage(write({ "guarded.ll": GUARDED })));
    await firefox.type("zo");
    assert.equal(await address(), "#f=guarded&block=outer&fold=1");
    const paper = () =>
      firefox.evaluate(
        (box) => getComputedStyle(document.querySelector(box)).fill,
        `${block("outer")} .box`,
      );
    const first = await paper();
    await firefox.type("t");
    assert.notEqual(await paper(), first);
  });

  it("lights the instructions of a source line", async () => {
    run("clang", "-g", "-S", "-emit-llvm", ...write({ "total.c": TOTAL_C }));
    await firefox.open(makePage(["--show", "source,heat", "total.ll"]));
    await firefox.click('[data-line$=":4"]');
    assert.match((await firefox.texts("#places code")).join("\n"), /mul .*add /s);
  });
});
