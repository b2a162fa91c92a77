import { literalPattern } from "./words.js";

/** @typedef {(line: UnwrappedLine) => Span[]} Matcher */

/**
 * Tells whether a "file:line" is the one that a query such as "a.c:12" or ":12" names.
 * @param {string} query
 * @returns {(source: string) => boolean}
 */
function sourceTest(query) {
  if (!/:\d+$/.test(query)) return () => false;
  const ending = /^:\d+$/.test(query) ? query : `/${query}`;
  return (source) => source === query || source.replaceAll("\\", "/").endsWith(ending);
}

/**
 * Matches text, a source line, or a global by a name that is mangled in the code.
 * @param {string} query
 * @param {(name: string) => string} titleOf
 * @param {RegExp} pattern What counts as the query's text. It must have the flag "g".
 * @returns {Matcher}
 */
export function matcherFor(query, titleOf, pattern = literalPattern(query, "g")) {
  const isFromLine = sourceTest(query);
  /** @type {Map<string, boolean>} */
  const verdicts = new Map();
  const isNamed = (/** @type {{name: string}} */ { name }) => {
    if (!verdicts.has(name)) verdicts.set(name, `${name} ${titleOf(name)}`.search(pattern) >= 0);
    return verdicts.get(name);
  };
  return ({ text, source, globals }) => {
    if (isFromLine(source)) return [{ start: 0, end: text.length }];
    if (text.search(pattern) < 0) return globals.filter(isNamed);
    return [...text.matchAll(pattern)].map(({ index, 0: match }) => ({
      start: index,
      end: index + match.length,
    }));
  };
}
