// The keys that act on the selected instruction.
/** @import { Commands } from "./commands.js" */
/** @import { Explorer } from "./explorer.js" */
import { rowOf } from "./blocks.js";
import { findSlice } from "./data-flow.js";
import { showStatus } from "./heading.js";
import { mentionsAt, nextCode } from "./position.js";
import { inliningChain } from "./sources.js";

/**
 * @param {Explorer} explorer
 * @param {1 | -1} direction
 */
function nextInstruction(explorer, direction) {
  const next = nextCode(explorer.graph, explorer.overlay, direction);
  if (next) explorer.goTo(next.block, false, next.line);
}

/**
 * Lights the next value or global of the selected instruction.
 * @param {Explorer} explorer
 * @param {1 | -1} direction
 */
function nextValue(explorer, direction) {
  if (explorer.overlay.line < 0) nextInstruction(explorer, 1);
  const { selected: block, line, hits } = explorer.overlay;
  const found = mentionsAt(explorer.graph, explorer.overlay);
  const lit = found.findIndex(({ kind, ref }) => kind === hits?.kind && ref === hits.ref);
  const next = found.at((lit < 0 && direction < 0 ? -1 : lit + direction) % found.length);
  if (!next) showStatus("This instruction has no value to light");
  else if (next !== found[lit]) explorer.light(next.kind, next.ref, next.text, { block, line });
}

/** @param {Explorer} explorer */
function lightOwnLine(explorer) {
  const { selected, line } = explorer.overlay;
  const [own] = selected < 0 ? [] : inliningChain(rowOf(explorer.graph.blocks[selected], line));
  if (own) explorer.lightSourceLine(own[0], own[1], false);
  else showStatus("Select an instruction that has a source line");
}

/**
 * @param {Explorer} explorer
 * @param {boolean} isForward
 */
function sliceLitValue(explorer, isForward) {
  const { graph, overlay } = explorer;
  const { kind, ref, title = "", name = title } = overlay.hits ?? {};
  if (!graph.flow) showStatus("Only a function's own control-flow graph can be sliced");
  else if ((kind !== "value" && kind !== "slice") || ref === undefined)
    showStatus("Light a value first, with a click or with v");
  else explorer.setHits(findSlice(graph, graph.flow, { ref, name }, isForward));
}

/**
 * Opens the function of a call graph's node, or one that the selected instruction names.
 * @param {Explorer} explorer
 */
function openCallee(explorer) {
  const { graph, overlay } = explorer;
  const globals = mentionsAt(graph, overlay).filter(({ kind }) => kind === "global");
  const lit = globals.filter(
    ({ ref }) => overlay.hits?.kind === "global" && overlay.hits.ref === ref,
  );
  const callees = [...lit, ...globals].map(({ ref }) => explorer.calleeOf(ref));
  const callee = explorer.functionOf(overlay.selected) ?? callees.find(Boolean);
  if (callee) explorer.open(callee);
  else showStatus("The selection names no function of this page");
}

/**
 * @param {Explorer} explorer
 * @returns {Commands}
 */
export function codeCommands(explorer) {
  return {
    J: () => nextInstruction(explorer, 1),
    K: () => nextInstruction(explorer, -1),
    v: () => nextValue(explorer, 1),
    V: () => nextValue(explorer, -1),
    S: () => lightOwnLine(explorer),
    w: () => sliceLitValue(explorer, false),
    W: () => sliceLitValue(explorer, true),
    Enter: () => openCallee(explorer),
  };
}
