/** @import { Catalog } from "./catalog.js" */
/** @import { Explorer } from "./explorer.js" */
import { lastStep } from "./catalog.js";
import { codeLines } from "./position.js";

/**
 * The hash for a place in the page, such as "#f=main&block=loop". It says no more than it must.
 * @param {Explorer} explorer
 */
export function addressOf({ catalog, entry, step, graph, overlay, isFolding }) {
  const { selected: block, line } = overlay;
  const fields = new URLSearchParams({ f: entry.name });
  const namesakes = catalog.named(entry.name);
  const twins = namesakes.filter((other) => other.file === entry.file);
  if (twins.length < namesakes.length) fields.set("file", entry.file);
  if (twins[0] !== entry) fields.set("nth", String(twins.indexOf(entry) + 1));
  const { number } = entry.steps[step];
  if (number !== null) fields.set("step", number);
  if (block >= 0) {
    const { name } = graph.blocks[block];
    if (name && graph.blocks.findIndex((other) => other.name === name) === block)
      fields.set("block", name);
    else fields.set("index", String(block));
    if (line >= 0) fields.set("row", String(codeLines(graph.blocks[block]).indexOf(line) + 1));
  }
  if (isFolding) fields.set("fold", "1");
  return `#${String(fields).replace(/%(24|2C|2F|3A|40)/g, decodeURIComponent)}`;
}

/**
 * @param {Catalog} catalog
 * @param {URLSearchParams} fields
 * @returns {Entry | undefined}
 */
export function addressedEntry(catalog, fields) {
  const [name, file] = [fields.get("f"), fields.get("file")];
  if (name === null) return catalog.first;
  const found = catalog.named(name).filter((entry) => file === null || entry.file === file);
  return found[Number(fields.get("nth") ?? 1) - 1];
}

/**
 * The index of the step, or -1 if the function has no such step.
 * @param {Entry} entry
 * @param {URLSearchParams} fields
 */
export function addressedStep({ steps }, fields) {
  const wanted = fields.get("step");
  if (wanted === null) return 0;
  return wanted === "last" ? steps.length - 1 : steps.findIndex((step) => step.number === wanted);
}

/**
 * @param {Graph} graph
 * @param {URLSearchParams} fields
 */
export function addressedBlock({ blocks }, fields) {
  const index = Number(fields.get("index") ?? -1);
  return blocks[index] ? index : blocks.findIndex((block) => block.name === fields.get("block"));
}

/**
 * @param {Block | undefined} block
 * @param {URLSearchParams} fields
 */
export function addressedLine(block, fields) {
  return (block && codeLines(block)[Number(fields.get("row")) - 1]) ?? -1;
}

/**
 * Says which part of an address could not be shown, or gives "".
 * @param {Explorer} explorer
 * @param {URLSearchParams} fields
 */
export function addressComplaint({ catalog, entry, overlay }, fields) {
  if (!addressedEntry(catalog, fields)) return `This page has no function named ${fields.get("f")}`;
  if (addressedStep(entry, fields) < 0) {
    const { number } = lastStep(entry);
    const hint = number === null ? "" : `; its last is step ${number}`;
    return `This function has no step ${fields.get("step")}${hint}`;
  }
  if (overlay.selected < 0)
    return fields.has("block") ? `This function has no block named ${fields.get("block")}` : "";
  return overlay.line < 0 && fields.has("row") ? `This block has no row ${fields.get("row")}` : "";
}

/**
 * Writes an entry of the browser's history. The view goes with it, so that Back restores it.
 * @param {"pushState" | "replaceState"} how
 * @param {View} view
 * @param {string} [address]
 */
export function writeHistory(how, view, address) {
  try {
    history[how](view, "", address);
  } catch {
    // Safari refuses when a key is held down. The next write catches up.
  }
}
