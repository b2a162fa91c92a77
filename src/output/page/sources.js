// Where code comes from in the source.
import { rowOf } from "./blocks.js";
import { baseName } from "./words.js";

/**
 * A row's place in the function's own source, and then the places that were inlined there.
 * @param {Row | undefined} row
 */
export function inliningChain(row) {
  return row?.at && !row.isNote ? [row.at, ...(row.inlined ?? [])] : [];
}

/**
 * "file:line:column", without the column if that is not known.
 * @param {Graph} graph
 * @param {SourcePlace} place
 */
export function spellSource(graph, [file, line, column]) {
  return `${graph.files[file]}:${line}${column > 0 ? `:${column}` : ""}`;
}

/**
 * The chain of a line of a block, spelt out. It is empty without debug info.
 * @param {Graph} graph
 * @param {number} block
 * @param {number} line
 */
export function sourcesOf(graph, block, line) {
  return inliningChain(rowOf(graph.blocks[block], line)).map((place) => spellSource(graph, place));
}

/**
 * The same on one line, where the folders of inlined files would leave no room for the rest.
 * @param {Graph} graph
 * @param {number} block
 * @param {number} line
 */
export function chainText(graph, block, line) {
  const sources = sourcesOf(graph, block, line);
  return sources.map((source, depth) => (depth === 0 ? source : baseName(source))).join(" > ");
}
