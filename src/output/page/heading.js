/** @import { Explorer } from "./explorer.js" */
import { isFunction } from "./catalog.js";
import { button, byId, inputById, titleElement } from "./dom.js";
import { foldedTitle } from "./titles.js";
import { counted, grouped } from "./words.js";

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
 * @param {MarkKind} kind
 * @param {number} count
 */
function showMarkCount(kind, count) {
  byId(`${kind}-count`).hidden = count === 0;
  byId(`${kind}-count`).textContent = counted(count, kind);
}

/**
 * Shows the whole title if it fits, and otherwise the form that keeps the function's own name.
 * @param {string} title
 */
function showTitle(title) {
  const element = byId("title");
  element.textContent = element.title = title;
  if (element.scrollWidth > element.clientWidth) element.replaceChildren(titleElement(title));
}

/**
 * Shows what belongs to the function as a whole.
 * @param {Explorer} explorer
 */
export function showHeading(explorer) {
  const { entry, graph, marks } = explorer;
  const files = entry.oldFile ? `${entry.oldFile} → ${entry.file}` : entry.file;
  document.title = `${foldedTitle(entry.title).slice(0, 200)} · ${files}`;
  showTitle(entry.title);
  const hasSymbol = isFunction(entry) && entry.name !== entry.title;
  byId("symbol").textContent = byId("symbol").title = hasSymbol ? entry.name : "";
  inputById("find").placeholder = isFunction(entry) ? "Find in function  (/)" : "Find  (/)";
  // A comparison has a bar of its own for its files and its changes.
  byId("file").textContent = entry.oldFile ? "" : entry.file;
  byId("remarks").textContent = graph.remarks.join("; ");
  byId("faults").textContent = graph.faults.join("\n");
  showParameters(explorer);
  showMarkCount("fault", marks.fault.places.length);
  showMarkCount("change", entry.oldFile ? 0 : marks.change.places.length);
  showMarkCount("loop", marks.loop.places.length);
}

/**
 * @param {number} count How many blocks can be folded away.
 * @param {boolean} isFolding
 */
export function showFolding(count, isFolding) {
  byId("fold").hidden = count === 0;
  byId("fold").textContent = isFolding ? `${grouped(count)} folded` : `Fold ${grouped(count)} cold`;
  byId("fold").setAttribute("aria-pressed", String(isFolding));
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
