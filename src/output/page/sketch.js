import {
  LINE_HEIGHT,
  TEXT_INSET,
  barHeight,
  classesOf,
  lineBox,
  lineText,
  linesIn,
  rowOf,
  showsIn,
} from "./blocks.js";
import { overlaps } from "./boxes.js";
import { blankCanvas } from "./dom.js";
import { paintOf } from "./palette.js";
import { titleParts } from "./titles.js";

const LETTER_WIDTH = 7.2;

/**
 * There is room for only a few letters, so a function goes by its own name.
 * @param {Graph} graph
 * @param {Block} block
 */
function nameToSketch({ kind }, { name, head }) {
  return kind === "calls" ? titleParts(name)[1] : head[0];
}

/**
 * One region of a graph on a canvas, without its code: for the overview, and when zoomed far out.
 * It snaps shapes to pixels and skips those that would change none, so its cost follows the canvas.
 */
export class Sketch {
  /**
   * The last stretch that was drawn in each column and in each row of pixels.
   * @type {{from: number, to: number, colour: string}[][]}
   */
  #covered = [[], []];

  /**
   * @param {HTMLElement} canvas
   * @param {number} width
   * @param {number} height
   * @param {Box} region
   */
  constructor(canvas, width, height, region) {
    this.context = blankCanvas(canvas, width, height);
    this.width = width;
    this.height = height;
    this.region = region;
    this.scaleX = width / region[2];
    this.scaleY = height / region[3];
  }

  /**
   * @param {Graph} graph
   * @param {boolean} hasNames
   */
  drawGraph(graph, hasNames) {
    this.context.globalAlpha = 0.1;
    for (const loop of graph.loops) this.#fill(loop, paintOf("rect", "loop").fill, 0);
    this.context.globalAlpha = hasNames ? 0.9 : 0.35;
    this.#edges(graph.edges);
    this.context.globalAlpha = 1;
    for (const block of graph.blocks)
      if (showsIn(block, this.region)) this.#block(graph, block, hasNames);
  }

  /** @param {number} x */
  #column(x) {
    return Math.round(Math.max(-4, Math.min(this.width + 4, (x - this.region[0]) * this.scaleX)));
  }

  /** @param {number} y */
  #row(y) {
    return Math.round(Math.max(-4, Math.min(this.height + 4, (y - this.region[1]) * this.scaleY)));
  }

  /**
   * @param {Box} box
   * @param {number} least The least width and height, in pixels.
   * @returns {Box}
   */
  #pixels([x, y, width, height], least) {
    const [left, top] = [this.#column(x), this.#row(y)];
    return [
      left,
      top,
      Math.max(least, this.#column(x + width) - left),
      Math.max(least, this.#row(y + height) - top),
    ];
  }

  /**
   * Tells whether a stretch of a column (axis 0) or row (axis 1) is still to be drawn, and notes it.
   * @param {number} axis
   * @param {number} at
   * @param {number} from
   * @param {number} to
   * @param {string} colour
   */
  #claim(axis, at, from, to, colour) {
    const last = this.#covered[axis][at + 4];
    if (last && last.from <= from && to <= last.to && last.colour === colour) return false;
    this.#covered[axis][at + 4] = { from, to, colour };
    return true;
  }

  /**
   * @param {Box} box
   * @param {string} colour
   * @param {number} least
   */
  #fill(box, colour, least) {
    if (!overlaps(box, this.region)) return;
    const [x, y, width, height] = this.#pixels(box, least);
    if (height === 0 || (height <= least && !this.#claim(1, y, x, x + width, colour))) return;
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  /** @param {Edge[]} edges */
  #edges(edges) {
    /** @type {Map<string | undefined, string>} */
    const colours = new Map();
    for (const { points, look } of edges) {
      const colour = colours.get(look) ?? paintOf("path", "", `edge ${look ?? ""}`).color;
      colours.set(look, colour);
      for (let i = 2; i < points.length; i += 2) {
        const x0 = this.#column(points[i - 2]);
        const y0 = this.#row(points[i - 1]);
        const x1 = this.#column(points[i]);
        const y1 = this.#row(points[i + 1]);
        if (y0 !== y1) this.#segment(0, x0, Math.min(y0, y1), Math.max(y0, y1), colour);
        else if (x0 !== x1) this.#segment(1, y0, Math.min(x0, x1), Math.max(x0, x1), colour);
      }
    }
  }

  /**
   * @param {number} axis
   * @param {number} at
   * @param {number} from
   * @param {number} to
   * @param {string} colour
   */
  #segment(axis, at, from, to, colour) {
    if (
      at < 0 ||
      at > (axis === 0 ? this.width : this.height) ||
      !this.#claim(axis, at, from, to, colour)
    )
      return;
    this.context.fillStyle = colour;
    if (axis === 0) this.context.fillRect(at, from, 1, to - from + 1);
    else this.context.fillRect(from, at, to - from + 1, 1);
  }

  /**
   * @param {Graph} graph
   * @param {Block} block
   * @param {boolean} hasName
   */
  #block(graph, block, hasName) {
    const { fill, stroke } = paintOf("rect", "box", block.look);
    this.#fill(block.box, stroke, 1);
    const [x, y, width, height] = this.#pixels(block.box, 1);
    if (width < 3 || height < 3) return;
    const hasRows = block.rows.length > 0 && LINE_HEIGHT * this.scaleY >= 2;
    this.context.fillStyle = hasRows ? fill : paintOf("rect", "bar", block.look).fill;
    this.context.fillRect(x + 1, y + 1, width - 2, height - 2);
    if (hasRows) this.#rows(block);
    if (hasName && block.head.length > 0 && width >= 24 && height >= 9)
      this.#name(block, nameToSketch(graph, block), [x, y, width, height]);
  }

  /**
   * Draws each row as a stroke of its length.
   * @param {Block} block
   */
  #rows(block) {
    const [first, last] = linesIn(block, this.region);
    for (let line = Math.max(first, block.head.length); line < last; line++) {
      const [x, y, width] = lineBox(block, line);
      const length = Math.min(LETTER_WIDTH * lineText(block, line).length, width - 2 * TEXT_INSET);
      const classes = ["code", ...classesOf(rowOf(block, line))].map((name) => `stroke-of-${name}`);
      this.#fill([x + TEXT_INSET, y + 4, length, 7], paintOf("rect", classes.join(" ")).fill, 1);
    }
  }

  /**
   * Writes a block's name larger than life, so that it can still be read.
   * @param {Block} block
   * @param {string} name
   * @param {Box} pixels
   */
  #name(block, name, [x, y, width, height]) {
    const { context } = this;
    const bar = Math.min(height - 2, Math.max(13, barHeight(block) * this.scaleY));
    const size = Math.min(11, bar + 1);
    const room = Math.floor((width - 5) / (0.61 * size));
    const { fill, font } = paintOf("text", "name", block.look);
    context.fillStyle = paintOf("rect", "bar", block.look).fill;
    context.fillRect(x + 1, y + 1, width - 2, bar);
    context.fillStyle = fill;
    context.font = `${size}px ${font}`;
    context.textBaseline = "middle";
    context.fillText(
      name.length > room ? `${name.slice(0, room - 1)}…` : name,
      x + 3,
      y + 1.5 + bar / 2,
    );
  }

  /**
   * @param {Graph} graph
   * @param {Overlay} overlay
   */
  drawOverlay({ blocks }, { selected, roles, hits }) {
    for (const [block, [role]] of roles)
      if (!blocks[block].isFolded) this.#ring(blocks[block].box, role);
    const shade = paintOf("rect", "shade-of-live").fill;
    for (const block of hits?.kind === "value" ? (hits.blocks ?? []) : [])
      if (!blocks[block].isFolded) this.#fill(blocks[block].box, shade, 1);
    const colour = paintOf("rect", "stroke-of-hit").fill;
    for (const { block, line, start, end } of hits?.places ?? []) {
      if (blocks[block].isFolded) continue;
      const [x, y, , height] = lineBox(blocks[block], line);
      this.#fill(
        [x + TEXT_INSET + start * LETTER_WIDTH, y, (end - start) * LETTER_WIDTH, height],
        colour,
        3,
      );
    }
    if (selected >= 0) this.#ring(blocks[selected].box, "selected");
  }

  /**
   * @param {Box} box
   * @param {string} role
   */
  #ring(box, role) {
    if (!overlaps(box, this.region)) return;
    const [x, y, width, height] = this.#pixels(box, 1);
    if (height === 1 && !this.#claim(1, y, x, x + width, role)) return;
    this.context.strokeStyle = paintOf("rect", "ring", role).stroke;
    this.context.lineWidth = role === "selected" ? 3 : 1;
    this.context.strokeRect(x - 0.5, y - 0.5, width + 1, height + 1);
  }
}
