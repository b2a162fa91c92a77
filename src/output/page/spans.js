/** Stretches of one axis, joined where they touch. */
export class Spans {
  /**
   * In order. `removed` is the length of all the gaps before a span.
   * @type {(Span & {removed: number})[]}
   */
  #spans = [];

  /** @param {Span[]} spans */
  constructor(spans) {
    for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
      const last = this.#spans.at(-1);
      if (last && start <= last.end) last.end = Math.max(last.end, end);
      else
        this.#spans.push({ start, end, removed: last ? last.removed + start - last.end : start });
    }
  }

  /**
   * The last span that starts at or before a point, or else the first.
   * @param {number} point
   */
  #spanAt(point) {
    let [low, high] = [0, this.#spans.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#spans[middle].start <= point) low = middle;
      else high = middle - 1;
    }
    return this.#spans[low];
  }

  /** @param {number} point */
  has(point) {
    const { start, end } = this.#spanAt(point);
    return start <= point && point <= end;
  }

  /**
   * Where a point lies once the gaps are closed up. Points keep their order.
   * @param {number} point
   */
  closedUp(point) {
    const { start, end, removed } = this.#spanAt(point);
    return Math.max(start, Math.min(end, point)) - removed;
  }
}
