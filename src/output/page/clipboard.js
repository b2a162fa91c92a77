/** @import { Explorer } from "./explorer.js" */
import { showStatus } from "./heading.js";
import { unwrappedLines } from "./lines.js";

/** @param {Explorer} explorer */
export async function copyBlock({ graph, overlay }) {
  const block = graph.blocks[overlay.selected];
  if (!block) return;
  const lines = unwrappedLines(graph, overlay.selected);
  try {
    await navigator.clipboard.writeText(lines.map(({ text }) => `${text}\n`).join(""));
    showStatus(`Copied ${block.name}`);
  } catch {
    showStatus("The browser does not allow copying here");
  }
}
