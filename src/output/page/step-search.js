/** @import { Matcher } from "./matching.js" */
import { hasTimeline } from "./catalog.js";
import { byId, html } from "./dom.js";
import { matcherFor } from "./matching.js";
import { anyNumbersPattern, withoutNumbers } from "./numbering.js";
import { StepIndex, withoutSign } from "./step-index.js";
import { StepReport } from "./step-report.js";
import { grouped } from "./words.js";

/** Steps are read in slices of this length, so that typing does not wait for a long timeline. */
const SLICE_MILLISECONDS = 30;

/** @param {string} text */
function reportNote(text) {
  return html("small", {}, text);
}

/** Runs a search through all the steps of a timeline, and shows the report above the strip. */
export class StepSearch {
  /** @type {StepIndex | null} */
  #index = null;
  #query = "";
  #step = -1;
  #timer = 0;
  #element = byId("step-report");

  /**
   * @param {(name: string) => string} titleOf
   * @param {(step: number, matcher: Matcher, change: string) => void} onChoose
   */
  constructor(titleOf, onChoose) {
    this.titleOf = titleOf;
    this.onChoose = onChoose;
  }

  /**
   * @param {Entry} entry
   * @param {string} typed
   */
  update(entry, typed) {
    const query = hasTimeline(entry) ? withoutSign(typed).trimStart() : "";
    if (entry !== this.#index?.entry) this.#index = new StepIndex(entry);
    else if (query === this.#query) return;
    this.#query = query;
    clearTimeout(this.#timer);
    this.#element.hidden = query === "";
    this.#element.ariaBusy = "false";
    if (query === "") this.#show();
    else if (this.#hasNumbers && !/\w/.test(withoutNumbers(query)))
      this.#show(
        reportNote(
          "LLVM renumbers values from step to step. To follow one, type more of its instruction.",
        ),
      );
    else this.#resume(this.#index);
  }

  /** @param {number} step */
  showCurrent(step) {
    this.#step = step;
    for (const link of this.#element.querySelectorAll("[data-index]"))
      link.ariaCurrent = link.getAttribute("data-index") === String(step) ? "step" : null;
    this.#element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  get #hasNumbers() {
    return withoutNumbers(this.#query) !== this.#query;
  }

  /** @param {(HTMLElement | string)[]} children */
  #show(...children) {
    this.#element.replaceChildren(...children);
    this.showCurrent(this.#step);
  }

  /** @param {StepIndex} index */
  #resume(index) {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (!index.isComplete && performance.now() < deadline) index.readNextStep();
    this.#element.ariaBusy = String(!index.isComplete);
    if (index.isComplete) {
      this.#report(index);
      return;
    }
    const [read, all] = [index.stepsRead, index.entry.steps.length].map(grouped);
    this.#show(reportNote(`Searching step ${read} of ${all}…`));
    this.#timer = setTimeout(() => this.#resume(index));
  }

  /** @param {StepIndex} index */
  #report(index) {
    const matcher = matcherFor(this.#query, this.titleOf, anyNumbersPattern(this.#query));
    const report = new StepReport(index.entry, index.countMatches(matcher), (step, change) =>
      this.onChoose(step, matcher, change),
    );
    const caveat = "Here a name such as %5 matches any number, because LLVM renumbers values.";
    this.#show(...report.build(), this.#hasNumbers ? reportNote(caveat) : "");
  }
}
