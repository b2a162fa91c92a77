/** @import { Explorer } from "./explorer.js" */
/** @import { FunctionList } from "./list.js" */
/** @import { Theme } from "./theme.js" */
import { firstBlock } from "./blocks.js";
import { hasTimeline } from "./catalog.js";
import { copyBlock } from "./clipboard.js";
import { codeCommands } from "./code-commands.js";
import { nextChange } from "./comparison.js";
import { byId } from "./dom.js";
import { showStatus } from "./heading.js";
import { focusField, isNarrow, showHelp, showList } from "./panels.js";
import { nextBlock } from "./position.js";
import { isCurrent, neighbours } from "./relations.js";

/**
 * Actions by the name of their key, or by a word if they have none. A button names its action in
 * `data-key`.
 * @typedef {Record<string, (isShifted: boolean) => void>} Commands
 */

const PAN_STEP = 120;

/**
 * @param {Explorer} explorer
 * @returns {Commands}
 */
function viewCommands(explorer) {
  const { camera, stage } = explorer;
  const sideways = (/** @type {number} */ direction) => (/** @type {boolean} */ isShifted) => {
    if (hasTimeline(explorer.entry) && !isShifted) explorer.goToStep(explorer.step + direction);
    else camera.pan(direction * PAN_STEP, 0, true);
  };
  return {
    ArrowLeft: sideways(-1),
    ArrowRight: sideways(1),
    ArrowUp: () => camera.pan(0, -PAN_STEP, true),
    ArrowDown: () => camera.pan(0, PAN_STEP, true),
    PageUp: () => camera.pan(0, -0.9 * stage.element.clientHeight, true),
    PageDown: () => camera.pan(0, 0.9 * stage.element.clientHeight, true),
    "<": () => explorer.goToStep(0),
    ">": () => explorer.goToStep(Infinity),
    "+": () => camera.zoom(1.25),
    "=": () => camera.zoom(1.25),
    "-": () => camera.zoom(0.8),
    0: () => camera.zoom(1 / camera.view.scale),
    f: () => camera.fit(),
    m: () => {
      stage.overview.isWanted = !stage.overview.isWanted;
      byId("toggle-map").setAttribute("aria-pressed", String(stage.overview.isWanted));
      stage.redraw();
    },
  };
}

/**
 * @param {Explorer} explorer
 * @returns {Commands}
 */
function blockCommands(explorer) {
  const follow = (/** @type {"from" | "to"} */ end, /** @type {number} */ nth) => () => {
    const { graph, overlay } = explorer;
    const found = neighbours(graph, overlay.selected, end).filter(isCurrent);
    explorer.goTo(overlay.selected < 0 ? firstBlock(graph) : found[nth]?.block);
  };
  const after = (/** @type {number} */ from, /** @type {1 | -1} */ direction) =>
    nextBlock(explorer.graph, from, direction);
  return {
    ...Object.fromEntries([..."123456789"].map((digit, nth) => [digit, follow("to", nth)])),
    p: follow("from", 0),
    i: () => explorer.goTo(explorer.graph.blocks[explorer.overlay.selected]?.idom),
    j: () => explorer.goTo(after(explorer.overlay.selected, 1), false),
    k: () => explorer.goTo(after(explorer.overlay.selected, -1), false),
    Home: () => explorer.goTo(firstBlock(explorer.graph)),
    End: () => explorer.goTo(after(explorer.graph.blocks.length, -1)),
    c: () => copyBlock(explorer),
    z: () => explorer.toggleFolding(),
  };
}

/**
 * @param {Explorer} explorer
 * @param {FunctionList} list
 * @returns {Commands}
 */
function markCommands(explorer, list) {
  const nextFault = (/** @type {1 | -1} */ direction) => {
    explorer.lightMarks("fault");
    explorer.nextHit(direction);
  };
  const nextMark = (/** @type {1 | -1} */ direction) => {
    const { marks, overlay } = explorer;
    if (marks.fault.places.length > 0 && overlay.hits !== marks.change) nextFault(direction);
    else nextChange(explorer, list, direction);
  };
  const nextLoop = (/** @type {1 | -1} */ direction) => {
    if (explorer.lightMarks("loop").places.length > 0) explorer.nextHit(direction);
    else showStatus("There is no loop to go to");
  };
  return {
    o: () => nextLoop(1),
    O: () => nextLoop(-1),
    listLoops: () => explorer.lightMarks("loop"),
    x: () => nextMark(1),
    X: () => nextMark(-1),
    nextFault: () => nextFault(1),
    nextChange: () => nextChange(explorer, list, 1),
    previousChange: () => nextChange(explorer, list, -1),
  };
}

/**
 * @param {Explorer} explorer
 * @param {FunctionList} list
 * @param {Theme} theme
 * @returns {Commands}
 */
export function allCommands(explorer, list, theme) {
  return {
    ...viewCommands(explorer),
    ...blockCommands(explorer),
    ...codeCommands(explorer),
    ...markCommands(explorer, list),
    "/": () => focusField("find"),
    n: () => explorer.nextHit(1),
    N: () => explorer.nextHit(-1),
    d: () => explorer.nextDefinition(),
    "[": () => list.move(-1, "step"),
    "]": () => list.move(1, "step"),
    u: () => explorer.openCallGraph(),
    g: () => {
      showList(true);
      focusField("filter");
    },
    l: () => {
      showList();
      list.scrollToCurrent();
    },
    s: () => {
      if (explorer.sourcePane.hasSource) explorer.sourcePane.toggle();
      else showStatus("This function has no source text here; graph adds it with --show source");
    },
    t: () => theme.toggle(),
    "?": showHelp,
    Escape: () => {
      if (isNarrow() && !byId("sidebar").hidden) showList(false);
      else if (explorer.overlay.hits) explorer.setHits(null);
      else explorer.select(-1);
    },
  };
}
