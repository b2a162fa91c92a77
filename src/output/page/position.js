// A position is a block and one row of its code. The selection, the keys and the address share it.
import { hasLook, lineCount, pieceText, rowOf } from "./blocks.js";

/** @param {Row | undefined} row */
function startsCode(row) {
  return row !== undefined && !row.isNote && !row.wraps;
}

/**
 * The lines at which a block's rows of code start.
 * @param {Block} block
 */
export function codeLines(block) {
  return block.rows.flatMap((row, index) => (startsCode(row) ? block.head.length + index : []));
}

/**
 * The line that starts the code which a line belongs to, or -1 if it belongs to the whole block.
 * A line of source stands above its code, and any other note below.
 * @param {Block} block
 * @param {number} line
 */
export function codeLineAt(block, line) {
  const direction = hasLook(rowOf(block, line), "source") ? 1 : -1;
  for (let at = line; rowOf(block, at); at += direction)
    if (startsCode(rowOf(block, at))) return at;
  return -1;
}

/**
 * The last of the lines that a row of code is wrapped into.
 * @param {Block} block
 * @param {number} line
 */
export function lastWrappedLine(block, line) {
  let last = line;
  while (rowOf(block, last + 1)?.wraps) last++;
  return last;
}

/**
 * The next block in the source that is not folded away, or -1.
 * @param {Graph} graph
 * @param {number} from
 * @param {1 | -1} direction
 */
export function nextBlock({ blocks }, from, direction) {
  for (let at = from + direction; blocks[at]; at += direction) if (!blocks[at].isFolded) return at;
  return -1;
}

/**
 * The next row of code in the source, which may be in another block.
 * @param {Graph} graph
 * @param {Overlay} overlay
 * @param {1 | -1} direction
 */
export function nextCode(graph, { selected, line }, direction) {
  for (let at = Math.max(0, selected); graph.blocks[at]; at = nextBlock(graph, at, direction)) {
    const block = graph.blocks[at];
    const outside = direction > 0 ? -1 : lineCount(block);
    const from = at === selected ? line : outside;
    const ahead = codeLines(block).filter((other) => (other - from) * direction > 0);
    if (ahead.length > 0) return { block: at, line: ahead[direction > 0 ? 0 : ahead.length - 1] };
  }
  return undefined;
}

/**
 * The values and globals of the selected row, each once.
 * @param {Graph} graph
 * @param {Overlay} overlay
 */
export function mentionsAt(graph, { selected, line }) {
  /** @type {Map<string, Mention>} */
  const found = new Map();
  const block = graph.blocks[selected];
  if (line < 0) return [];
  const add = (/** @type {Mention} */ mention) => {
    const key = `${mention.kind} ${mention.ref}`;
    if (!found.has(key)) found.set(key, mention);
  };
  for (let at = line; at <= lastWrappedLine(block, line); at++) {
    for (const piece of rowOf(block, at)?.text ?? []) {
      const [, kind, ref] = typeof piece === "string" ? [] : piece;
      if (ref !== undefined && (kind === "value" || kind === "global"))
        add({ kind, ref, text: pieceText(piece) });
    }
  }
  const result = rowOf(block, line)?.defines;
  if (result !== undefined) add({ kind: "value", ref: result, text: "its result" });
  return [...found.values()];
}

/**
 * Negative if a place is before the position, 0 if it is there, and positive if it is after it.
 * @param {Graph} graph
 * @param {Overlay} overlay
 * @param {Place} place
 */
function orderOfPlace(graph, { selected, line }, place) {
  if (place.block !== selected) return place.block - selected;
  const isWithin = place.line <= line && line <= (place.lastLine ?? -1);
  return place.summary || isWithin ? 0 : codeLineAt(graph.blocks[selected], place.line) - line;
}

/**
 * The index of the lit place that is at the position, or -1. A row may have several.
 * @param {Graph} graph
 * @param {Overlay} overlay
 * @param {Hits} hits
 */
export function hitAtPosition(graph, overlay, { places, current }) {
  const isThere = (/** @type {Place} */ place) => orderOfPlace(graph, overlay, place) === 0;
  return places[current] && isThere(places[current]) ? current : places.findIndex(isThere);
}

/**
 * The index of the next lit place from the position. Past either end it is -1 or their number.
 * @param {Graph} graph
 * @param {Overlay} overlay
 * @param {Hits} hits
 * @param {1 | -1} direction
 */
export function hitAfterPosition(graph, overlay, { places, current }, direction) {
  if (overlay.selected < 0)
    return current < 0 && direction < 0 ? places.length - 1 : current + direction;
  if (places[current] && orderOfPlace(graph, overlay, places[current]) === 0)
    return current + direction;
  const ahead = places.findIndex((place) => orderOfPlace(graph, overlay, place) >= 0);
  return (ahead < 0 ? places.length : ahead) - (direction < 0 ? 1 : 0);
}

/**
 * As `hitAfterPosition`, but after the last place comes the first. Folded loops are passed over if
 * there are others. A folded match or use is not, since it may be the one that is looked for.
 * @param {Graph} graph
 * @param {Overlay} overlay
 * @param {Hits} hits
 * @param {1 | -1} direction
 */
export function nextHitAround(graph, overlay, hits, direction) {
  const { kind, places } = hits;
  const first = hitAfterPosition(graph, overlay, hits, direction);
  const inTurn = places.map((_, nth) => (first + nth * direction + places.length) % places.length);
  const isDrawn = (/** @type {number} */ index) => !graph.blocks[places[index].block].isFolded;
  return (kind === "loop" ? inTurn.find(isDrawn) : undefined) ?? inTurn[0];
}
