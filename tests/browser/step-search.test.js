import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  click,
  fill,
  goBack,
  hash,
  isOnView,
  makePage,
  texts,
  useBrowser,
  visit,
  write,
} from "./browser.js";
import { define, dump, moduleDump, repeat } from "./inputs.js";

const RET = "ret i32 0";
const call = (name) => `call void @${name}()`;

const visitLog = (dumps, body) =>
  visit(makePage(["passes", ...write({ log: dumps.join("") })]), body);

/** Searches, and returns the visible words of each finding. */
async function report(page, query) {
  await fill(page, "#find", query);
  await page.waitForSelector("#step-report[aria-busy=false]");
  const findings = await page.locator("#step-report > *").allInnerTexts();
  return findings.map((text) => text.replace(/\s+/g, " "));
}

const loop = (calls) =>
  ["loop:", ...calls.map((name) => `  ${call(name)}`), "  br i1 %c, label %loop, label %exit"].join(
    "\n",
  );

/** A function with a loop that makes some calls. After the loop, it calls @after. */
const whole = (pass, ...calls) =>
  `*** IR Dump After ${pass} on f ***
define void @f(i1 %c) {
entry:
  br label %loop
${loop(calls)}
exit:
  br label %end
end:
  ${call("after")}
  ret void
}
`;

const part = (pass, ...calls) => `*** IR Dump After ${pass} on loop %loop in function f ***

; Preheader:
entry:
  br label %loop

; Loop:
${loop(calls)}

; Exit blocks
exit:
  br label %end
`;

describe("a search in a timeline", () => {
  useBrowser();

  it("reports each step that changes the number of matches", () =>
    visitLog(
      [
        dump("A", RET),
        dump("Adder", call("x"), RET),
        dump("Other", call("x"), call("y"), RET),
        dump("Copier", call("x"), call("y"), call("x"), call("x"), RET),
        dump("Thinner", call("x"), call("y"), RET),
        dump("Remover", call("y"), RET),
      ],
      async (page) => {
        assert.deepEqual(await report(page, "@X"), [
          "appears 0 → 1 at 1 Adder",
          "more 1 → 3 at 3 Copier",
          "fewer 3 → 1 at 4 Thinner",
          "goes 1 → 0 at 5 Remover",
        ]);
        assert.deepEqual(await report(page, "  ret"), [
          "present 1 match at 0 (first seen after A)",
          "remains 1 match at 5 Remover",
        ]);
        assert.deepEqual(await report(page, "@z"), ["No step shows this text come or go."]);
        await fill(page, "#find", "");
        assert.ok(await page.isHidden("#step-report"));
      },
    ));

  it("counts an instruction that has moved as a change, and as one match", () => {
    const [x, y, z] = ["x", "y", "z"].map(call);
    return visitLog([dump("A", x, y, z, RET), dump("Mover", y, z, x, RET)], async (page) => {
      assert.deepEqual(await report(page, "> call void @x"), [
        "present 1 match at 0 (first seen after A)",
        "remains 1 match at 1 Mover",
      ]);
      await click(page, ".finding:has-text('remains') .chip");
      assert.match(await page.innerText("body"), /2 changes/);
    });
  });

  it("links to the match that the step removed", () => {
    const filler = repeat(200, (i) => call(`filler${i}`));
    const log = [dump("A", call("x"), filler, call("x"), RET), dump("B", call("x"), filler, RET)];
    return visitLog(log, async (page) => {
      await report(page, "@x");
      await click(page, ".finding:has-text('fewer') .chip");
      assert.equal(await hash(page), "#f=f&step=1&block=1&row=3");
      assert.equal(await page.textContent("#matches"), "2/2");
      assert.ok(await isOnView(page, "rect.removed"));
      await goBack(page);
      assert.deepEqual(await texts(page, "#step-report [aria-current]"), [
        "0 (first seen after A)",
      ]);
    });
  });

  it("is not misled by renumbering", () =>
    visitLog(
      [
        dump("A", "%2 = add i32 %0, 1", "%3 = sub i32 %0, 1", "%4 = mul i32 %0, 3", "ret i32 %4"),
        dump("Renumberer", "%2 = mul i32 %0, 3", "ret i32 %2"),
        dump("Remover", RET),
      ],
      async (page) => {
        assert.equal((await report(page, "%4 = mul i32 %0"))[1], "goes 1 → 0 at 2 Remover");
        await click(page, ".finding:has-text('goes') .chip");
        assert.equal(await page.textContent("#places mark"), "%2 = mul i32 %0");
        assert.deepEqual(await report(page, "4"), ["No step shows this text come or go."]);
        assert.match((await report(page, "%4")).join(), /^LLVM renumbers values/);
      },
    ));

  it("takes no absence from a loop as proof, and names each step that may be the cause", () =>
    visitLog(
      [
        whole("A", "w", "x", "y"),
        part("First", "x", "y"),
        part("Second", "y", "z"),
        whole("Last", "y"),
      ],
      async (page) => {
        assert.deepEqual(await report(page, "@after"), [
          "present 1 match at 0 (first seen after A)",
          "remains 1 match at 3 Last",
        ]);
        assert.equal(
          (await report(page, "@x"))[1],
          "goes 1 → 0 within these 2 steps: 2 Second 1 removed in the loop 3 Last",
        );
        assert.deepEqual(await report(page, "@z"), [
          "appears 0 → ≥1 within these 2 steps: 1 First 2 Second 1 added in the loop",
          "goes ≥1 → 0 at 3 Last",
        ]);
      },
    ));

  it("folds away the loop steps that show no sign of the change", () => {
    const parts = ["b", "c", "d"].map((name) => part(`Loop${name}`, name));
    const log = [whole("A", "a"), ...parts, whole("Last", "e").replace("@after", "@other")];
    return visitLog(log, async (page) => {
      const [, finding] = await report(page, "@after");
      assert.equal(finding, "goes 1 → 0 within these 4 steps: 3 others 4 Last");
      await click(page, ".finding .more");
      assert.ok(await page.isVisible(".finding .chip:has-text('Loopc')"));
    });
  });

  it("does not take a header or a message to go where it is no longer drawn", () => {
    const marked = (text) => text.replace(" {", " nounwind {");
    const log = [
      dump("A", call("x"), RET),
      marked(dump("Attributes", call("x"), RET)),
      marked(dump("Breaker", "br label %nowhere")),
      marked(dump("Mender", RET)),
    ];
    return visitLog(log, async (page) => {
      assert.deepEqual(await report(page, "nounwind"), [
        "appears in the header 0 → 1 at 1 Attributes",
      ]);
      assert.deepEqual(await report(page, "undefined"), ["No step shows this text come or go."]);
    });
  });

  it("says that the text goes with its function", () => {
    const [f, g] = [define("f", call("x"), RET), define("g", RET)];
    const log = [moduleDump("A", f, g), moduleDump("GlobalDCEPass", g), moduleDump("B", g)];
    return visitLog(log, async (page) => {
      assert.match((await report(page, "@x"))[1], /deleted, and gone after GlobalDCEPass$/);
    });
  });

  it("parses each of 300 steps once, however many searches follow", () => {
    const filler = repeat(100, (i) => call(`filler${i}`));
    const log = Array.from({ length: 300 }, (_, i) => dump(`P${i}`, filler, call(`x${i}_`), RET));
    return visitLog(log, async (page) => {
      await page.evaluate(() => {
        const { parse } = JSON;
        window.parsed = 0;
        JSON.parse = (text) => {
          if (text.startsWith('{"kind"')) window.parsed++;
          return parse(text);
        };
      });
      await fill(page, "#find", "@x");
      assert.equal((await report(page, "@x7_"))[1], "goes 1 → 0 at 8 P8");
      assert.equal((await report(page, "@x298_"))[1], "goes 1 → 0 at 299 P299");
      assert.equal(await page.evaluate(() => window.parsed), 300);
    });
  });
});
