import { encloses, grown } from "./boxes.js";
import { Camera } from "./camera.js";
import { byId } from "./dom.js";
import { Drawing } from "./drawing.js";
import { Overview } from "./overview.js";
import { Sketch } from "./sketch.js";

/** Below this zoom code cannot be read, and too much of it would be on view. */
const SKETCH_SCALE = 0.42;
/** How many pixels are drawn beyond the stage, so that most moves rebuild nothing. */
const OVERSCAN = 240;
const GLIDE_MILLISECONDS = 180;

/** Keeps the picture in step with the camera, once a frame. */
export class Stage {
  element = byId("stage");
  camera = new Camera(this.element, (from) => this.#moved(from));
  overview = new Overview(this.camera);
  onMove = () => {};
  /** @type {{graph: Graph, overlay: Overlay, opens: (global: number) => boolean} | null} */
  #content = null;
  /** @type {Box | null} */
  #built = null;
  /** @type {{from: View, start: number} | null} */
  #glide = null;
  #isScheduled = false;
  #width = this.element.clientWidth;

  constructor() {
    new ResizeObserver(() => this.#resized()).observe(this.element);
  }

  #resized() {
    const { x, y, scale } = this.camera.view;
    const growth = this.element.clientWidth - this.#width;
    this.#width += growth;
    if (growth !== 0) this.camera.set({ x: x - growth / 2 / scale, y, scale });
    this.redraw();
  }

  get isSketched() {
    return this.camera.view.scale < SKETCH_SCALE;
  }

  /**
   * @param {Graph} graph
   * @param {Overlay} overlay
   * @param {(global: number) => boolean} opens
   */
  show(graph, overlay, opens) {
    this.#content = { graph, overlay, opens };
    // The source pane may have come or gone, and the new view will already allow for that.
    this.#width = this.element.clientWidth;
    this.camera.bounds = [0, 0, Math.max(1, graph.width), Math.max(1, graph.height)];
    this.redraw();
  }

  redraw() {
    this.overview.isStale = true;
    this.redrawOverlay();
  }

  redrawOverlay() {
    this.#built = null;
    this.overview.hasStaleOverlay = true;
    this.#schedule();
  }

  /** @param {View | undefined} from */
  #moved(from) {
    const isNear = from && encloses(grown(this.camera.region(), 2000), this.camera.region(from));
    const glides = isNear && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#glide = glides ? { from: this.#shownView(from), start: performance.now() } : null;
    this.#schedule();
    this.onMove();
  }

  /** Ends a glide, which makes no sense from the view of another graph. */
  settle() {
    this.#glide = null;
  }

  /**
   * The camera jumps; only the picture lags behind it.
   * @param {View} goal
   * @returns {View}
   */
  #shownView(goal) {
    const left = this.#glide ? 1 - (performance.now() - this.#glide.start) / GLIDE_MILLISECONDS : 0;
    if (!this.#glide || left <= 0) {
      this.#glide = null;
      return goal;
    }
    const { from } = this.#glide;
    return {
      ...goal,
      x: goal.x + (from.x - goal.x) * left ** 3,
      y: goal.y + (from.y - goal.y) * left ** 3,
    };
  }

  #schedule() {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    requestAnimationFrame(() => {
      this.#isScheduled = false;
      this.#paint();
      if (this.#glide) this.#schedule();
    });
  }

  #paint() {
    const { clientWidth, clientHeight } = this.element;
    if (!this.#content || clientWidth === 0 || clientHeight === 0) return;
    const { graph, overlay } = this.#content;
    const view = this.#shownView(this.camera.view);
    const region = this.camera.region(view);
    byId("sketch").hidden = !this.isSketched;
    if (this.isSketched) {
      this.#built = null;
      byId("scene").replaceChildren();
      const sketch = new Sketch(byId("sketch"), clientWidth, clientHeight, region);
      sketch.drawGraph(graph, true);
      sketch.drawOverlay(graph, overlay);
    } else this.#draw(view, region);
    this.overview.update(graph, overlay, region);
    byId("zoom").textContent = view.scale < 0.01 ? "<1%" : `${Math.round(view.scale * 100)}%`;
  }

  /**
   * @param {View} view
   * @param {Box} region
   */
  #draw({ x, y, scale }, region) {
    // The rim of what is built has cut-off shapes, and must stay out of sight.
    if (this.#content && !(this.#built && encloses(this.#built, grown(region, 16)))) {
      const { graph, overlay, opens } = this.#content;
      this.#built = /** @type {Box} */ (grown(region, OVERSCAN / scale).map(Math.round));
      byId("scene").replaceChildren(new Drawing(graph, overlay, this.#built, opens).build());
    }
    const [left, top] = this.#built ?? region;
    // Half a pixel puts lines of width 1 on whole pixels.
    const shift = [
      left * scale - Math.round(x * scale) + 0.5,
      top * scale - Math.round(y * scale) + 0.5,
    ];
    byId("scene").setAttribute("transform", `translate(${shift}) scale(${scale})`);
  }
}
