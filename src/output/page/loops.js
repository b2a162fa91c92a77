import { blockName, hasLook } from "./blocks.js";
import { wholeLine } from "./hits.js";
import { baseName, counted, roughly } from "./words.js";

/**
 * Where the jump back to each header comes from. Compilers give it the line of the loop's statement,
 * while the header of a rotated loop starts with the body.
 * @param {Graph} graph
 */
function latchSources({ blocks, edges }) {
  /** @type {Map<number, SourcePlace>} */
  const found = new Map();
  for (const edge of edges) {
    const at = hasLook(edge, "back") && blocks[edge.from].rows.at(-1)?.at;
    if (at && !found.has(edge.to)) found.set(edge.to, at);
  }
  return found;
}

/**
 * Each loop's parent, whose header is the nearest dominator that heads a loop of lesser depth.
 * @param {Graph} graph
 */
function parentLoops({ blocks, naturalLoops = [] }) {
  const loops = [...naturalLoops].sort((a, b) => a.header - b.header);
  const byHeader = new Map(loops.map((loop) => [loop.header, loop]));
  /** @type {Map<NaturalLoop, NaturalLoop | undefined>} */
  const parents = new Map();
  for (const loop of loops) {
    let parent;
    let at = loop.depth > 1 ? blocks[loop.header].idom : undefined;
    for (; at !== undefined && !parent; at = blocks[at].idom) {
      const other = byHeader.get(at);
      // Asking a sibling saves a long row of loops from a long walk each.
      if (other && other.depth <= loop.depth)
        parent = other.depth < loop.depth ? other : parents.get(other);
    }
    parents.set(loop, parent);
  }
  return parents;
}

/**
 * The loops in the order of their headers, but with each loop's inner loops right after it.
 * @param {Graph} graph
 */
function inSourceOrder(graph) {
  const parents = parentLoops(graph);
  /** @type {Map<NaturalLoop | undefined, NaturalLoop[]>} */
  const children = new Map([undefined, ...parents.keys()].map((loop) => [loop, []]));
  for (const [loop, parent] of [...parents].reverse()) children.get(parent)?.push(loop);
  const ordered = [];
  const pending = children.get(undefined) ?? [];
  for (let loop; (loop = pending.pop());) {
    ordered.push(loop);
    for (const child of children.get(loop) ?? []) pending.push(child);
  }
  return ordered;
}

/**
 * The header of each loop.
 * @param {Graph} graph
 * @returns {Hits}
 */
export function findLoops(graph) {
  const latches = latchSources(graph);
  const places = inSourceOrder(graph).map(({ header, depth, blocks }) => {
    const block = graph.blocks[header];
    const runs = block.frequency !== undefined && `${roughly(block.frequency)}×`;
    const at = latches.get(header) ?? block.rows.find((row) => row.at)?.at;
    const note = [at && `${baseName(graph.files[at[0]])}:${at[1]}`, counted(blocks, "block"), runs];
    const summary = {
      name: blockName(graph, header),
      depth,
      note: note.filter(Boolean).join(" · "),
    };
    return { block: header, line: 0, lastLine: 0, ...wholeLine(block, 0), summary };
  });
  return { kind: "loop", title: "loops", places, current: -1 };
}
