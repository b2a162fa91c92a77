import { hasLook } from "./blocks.js";
import { literalPattern } from "./words.js";

/** @typedef {(line: UnwrappedLine) => Span[]} Matcher */

/**
 * Matches each "file:line:column" that a query such as "a.c:12", "a.c:12:5" or ":12" names.
 * @param {string} query
 * @returns {RegExp | null} Null if the query has another form.
 */
function sourcePattern(query) {
  const [, file, line, column] = /^(.*?):(\d+)(:\d+)?$/.exec(query.trim()) ?? [];
  if (file === undefined) return null;
  const path = literalPattern(file.replaceAll("\\", "/")).source;
  return new RegExp(`${file ? `(^|/)${path}` : "(?<!:\\d+)"}:${line}${column ?? "(:\\d+)?"}$`);
}

/**
 * Matches text, a source line, or a global by a name that is mangled in the code.
 * @param {string} query
 * @param {(name: string) => string} titleOf
 * @param {RegExp} pattern What counts as the query's text. It must have the flag "g".
 * @returns {Matcher}
 */
export function matcherFor(query, titleOf, pattern = literalPattern(query, "g")) {
  const place = sourcePattern(query);
  const isWanted = (/** @type {string} */ source) => place?.test(source.replaceAll("\\", "/"));
  /** @type {Map<string, boolean>} */
  const verdicts = new Map();
  const isNamed = (/** @type {{name: string}} */ { name }) => {
    if (!verdicts.has(name)) verdicts.set(name, `${name} ${titleOf(name)}`.search(pattern) >= 0);
    return verdicts.get(name);
  };
  return ({ row, text, sources, globals }) => {
    if (sources.some(isWanted)) return [{ start: 0, end: text.length }];
    // A row of source text starts with its place, and "a.c:1" would match that of line 12.
    if (place && hasLook(row, "source")) return [];
    if (text.search(pattern) < 0) return globals.filter(isNamed);
    return [...text.matchAll(pattern)].map(({ index, 0: match }) => ({
      start: index,
      end: index + match.length,
    }));
  };
}
