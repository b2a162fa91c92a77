import { changeOf, editOf, hasLook, lineCount, rowOf } from "./blocks.js";
import { wholeLine } from "./hits.js";
import { unwrappedLines } from "./lines.js";

/**
 * The first and the last line of each run of added or removed lines.
 * @param {Block} block
 */
function changedRuns(block) {
  /** @type {number[][]} */
  const runs = [];
  for (let line = 0; line < lineCount(block); line++) {
    if (!editOf(rowOf(block, line))) continue;
    const last = runs.at(-1);
    if (last?.[1] === line - 1) last[1] = line;
    else runs.push([line, line]);
  }
  return runs;
}

/**
 * @param {Graph} graph
 * @param {number} index
 * @returns {Place[]}
 */
function changesIn(graph, index) {
  const block = graph.blocks[index];
  const change = changeOf(block);
  const isWhole = graph.kind === "list" || change === "added" || change === "removed";
  const runs = isWhole ? [] : changedRuns(block);
  // A block whose code is the same or is not drawn may still have changed, as in its edges.
  if (change && runs.length === 0) runs.push([0, Math.max(0, lineCount(block) - 1)]);
  return runs.map(([line, lastLine]) => ({
    block: index,
    line,
    lastLine,
    ...wholeLine(block, line),
  }));
}

/**
 * Each run of added or removed lines. A block or a function that is added or removed is one change.
 * @param {Graph} graph
 * @param {Entry} entry
 * @returns {Hits}
 */
export function findChanges(graph, entry) {
  const all = graph.blocks.flatMap((_, index) => changesIn(graph, index));
  const places = entry.change === "added" || entry.change === "removed" ? all.slice(0, 1) : all;
  return { kind: "change", title: "changes", places, current: -1 };
}

/**
 * Each faulty instruction, and each message that does not follow one.
 * @param {Graph} graph
 * @returns {Hits}
 */
export function findFaults(graph) {
  const places = graph.blocks.flatMap((block, index) => {
    if (!hasLook(block, "faulty")) return [];
    return unwrappedLines(graph, index)
      .filter(({ row }) => hasLook(row, "wrong") || hasLook(row, "fault"))
      .filter(({ line }) => !hasLook(rowOf(block, line - 1), "wrong"))
      .map(({ line }) => ({ block: index, line, ...wholeLine(block, line) }));
  });
  return { kind: "fault", title: "faults", places, current: -1 };
}
