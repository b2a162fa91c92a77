import {
  WRAP_INDENT,
  hasLook,
  lineCount,
  lineText,
  pieceText,
  refOf,
  rowOf,
  startsWithTail,
} from "./blocks.js";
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
 * @param {Row | undefined} row
 * @param {string} kind
 * @param {(ref: number) => boolean} isWanted
 */
function mentions(row, kind, isWanted) {
  /** @type {Span[]} */
  const spans = [];
  let start = 0;
  for (const piece of row?.text ?? []) {
    const end = start + pieceText(piece).length;
    const ref = refOf(piece, kind);
    if (ref !== undefined && isWanted(ref)) spans.push({ start, end });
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
    const spans = mentions(row, kind, (other) => other === ref);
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
 * Tells whether a row comes from the line that a query such as "a.c:12" names.
 * @param {Graph} graph
 * @param {string} query
 * @returns {(row: Row | undefined) => boolean}
 */
function sourceTest(graph, query) {
  const [, file, line] = /^(.*):(\d+)$/.exec(query) ?? [];
  if (line === undefined) return () => false;
  const isNamed = graph.files.map(
    (path) => file === "" || path === file || path.replaceAll("\\", "/").endsWith(`/${file}`),
  );
  return (row) => row?.at?.[1] === Number(line) && isNamed[row.at[0]];
}

/**
 * Finds text, a source line, or a global by a name that is wrapped or mangled in the code.
 * @param {Graph} graph
 * @param {string} query
 * @param {(global: number) => string} titleOf
 * @returns {Hits}
 */
export function findText(graph, query, titleOf) {
  const pattern = literalPattern(query, "g");
  const isFromLine = sourceTest(graph, query);
  const isNamed = graph.globals.map((name, ref) => `${name} ${titleOf(ref)}`.search(pattern) >= 0);
  const places = collectPlaces(graph, (block, line) => {
    const row = rowOf(block, line);
    if (isFromLine(row)) return [wholeLine(block, line)];
    const matches = [...lineText(block, line).matchAll(pattern)];
    if (matches.length > 0)
      return matches.map(({ index, 0: text }) => ({ start: index, end: index + text.length }));
    return mentions(row, "global", (ref) => isNamed[ref]).filter(
      (span) => !isTail(block, line, span),
    );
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
    const isWhole = hasLook(block, "added") || hasLook(block, "removed");
    const [above, look] = [line - 1, line].map((each) =>
      ["wrong", "fault", "added", "removed"].find((name) => hasLook(rowOf(block, each), name)),
    );
    const startsRun = look && (!above || (above === "fault" && look === "wrong"));
    const starts = isWhole ? line === 0 : startsRun;
    return starts ? [wholeLine(block, line)] : [];
  });
  const isFaulty = graph.blocks.some(
    (block) => hasLook(block, "faulty") || hasLook(block, "missing"),
  );
  return { kind: "marked", title: isFaulty ? "fault" : "change", places, current: -1 };
}
