// LLVM renumbers its unnamed values, blocks, metadata and attribute groups after each change, so
// one number means different things in different steps.
import { literalPattern } from "./words.js";

const NUMBERED_NAME = /([%!#])\d+/g;

/**
 * Gives the same text for two lines that differ only in such numbers.
 * @param {string} text
 */
export function withoutNumbers(text) {
  return text.replace(NUMBERED_NAME, "$1");
}

/**
 * Matches a text whatever its numbered names are. A constant such as 4 does not match in `%14`.
 * @param {string} text
 */
export function anyNumbersPattern(text) {
  const source = literalPattern(text).source.replace(NUMBERED_NAME, "$1\\d+");
  return new RegExp(/^\d/.test(text) ? `(?<![%!#]\\d*)${source}` : source, "gi");
}
