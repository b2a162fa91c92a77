/** @import { Explorer } from "./explorer.js" */
import { blockName, changeOf, lineText, refOf } from "./blocks.js";
import { sectionHead, toolButton } from "./details.js";
import { button, byId, html } from "./dom.js";
import { growingList } from "./growing-list.js";
import { counted } from "./words.js";

/** How many places are listed on each side of the current one, until more are asked for. */
const NEARBY_PLACES = 30;

/**
 * @param {Graph} graph
 * @param {Hits} hits
 */
function hitsNote(graph, { kind, ref, places, blocks }) {
  if (kind === "loop") return counted(places.length, "loop");
  if (kind === "slice") return counted(places.length, "instruction");
  if (kind !== "value" && kind !== "global") return counted(places.length, "place");
  const definitions = places.filter((place) => place.defines).length;
  const isParameter =
    kind === "value" && graph.parameters.some((piece) => refOf(piece, kind) === ref);
  const uses = counted(places.length - definitions, "use");
  return [
    isParameter && "parameter",
    definitions > 1 && counted(definitions, "definition"),
    uses,
    blocks?.size && `live in ${counted(blocks.size, "block")}`,
  ]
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
 * @param {Graph} graph
 * @param {Place} place
 */
function placeParts(graph, place) {
  const block = graph.blocks[place.block];
  if (place.summary) {
    const { name, depth, note } = place.summary;
    const indent = `padding-left: ${10 * Math.min(depth - 1, 8)}px`;
    return [html("code", { style: indent }, name), html("small", { class: "summary" }, note)];
  }
  const isWholeBlock = place.line === 0 && place.lastLine !== undefined;
  const note = isWholeBlock ? changeOf(block) : blockName(graph, place.block);
  const doubt = place.isDoubtful ? "doubtful · " : "";
  return [placeCode(lineText(block, place.line), place), html("small", {}, doubt + note)];
}

/**
 * @param {Explorer} explorer
 * @param {Place} place
 * @param {number} index
 */
function placeLink(explorer, place, index) {
  const { graph } = explorer;
  const attributes = {
    class: place.defines ? "place definition" : "place",
    title: lineText(graph.blocks[place.block], place.line),
    "data-hit": index,
  };
  return button(attributes, () => explorer.goToHit(index), ...placeParts(graph, place));
}

/**
 * @param {Explorer} explorer
 * @param {Hits} hits
 */
function placeList(explorer, { places, current }) {
  const shown = { start: Math.max(0, current - NEARBY_PLACES), end: current + 1 + NEARBY_PLACES };
  return growingList("places", places, (place, index) => placeLink(explorer, place, index), shown);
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
    placeList(explorer, hits),
  );
  showCurrentHit(explorer, hits);
}

/**
 * @param {Explorer} explorer
 * @param {Hits} hits
 */
export function showCurrentHit(explorer, hits) {
  const current = () => byId("places").querySelector(`[data-hit="${hits.current}"]`);
  byId("places").querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (hits.current >= 0 && !current()) byId("places").replaceWith(placeList(explorer, hits));
  current()?.setAttribute("aria-current", "true");
  current()?.scrollIntoView({ block: "nearest" });
}
