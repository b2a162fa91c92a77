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
 * The header of each loop. A loop follows the loop that it is in.
 * @param {Graph} graph
 * @returns {Hits}
 */
export function findLoops(graph) {
  const latches = latchSources(graph);
  const places = (graph.naturalLoops ?? []).map(({ header, depth, blocks }) => {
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
