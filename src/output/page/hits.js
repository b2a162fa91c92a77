import { lineCount, lineText, pieceText, rowOf } from "./blocks.js";
import { literalPattern } from "./words.js";

/** @typedef {Omit<Place, "block" | "line">} Span */

/**
 * @param {Graph} graph
 * @param {(block: Block, line: number) => Span[]} spansOf
 */
function collectPlaces(graph, spansOf) {
  /** @type {Place[]} */
  const places = [];
  graph.blocks.forEach((block, index) => {
    for (let line = 0; line < lineCount(block); line++) {
      for (const span of spansOf(block, line)) places.push({ block: index, line, ...span });
    }
  });
  return places;
}

/**
 * @param {Block} block
 * @param {number} line
 * @returns {Span}
 */
function wholeLine(block, line) {
  return { start: 0, end: lineText(block, line).length };
}

/**
 * @param {Piece[]} pieces
 * @param {string} kind
 * @param {number} ref
 */
function mentions(pieces, kind, ref) {
  /** @type {Span[]} */
  const spans = [];
  let start = 0;
  for (const piece of pieces) {
    const end = start + pieceText(piece).length;
    if (typeof piece !== "string" && piece[1] === kind && piece[2] === ref)
      spans.push({ start, end });
    start = end;
  }
  return spans;
}

/**
 * The definitions and uses of a value, or the uses of a global.
 * @param {Graph} graph
 * @param {"value" | "global"} kind
 * @param {number} ref
 * @param {string} title
 * @returns {Hits}
 */
export function findUses(graph, kind, ref, title) {
  const places = collectPlaces(graph, (block, line) => {
    const row = rowOf(block, line);
    const spans = mentions(row?.text ?? [], kind, ref);
    if (kind === "value" && row?.defines === ref)
      spans[0] = { ...(spans[0] ?? wholeLine(block, line)), defines: true };
    return spans;
  });
  return { kind, ref, title, places, current: -1 };
}

/**
 * Tells whether a row comes from the line that a query such as "a.c:12" names.
 * @param {Graph} graph
 * @param {string} query
 * @returns {(row: Row | undefined) => boolean}
 */
function sourceTest(graph, query) {
  const [, file, line] = /^(.*):(\d+)$/.exec(query) ?? [];
  if (line === undefined) return () => false;
  return (row) => row?.at?.[1] === Number(line) && graph.files[row.at[0]].endsWith(file);
}

/**
 * @param {Graph} graph
 * @param {string} query
 * @returns {Hits}
 */
export function findText(graph, query) {
  const pattern = literalPattern(query, "g");
  const isFromLine = sourceTest(graph, query);
  const places = collectPlaces(graph, (block, line) => {
    if (isFromLine(rowOf(block, line))) return [wholeLine(block, line)];
    const matches = lineText(block, line).matchAll(pattern);
    return Array.from(matches, ({ index, 0: text }) => ({
      start: index,
      end: index + text.length,
    }));
  });
  return { kind: "search", title: query, places, current: -1 };
}

/**
 * The first line of each fault, and of each run of added or removed lines.
 * @param {Graph} graph
 * @returns {Hits}
 */
export function findMarked(graph) {
  const places = collectPlaces(graph, (block, line) => {
    const isWhole = /added|removed|missing/.test(block.look ?? "");
    const starts = isWhole ? line === 0 : rowOf(block, line)?.look && !rowOf(block, line - 1)?.look;
    return starts ? [wholeLine(block, line)] : [];
  });
  const isFaulty = graph.blocks.some((block) => /faulty|missing/.test(block.look ?? ""));
  return { kind: "marked", title: isFaulty ? "fault" : "change", places, current: -1 };
}
