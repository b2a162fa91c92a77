/** @import { Camera } from "./camera.js" */
import { firstBlock, showsIn } from "./blocks.js";
import { overlaps } from "./boxes.js";
import { dominators } from "./relations.js";

/**
 * Where a block lies on the stage.
 * @typedef {{key: number | undefined, left: number, top: number, wasSeen: boolean}} Anchor
 */

/** Holds the view still while a timeline steps, and finds the selected block in each step. */
export class Follower {
  /**
   * The selected block, remembered through the steps that lack it.
   * @type {Anchor | null}
   */
  #followed = null;
  /** @type {Anchor[]} */
  #anchors = [];

  /** @param {Camera} camera */
  constructor(camera) {
    this.camera = camera;
  }

  forget() {
    this.#followed = null;
  }

  /**
   * @param {Graph} graph
   * @param {number} selected
   */
  leave(graph, selected) {
    const region = this.camera.region();
    const { x, y, scale } = this.camera.view;
    const anchorOf = (/** @type {Block} */ block) => ({
      key: block.key,
      left: (block.box[0] - x) * scale,
      top: (block.box[1] - y) * scale,
      wasSeen: showsIn(block, region),
    });
    const all = graph.blocks.map(anchorOf);
    const above = selected < 0 ? [] : dominators(graph, selected).map((block) => all[block]);
    if (selected >= 0) this.#followed = all[selected];
    const nearest = [...above, ...all];
    this.#anchors = [...nearest.filter((anchor) => anchor.wasSeen), ...nearest];
  }

  /**
   * Moves the camera to match the view that was left.
   * @param {Graph} graph
   * @returns {number} The block to select, or -1.
   */
  arrive(graph) {
    const byKey = new Map(
      graph.blocks.map(({ key, isFolded }, index) => [isFolded ? undefined : key, index]),
    );
    byKey.delete(undefined);
    const anchor = [this.#followed, ...this.#anchors].find(
      (candidate) => candidate && byKey.has(candidate.key),
    );
    const index = anchor ? (byKey.get(anchor.key) ?? -1) : firstBlock(graph);
    if (index < 0) return -1;
    const { box } = graph.blocks[index];
    const { scale } = this.camera.view;
    if (anchor)
      this.camera.set({ x: box[0] - anchor.left / scale, y: box[1] - anchor.top / scale, scale });
    else this.camera.begin(box);
    const isFollowed = Boolean(anchor) && anchor === this.#followed;
    const mustShow = anchor?.wasSeen || !isFollowed;
    if (mustShow && !overlaps(box, this.camera.region())) this.camera.reveal(box);
    return isFollowed ? index : -1;
  }
}
