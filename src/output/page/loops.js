import { blockName } from "./blocks.js";
import { wholeLine } from "./hits.js";
import { baseName, counted, roughly } from "./words.js";

/**
 * The header of each loop.
 * @param {Graph} graph
 * @returns {Hits}
 */
export function findLoops(graph) {
  const places = (graph.naturalLoops ?? []).map(({ header, depth, blocks, at }) => {
    const block = graph.blocks[header];
    const runs = block.frequency !== undefined && `${roughly(block.frequency)}×`;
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
