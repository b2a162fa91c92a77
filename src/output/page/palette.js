import { byId, svg } from "./dom.js";

/** @typedef {{fill: string, stroke: string, color: string, font: string}} Paint */

/** @type {Map<string, Paint>} */
const knownPaints = new Map();

/** @type {CanvasRenderingContext2D | null} */
let ruler = null;

/**
 * Asks the style sheet how a part of the picture looks, so that a canvas can match it.
 * @param {string} tag
 * @param {string} className
 * @param {string} groupClass
 * @returns {Paint}
 */
export function paintOf(tag, className, groupClass = "") {
  const key = `${tag}/${className}/${groupClass}`;
  let paint = knownPaints.get(key);
  if (!paint) {
    const sample = svg(tag, { class: className });
    byId("samples").replaceChildren(svg("g", { class: groupClass }, sample));
    const { fill, stroke, color, fontFamily } = getComputedStyle(sample);
    knownPaints.set(key, (paint = { fill, stroke, color, font: fontFamily }));
    byId("samples").replaceChildren();
  }
  return paint;
}

export function forgetPaints() {
  knownPaints.clear();
}

/**
 * The width of text in the picture's font.
 * @param {string} text
 */
export function textWidth(text) {
  if (!ruler) {
    ruler = /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d")
    );
    // At its true size of 12, the width of each letter would be rounded.
    ruler.font = `1200px ${paintOf("text", "").font}`;
  }
  return ruler.measureText(text).width / 100;
}
