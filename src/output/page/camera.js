import { clamp, encloses, grown, overlaps } from "./boxes.js";

const MAX_SCALE = 4;
const READABLE_SCALE = 0.8;
const LEGIBLE_SCALE = 0.55;
const VIEW_MARGIN = 24;

/**
 * Where a stretch of the view should start so as to show a target: in the middle if it fits.
 * @param {number} start
 * @param {number} length
 * @param {number} room
 */
function framed(start, length, room) {
  return start - Math.max((room - length) / 2, VIEW_MARGIN);
}

/**
 * Moves a stretch of the view so that it shows no more empty space than it must.
 * @param {number} start
 * @param {number} room
 * @param {number} whole The length of the graph.
 */
function inGraph(start, room, whole) {
  return whole <= room ? (whole - room) / 2 : clamp(start, 0, whole - room);
}

/** Which part of a graph is on the stage. */
export class Camera {
  /** @type {View} */
  view = { x: 0, y: 0, scale: 1 };
  /** @type {Box} */
  bounds = [0, 0, 1, 1];
  /** The width and height that the overview covers at the bottom right, in pixels. */
  corner = [0, 0];

  /**
   * @param {HTMLElement} stage
   * @param {(glideFrom?: View) => void} onMove
   */
  constructor(stage, onMove) {
    this.stage = stage;
    this.onMove = onMove;
  }

  /** @returns {Box} */
  region({ x, y, scale } = this.view) {
    return [x, y, this.stage.clientWidth / scale, this.stage.clientHeight / scale];
  }

  /** @param {View} view */
  set(view, glides = false) {
    const before = this.view;
    this.view = view;
    this.onMove(glides && before.scale === view.scale ? before : undefined);
  }

  /**
   * Like `set`, but some of the graph stays on view.
   * @param {View} view
   */
  #setNear(view, glides = false) {
    const [, , width, height] = this.region(view);
    const kept = 80 / view.scale;
    const x = clamp(view.x, kept - width, this.bounds[2] - kept);
    const y = clamp(view.y, kept - height, this.bounds[3] - kept);
    this.set({ x, y, scale: view.scale }, glides);
  }

  /**
   * @param {number} right In pixels of the screen, like `down`.
   * @param {number} down
   */
  pan(right, down, glides = false) {
    const { x, y, scale } = this.view;
    this.#setNear({ x: x + right / scale, y: y + down / scale, scale }, glides);
  }

  /**
   * Zooms about a point of the stage.
   * @param {number} factor
   */
  zoom(factor, left = this.stage.clientWidth / 2, top = this.stage.clientHeight / 2) {
    const { x, y, scale: before } = this.view;
    const scale = clamp(before * factor, Math.min(this.#fitScale(), 0.25, before), MAX_SCALE);
    const shift = 1 / before - 1 / scale;
    this.#setNear({ x: x + left * shift, y: y + top * shift, scale });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  centre(x, y, scale = this.view.scale) {
    const [, , width, height] = this.region({ x, y, scale });
    this.set({ x: x - width / 2, y: y - height / 2, scale });
  }

  #fitScale() {
    const { clientWidth, clientHeight } = this.stage;
    return Math.min(
      1,
      Math.max(clientWidth, 1) / this.bounds[2],
      Math.max(clientHeight, 1) / this.bounds[3],
    );
  }

  fit() {
    this.centre(this.bounds[2] / 2, this.bounds[3] / 2, this.#fitScale());
  }

  /** @param {Box} start */
  #openingScale(start) {
    if (this.#fitScale() >= READABLE_SCALE) return this.#fitScale();
    const { clientWidth } = this.stage;
    const fitsAcross = clientWidth / this.bounds[2] >= READABLE_SCALE;
    const wanted = fitsAcross ? this.bounds[2] : start[2] + 2 * VIEW_MARGIN;
    return clamp(clientWidth / wanted, READABLE_SCALE, 1);
  }

  /**
   * The view that a graph opens with: all of it if that is readable, or else its start.
   * @param {Box} start
   */
  begin(start) {
    const [, , width, height] = this.bounds;
    const scale = this.#openingScale(start);
    const [, , across, down] = this.region({ x: 0, y: 0, scale });
    const x = inGraph(framed(start[0], start[2], across), across, width);
    const y = Math.max(0, inGraph(framed(start[1], start[3], down), down, height));
    this.set({ x, y, scale });
  }

  /**
   * Brings a box into view, at a zoom that can be read. It moves only along the axes that need it.
   * @param {Box} box
   */
  reveal(box) {
    const scale = this.view.scale < LEGIBLE_SCALE ? 1 : this.view.scale;
    const [x, y, width, height] = this.region({ ...this.view, scale });
    const inner = grown([x, y, width, height], -8);
    const keepsX = scale === this.view.scale && encloses(inner, [box[0], inner[1], box[2], 0]);
    const [across, down] = this.corner.map((pixels) => pixels / scale);
    const isCovered = overlaps(box, [x + width - across, y + height - down, across, down]);
    const keepsY =
      scale === this.view.scale && !isCovered && encloses(inner, [inner[0], box[1], 0, box[3]]);
    const view = {
      x: keepsX ? x : inGraph(framed(box[0], box[2], width), width, this.bounds[2]),
      y: keepsY ? y : Math.max(0, framed(box[1], box[3], height)),
      scale,
    };
    this.set(view, true);
  }
}
