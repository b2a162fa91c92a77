/** @import { Catalog } from "./catalog.js" */
/** @import { Matcher } from "./matching.js" */
import {
  addressComplaint,
  addressOf,
  addressedBlock,
  addressedEntry,
  addressedLine,
  addressedStep,
  writeHistory,
} from "./address.js";
import { blockName, editOf, firstBlock, lineBox, linesBox, rowOf, showsIn } from "./blocks.js";
import { clamp, encloses } from "./boxes.js";
import { emptyGraph, parseGraph } from "./catalog.js";
import { showComparison } from "./comparison.js";
import { liveBlocks } from "./data-flow.js";
import { showBlockDetails } from "./details.js";
import { byId, inputById } from "./dom.js";
import { placeBox } from "./drawing.js";
import { foldableBlocks, foldedGraph } from "./folding.js";
import { Follower } from "./follower.js";
import { showFolding, showHeading, showHitCount, showStatus } from "./heading.js";
import { showCurrentHit, showHitDetails } from "./hit-list.js";
import { findSourceLine, findText, findUses } from "./hits.js";
import { findLoops } from "./loops.js";
import { findChanges, findFaults } from "./marks.js";
import { matcherFor } from "./matching.js";
import { codeLineAt, hitAtPosition, nextHitAround } from "./position.js";
import { dominators, rolesAround } from "./relations.js";
import { SourcePane } from "./source-pane.js";
import { chainText } from "./sources.js";
import { Stage } from "./stage.js";
import { StepSearch } from "./step-search.js";
import { showCurrentStep, showTimeline } from "./timeline.js";
import { titleParts } from "./titles.js";

/** @returns {Overlay} */
function noOverlay() {
  return { selected: -1, line: -1, roles: new Map(), hits: null };
}

/**
 * @param {Graph} graph
 * @param {Entry} entry
 */
function marksIn(graph, entry) {
  return { fault: findFaults(graph), change: findChanges(graph, entry), loop: findLoops(graph) };
}

/** What the user is looking at, and each thing that they can do to change it. */
export class Explorer {
  stage = new Stage();
  camera = this.stage.camera;
  /** The graph as it is drawn, which may be folded. */
  graph = emptyGraph();
  #unfolded = this.graph;
  /** Whether cold and unwind paths are folded away. It holds from function to function. */
  isFolding = false;
  /** An index into the steps of `entry`; -1 until a graph is loaded. */
  step = -1;
  overlay = noOverlay();
  sourcePane = new SourcePane((file, line, isJump) => this.lightSourceLine(file, line, isJump));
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
    const step = Math.max(0, addressedStep(entry, fields));
    const isFolding = fields.has("fold");
    const isNew = entry !== this.entry || step !== this.step || isFolding !== this.isFolding;
    this.isFolding = isFolding;
    if (isNew) this.#load(entry, step);
    const block = named ? addressedBlock(this.graph, fields) : -1;
    this.#follower.forget();
    this.#mark(block, addressedLine(this.graph.blocks[block], fields));
    // After a reload the file may hold another graph, in which the saved view shows nothing.
    const saved = history.state && this.camera.region(history.state);
    if (saved && this.graph.blocks.some((one) => showsIn(one, saved)))
      this.camera.set(history.state, !isNew);
    else this.#begin();
    showStatus(addressComplaint(this, fields));
  }

  /**
   * @param {Entry} entry
   * @param {number} step
   */
  #load(entry, step) {
    if (entry !== this.entry || this.step < 0) showTimeline(entry, (index) => this.goToStep(index));
    this.entry = entry;
    this.step = step;
    this.#unfolded = parseGraph(entry, step);
    this.overlay = noOverlay();
    this.sourcePane.show(this.#unfolded);
    this.#showGraph();
    this.marks = marksIn(this.graph, entry);
    showHeading(this);
    showCurrentStep(step);
    this.#stepSearch.showCurrent(step);
    showStatus("");
    this.setHits(this.#matches(inputById("find").value));
    if (entry.change && !this.overlay.hits) this.lightMarks("change");
    this.#mark(-1);
    this.onOpen(entry);
  }

  #showGraph() {
    const folds = foldableBlocks(this.#unfolded);
    this.graph = this.isFolding ? foldedGraph(this.#unfolded, folds) : this.#unfolded;
    showFolding(folds.filter(Boolean).length, this.isFolding);
    this.stage.show(this.graph, this.overlay, (global) => this.calleeOf(global) !== undefined);
  }

  /**
   * Folds or unfolds, while a block that is on view keeps its place on the screen.
   * @param {boolean} isFolding
   */
  #setFolding(isFolding) {
    const [before, region, { x, y, scale }] = [this.graph, this.camera.region(), this.camera.view];
    this.isFolding = isFolding;
    this.#showGraph();
    const { blocks } = this.graph;
    const stays = (/** @type {number} */ block) =>
      block >= 0 && showsIn(before.blocks[block], region) && !blocks[block].isFolded;
    const anchor = [this.overlay.selected, ...blocks.keys()].find(stays);
    if (anchor === undefined || encloses(region, [0, 0, before.width, before.height])) {
      if (anchor !== undefined && scale < 1) this.camera.fit();
      else this.camera.begin(this.#openingBox());
      return;
    }
    const [from, to] = [before.blocks[anchor].box, blocks[anchor].box];
    this.camera.set({ x: x + to[0] - from[0], y: y + to[1] - from[1], scale });
  }

  toggleFolding() {
    this.#navigate(false, () => {
      this.#setFolding(!this.isFolding);
      const { graph, overlay } = this;
      if (!graph.blocks[overlay.selected]?.isFolded) return;
      const above = dominators(graph, overlay.selected);
      this.#mark(above.find((block) => !graph.blocks[block].isFolded) ?? -1);
      this.#revealPosition();
    });
    if (this.graph === this.#unfolded && this.isFolding)
      showStatus("This function has no cold or unwind path to fold");
  }

  /** Where a graph opens: at its start, or in a comparison at its first change. */
  #openingBox() {
    const [change] = this.marks.change.places;
    if (this.entry.change && change) return linesBox(this.graph, change);
    return this.graph.blocks[firstBlock(this.graph)]?.box ?? this.camera.bounds;
  }

  #begin() {
    this.camera.begin(this.#openingBox());
    if (this.overlay.selected >= 0) this.#revealPosition();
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
    const address = addressOf(this);
    const differs = address !== location.hash || view.x !== before.x || view.y !== before.y;
    writeHistory(isJump && differs ? "pushState" : "replaceState", view, address);
  }

  /**
   * Sets the position. Every way of moving ends here, so that all parts of the page agree on it.
   * @param {number} block
   */
  #mark(block, line = -1) {
    if (this.graph.blocks[block]?.isFolded) this.#setFolding(false);
    const { graph, overlay } = this;
    overlay.selected = block;
    overlay.line = block < 0 ? -1 : codeLineAt(graph.blocks[block], line);
    overlay.roles = rolesAround(graph, block);
    showBlockDetails(this);
    if (overlay.hits && block >= 0)
      this.#setCurrentHit(overlay.hits, hitAtPosition(graph, overlay, overlay.hits));
    this.sourcePane.update(graph, overlay);
    this.stage.redrawOverlay();
  }

  #revealPosition() {
    const { selected, line } = this.overlay;
    const block = this.graph.blocks[selected];
    if (block) this.camera.reveal(line < 0 ? block.box : lineBox(block, line));
  }

  #announcePosition() {
    const { selected, line } = this.overlay;
    const sources = chainText(this.graph, selected, line);
    showStatus([blockName(this.graph, selected), sources].filter(Boolean).join(" · "));
  }

  /**
   * The function that a node of a call graph stands for, if the page holds it.
   * @param {number} block
   */
  functionOf(block) {
    const symbol = this.graph.blocks[block]?.symbol;
    return symbol === undefined ? undefined : this.catalog.callee(symbol, this.entry);
  }

  /** Goes from a function to its node in the call graph. */
  openCallGraph() {
    const { name, file, isCallGraph } = this.entry;
    const graphs = this.catalog.entries.filter((entry) => entry.isCallGraph);
    const calls = graphs.find((entry) => entry.file === file) ?? graphs[0];
    if (!calls) showStatus("This page has no call graph; graph calls -T html makes one");
    if (!calls || isCallGraph) return;
    this.open(calls);
    const node = this.graph.blocks.findIndex((block) => block.symbol === name);
    this.goTo(node, false);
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
      this.#begin();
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
   * Selects a block, or a line of it, without moving the view.
   * @param {number} block Or -1 for none.
   */
  select(block, line = -1) {
    this.#navigate(block >= 0 && block !== this.overlay.selected, () => {
      this.#follower.forget();
      this.#mark(block, line);
    });
  }

  /** @param {number | undefined} block */
  goTo(block, isJump = true, line = -1) {
    if (block === undefined || !this.graph.blocks[block]) return;
    this.#navigate(isJump, () => {
      this.#mark(block, line);
      this.#revealPosition();
    });
    this.#announcePosition();
  }

  /** @param {Hits | null} hits */
  setHits(hits) {
    if (hits?.kind !== "search") inputById("find").value = "";
    if (byId("hit-details").contains(document.activeElement)) this.stage.element.focus();
    this.overlay.hits = hits;
    this.#stepSearch.update(this.entry, inputById("find").value);
    showHitDetails(this);
    this.sourcePane.update(this.graph, this.overlay);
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
    if (kind === "value" && this.graph.flow) hits.blocks = liveBlocks(this.graph, ref);
    hits.current = hits.places.findIndex(
      ({ block, line }) => block === at?.block && line === at.line,
    );
    if (at && hits.current < 0) hits.current = hitAtPosition(this.graph, this.overlay, hits);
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
    // Back returns to where the search began, not to what each letter found.
    const isJump = this.overlay.hits?.kind !== "search";
    this.#showNearest(this.#matches(query), isJump);
  }

  /**
   * @param {number} file
   * @param {number} line
   * @param {boolean} isJump
   */
  lightSourceLine(file, line, isJump) {
    this.#showNearest(findSourceLine(this.graph, file, line), isJump);
  }

  /**
   * Lights places, and goes to the one that needs the least change of view.
   * @param {Hits | null} hits
   * @param {boolean} isJump
   */
  #showNearest(hits, isJump) {
    this.setHits(hits);
    if (!hits) return;
    const { graph, overlay } = this;
    const region = this.camera.region();
    const isDrawn = (/** @type {Place} */ place) => !graph.blocks[place.block].isFolded;
    const choices = [
      hitAtPosition(graph, overlay, hits),
      hits.places.findIndex((place) => isDrawn(place) && encloses(region, linesBox(graph, place))),
      hits.places.findIndex(isDrawn),
    ];
    this.goToHit(choices.find((index) => index >= 0) ?? 0, isJump);
  }

  /**
   * @param {Hits} hits
   * @param {number} index
   */
  #setCurrentHit(hits, index) {
    hits.current = index;
    showCurrentHit(this, hits);
    showHitCount(hits);
    showComparison(this);
    this.stage.redrawOverlay();
  }

  /** @param {number} index */
  goToHit(index, isJump = true) {
    const { hits } = this.overlay;
    if (!hits?.places[index]) return;
    const place = hits.places[index];
    hits.current = index;
    this.#navigate(isJump, () => {
      this.#mark(place.block, place.line);
      const { box } = this.graph.blocks[place.block];
      const whole = hits.kind === "loop" ? box : linesBox(this.graph, place);
      const fits = whole[2] < this.camera.region()[2] - 32;
      this.camera.reveal(fits ? whole : placeBox(this.graph, place));
    });
    this.#announcePosition();
  }

  /** @param {1 | -1} direction */
  nextHit(direction) {
    const { hits } = this.overlay;
    if (!hits) return;
    this.goToHit(nextHitAround(this.graph, this.overlay, hits, direction), false);
  }

  nextDefinition() {
    const { places = [], current = -1 } = this.overlay.hits ?? {};
    const next = places.findIndex((place, index) => place.defines && index > current);
    this.goToHit(next >= 0 ? next : places.findIndex((place) => place.defines));
  }

  /**
   * Lights the graph's faults, changes or loops, if it has any, and returns them.
   * @param {MarkKind} kind
   */
  lightMarks(kind) {
    const hits = this.marks[kind];
    if (hits !== this.overlay.hits && hits.places.length > 0) this.setHits(hits);
    return hits;
  }
}
