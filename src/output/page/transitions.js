/** @import { StepParts } from "./step-index.js" */

/**
 * How many matches a step has. A step that shows only a loop gives only a lower bound.
 * @typedef {{step: number, count: number, isExact: boolean}} Tally
 */

/**
 * A change in the number of matches.
 * @typedef {object} Transition
 * @property {Tally | null} before Null where the text is there when the log starts.
 * @property {Tally} after
 * @property {number[]} steps The steps that may have made the change.
 * @property {boolean} [isInHeader]
 */

/**
 * The steps that may have led from one tally to another. If a loop still has every match, then no
 * step up to that one removed any.
 * @param {Tally[]} tallies
 * @param {Tally} before
 * @param {Tally} after
 */
function stepsBetween(tallies, before, after) {
  const steps = [after.step];
  for (let step = after.step - 1; step > before.step; step--) {
    if (after.count < before.count && tallies[step].count >= before.count) break;
    steps.push(step);
  }
  return steps.reverse();
}

/**
 * The tallies that prove something. A loop proves only that text which was absent is now there.
 * @param {Tally[]} tallies
 */
function conclusiveTallies(tallies) {
  /** @type {Tally[]} */
  const found = [];
  for (const tally of tallies)
    if (tally.isExact || (tally.count > 0 && !found.at(-1)?.count)) found.push(tally);
  return found;
}

/**
 * @param {Tally[]} tallies
 * @returns {Transition[]}
 */
function bodyTransitions(tallies) {
  return conclusiveTallies(tallies).flatMap((after, nth, all) => {
    if (nth === 0) return after.count > 0 ? { before: null, after, steps: [after.step] } : [];
    const before = all[nth - 1];
    const differs = before.isExact ? after.count !== before.count : after.count < before.count;
    return differs ? { before, after, steps: stepsBetween(tallies, before, after) } : [];
  });
}

/**
 * @param {StepParts<number>[]} counts
 * @returns {Transition[]}
 */
function headerTransitions(counts) {
  return counts.flatMap(({ oldHeader, newHeader }, step) => {
    if (oldHeader === newHeader) return [];
    const [before, after] = [oldHeader, newHeader].map((count) => ({ step, count, isExact: true }));
    return { before, after, steps: [step], isInHeader: true };
  });
}

/**
 * Where the number of matches changes in a timeline, and the last tally that proves anything.
 * @param {Step[]} steps
 * @param {StepParts<number>[]} counts
 */
export function findTransitions(steps, counts) {
  const tallies = counts.map(({ kept, added }, step) => ({
    step,
    count: kept + added,
    isExact: !steps[step].isPartial,
  }));
  const transitions = [...bodyTransitions(tallies), ...headerTransitions(counts)];
  transitions.sort((a, b) => a.after.step - b.after.step);
  return { transitions, last: conclusiveTallies(tallies).at(-1) };
}
