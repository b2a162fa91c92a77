import { StepUnpacker } from "./step-unpacker.js";
import { literalPattern } from "./words.js";

/**
 * @param {Element} source
 * @returns {Step}
 */
function readStep(source) {
  return {
    source,
    number: source.getAttribute("data-step"),
    pass: source.getAttribute("data-pass") ?? "",
    isPartial: source.hasAttribute("data-partial"),
    isFaulty: source.hasAttribute("data-faulty"),
    goneAfter: source.getAttribute("data-gone-after") ?? "",
    items: Number(source.getAttribute("data-items")),
    blocks: Number(source.getAttribute("data-blocks")),
    instructions: Number(source.getAttribute("data-instructions")),
  };
}

/**
 * @param {Element} source
 * @returns {Entry}
 */
function readEntry(source) {
  const name = source.getAttribute("data-name") ?? "";
  const step = readStep(source);
  return {
    file: source.getAttribute("data-file") ?? "",
    name,
    title: source.getAttribute("data-title") ?? name,
    oldFile: source.getAttribute("data-old-file") ?? "",
    change: source.getAttribute("data-change") ?? "",
    heat: source.hasAttribute("data-heat") ? Number(source.getAttribute("data-heat")) : undefined,
    isCallGraph: step.instructions === 0 && /^\{"kind": ?"calls"/.test(source.textContent ?? ""),
    steps: [step],
  };
}

/** @param {Entry} entry */
export function hasTimeline(entry) {
  return entry.steps[0].number !== null;
}

/** @param {Entry} entry */
export function lastStep(entry) {
  return entry.steps[entry.steps.length - 1];
}

/** @param {Entry} entry */
export function isFunction(entry) {
  return entry.steps[0].items === 0 && !entry.isCallGraph;
}

/**
 * The words that the list shows beside a function, and that `is:` asks for.
 * @param {Entry} entry
 */
export function badgesOf(entry) {
  const isFaulty = entry.steps.some((step) => step.isFaulty);
  return [
    isFaulty ? "faulty" : "",
    entry.change || (entry.oldFile && !isFaulty ? "unchanged" : ""),
    lastStep(entry).goneAfter && "deleted",
  ].filter(Boolean);
}

/** @returns {Graph} */
export function emptyGraph() {
  const texts = { remarks: [], faults: [], parameters: [], files: [], globals: [], captions: [] };
  return { kind: "flow", width: 0, height: 0, blocks: [], edges: [], loops: [], ...texts };
}

/**
 * Only the timeline that was read last stays unpacked, which bounds the memory.
 * @type {StepUnpacker | null}
 */
let unpacker = null;

/**
 * @param {Entry} entry
 * @param {number} step
 * @returns {Graph}
 */
export function parseGraph(entry, step) {
  if (!hasTimeline(entry)) return JSON.parse(entry.steps[step].source.textContent ?? "");
  if (unpacker?.steps !== entry.steps) unpacker = new StepUnpacker(entry.steps);
  return JSON.parse(unpacker.jsonOf(step));
}

/** @type {Record<string, (a: Entry, b: Entry) => number>} */
const ORDERS = {
  source: () => 0,
  name: (a, b) => {
    const [first, second] = [a.title.toLowerCase(), b.title.toLowerCase()];
    return Number(first > second) - Number(first < second);
  },
  blocks: (a, b) => lastStep(b).blocks - lastStep(a).blocks,
  instructions: (a, b) => lastStep(b).instructions - lastStep(a).instructions,
  heat: (a, b) => (b.heat ?? -1) - (a.heat ?? -1),
};

/**
 * The start that all the paths share, up to its last slash.
 * @param {string[]} paths
 */
function sharedFolder(paths) {
  let folder = paths[0]?.replace(/[^/]*$/, "") ?? "";
  for (const path of paths) {
    while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
  }
  return folder;
}

/** The functions of the page. */
export class Catalog {
  /** @type {Entry[]} */
  entries = [];
  /** @type {Map<string, Entry[]>} */
  #byName = new Map();

  constructor() {
    for (const source of document.querySelectorAll("script[data-name], script[data-step]")) {
      // Only the first step of a timeline names its function.
      if (source.hasAttribute("data-name")) this.#add(readEntry(source));
      else this.entries.at(-1)?.steps.push(readStep(source));
    }
    this.hasManyFiles = this.entries.some((entry) => entry.file !== this.entries[0].file);
    this.hasHeat = this.entries.some((entry) => entry.heat !== undefined);
    this.folder = sharedFolder(this.entries.map((entry) => entry.file));
  }

  /** @param {Entry} entry */
  #add(entry) {
    this.entries.push(entry);
    if (!this.#byName.has(entry.name)) this.#byName.set(entry.name, []);
    this.named(entry.name).push(entry);
  }

  /** A comparison is read in the order of its files. */
  get firstOrder() {
    return this.hasHeat && !this.entries[0].oldFile ? "heat" : "source";
  }

  /** The entry that the page opens at: the first function that differs, or the list's first. */
  get first() {
    const changed = this.entries.filter((entry) => entry.change);
    return changed.find(isFunction) ?? changed[0] ?? this.select("", this.firstOrder)[0];
  }

  /** @param {string} name */
  named(name) {
    return this.#byName.get(name) ?? [];
  }

  /**
   * @param {string} name
   * @param {Entry} caller
   * @returns {Entry | undefined}
   */
  callee(name, caller) {
    const found = this.named(name);
    return found.find((entry) => entry.file === caller.file) ?? found[0];
  }

  /**
   * The functions that hold every word of a query.
   * @param {string} query
   * @param {string} order
   */
  select(query, order) {
    const words = query
      .split(/\s+/)
      .filter(Boolean)
      .map((word) => literalPattern(word));
    return this.entries
      .filter((entry) =>
        words.every(
          (word) =>
            word.test(entry.title) ||
            word.test(entry.name) ||
            badgesOf(entry).some((badge) => word.source === `is:${badge}`) ||
            (this.hasManyFiles && word.test(entry.file)),
        ),
      )
      .sort((a, b) => Number(b.isCallGraph) - Number(a.isCallGraph) || ORDERS[order](a, b));
  }
}
