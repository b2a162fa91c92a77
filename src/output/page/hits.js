/** @import { Matcher } from "./matching.js" */
import {
  WRAP_INDENT,
  lineCount,
  lineText,
  pieceText,
  refOf,
  rowOf,
  startsWithTail,
} from "./blocks.js";
import { allUnwrappedLines, wrappedPlaces } from "./lines.js";
import { baseName } from "./words.js";

/**
 * @param {Graph} graph
 * @param {(block: Block, line: number) => (Span & {defines?: boolean})[]} spansOf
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
export function wholeLine(block, line) {
  return { start: 0, end: lineText(block, line).length };
}

/**
 * @param {Row | undefined} row
 * @param {string} kind
 * @param {number} ref
 */
function mentions(row, kind, ref) {
  /** @type {(Span & {defines?: boolean})[]} */
  const spans = [];
  let start = 0;
  for (const piece of row?.text ?? []) {
    const end = start + pieceText(piece).length;
    if (refOf(piece, kind) === ref) spans.push({ start, end });
    start = end;
  }
  return spans;
}

/**
 * Whether a span is the rest of a name that the line above began.
 * @param {Block} block
 * @param {number} line
 * @param {Span} span
 */
function isTail(block, line, { start }) {
  return start === WRAP_INDENT.length && startsWithTail(block, line);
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
  const found = collectPlaces(graph, (block, line) => {
    const row = rowOf(block, line);
    const spans = mentions(row, kind, ref);
    if (kind === "value" && row?.defines === ref) {
      spans[0] = { ...(spans[0] ?? wholeLine(block, line)), defines: true };
    }
    return spans;
  });
  const wraps = (/** @type {Place} */ place) =>
    isTail(graph.blocks[place.block], place.line, place);
  const places = found.filter((place) => !wraps(place));
  return { kind, ref, title, places, tails: found.filter(wraps), current: -1 };
}

/**
 * @param {Graph} graph
 * @param {string} query
 * @param {Matcher} matcher
 * @returns {Hits}
 */
export function findText(graph, query, matcher) {
  const found = allUnwrappedLines(graph).flatMap((line) =>
    matcher(line).map((span) => wrappedPlaces(line, span)),
  );
  const places = found.map((parts) => parts[0]);
  const tails = found.flatMap((parts) => parts.slice(1));
  return { kind: "search", title: query, places, tails, current: -1 };
}

/**
 * The instructions of one of the function's own lines, with all that was inlined there.
 * @param {Graph} graph
 * @param {number} file
 * @param {number} number
 * @returns {Hits}
 */
export function findSourceLine(graph, file, number) {
  const found = allUnwrappedLines(graph)
    .filter(({ row }) => !row?.isNote && row?.at?.[0] === file && row.at[1] === number)
    .map((line) => wrappedPlaces(line, { start: 0, end: line.text.length }));
  return {
    kind: "source",
    title: `${baseName(graph.files[file])}:${number}`,
    places: found.flatMap((parts) => parts.slice(0, 1)),
    tails: found.flatMap((parts) => parts.slice(1)),
    current: -1,
  };
}
