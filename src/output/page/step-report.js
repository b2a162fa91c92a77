/** @import { StepParts } from "./step-index.js" */
/** @import { Tally, Transition } from "./transitions.js" */
import { lastStep } from "./catalog.js";
import { button, html } from "./dom.js";
import { findTransitions } from "./transitions.js";
import { grouped } from "./words.js";

/** If more steps than this may have made a change, the unlikely ones are folded away. */
const MOST_CANDIDATES = 3;

/** @param {Tally} tally */
function tallyText({ count, isExact }) {
  return `${isExact ? "" : "≥"}${grouped(count)}`;
}

/** @param {Tally} tally */
function matchesText(tally) {
  return `${tallyText(tally)} ${tally.count === 1 ? "match" : "matches"} at`;
}

/**
 * @param {Tally} before
 * @param {Tally} after
 */
function transitionVerb(before, after) {
  if (after.count > before.count) return before.count === 0 ? "appears" : "more";
  return after.count === 0 ? "goes" : "fewer";
}

/**
 * @param {string} verb
 * @param {string} look
 * @param {string} note
 * @param {(HTMLElement | string)[]} links
 */
function finding(verb, look, note, ...links) {
  const label = html("b", { class: look }, verb);
  return html("div", { class: "finding" }, label, html("small", {}, note), ...links);
}

/** Tells what became of a search's matches in a timeline, with links to the steps. */
export class StepReport {
  /**
   * @param {Entry} entry
   * @param {StepParts<number>[]} counts
   * @param {(step: number, change: string) => void} onChoose
   */
  constructor(entry, counts, onChoose) {
    this.entry = entry;
    this.counts = counts;
    this.onChoose = onChoose;
  }

  build() {
    const { transitions, last } = findTransitions(this.entry.steps, this.counts);
    if (transitions.length === 0) return [finding("", "", "No step shows this text come or go.")];
    return [...transitions.map((each) => this.#transition(each)), this.#ending(last)];
  }

  /**
   * @param {number} step
   * @param {string} change Which of the step's matches to go to: "added", "removed" or any.
   */
  #link(step, change = "", note = "") {
    const { number, pass } = this.entry.steps[step];
    return button(
      { class: "chip", title: `Go to step ${number}`, "data-index": step },
      () => this.onChoose(step, change),
      html("span", {}, `${number} ${pass}`),
      note && html("small", {}, note),
    );
  }

  /** @param {Transition} transition */
  #transition({ before, after, steps, isInHeader }) {
    if (!before) return finding("present", "", matchesText(after), this.#link(after.step));
    const change = after.count > before.count ? "added" : "removed";
    const notes = [
      isInHeader && "in the header",
      `${tallyText(before)} → ${tallyText(after)}`,
      steps.length > 1 ? `within these ${grouped(steps.length)} steps:` : "at",
    ];
    return finding(
      transitionVerb(before, after),
      `is-${change}`,
      notes.filter(Boolean).join(" "),
      ...(steps.length > 1 ? this.#candidates(steps, change) : [this.#link(steps[0], change)]),
    );
  }

  /**
   * How many matches a loop's picture shows as added or as removed, beyond the opposite.
   * @param {number} step
   * @param {string} change
   */
  #hint(step, change) {
    const { added, removed } = this.counts[step];
    const net = change === "added" ? added - removed : removed - added;
    if (!this.entry.steps[step].isPartial || net <= 0) return "";
    return `${grouped(net)} ${change} in the loop`;
  }

  /**
   * @param {number[]} steps
   * @param {string} change
   */
  #candidates(steps, change) {
    const links = steps.map((step) => this.#link(step, change, this.#hint(step, change)));
    const unlikely = links.slice(0, -1).filter((_, nth) => !this.#hint(steps[nth], change));
    if (steps.length <= MOST_CANDIDATES || unlikely.length < 2) return links;
    const unfold = () => {
      for (const link of unlikely) link.hidden = false;
      unlikely[0].focus();
      more.remove();
    };
    const more = button({ class: "more" }, unfold, `${grouped(unlikely.length)} others`);
    for (const link of unlikely) link.hidden = true;
    return [more, ...links];
  }

  /** @param {Tally | undefined} last */
  #ending(last) {
    if (!last?.count) return "";
    const { goneAfter, isPartial } = lastStep(this.entry);
    const notes = [
      isPartial && "the log ends with steps that show only a loop",
      goneAfter && `then the function is deleted, and gone after ${goneAfter}`,
    ];
    const note = html("small", {}, notes.filter(Boolean).join("; "));
    return finding("remains", "", matchesText(last), this.#link(last.step), note);
  }
}
