import { grown, overlaps } from "./boxes.js";

// These sizes agree with those of the layout.
export const LINE_HEIGHT = 16;
export const TEXT_INSET = 8;
export const BASELINE = 12;
export const WRAP_INDENT = "    ";

/** @param {Piece} piece */
export function pieceText(piece) {
  return typeof piece === "string" ? piece : piece[0];
}

/**
 * What a piece refers to, if it is of this kind.
 * @param {Piece | undefined} piece
 * @param {string} kind
 */
export function refOf(piece, kind) {
  return typeof piece === "object" && piece[1] === kind ? piece[2] : undefined;
}

/**
 * The CSS classes that graph gave to a block, a row or an edge.
 * @param {{look?: string} | undefined} item
 */
export function classesOf(item) {
  return item?.look?.split(" ") ?? [];
}

/**
 * @param {{look?: string} | undefined} item
 * @param {string} look
 */
export function hasLook(item, look) {
  return classesOf(item).includes(look);
}

/**
 * "added", "removed", "changed" or "".
 * @param {{look?: string} | undefined} item
 */
export function changeOf(item) {
  return ["added", "removed", "changed"].find((look) => hasLook(item, look)) ?? "";
}

/**
 * As `changeOf`, but the old and the new form of an instruction count as removed and added.
 * @param {{look?: string} | undefined} item
 */
export function editOf(item) {
  if (hasLook(item, "old-form")) return "removed";
  return hasLook(item, "new-form") ? "added" : changeOf(item);
}

/** @param {Block} block */
export function barHeight(block) {
  return block.head.length > 0 ? LINE_HEIGHT * block.head.length + 6 : 0;
}

/** @param {Block} block */
export function lineCount(block) {
  return block.head.length + block.rows.length;
}

/**
 * @param {Block} block
 * @param {number} line
 * @returns {Row | undefined}
 */
export function rowOf(block, line) {
  return block.rows[line - block.head.length];
}

/**
 * @param {Block} block
 * @param {number} line
 */
export function lineText(block, line) {
  return block.head[line] ?? rowOf(block, line)?.text.map(pieceText).join("") ?? "";
}

/**
 * Whether a line starts with the rest of a name or a literal that was too long for the line above.
 * @param {Block} block
 * @param {number} line
 */
export function startsWithTail(block, line) {
  const above = rowOf(block, line - 1)?.text.at(-1);
  const [indent, first] = rowOf(block, line)?.text ?? [];
  if (typeof above !== "object" || typeof first !== "object") return false;
  return indent === WRAP_INDENT && above[1] === first[1] && above[2] === first[2];
}

/**
 * @param {Block} block
 * @param {number} line
 * @returns {Box}
 */
export function lineBox(block, line) {
  const [x, y, width] = block.box;
  const gap = block.head.length > 0 && line >= block.head.length ? 6 : 0;
  return [x + 1, y + 3 + gap + LINE_HEIGHT * line, width - 2, LINE_HEIGHT];
}

/**
 * The box around all the lines of a place.
 * @param {Graph} graph
 * @param {Place} place
 * @returns {Box}
 */
export function linesBox(graph, { block, line, lastLine = line }) {
  const [x, y, width] = lineBox(graph.blocks[block], line);
  return [x, y, width, lineBox(graph.blocks[block], lastLine)[1] + LINE_HEIGHT - y];
}

/**
 * The line at a height, which may be one that the block does not have.
 * @param {Block} block
 * @param {number} y
 */
export function lineAt(block, y) {
  const rowsTop = lineBox(block, block.head.length)[1];
  const line = block.head.length + Math.floor((y - rowsTop) / LINE_HEIGHT);
  return y < rowsTop ? Math.min(line, Math.floor((y - block.box[1]) / LINE_HEIGHT)) : line;
}

/**
 * The first line that shows in a region, and the one after the last.
 * @param {Block} block
 * @param {Box} region
 */
export function linesIn(block, [, top, , height]) {
  return [
    Math.max(0, lineAt(block, top) - 1),
    Math.min(lineCount(block), lineAt(block, top + height) + 2),
  ];
}

/**
 * @param {Block} block
 * @param {Box} region
 */
export function showsIn(block, region) {
  return !block.isFolded && overlaps(block.box, region);
}

/**
 * @param {Graph} graph
 * @param {number} x
 * @param {number} y
 * @param {number} slack
 */
export function blockAt(graph, x, y, slack) {
  const near = (/** @type {number} */ margin) => {
    const spot = grown([x, y, 0, 0], margin);
    return graph.blocks.findIndex((block) => showsIn(block, spot));
  };
  const exact = near(0);
  return exact >= 0 || slack === 0 ? exact : near(slack);
}

/**
 * @param {Graph} graph
 * @param {number} index
 */
export function blockName(graph, index) {
  return graph.blocks[index].name || `#${index}`;
}

/**
 * The block to start reading at, or -1 in an empty graph.
 * @param {Graph} graph
 */
export function firstBlock({ kind, blocks }) {
  if (blocks.length === 0) return -1;
  if (kind === "flow") return 0;
  const axis = kind === "calls" ? 0 : 1;
  return blocks.reduce(
    (best, block, index) => (block.box[axis] < blocks[best].box[axis] ? index : best),
    0,
  );
}
