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

/** @param {{blocks: number, instructions: number}} size */
export function sizeText({ blocks, instructions }) {
  return `${counted(blocks, "block")}, ${counted(instructions, "instruction")}`;
}

/**
 * Folds template arguments, which would push a function's own name out of sight.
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
  return depth === 0 ? folded : title;
}

/**
 * Matches the text itself, in either case.
 * @param {string} text
 * @param {string} flags
 */
export function literalPattern(text, flags = "") {
  return new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), `i${flags}`);
}
