/** @import { Camera } from "./camera.js" */
import { clamp, encloses, grown, partIn } from "./boxes.js";
import { byId } from "./dom.js";
import { pointIn } from "./gestures.js";
import { Sketch } from "./sketch.js";

const MAP_MARGIN = 12;

/** The map of the whole graph, with a frame around what is on view. */
export class Overview {
  isWanted = true;
  isStale = true;
  hasStaleOverlay = true;
  #size = [0, 0];
  #element = byId("overview");

  /** @param {Camera} camera */
  constructor(camera) {
    this.camera = camera;
    this.#element.addEventListener("pointerdown", (event) => {
      this.#element.setPointerCapture(event.pointerId);
      this.#aim(event);
    });
    this.#element.addEventListener("pointermove", (event) => {
      if (this.#element.hasPointerCapture(event.pointerId)) this.#aim(event);
    });
  }

  /** @param {PointerEvent} event */
  #aim(event) {
    const [x, y] = pointIn(this.#element, event);
    const [, , width, height] = this.camera.bounds;
    const { clientWidth, clientHeight } = this.#element;
    this.camera.centre(
      clamp(x / clientWidth, 0, 1) * width,
      clamp(y / clientHeight, 0, 1) * height,
    );
  }

  /**
   * @param {Graph} graph
   * @param {Overlay} overlay
   * @param {Box} region
   */
  update(graph, overlay, region) {
    const { bounds } = this.camera;
    const isDragged = this.#element.matches(":active");
    this.#element.hidden = !this.isWanted || (encloses(region, grown(bounds, -16)) && !isDragged);
    if (this.#element.hidden) {
      this.camera.corner = [0, 0];
      return;
    }
    if (this.hasStaleOverlay) this.#redraw(graph, overlay);
    this.camera.corner = this.#size.map((length) => length + MAP_MARGIN);
    const [x, y, width, height] = partIn(region, bounds).map(
      (length, i) => `${(100 * length) / bounds[2 + (i % 2)]}%`,
    );
    Object.assign(byId("frame").style, { left: x, top: y, width, height });
  }

  /**
   * @param {Graph} graph
   * @param {Overlay} overlay
   */
  #redraw(graph, overlay) {
    const { bounds, stage } = this.camera;
    const scale = Math.min(
      Math.min(200, stage.clientWidth / 4) / bounds[2],
      (stage.clientHeight * 0.4) / bounds[3],
    );
    // A very long graph is stretched sideways, or it would be a hairline.
    const [width, height] = [bounds[2], bounds[3]].map((length) =>
      Math.max(56, Math.round(length * scale)),
    );
    this.#size = [width, height];
    Object.assign(this.#element.style, { width: `${width}px`, height: `${height}px` });
    if (this.isStale) new Sketch(byId("map"), width, height, bounds).drawGraph(graph, false);
    new Sketch(byId("map-overlay"), width, height, bounds).drawOverlay(graph, overlay);
    this.isStale = this.hasStaleOverlay = false;
  }
}
