/** @import { Catalog } from "./catalog.js" */
/** @import { Matcher } from "./matching.js" */
import {
  addressOf,
  addressedBlock,
  addressedEntry,
  addressedStep,
  writeHistory,
} from "./address.js";
import { blockName, editOf, firstBlock, linesBox, rowOf } from "./blocks.js";
import { clamp, encloses, overlaps } from "./boxes.js";
import { emptyGraph, parseGraph } from "./catalog.js";
import { showComparison } from "./comparison.js";
import { showBlockDetails, showCurrentHit, showHitDetails } from "./details.js";
import { byId, inputById } from "./dom.js";
import { placeBox } from "./drawing.js";
import { Follower } from "./follower.js";
import { showHeading, showHitCount, showStatus } from "./heading.js";
import { findText, findUses } from "./hits.js";
import { unwrappedLines } from "./lines.js";
import { findChanges, findFaults } from "./marks.js";
import { matcherFor } from "./matching.js";
import { rolesAround } from "./relations.js";
import { Stage } from "./stage.js";
import { StepSearch } from "./step-search.js";
import { showCurrentStep, showTimeline } from "./timeline.js";
import { titleParts } from "./words.js";

/** @returns {Overlay} */
function noOverlay() {
  return { selected: -1, line: -1, roles: new Map(), hits: null };
}

/**
 * @param {Graph} graph
 * @param {Entry} entry
 */
function marksIn(graph, entry) {
  return { fault: findFaults(graph), change: findChanges(graph, entry) };
}

/** What the user is looking at, and each thing that they can do to change it. */
export class Explorer {
  stage = new Stage();
  camera = this.stage.camera;
  graph = emptyGraph();
  /** An index into the steps of `entry`; -1 until a graph is loaded. */
  step = -1;
  overlay = noOverlay();
  #follower = new Follower(this.camera);
  #stepSearch = new StepSearch(
    (name) => this.#titleOf(name),
    (step, matcher, change) => this.#goToMatchIn(step, matcher, change),
  );
  #saveTimer = 0;

  /**
   * @param {Catalog} catalog It must not be empty.
   * @param {(entry: Entry) => void} onOpen
   */
  constructor(catalog, onOpen) {
    this.catalog = catalog;
    this.onOpen = onOpen;
    this.entry = catalog.first;
    this.marks = marksIn(this.graph, this.entry);
    this.stage.onMove = () => {
      clearTimeout(this.#saveTimer);
      this.#saveTimer = setTimeout(() => writeHistory("replaceState", this.camera.view), 300);
    };
  }

  /** Shows what the address names. */
  restore() {
    const fields = new URLSearchParams(location.hash.slice(1));
    const named = addressedEntry(this.catalog, fields);
    const entry = named ?? this.catalog.first;
    const step = addressedStep(entry, fields);
    const isNew = entry !== this.entry || step !== this.step;
    if (isNew) this.#load(entry, step);
    const block = named ? addressedBlock(this.graph, fields) : -1;
    this.#follower.forget();
    this.#mark(block);
    // After a reload the file may hold another graph, in which the saved view shows nothing.
    const saved = history.state && this.camera.region(history.state);
    if (saved && this.graph.blocks.some(({ box }) => overlaps(box, saved)))
      this.camera.set(history.state, !isNew);
    else this.#begin(block);
    if (!named) showStatus(`This page has no function named ${fields.get("f")}`);
    else if (block < 0 && fields.has("block"))
      showStatus(`This function has no block named ${fields.get("block")}`);
  }

  /**
   * @param {Entry} entry
   * @param {number} step
   */
  #load(entry, step) {
    if (entry !== this.entry || this.step < 0) showTimeline(entry, (index) => this.goToStep(index));
    this.entry = entry;
    this.step = step;
    this.graph = parseGraph(entry.steps[step]);
    this.overlay = noOverlay();
    this.marks = marksIn(this.graph, entry);
    showHeading(this);
    showCurrentStep(step);
    this.#stepSearch.showCurrent(step);
    showStatus("");
    this.stage.show(this.graph, this.overlay, (global) => this.calleeOf(global) !== undefined);
    this.setHits(this.#matches(inputById("find").value));
    if (entry.change && !this.overlay.hits) this.lightMarks("change");
    this.#mark(-1);
    this.onOpen(entry);
  }

  /** Where a graph opens: at its start, or in a comparison at its first change. */
  #openingBox() {
    const [change] = this.marks.change.places;
    if (this.entry.change && change) return linesBox(this.graph, change);
    return this.graph.blocks[firstBlock(this.graph)]?.box ?? this.camera.bounds;
  }

  /** @param {number} block */
  #begin(block) {
    this.camera.begin(this.#openingBox());
    if (block >= 0) this.camera.reveal(this.graph.blocks[block].box);
    else if (this.overlay.hits === this.marks.change) this.#setCurrentHit(this.marks.change, 0);
    this.stage.settle();
  }

  /**
   * Makes a change and puts it in the address.
   * @param {boolean} isJump Whether Back should undo it.
   * @param {() => void} change
   */
  #navigate(isJump, change) {
    const before = this.camera.view;
    if (isJump) writeHistory("replaceState", before);
    change();
    const { view } = this.camera;
    const { selected } = this.overlay;
    const address = addressOf(this.catalog, this.entry, this.step, this.graph, selected);
    const differs = address !== location.hash || view.x !== before.x || view.y !== before.y;
    writeHistory(isJump && differs ? "pushState" : "replaceState", view, address);
  }

  /** @param {number} block */
  #mark(block, line = -1) {
    Object.assign(this.overlay, { selected: block, line, roles: rolesAround(this.graph, block) });
    showBlockDetails(this);
    this.stage.redrawOverlay();
  }

  /** @param {number} global */
  calleeOf(global) {
    return this.catalog.callee(this.graph.globals[global], this.entry);
  }

  /** @param {Entry} entry */
  open(entry, isJump = true) {
    this.#navigate(isJump, () => {
      this.#follower.forget();
      this.#load(entry, entry === this.entry ? this.step : 0);
      this.#begin(-1);
    });
  }

  /** @param {number} index */
  goToStep(index, isJump = true) {
    const step = clamp(index, 0, this.entry.steps.length - 1);
    if (step === this.step) return;
    this.#navigate(isJump, () => {
      this.#follower.leave(this.graph, this.overlay.selected);
      this.#load(this.entry, step);
      this.#mark(this.#follower.arrive(this.graph));
    });
  }

  /**
   * Selects a block without moving the view.
   * @param {number} block Or -1 for none.
   */
  select(block, line = -1) {
    this.#navigate(block >= 0 && block !== this.overlay.selected, () => {
      this.#follower.forget();
      this.#mark(block, line);
    });
  }

  /** @param {number | undefined} block */
  goTo(block, isJump = true) {
    if (block === undefined || !this.graph.blocks[block]) return;
    this.#navigate(isJump, () => {
      this.#mark(block);
      this.camera.reveal(this.graph.blocks[block].box);
    });
    showStatus(blockName(this.graph, block));
  }

  /** @param {Hits | null} hits */
  setHits(hits) {
    if (hits?.kind !== "search") inputById("find").value = "";
    if (byId("hit-details").contains(document.activeElement)) this.stage.element.focus();
    this.overlay.hits = hits;
    this.#stepSearch.update(this.entry, inputById("find").value);
    showHitDetails(this);
    showHitCount(hits);
    showComparison(this);
    this.stage.redrawOverlay();
  }

  /**
   * Lights a value or a global, or puts it out if that mention of it was clicked last.
   * @param {"value" | "global"} kind
   * @param {number} ref
   * @param {string} title
   * @param {{block: number, line: number}} [at]
   */
  light(kind, ref, title, at) {
    const hits = findUses(
      this.graph,
      kind,
      ref,
      kind === "global" ? this.graph.globals[ref] : title,
    );
    hits.current = hits.places.findIndex(
      ({ block, line }) => block === at?.block && line === at.line,
    );
    const old = this.overlay.hits;
    this.setHits(
      old?.kind === kind && old.ref === ref && old.current === hits.current ? null : hits,
    );
  }

  /**
   * The demangled name of a function that the page holds, without its parameters.
   * @param {string} name
   */
  #titleOf(name) {
    const [scope, own] = titleParts(this.catalog.callee(name, this.entry)?.title ?? "");
    return scope + own;
  }

  /** @param {string} query */
  #matches(query) {
    const matcher = matcherFor(query, (name) => this.#titleOf(name));
    return query ? findText(this.graph, query, matcher) : null;
  }

  /**
   * Follows a link of a search's report, to a match that the step added or removed if there is one.
   * @param {number} step
   * @param {Matcher} matcher
   * @param {string} change
   */
  #goToMatchIn(step, matcher, change) {
    this.goToStep(step);
    const hits = findText(this.graph, inputById("find").value, matcher);
    this.setHits(hits);
    if (hits.places.length === 0) return;
    const changed = hits.places.findIndex(({ block: index, line }) => {
      const block = this.graph.blocks[index];
      return editOf(rowOf(block, line) ?? block) === change;
    });
    const shown = Math.max(0, changed);
    const [x, y, width] = linesBox(this.graph, hits.places[shown]);
    this.camera.centre(x + width / 2, y);
    this.goToHit(shown, false);
  }

  /** @param {string} query */
  search(query) {
    inputById("find").value = query;
    const hits = this.#matches(query);
    this.setHits(hits);
    if (!hits) return;
    const region = this.camera.region();
    const seen = hits.places.findIndex((place) => encloses(region, linesBox(this.graph, place)));
    if (seen >= 0) this.#setCurrentHit(hits, seen);
    else this.goToHit(0, false);
  }

  /**
   * @param {Hits} hits
   * @param {number} index
   */
  #setCurrentHit(hits, index) {
    hits.current = index;
    showCurrentHit(hits);
    showHitCount(hits);
    showComparison(this);
    this.stage.redrawOverlay();
  }

  /** @param {number} index */
  goToHit(index, isJump = true) {
    const { hits } = this.overlay;
    if (!hits?.places[index]) return;
    this.#setCurrentHit(hits, index);
    const place = hits.places[index];
    const whole = linesBox(this.graph, place);
    const fits = whole[2] < this.camera.region()[2] - 32;
    this.#navigate(isJump, () => this.camera.reveal(fits ? whole : placeBox(this.graph, place)));
  }

  /** @param {1 | -1} direction */
  nextHit(direction) {
    const { hits } = this.overlay;
    if (!hits) return;
    const from = hits.current < 0 && direction < 0 ? 0 : hits.current;
    this.goToHit((from + direction + hits.places.length) % hits.places.length, false);
  }

  nextDefinition() {
    const { places = [], current = -1 } = this.overlay.hits ?? {};
    const next = places.findIndex((place, index) => place.defines && index > current);
    this.goToHit(next >= 0 ? next : places.findIndex((place) => place.defines));
  }

  /**
   * Lights the graph's faults or its changes, if it has any, and returns them.
   * @param {"fault" | "change"} kind
   */
  lightMarks(kind) {
    const hits = this.marks[kind];
    if (hits !== this.overlay.hits && hits.places.length > 0) this.setHits(hits);
    return hits;
  }

  async copyBlock() {
    const block = this.graph.blocks[this.overlay.selected];
    if (!block) return;
    const lines = unwrappedLines(this.graph, this.overlay.selected);
    try {
      await navigator.clipboard.writeText(lines.map(({ text }) => `${text}\n`).join(""));
      showStatus(`Copied ${block.name}`);
    } catch {
      showStatus("The browser does not allow copying here");
    }
  }
}
