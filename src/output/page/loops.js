import { blockName } from "./blocks.js";
import { wholeLine } from "./hits.js";
import { baseName, counted, roughly } from "./words.js";

/**
 * The first source line of a loop's header. A phi often has the line of its variable, or none.
 * @param {Graph} graph
 * @param {Block} header
 */
function headerSource(graph, { rows }) {
  const isPhi = (/** @type {Row} */ { text }) =>
    text.some((piece) => piece[1] === "opcode" && piece[0] === "phi");
  const at = rows.find((row) => row.at && !row.isNote && !isPhi(row))?.at;
  return at ? `${baseName(graph.files[at[0]])}:${at[1]}` : "";
}

/**
 * The header of each loop. A loop follows the loop that it is in.
 * @param {Graph} graph
 * @returns {Hits}
 */
export function findLoops(graph) {
  const places = (graph.naturalLoops ?? []).map(({ header, depth, blocks }) => {
    const block = graph.blocks[header];
    const runs = block.frequency !== undefined && `${roughly(block.frequency)}×`;
    const note = [headerSource(graph, block), counted(blocks, "block"), runs];
    const summary = { name: blockName(graph, header), depth, note: note.filter(Boolean).join(" · ") };
    return { block: header, line: 0, lastLine: 0, ...wholeLine(block, 0), summary };
  });
  return { kind: "loop", title: "loops", places, current: -1 };
}
