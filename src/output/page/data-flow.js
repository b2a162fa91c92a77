// Where a value is live, and its slices. graph has worked out the facts, and the page looks them up.
import { wholeLine } from "./hits.js";

/**
 * @param {Graph} graph
 * @param {number} value
 */
export function liveBlocks(graph, value) {
  const bounds = graph.flow?.live[value] ?? [];
  /** @type {Set<number>} */
  const blocks = new Set();
  for (let run = 0; run < bounds.length; run += 2)
    for (let block = bounds[run]; block < bounds[run + 1]; block++) blocks.add(block);
  return blocks;
}

/**
 * The class that a lit value or a slice gives a block, if any.
 * @param {Hits | null} hits
 * @param {number} block
 */
export function lookInFlow(hits, block) {
  if (hits?.kind === "slice") return hits.blocks?.has(block) ? "" : "faded";
  return hits?.blocks?.has(block) ? "live" : "";
}

/**
 * @param {number[]} starts
 * @param {number[][]} arcs Each leads from its first vertex to its second.
 */
function reached(starts, arcs) {
  /** @type {number[][]} */
  const targets = [];
  for (const [from, to] of arcs) (targets[from] ??= []).push(to);
  const seen = new Set(starts);
  // A loop over a set also meets what is added on the way.
  for (const vertex of seen) for (const to of targets[vertex] ?? []) seen.add(to);
  return seen;
}

/**
 * The instructions that a value depends on, or those that depend on it.
 * @param {Graph} graph
 * @param {DataFlow} flow
 * @param {{ref: number, name: string}} value
 * @param {boolean} isForward
 * @returns {Hits}
 */
export function findSlice(graph, flow, { ref, name }, isForward) {
  const turned = (/** @type {number[]} */ [from, to]) => (isForward ? [to, from] : [from, to]);
  const arcs = flow.needs.flatMap((needed, vertex) => needed.map((one) => turned([vertex, one])));
  const sure = reached(flow.definers[ref], arcs);
  const possible = reached(flow.definers[ref], arcs.concat(flow.mayNeed.map(turned)));

  /** @type {Place[]} */
  const places = [];
  graph.blocks.forEach((block, index) => {
    block.rows.forEach(({ id, wraps }, row) => {
      const line = block.head.length + row;
      const last = places.at(-1);
      if (wraps && last?.block === index && last.lastLine === line - 1) last.lastLine = line;
      if (id === undefined || !possible.has(id)) return;
      const isDoubtful = !sure.has(id);
      places.push({ block: index, line, lastLine: line, isDoubtful, ...wholeLine(block, line) });
    });
  });
  const title = `${isForward ? "depends on" : "leads to"} ${name}`;
  const shown = new Set(places.map(({ block }) => block));
  return { kind: "slice", ref, name, title, places, blocks: shown, current: -1 };
}
