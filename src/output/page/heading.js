/** @import { Explorer } from "./explorer.js" */
import { button, byId } from "./dom.js";
import { findMarked } from "./hits.js";
import { counted, foldedTitle, grouped } from "./words.js";

/**
 * @param {Explorer} explorer
 * @param {Parameter} parameter
 */
function parameterElement(explorer, [text, kind, ref]) {
  return button(
    { class: kind, "data-ref": ref, title: "Light its uses" },
    () => explorer.light(kind, ref, text),
    text,
  );
}

/** @param {Explorer} explorer */
function showParameters(explorer) {
  const { parameters } = explorer.graph;
  const element = byId("parameters");
  element.replaceChildren();
  parameters.forEach((piece, i) =>
    element.append(i > 0 ? ", " : "", parameterElement(explorer, piece)),
  );
  element.hidden = parameters.length === 0;
}

/**
 * Shows what belongs to the function as a whole.
 * @param {Explorer} explorer
 */
export function showHeading(explorer) {
  const { entry, graph } = explorer;
  document.title = `${foldedTitle(entry.title).slice(0, 200)} · ${entry.file}`;
  byId("title").textContent = byId("title").title = entry.title;
  byId("symbol").textContent = byId("symbol").title = entry.name === entry.title ? "" : entry.name;
  byId("file").textContent = entry.file;
  byId("remarks").textContent = graph.remarks.join("; ");
  byId("faults").textContent = graph.faults.join("\n");
  showParameters(explorer);
  const marked = findMarked(graph);
  byId("marked").hidden = marked.places.length === 0;
  byId("marked").textContent = counted(marked.places.length, marked.title);
}

/** @param {Hits | null} hits */
export function showHitCount(hits) {
  const isSearch = hits?.kind === "search";
  const position = hits && hits.current >= 0 ? `${grouped(hits.current + 1)}/` : "";
  byId("matches").textContent = isSearch ? position + grouped(hits.places.length) : "";
  byId("find").setAttribute("aria-invalid", String(isSearch && hits.places.length === 0));
  for (const parameter of byId("parameters").querySelectorAll("button")) {
    parameter.setAttribute(
      "aria-pressed",
      String(hits?.kind === "value" && hits.ref === Number(parameter.dataset.ref)),
    );
  }
}

/** @param {string} text */
export function showStatus(text) {
  byId("status").textContent = text;
}
