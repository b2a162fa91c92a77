import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  block,
  blocksWith,
  click,
  count,
  fill,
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
import { SUM, TOTAL_C, gotoFail } from "./inputs.js";

const sumPage = (...options) => makePage([...options, ...write({ "sum.ll": SUM })]);

/** The text that lies over each lit rectangle. */
function litTexts(page, selector = ".hit") {
  return page.$$eval(selector, (hits) =>
    hits.map((hit) => {
      const { x, y, width, height } = hit.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).textContent;
    }),
  );
}

/** Clicks the arrowhead of an edge into a block. */
async function clickEdgeInto(page, name) {
  const [x, y] = await page.evaluate((selector) => {
    const box = document.querySelector(`${selector} .box`).getBoundingClientRect();
    const head = [...document.querySelectorAll(".edge polygon")]
      .map((polygon) => polygon.getBoundingClientRect())
      .find((one) => Math.abs(one.bottom - box.top) < 3 && one.x > box.left && one.x < box.right);
    return [head.x + head.width / 2, head.y + 1];
  }, block(name));
  await page.mouse.click(x, y);
  await settle(page);
}

describe("code", () => {
  useBrowser();

  it("lights a value's definition and uses", () =>
    visit(sumPage(), async (page) => {
      await click(page, `${block("done")} .value:text-is("%i")`);
      assert.deepEqual(await litTexts(page), Array(5).fill("%i"));
      assert.equal(await count(page, `${block("loop")} .hit.definition`), 1);
      assert.equal(await page.textContent("#hit-details .note"), "4 uses, live in 3 blocks");
      await press(page, "d");
      assert.equal(await count(page, ".hit.definition.current"), 1);
      await press(page, "N");
      assert.equal(await count(page, `${block("done")} .hit.current`), 1);
      await press(page, "Escape");
      assert.equal(await count(page, ".hit"), 0);
    }));

  it("lights a parameter, and a function that is only declared", () =>
    visit(sumPage(), async (page) => {
      await click(page, "#parameters button");
      assert.deepEqual(await litTexts(page), ["%n", "%n"]);
      await click(page, '.global:text-is("@log")');
      assert.deepEqual(await litTexts(page), ["@log", "@log"]);
    }));

  it("shows a block's predecessors, successors and dominators", () =>
    visit(sumPage(), async (page) => {
      await click(page, `${block("loop")} .name`);
      assert.deepEqual(await texts(page, "#predecessors .chip span"), ["entry", "body"]);
      assert.deepEqual(await texts(page, "#successors .chip span"), ["body", "done"]);
      assert.deepEqual(await blocksWith(page, "successor"), ["body", "done"]);
      await click(page, '#successors .chip:has-text("done")');
      assert.deepEqual(await texts(page, "#dominators .chip span"), ["loop", "entry"]);
      assert.deepEqual(await blocksWith(page, "dominator"), ["entry", "loop"]);
      await press(page, "i", "1");
      assert.equal(await hash(page), "#f=sum&block=body");
    }));

  it("goes to a block by its label, and along an edge both ways", () =>
    visit(makePage(write({ "chain.ll": gotoFail(40) })), async (page) => {
      await clickEdgeInto(page, "b2");
      assert.deepEqual(await blocksWith(page, "selected"), ["b2"]);
      await clickEdgeInto(page, "b2");
      assert.deepEqual(await blocksWith(page, "selected"), ["b1"]);
      await click(page, `${block("b1")} .label:text-is("%fail")`);
      assert.ok(await isOnView(page, `${block("fail")}.selected`));
    }));

  it("finds text that is not drawn", () =>
    visit(makePage(write({ "chain.ll": gotoFail(40) })), async (page) => {
      await press(page, "/");
      await page.keyboard.type("B33");
      await settle(page);
      assert.equal(await page.textContent("#matches"), "1/2");
      assert.ok(await isOnView(page, `${block("b32")} .hit.current`));
      await press(page, "Enter");
      assert.ok(await isOnView(page, `${block("b33")} .hit.current`));
      await fill(page, "#find", "(.*");
      assert.equal(await page.textContent("#matches"), "0");
    }));

  it("finds a wrapped name, and counts it once", () => {
    const long = `${"very_".repeat(30)}long`;
    const source = SUM.replaceAll("@log", `@${long}`);
    return visit(makePage(write({ "long.ll": source })), async (page) => {
      await fill(page, "#find", long);
      assert.equal(await page.textContent("#matches"), "1/2");
      await click(page, '.global:has-text("very_")');
      assert.equal(await page.textContent("#hit-details .note"), "2 uses");
      assert.equal((await litTexts(page)).join(""), `@${long}@${long}`);
    });
  });

  it("finds text across the break in a wrapped line", () => {
    const operands = Array.from({ length: 20 }, (_, i) => `i32 ${i}`).join(", ");
    const source = SUM.replace("@log(i32 %n)", `@log(${operands})`);
    return visit(makePage(write({ "wide.ll": source })), async (page) => {
      await fill(page, "#find", operands);
      assert.equal(await page.textContent("#matches"), "1/1");
      assert.equal(await count(page, ".hit"), 2);
    });
  });

  it("counts a wrapped value once", () => {
    const source = SUM.replaceAll("%twice", `%${"very_".repeat(30)}long`);
    return visit(makePage(write({ "value.ll": source })), async (page) => {
      await click(page, '.value:has-text("very_")');
      assert.equal(await page.textContent("#hit-details .note"), "1 use, live in 1 block");
    });
  });

  it("copies a block without the breaks that wrapping made", () => {
    const code = [
      "entry",
      `call void @${"very_".repeat(50)}long(${Array(30).fill("i32 %n").join(", ")})`,
      "switch i32 %n, label %done [",
      "    i32 1, label %done",
      "    ]",
    ];
    const body = code.slice(1).join("\n");
    const source = `define void @f(i32 %n) {\nentry:\n${body}\ndone:\n  ret void\n}\n`;
    return visit(makePage(write({ "copy.ll": source })), async (page) => {
      await page.evaluate(() => {
        navigator.clipboard.writeText = async (text) => (globalThis.copied = text);
      });
      await press(page, "Home", "c");
      assert.equal(await page.evaluate(() => globalThis.copied), `${code.join("\n")}\n`);
    });
  });

  it("leaves a value lit after a double click", () =>
    visit(sumPage(), async (page) => {
      await click(page, `${block("done")} .value:text-is("%i")`, { clickCount: 2 });
      assert.equal(await count(page, ".hit"), 5);
    }));

  it("finds a source line by whole parts of its file's path", () => {
    const source = 'int f(int n) {\n#line 7 "lib/a.c"\nn++;\n#line 7 "data.c"\nreturn n;\n}\n';
    run("clang", "-g", "-S", "-emit-llvm", ...write({ "lines.c": source }));
    return visit(makePage(["lines.ll"]), async (page) => {
      const wanted = { ":7": 5, "a.c:7": 3, "lib/a.c:7": 3, "data.c:7": 2 };
      for (const [query, places] of Object.entries(wanted)) {
        await fill(page, "#find", query);
        assert.equal(await count(page, ".place"), places, query);
      }
    });
  });

  it("finds a callee by its demangled name", () => {
    const member = SUM.replaceAll("_Z5twicei", "_ZN4math5twiceEi");
    return visit(makePage(write({ "member.ll": member })), async (page) => {
      await fill(page, "#find", "math::twice");
      assert.deepEqual(await litTexts(page), ["@_ZN4math5twiceEi"]);
    });
  });

  it("draws hot edges thicker", () =>
    visit(`${sumPage()}#f=sum&block=loop`, async (page) => {
      const widthOf = (look) =>
        page.$eval(`.edge.${look} path`, (path) => parseFloat(getComputedStyle(path).strokeWidth));
      assert.ok((await widthOf("true")) > (await widthOf("false")));
      assert.deepEqual(await texts(page, "#successors small"), ["true, 97%", "false, 3%"]);
    }));

  it("shows an instruction's source line, and finds that line's instructions", () => {
    run("clang", "-g", "-S", "-emit-llvm", ...write({ "total.c": TOTAL_C }));
    return visit(makePage(["total.ll"]), async (page) => {
      await fill(page, "#find", "mul");
      await click(page, '.opcode:text-is("mul")');
      assert.match(await page.getAttribute("#stage", "title"), /total\.c:4:14$/);
      assert.match(await page.textContent("#status"), /total\.c:4:14$/);
      await click(page, "#source");
      assert.match(await page.inputValue("#find"), /total\.c:4$/);
      assert.match((await texts(page, "#places code")).join("\n"), /mul .*add .*store /s);
    });
  });

  it("lights each definition of a Bril variable", () => {
    const source = "@main {\n  x: int = const 1;\n.again:\n  x: int = add x x;\n  print x;\n}\n";
    return visit(makePage(write({ "twice.bril": source })), async (page) => {
      await click(page, ".block .value");
      assert.equal(await page.textContent("#hit-details .note"), "2 definitions, 3 uses, live in 2 blocks");
      assert.deepEqual(await litTexts(page), Array(5).fill("x"));
    });
  });

  it("explores GIMPLE", () => {
    run("gcc", "-c", "-fdump-tree-cfg=total.gimple", ...write({ "total.c": TOTAL_C }));
    return visit(makePage(["total.gimple"]), async (page) => {
      await click(page, '.block .value:text-is("sum")');
      assert.equal(await count(page, "#places .definition"), 2);
      await press(page, "Home", "1");
      assert.equal(await count(page, "#predecessors .chip"), 2);
    });
  });

  it("shows faults, and goes to them", () => {
    const source = gotoFail(40).replace("label %b31", "label %nowhere");
    return visit(makePage(write({ "bad.ll": source }), 1), async (page) => {
      assert.deepEqual(await texts(page, ".badge"), ["faulty"]);
      await click(page, "#fault-count");
      assert.ok(await isOnView(page, `${block("b30")} .hit.current`));
      assert.match(await page.textContent("text.fault"), /nowhere/);
    });
  });

  it("names the neighbours in a call graph and in a dominator tree", async () => {
    await visit(sumPage("calls"), async (page) => {
      await click(page, '.name:text-is("sum")');
      assert.deepEqual(await texts(page, "#block-details h3"), ["0 callers", "2 callees"]);
    });
    await visit(sumPage("dom"), async (page) => {
      await click(page, `${block("loop")} .name`);
      assert.deepEqual((await texts(page, "#block-details h3")).slice(0, 2), [
        "1 parent",
        "2 children",
      ]);
    });
  });
});
