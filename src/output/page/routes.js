import { clamp } from "./boxes.js";

const ARROW_SIZE = 8;
const CORNER_RADIUS = 6;

/**
 * A part of an edge, from its end backwards: dashes then agree where edges to one target overlap.
 * @typedef {object} Run
 * @property {number[]} points Measured from the region's corner.
 * @property {number} rest The length of the edge that lies beyond the first point.
 */

/**
 * The parts of a route that lie in a region.
 * @param {number[]} points
 * @param {Box} region
 */
export function runsIn(points, [left, top, width, height]) {
  /** @type {Run[]} */
  const runs = [];
  let rest = 0;
  let isInside = false;
  for (let i = points.length - 2; i >= 2; i -= 2) {
    const x0 = points[i] - left;
    const y0 = points[i + 1] - top;
    const x1 = points[i - 2] - left;
    const y1 = points[i - 1] - top;
    const touches =
      Math.max(x0, x1) >= 0 &&
      Math.min(x0, x1) <= width &&
      Math.max(y0, y1) >= 0 &&
      Math.min(y0, y1) <= height;
    if (touches && !isInside) {
      const [x, y] = [clamp(x0, 0, width), clamp(y0, 0, height)];
      runs.push({ points: [x, y], rest: rest + Math.abs(x - x0) + Math.abs(y - y0) });
    }
    if (touches) runs[runs.length - 1].points.push(clamp(x1, 0, width), clamp(y1, 0, height));
    isInside = touches;
    rest += Math.abs(x1 - x0) + Math.abs(y1 - y0);
  }
  return runs;
}

/**
 * The point at a distance from one point of a route, on the way to another.
 * @param {number[]} points
 * @param {number} from
 * @param {number} to
 * @param {number} distance
 */
function towards(points, from, to, distance) {
  return [0, 1].map(
    (axis) => points[from + axis] + Math.sign(points[to + axis] - points[from + axis]) * distance,
  );
}

/**
 * @param {number[]} points
 * @param {number} from
 */
function segmentLength(points, from) {
  return Math.abs(points[from + 2] - points[from]) + Math.abs(points[from + 3] - points[from + 1]);
}

/** @param {Run} run */
export function pathOf({ points, rest }) {
  let path = `M${towards(points, 0, 2, rest === 0 ? Math.min(ARROW_SIZE - 1, segmentLength(points, 0)) : 0)}`;
  for (let i = 2; i < points.length - 2; i += 2) {
    const radius = Math.min(
      CORNER_RADIUS,
      segmentLength(points, i - 2) / 2,
      segmentLength(points, i) / 2,
    );
    path += `L${towards(points, i, i - 2, radius)}Q${points[i]},${points[i + 1]} ${towards(points, i, i + 2, radius)}`;
  }
  return `${path}L${points.slice(-2)}`;
}

/** @param {Run} run */
export function arrowheadOf({ points }) {
  const [x, y] = towards(points, 0, 2, ARROW_SIZE);
  const [dx, dy] = x === points[0] ? [ARROW_SIZE / 2, 0] : [0, ARROW_SIZE / 2];
  return `${points[0]},${points[1]} ${x - dx},${y - dy} ${x + dx},${y + dy}`;
}
