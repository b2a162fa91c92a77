/** @import { Catalog } from "./catalog.js" */

/**
 * The hash for a place in the page, such as "#f=main&block=loop". It says no more than it must.
 * @param {Catalog} catalog
 * @param {Entry} entry
 * @param {number} step
 * @param {Graph} graph
 * @param {number} block
 */
export function addressOf(catalog, entry, step, graph, block) {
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
  }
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
 * @param {Entry} entry
 * @param {URLSearchParams} fields
 */
export function addressedStep({ steps }, fields) {
  const wanted = fields.get("step");
  return wanted === "last"
    ? steps.length - 1
    : Math.max(
        0,
        steps.findIndex((step) => step.number === wanted),
      );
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
