// Takes apart the demangled names of C++ and Rust.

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
  // So are the arguments of Rust's `f::<T>`, which tell its instances apart.
  const start = folded.startsWith("<") ? 0 : folded.indexOf("::<");
  if (start < 0) return folded;
  return folded.slice(0, start) + folded.slice(start).replace(/\b[a-z_]\w*::(?=\w)/g, "");
}

/**
 * A title with all that is in brackets, and the signs of an operator, replaced by underscores.
 * @param {string} title
 */
function outline(title) {
  let depth = 0;
  return title.replace(/\boperator(?:\(\)|[<>=-]+ ?)|->|[^]/g, (token) => {
    if (token.length > 1) return token.replace(/\W/g, "_");
    if (">)}]".includes(token)) depth--;
    const shown = depth > 0 ? "_" : token;
    if ("<({[".includes(token)) depth++;
    return shown;
  });
}

/**
 * Splits "int ns::Type::f(int) const" into "int ns::Type::", "f" and "(int) const". Rust's generic
 * arguments and closures, as in "f::<T>::{closure#0}", belong to what follows the name.
 * @param {string} title
 */
export function titleParts(title) {
  const folded = foldedTitle(title);
  const shape = outline(folded);
  const [path] = /^.*::(?=[^<{])/s.exec(shape) ?? [""];
  const length = shape.slice(path.length).search(/(?<=.)\(|::|$/s);
  const own = shape.slice(path.length, path.length + length);
  // A template's title starts with the type that it returns.
  const type = own.endsWith(">") && !/\boperator/.test(own) ? own.lastIndexOf(" ") + 1 : 0;
  const [start, end] = [path.length + type, path.length + length];
  return [folded.slice(0, start), folded.slice(start, end), folded.slice(end)];
}
