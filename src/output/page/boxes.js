/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function overlaps(a, b) {
  return a[0] <= b[0] + b[2] && b[0] <= a[0] + a[2] && a[1] <= b[1] + b[3] && b[1] <= a[1] + a[3];
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function encloses(a, b) {
  return a[0] <= b[0] && a[1] <= b[1] && b[0] + b[2] <= a[0] + a[2] && b[1] + b[3] <= a[1] + a[3];
}

/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export function grown([x, y, width, height], margin) {
  return [x - margin, y - margin, width + 2 * margin, height + 2 * margin];
}

/**
 * The part of a box that lies in a region, measured from the region's corner.
 * @param {Box} box
 * @param {Box} region
 * @returns {Box}
 */
export function partIn([x, y, width, height], region) {
  const left = clamp(x - region[0], 0, region[2]);
  const top = clamp(y - region[1], 0, region[3]);
  const right = clamp(x + width - region[0], left, region[2]);
  const bottom = clamp(y + height - region[1], top, region[3]);
  return [left, top, right - left, bottom - top];
}
