/** @import { Explorer } from "./explorer.js" */
/** @import { FunctionList } from "./list.js" */
import { byId } from "./dom.js";
import { showStatus } from "./heading.js";
import { hitAfterPosition } from "./position.js";
import { counted, grouped } from "./words.js";

/** @param {Explorer} explorer */
function verdictOn({ entry, marks, overlay }) {
  // A fault can hide a difference.
  if (!entry.change)
    return entry.steps[0].isFaulty ? "no differences in what could be read" : "no differences";
  if (entry.change !== "changed") return `${entry.change} function`;
  const { places, current } = marks.change;
  if (overlay.hits !== marks.change || current < 0) return counted(places.length, "change");
  return `change ${grouped(current + 1)} of ${grouped(places.length)}`;
}

/**
 * Shows which two files are compared, and with what result.
 * @param {Explorer} explorer
 */
export function showComparison(explorer) {
  const { oldFile, file, change } = explorer.entry;
  byId("comparison").hidden = !oldFile;
  byId("old-file").textContent = byId("old-file").title = oldFile;
  byId("new-file").textContent = byId("new-file").title = file;
  byId("verdict").textContent = oldFile && verdictOn(explorer);
  byId("verdict").className = `is-${change || "unchanged"}`;
}

/**
 * Goes to the next or the previous change. In a comparison, that may be in another function.
 * @param {Explorer} explorer
 * @param {FunctionList} list
 * @param {1 | -1} direction
 */
export function nextChange(explorer, list, direction) {
  const changes = explorer.lightMarks("change");
  const { places } = changes;
  const isAtEnd = !places[hitAfterPosition(explorer.graph, explorer.overlay, changes, direction)];
  const other = isAtEnd ? list.nextChanged(direction) : undefined;
  if (other && other !== explorer.entry) {
    explorer.open(other);
    const count = explorer.lightMarks("change").places.length;
    explorer.goToHit(direction > 0 ? 0 : count - 1, false);
  } else if (places.length > 0) {
    explorer.nextHit(direction);
  } else showStatus("There is no change to go to");
}
