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
 * Folds template arguments and the paths in `<T as Trait>`, which would push a
 * function's own name out of sight.
 * @param {string} title
 */
export function foldedTitle(title) {
  let depth = 0;
  let folded = "";
  for (const token of title.split(/(operator[<>=-]+ ?|->|[<>])/)) {
    // Rust's `<T as Trait>::f` follows no name, and is worth keeping.
    if (token === "<" && (depth > 0 || /[\w\] ]$/.test(folded.slice(-1)))) {
      if (depth++ === 0) folded += "<…>";
    } else if (depth === 0) folded += token;
    else if (token === ">") depth--;
  }
  if (depth !== 0) return title;
  return folded.startsWith("<") ? folded.replace(/\b[a-z_]\w*::(?=\w)/g, "") : folded;
}

/**
 * Splits "ns::Type::f(int) const" into "ns::Type::", "f" and "(int) const".
 * @param {string} title
 */
export function titleParts(title) {
  const folded = foldedTitle(title);
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of folded.matchAll(/operator[<>=-]+|->|::|[<>(){}]/g)) {
    if ("<({".includes(token)) depth++;
    else if (">)}".includes(token)) depth--;
    else if (token === "::" && depth === 0) start = index + 2;
  }
  const [, name, rest] = /^(operator\(\)|\(?[^(]*)(.*)$/s.exec(folded.slice(start)) ?? [];
  return [folded.slice(0, start), name, rest];
}

/**
 * Matches the text itself, in either case.
 * @param {string} text
 * @param {string} flags
 */
export function literalPattern(text, flags = "") {
  return new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), `i${flags}`);
}
