import { hasLook } from "./blocks.js";

/** @typedef {{block: number, edges: Edge[]}} Neighbour */

/**
 * What the two ends of an edge are to each other, in each kind of graph that has edges.
 * @type {Record<string, {from: string, to: string}>}
 */
export const RELATION_NAMES = {
  flow: { from: "predecessor", to: "successor" },
  tree: { from: "parent", to: "child" },
  calls: { from: "caller", to: "callee" },
};

/**
 * The blocks that lead to a block ("from") or that it leads to ("to"), each once.
 * @param {Graph} graph
 * @param {number} block
 * @param {"from" | "to"} end
 */
export function neighbours(graph, block, end) {
  /** @type {Map<number, Neighbour>} */
  const found = new Map();
  for (const edge of graph.edges) {
    if ((end === "to" ? edge.from : edge.to) !== block) continue;
    const neighbour = found.get(edge[end]) ?? { block: edge[end], edges: [] };
    neighbour.edges.push(edge);
    found.set(edge[end], neighbour);
  }
  return [...found.values()];
}

/** @param {Neighbour} neighbour */
export function isCurrent(neighbour) {
  return neighbour.edges.some((edge) => !hasLook(edge, "removed"));
}

/**
 * The strict dominators of a block, nearest first.
 * @param {Graph} graph
 * @param {number} block
 */
export function dominators({ blocks }, block) {
  const chain = [];
  for (
    let at = blocks[block].idom;
    at !== undefined && chain.length < blocks.length;
    at = blocks[at].idom
  ) {
    chain.push(at);
  }
  return chain;
}

/**
 * @param {Graph} graph
 * @param {number} selected
 */
export function rolesAround(graph, selected) {
  /** @type {Map<number, string[]>} */
  const roles = new Map();
  if (selected < 0) return roles;
  const add = (/** @type {number} */ block, /** @type {string} */ role) =>
    roles.set(block, [...(roles.get(block) ?? []), role]);
  for (const { block } of neighbours(graph, selected, "from").filter(isCurrent))
    add(block, "predecessor");
  for (const { block } of neighbours(graph, selected, "to").filter(isCurrent))
    add(block, "successor");
  for (const block of dominators(graph, selected)) add(block, "dominator");
  return roles;
}
