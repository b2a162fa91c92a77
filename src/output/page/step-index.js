/** @import { Matcher } from "./matching.js" */
import { changeOf, hasLook } from "./blocks.js";
import { parseGraph } from "./catalog.js";
import { allUnwrappedLines } from "./lines.js";
import { withoutNumbers } from "./numbering.js";

/**
 * What one step's picture holds: first as the ids of lines, and for a search as counts of matches.
 * A picture has the function's header only if the step changed it.
 * @template T
 * @typedef {Record<"kept" | "added" | "removed" | "oldHeader" | "newHeader", T>} StepParts
 */

/**
 * Drops the column of signs that a picture of changes has.
 * @param {string} text
 */
export function withoutSign(text) {
  return text.replace(/^[-+<>? ] /, "");
}

/**
 * The part that a line belongs to, or null if it is no text of the function.
 * @param {Graph} graph
 * @param {UnwrappedLine} line
 * @returns {keyof StepParts<unknown> | null}
 */
function partOf(graph, { block: index, row, text }) {
  const block = graph.blocks[index];
  if (hasLook(block, "notional") || hasLook(block, "missing")) return null;
  const isNumberedBlock = !row && /^\d+( |$)/.test(text);
  if (isNumberedBlock || row?.isNote) return null;
  const change = changeOf(row ?? block);
  if (change !== "added" && change !== "removed") return "kept";
  if (!withoutSign(text).startsWith("define ")) return change;
  return change === "added" ? "newHeader" : "oldHeader";
}

/**
 * The lines of a timeline. Most recur in step after step, so each distinct line is kept once, and a
 * search looks at it once.
 */
export class StepIndex {
  /** @type {UnwrappedLine[]} */
  #lines = [];
  /** @type {Map<string, number>} */
  #ids = new Map();
  /** @type {StepParts<number[]>[]} */
  #steps = [];

  /** @param {Entry} entry */
  constructor(entry) {
    this.entry = entry;
  }

  get stepsRead() {
    return this.#steps.length;
  }

  get isComplete() {
    return this.stepsRead === this.entry.steps.length;
  }

  readNextStep() {
    const graph = parseGraph(this.entry, this.stepsRead);
    /** @type {StepParts<number[]>} */
    const parts = { kept: [], added: [], removed: [], oldHeader: [], newHeader: [] };
    for (const line of allUnwrappedLines(graph)) {
      const part = partOf(graph, line);
      if (part) parts[part].push(this.#idOf(line));
    }
    this.#steps.push(parts);
  }

  /** @param {UnwrappedLine} line */
  #idOf(line) {
    const text = withoutSign(line.text);
    const key = `${line.sources}\n${withoutNumbers(text)}`;
    const known = this.#ids.get(key);
    if (known !== undefined) return known;
    this.#ids.set(key, this.#lines.length);
    return this.#lines.push({ ...line, text }) - 1;
  }

  /**
   * @param {Matcher} matcher
   * @returns {StepParts<number>[]}
   */
  countMatches(matcher) {
    const counts = this.#lines.map((line) => matcher(line).length);
    const total = (/** @type {number[]} */ ids) => ids.reduce((sum, id) => sum + counts[id], 0);
    return this.#steps.map(({ kept, added, removed, oldHeader, newHeader }) => ({
      kept: total(kept),
      added: total(added),
      removed: total(removed),
      oldHeader: total(oldHeader),
      newHeader: total(newHeader),
    }));
  }
}
