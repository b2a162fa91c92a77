// Takes the cold and unwind paths out of a graph that is already laid out. Blocks and edges keep
// their indices, so that selections, lit places and the panel need not know of it.
import { changeOf, hasLook } from "./blocks.js";
import { encloses } from "./boxes.js";
import { Spans } from "./spans.js";

/** How far the mark for a folded edge hangs below its block. */
const STUB_LENGTH = 10;
/** A caption starts this far to the right of its edge, as in the layout. */
const CAPTION_GAP = 4;
const CAPTION_LETTER_WIDTH = 6;
/** The room that is kept on each side of a block, of an edge's bend, and of the whole graph. */
const ROOM = { block: 16, bend: 6, graph: 8 };

/**
 * Whether each block can be folded away. A rare block stays if it has a fault or a change, or if a
 * block that stays could not be reached without it.
 * @param {Graph} graph
 */
export function foldableBlocks({ kind, blocks, edges }) {
  const folds = blocks.map(
    (block) => kind === "flow" && !!block.rare && !hasLook(block, "faulty") && !changeOf(block),
  );
  if (!folds.includes(true)) return folds;
  const successors = blocks.map(() => /** @type {number[]} */ ([]));
  for (const { from, to } of edges) successors[from].push(to);
  const reachedFrom = [-1];
  const [usual, rare] = [[0], /** @type {number[]} */ ([])];
  for (let at; (at = usual.pop() ?? rare.pop()) !== undefined;) {
    for (let way = reachedFrom[at]; !folds[at] && folds[way]; way = reachedFrom[way])
      folds[way] = false;
    for (const next of successors[at]) {
      if (reachedFrom[next] !== undefined) continue;
      reachedFrom[next] = at;
      (folds[next] ? rare : usual).push(next);
    }
  }
  return folds;
}

/**
 * @param {Edge} edge
 * @param {boolean[]} folds
 * @returns {Edge}
 */
function foldedEdge(edge, folds) {
  const [x, y] = edge.points;
  if (folds[edge.from]) return { ...edge, points: [] };
  return folds[edge.to] ? { ...edge, points: [x, y, x, y + STUB_LENGTH], isStub: true } : edge;
}

/**
 * The captions that stand beside one of the edges.
 * @param {Graph["captions"]} captions
 * @param {Edge[]} edges
 */
function captionsBeside(captions, edges) {
  /** @type {Map<number, Span[]>} */
  const columns = new Map();
  for (const { points } of edges.filter((edge) => !edge.isStub)) {
    for (let i = 2; i < points.length; i += 2) {
      const [x, from, to] = [points[i], points[i - 1], points[i + 1]];
      if (!columns.has(x)) columns.set(x, []);
      columns.get(x)?.push({ start: Math.min(from, to), end: Math.max(from, to) });
    }
  }
  const taken = new Map([...columns].map(([x, spans]) => [x, new Spans(spans)]));
  return captions.filter(([x, baseline]) => taken.get(x - CAPTION_GAP)?.has(baseline - 8));
}

/**
 * The stretches of the x axis (0) or the y axis (1) that hold something. A straight part of an edge
 * or of a loop's outline needs no room along its length.
 * @param {Graph} graph
 * @param {0 | 1} axis
 */
function takenSpans({ blocks, edges, loops, captions }, axis) {
  /** @type {Span[]} */
  const spans = [];
  const take = (/** @type {number} */ start, /** @type {number} */ length, room = ROOM.bend) =>
    spans.push({ start: start - room, end: start + length + room });
  for (const { box, isFolded } of blocks) if (!isFolded) take(box[axis], box[axis + 2], ROOM.block);
  for (const { points } of edges) for (let i = axis; i < points.length; i += 2) take(points[i], 0);
  for (const box of loops) for (const side of [0, box[axis + 2]]) take(box[axis] + side, 0);
  for (const [x, baseline, text] of captions) {
    if (axis === 0) take(x, CAPTION_LETTER_WIDTH * text.length);
    else take(baseline - 8, 8);
  }
  return new Spans(spans);
}

/**
 * Closes up the empty rows and columns. Each axis is mapped alone, so routes stay orthogonal.
 * @param {Graph} graph
 * @returns {Graph}
 */
function withoutGaps(graph) {
  const axes = [takenSpans(graph, 0), takenSpans(graph, 1)];
  const moved = (/** @type {number} */ point, /** @type {number} */ index) =>
    axes[index % 2].closedUp(point) + ROOM.graph;
  /** @type {(box: Box) => Box} */
  const movedBox = ([x, y, width, height]) => {
    const [left, top, right, bottom] = [x, y, x + width, y + height].map(moved);
    return [left, top, right - left, bottom - top];
  };
  return {
    ...graph,
    width: moved(Infinity, 0) + ROOM.graph,
    height: moved(Infinity, 1) + ROOM.graph,
    blocks: graph.blocks.map((block) => ({ ...block, box: movedBox(block.box) })),
    edges: graph.edges.map((edge) => ({ ...edge, points: edge.points.map(moved) })),
    loops: graph.loops.map(movedBox),
    captions: graph.captions.map(([x, y, text, look]) => [moved(x, 0), moved(y, 1), text, look]),
  };
}

/**
 * @param {Graph} graph
 * @param {boolean[]} folds
 */
export function foldedGraph(graph, folds) {
  if (!folds.includes(true)) return graph;
  const kept = graph.blocks.filter((_, index) => !folds[index]);
  const edges = graph.edges.map((edge) => foldedEdge(edge, folds));
  return withoutGaps({
    ...graph,
    blocks: graph.blocks.map((block, index) => ({ ...block, isFolded: folds[index] })),
    edges,
    loops: graph.loops.filter((loop) => kept.some(({ box }) => encloses(loop, box))),
    captions: captionsBeside(graph.captions, edges),
  });
}
