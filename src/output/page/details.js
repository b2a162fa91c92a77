/** @import { Explorer } from "./explorer.js" */
/** @import { Neighbour } from "./relations.js" */
import { blockName, changeOf, hasLook, refOf } from "./blocks.js";
import { copyBlock } from "./clipboard.js";
import { button, byId, html, titleElement } from "./dom.js";
import { FIRST_ITEMS, growingList } from "./growing-list.js";
import { RELATION_NAMES, dominators, isCurrent, neighbours } from "./relations.js";
import { sourcesOf } from "./sources.js";
import { counted } from "./words.js";

/**
 * @param {Graph} graph
 * @param {number} block
 */
function nameElement(graph, block) {
  const name = blockName(graph, block);
  return graph.kind === "calls" ? titleElement(name) : html("span", {}, name);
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
    nameElement(explorer.graph, block),
    note && html("small", {}, note),
  );
}

/** @param {Edge} edge */
export function edgeNote({ title = "", share }) {
  // With heat, the title has the share already.
  const lacksShare = share !== undefined && !/\d%/.test(title);
  return [title, lacksShare && `${share}%`].filter(Boolean).join(", ");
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

/**
 * The selected instruction's own source line, and below it each place that was inlined there.
 * @param {Explorer} explorer
 */
function sourceChain(explorer) {
  const { graph, overlay } = explorer;
  const link = (/** @type {string} */ source, /** @type {number} */ depth) =>
    button(
      {
        id: depth === 0 ? "source" : undefined,
        class: depth === 0 ? "link" : "link inlined",
        title: `${source}\nFind the instructions of this source line`,
      },
      () => explorer.search(source.replace(/(:\d+):\d+$/, "$1")),
      html("span", { class: "path" }, html("bdi", {}, source)),
    );
  const links = sourcesOf(graph, overlay.selected, overlay.line).map(link);
  if (links.length === 0) return "";
  return html("div", { id: "chain", role: "group", "aria-label": "Source and inlining" }, ...links);
}

/**
 * @param {HTMLElement | string} title
 * @param {string} note
 * @param {(HTMLElement | string)[]} tools
 */
export function sectionHead(title, note, ...tools) {
  const heading = html("h2", {}, title);
  heading.title = heading.textContent ?? "";
  return html("header", {}, heading, html("span", { class: "note" }, note), ...tools);
}

/**
 * @param {string} label
 * @param {string} symbol
 * @param {() => void} action
 */
export function toolButton(label, symbol, action) {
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
  const note = [changeOf(block), isUnreachable ? "unreachable" : block.rare];
  const opened = explorer.functionOf(overlay.selected);
  section.append(
    sectionHead(
      nameElement(graph, overlay.selected),
      note.filter(Boolean).join(", "),
      opened
        ? toolButton("Open this function (Enter)", "Open", () => explorer.open(opened))
        : toolButton("Copy its text (c)", "Copy", () => copyBlock(explorer)),
      toolButton("Deselect (Esc)", "×", () => explorer.select(-1)),
    ),
  );
  if (graph.kind === "list") return;
  section.append(
    sourceChain(explorer),
    neighbourGroup(explorer, "from"),
    neighbourGroup(explorer, "to"),
    dominatorGroup(explorer),
    calleeGroup(explorer),
  );
}
