/** @param {number} number */
export function grouped(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {Step} step */
export function sizeText({ blocks, instructions, items, isPartial }) {
  if (items > 0) return counted(items, "change");
  if (isPartial) return "one loop only";
  // Only a call graph has many nodes and no code.
  if (instructions === 0 && blocks > 1) return counted(blocks, "node");
  return `${counted(blocks, "block")}, ${counted(instructions, "instruction")}`;
}

/**
 * A number to two digits, or to a whole number if it has more.
 * @param {number} number
 */
export function roughly(number) {
  if (number >= 1e6) return compact(number);
  return number >= 100 ? grouped(Math.round(number)) : String(Number(number.toPrecision(2)));
}

/**
 * A number in a few letters, such as "1.2M".
 * @param {number} number
 */
export function compact(number) {
  const notation = number < 1e15 ? "compact" : "scientific";
  return number.toLocaleString("en", { notation, maximumSignificantDigits: 3 });
}

/** @param {string} path */
export function baseName(path) {
  return path.replace(/^.*[/\\]/, "");
}

/**
 * Matches the text itself, in either case.
 * @param {string} text
 * @param {string} flags
 */
export function literalPattern(text, flags = "") {
  return new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), `i${flags}`);
}
