/** @import { Explorer } from "./explorer.js" */
import { blockAt, blockName, lineAt, rowOf } from "./blocks.js";
import { edgeNote } from "./details.js";
import { pointIn, watchGestures } from "./gestures.js";
import { showStatus } from "./heading.js";
import { chainText } from "./sources.js";

/**
 * What lies under the pointer.
 * @param {Explorer} explorer
 * @param {MouseEvent} event
 */
function pointedAt({ graph, camera, stage }, event) {
  const target = /** @type {SVGElement} */ (event.target);
  const [left, top] = pointIn(stage.element, event);
  const { x, y, scale } = camera.view;
  const block = blockAt(graph, x + left / scale, y + top / scale, stage.isSketched ? 4 / scale : 0);
  const line = block < 0 || stage.isSketched ? -1 : lineAt(graph.blocks[block], y + top / scale);
  const edge = target.closest("[data-edge]")?.getAttribute("data-edge");
  const { ref } = target.dataset;
  return {
    block,
    line: block >= 0 && rowOf(graph.blocks[block], line) ? line : -1,
    edge: edge ? graph.edges[Number(edge)] : undefined,
    piece: ref
      ? { kind: target.classList[0], ref: Number(ref), text: target.textContent ?? "" }
      : undefined,
  };
}

/**
 * @param {Explorer} explorer
 * @param {MouseEvent} event
 */
function clickPicture(explorer, event) {
  const { block, line, edge, piece } = pointedAt(explorer, event);
  const callee = piece?.kind === "global" && !event.shiftKey && explorer.calleeOf(piece.ref);
  if (callee || piece?.kind === "label") {
    // Back returns to the instruction that was clicked.
    explorer.select(block, line);
    if (callee) explorer.open(callee);
    else explorer.goTo(piece?.ref);
  } else if (piece?.kind === "value" || piece?.kind === "global") {
    explorer.light(piece.kind, piece.ref, piece.text, { block, line });
    explorer.select(block, line);
  } else if (edge)
    explorer.goTo(event.shiftKey || edge.to === explorer.overlay.selected ? edge.from : edge.to);
  else {
    if (block < 0 && explorer.overlay.hits?.kind !== "search") explorer.setHits(null);
    explorer.select(block, line);
  }
}

/**
 * @param {Explorer} explorer
 * @param {MouseEvent} event
 */
function doubleClickPicture(explorer, event) {
  const { camera, stage } = explorer;
  const { block } = pointedAt(explorer, event);
  if (!stage.isSketched) {
    const opened = explorer.functionOf(block);
    if (opened) explorer.open(opened);
  } else if (block >= 0) explorer.goTo(block, false);
  else camera.zoom(1 / camera.view.scale, ...pointIn(stage.element, event));
}

/**
 * @param {Explorer} explorer
 * @param {MouseEvent} event
 */
function hoverPicture(explorer, event) {
  const { graph, stage } = explorer;
  const { block, line, edge, piece } = pointedAt(explorer, event);
  let [subject, tip] = ["", ""];
  if (edge) {
    const ends = `${blockName(graph, edge.from)} → ${blockName(graph, edge.to)}`;
    tip = [ends, edgeNote(edge), edge.isStub && "folded; click to unfold"]
      .filter(Boolean)
      .join("\n");
  } else if (block >= 0) {
    const callee = piece?.kind === "global" ? explorer.calleeOf(piece.ref) : undefined;
    subject = blockName(graph, block);
    const hint = explorer.functionOf(block) && "double-click to open";
    tip = [chainText(graph, block, line), callee?.title, hint].filter(Boolean).join("\n");
  }
  stage.element.title = stage.isSketched ? subject : tip;
  showStatus([subject, tip.replaceAll("\n", " · ")].filter(Boolean).join(" · "));
}

/** @param {Explorer} explorer */
export function watchPointer(explorer) {
  const { element } = explorer.stage;
  watchGestures(explorer.camera, (event) => clickPicture(explorer, event));
  element.addEventListener("dblclick", (event) => doubleClickPicture(explorer, event));
  element.addEventListener("pointermove", (event) => {
    if (event.buttons === 0) hoverPicture(explorer, event);
  });
}
