/** @import { Explorer } from "./explorer.js" */
/** @import { Neighbour } from "./relations.js" */
import { blockName, changeOf, hasLook, lineText, refOf, sourceOf } from "./blocks.js";
import { button, byId, html, titleElement } from "./dom.js";
import { RELATION_NAMES, dominators, isCurrent, neighbours } from "./relations.js";
import { counted, grouped } from "./words.js";

const FIRST_ITEMS = 12;
const MORE_ITEMS = 200;

/**
 * A list that starts short and grows on request.
 * @template T
 * @param {string} id
 * @param {T[]} items
 * @param {(item: T, index: number) => HTMLElement} elementOf
 */
function growingList(id, items, elementOf) {
  const list = html("div", { id, class: "items" });
  let shown = 0;
  const grow = (/** @type {number} */ count) => {
    const added = items.slice(shown, shown + count).map((item, i) => elementOf(item, shown + i));
    shown += added.length;
    more.textContent = `${grouped(items.length - shown)} more`;
    more.hidden = shown === items.length;
    more.before(...added);
    return added;
  };
  const more = button({ class: "more" }, () => grow(MORE_ITEMS)[0].focus());
  list.append(more);
  grow(FIRST_ITEMS);
  return list;
}

/**
 * @param {Explorer} explorer
 * @param {number} block
 * @param {string} note
 */
function blockLink(explorer, block, note, isGone = false) {
  const name = blockName(explorer.graph, block);
  const attributes = { class: isGone ? "chip gone" : "chip", title: `${name}\n${note}`.trim() };
  return button(
    attributes,
    () => explorer.goTo(block),
    html("span", {}, name),
    note && html("small", {}, note),
  );
}

/** @param {Edge} edge */
export function edgeNote({ title = "", share }) {
  return [title, share !== undefined && `${share}%`].filter(Boolean).join(", ");
}

/**
 * @param {string} role
 * @param {string} noun
 * @param {number} count
 * @param {HTMLElement} list
 */
function relationGroup(role, noun, count, list) {
  const title = counted(count, noun).replace("childs", "children");
  return html(
    "div",
    { role: "group", "aria-label": title },
    html("h3", { class: role }, title),
    list,
  );
}

/**
 * @param {Explorer} explorer
 * @param {"from" | "to"} end
 */
function neighbourGroup(explorer, end) {
  const { graph, overlay } = explorer;
  const role = RELATION_NAMES.flow[end];
  const found = neighbours(graph, overlay.selected, end);
  const link = (/** @type {Neighbour} */ neighbour) => {
    const note = neighbour.edges.slice(0, FIRST_ITEMS).map(edgeNote).filter(Boolean).join("; ");
    return blockLink(explorer, neighbour.block, note, !isCurrent(neighbour));
  };
  const count = found.filter(isCurrent).length;
  return relationGroup(
    role,
    RELATION_NAMES[graph.kind][end],
    count,
    growingList(`${role}s`, found, link),
  );
}

/** @param {Explorer} explorer */
function dominatorGroup(explorer) {
  const { graph, overlay } = explorer;
  const chain = dominators(graph, overlay.selected);
  if (chain.length === 0) return "";
  const list = growingList("dominators", chain, (block, i) =>
    blockLink(explorer, block, i === 0 ? "immediate" : ""),
  );
  return relationGroup("dominator", "dominator", chain.length, list);
}

/**
 * The functions of the page that the selected block names.
 * @param {Explorer} explorer
 */
function calleeGroup(explorer) {
  const { graph, overlay, catalog, entry } = explorer;
  const { rows } = graph.blocks[overlay.selected];
  const globals = rows.flatMap((row) => row.text).flatMap((piece) => refOf(piece, "global") ?? []);
  const names = new Set(globals.map((ref) => graph.globals[ref]));
  const callees = [...names].flatMap((name) => catalog.callee(name, entry) ?? []);
  if (callees.length === 0) return "";
  const link = (/** @type {Entry} */ callee) =>
    button(
      { class: "chip", title: callee.title },
      () => explorer.open(callee),
      titleElement(callee.title),
    );
  return relationGroup(
    "callees",
    "function",
    callees.length,
    growingList("callees", callees, link),
  );
}

/** @param {Explorer} explorer */
function sourceLink(explorer) {
  const { graph, overlay } = explorer;
  const source = sourceOf(graph, overlay.selected, overlay.line);
  if (!source) return "";
  const findLine = () => explorer.search(source.replace(/(:\d+):\d+$/, "$1"));
  return button(
    { id: "source", class: "link", title: "Find the instructions of this source line" },
    findLine,
    source,
  );
}

/**
 * @param {string} title
 * @param {string} note
 * @param {(HTMLElement | string)[]} tools
 */
function sectionHead(title, note, ...tools) {
  return html(
    "header",
    {},
    html("h2", { title }, title),
    html("span", { class: "note" }, note),
    ...tools,
  );
}

/**
 * @param {string} label
 * @param {string} symbol
 * @param {() => void} action
 */
function toolButton(label, symbol, action) {
  return button({ class: "tool", title: label, "aria-label": label }, action, symbol);
}

/** @param {Explorer} explorer */
export function showBlockDetails(explorer) {
  const { graph, overlay } = explorer;
  const section = byId("block-details");
  const hadFocus = section.contains(document.activeElement);
  section.hidden = overlay.selected < 0;
  section.replaceChildren();
  if (hadFocus) byId("stage").focus();
  if (section.hidden) return;
  const block = graph.blocks[overlay.selected];
  const isUnreachable = graph.kind === "flow" && hasLook(block, "faded");
  const note = [changeOf(block), isUnreachable && "unreachable"].filter(Boolean).join(", ");
  section.append(
    sectionHead(
      blockName(graph, overlay.selected),
      note,
      toolButton("Copy its text (c)", "Copy", () => explorer.copyBlock()),
      toolButton("Deselect (Esc)", "×", () => explorer.select(-1)),
    ),
  );
  if (graph.kind === "list") return;
  section.append(
    sourceLink(explorer),
    neighbourGroup(explorer, "from"),
    neighbourGroup(explorer, "to"),
    dominatorGroup(explorer),
    calleeGroup(explorer),
  );
}

/**
 * @param {Graph} graph
 * @param {Hits} hits
 */
function hitsNote(graph, { kind, ref, places }) {
  if (kind !== "value" && kind !== "global") return counted(places.length, "place");
  const definitions = places.filter((place) => place.defines).length;
  const isParameter =
    kind === "value" && graph.parameters.some((piece) => refOf(piece, kind) === ref);
  const uses = counted(places.length - definitions, "use");
  return [isParameter && "parameter", definitions > 1 && counted(definitions, "definition"), uses]
    .filter(Boolean)
    .join(", ");
}

/**
 * @param {string} text
 * @param {Place} place
 */
function placeCode(text, { start, end, lastLine }) {
  if (lastLine !== undefined) return html("code", {}, text);
  // Keeps the lit part within the panel's width.
  const before =
    start > 24 ? `${text.slice(0, 12)}…${text.slice(start - 10, start)}` : text.slice(0, start);
  return html(
    "code",
    {},
    before.trimStart(),
    html("mark", {}, text.slice(start, end)),
    text.slice(end),
  );
}

/**
 * @param {Explorer} explorer
 * @param {Place} place
 * @param {number} index
 */
function placeLink(explorer, place, index) {
  const block = explorer.graph.blocks[place.block];
  const text = lineText(block, place.line);
  const isWholeBlock = place.line === 0 && place.lastLine !== undefined;
  const note = isWholeBlock ? changeOf(block) : blockName(explorer.graph, place.block);
  const attributes = {
    class: place.defines ? "place definition" : "place",
    title: text,
    "data-hit": index,
  };
  return button(
    attributes,
    () => explorer.goToHit(index),
    placeCode(text, place),
    html("small", {}, note),
  );
}

/** @param {Explorer} explorer */
export function showHitDetails(explorer) {
  const { hits } = explorer.overlay;
  const section = byId("hit-details");
  section.hidden = hits === null;
  section.replaceChildren();
  if (!hits) return;
  section.append(
    sectionHead(
      hits.title,
      hitsNote(explorer.graph, hits),
      toolButton("Previous place (N)", "↑", () => explorer.nextHit(-1)),
      toolButton("Next place (n)", "↓", () => explorer.nextHit(1)),
      toolButton("Clear (Esc)", "×", () => explorer.setHits(null)),
    ),
    growingList("places", hits.places, (place, index) => placeLink(explorer, place, index)),
  );
  showCurrentHit(hits);
}

/** @param {Hits} hits */
export function showCurrentHit(hits) {
  byId("places").querySelector("[aria-current]")?.removeAttribute("aria-current");
  byId("places")
    .querySelector(`[data-hit="${hits.current}"]`)
    ?.setAttribute("aria-current", "true");
}
