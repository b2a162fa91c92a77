import { WRAP_INDENT, lineCount, pieceText, refOf, rowOf } from "./blocks.js";
import { sourcesOf } from "./sources.js";

/**
 * @param {Graph} graph
 * @param {UnwrappedLine} unwrapped
 * @param {Piece[]} pieces
 */
function appendPieces(graph, unwrapped, pieces) {
  for (const piece of pieces) {
    const start = unwrapped.text.length;
    unwrapped.text += pieceText(piece);
    const ref = refOf(piece, "global");
    if (ref === undefined) continue;
    const [name, end] = [graph.globals[ref], unwrapped.text.length];
    const last = unwrapped.globals.at(-1);
    if (last?.end === start && last.name === name) last.end = end;
    else unwrapped.globals.push({ start, end, name });
  }
}

/**
 * A block's lines, without the breaks that only make it narrower.
 * @param {Graph} graph
 * @param {number} index
 */
export function unwrappedLines(graph, index) {
  const block = graph.blocks[index];
  /** @type {UnwrappedLine[]} */
  const lines = [];
  for (let line = 0; line < lineCount(block); line++) {
    const row = rowOf(block, line);
    if (!row?.wraps) {
      const sources = sourcesOf(graph, index, line);
      const text = block.head[line] ?? "";
      lines.push({ block: index, line, row, text, breaks: [], globals: [], sources });
    }
    const last = lines[lines.length - 1];
    if (row?.wraps) last.breaks.push(last.text.length);
    if (row) appendPieces(graph, last, row.wraps ? row.text.slice(1) : row.text);
  }
  return lines;
}

/** @param {Graph} graph */
export function allUnwrappedLines(graph) {
  return graph.blocks.flatMap((_, index) => unwrappedLines(graph, index));
}

/**
 * Where a span of an unwrapped line is drawn: one place for each line that it touches.
 * @param {UnwrappedLine} unwrapped
 * @param {Span} span
 * @returns {Place[]}
 */
export function wrappedPlaces({ block, line, text, breaks }, span) {
  return [0, ...breaks].flatMap((from, nth) => {
    const start = Math.max(span.start, from);
    const end = Math.min(span.end, breaks[nth] ?? text.length);
    const shift = nth === 0 ? 0 : WRAP_INDENT.length - from;
    return start < end ? { block, line: line + nth, start: start + shift, end: end + shift } : [];
  });
}
