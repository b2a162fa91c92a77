import { rowOf } from "./blocks.js";
import { byId, html } from "./dom.js";
import { inliningChain } from "./sources.js";

/**
 * Names the function's own line that a row comes from, or gives "".
 * @param {Row | undefined} row
 */
function ownLineKey(row) {
  const [own] = inliningChain(row);
  return own ? `${own[0]}:${own[1]}` : "";
}

/** The function's source beside the picture. It shows only if the page holds source text. */
export class SourcePane {
  isWanted = true;
  /**
   * The lines that have instructions, in the pane's order, by "file:line".
   * @type {Map<string, HTMLElement>}
   */
  #lines = new Map();
  #element = byId("source-lines");

  /** @param {(file: number, line: number, isJump: boolean) => void} onChoose */
  constructor(onChoose) {
    this.onChoose = onChoose;
    this.#element.addEventListener("click", (event) => {
      // A drag that selects text is for copying it.
      if (getSelection()?.isCollapsed === false) return;
      this.#choose(/** @type {Element} */ (event.target).closest("[data-line]"), true);
    });
    this.#element.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {Element | null | undefined} element
   * @param {boolean} isJump
   */
  #choose(element, isJump) {
    const [file, line] = element?.getAttribute("data-line")?.split(":").map(Number) ?? [];
    if (element) this.onChoose(file, line, isJump);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (direction === undefined) return;
    const lines = [...this.#lines.values()];
    const current = lines.findIndex((line) => line.id === "current-source");
    this.#choose(lines[current < 0 ? 0 : current + direction], false);
    event.preventDefault();
  }

  /** @param {Graph} graph */
  show(graph) {
    const used = new Set(graph.blocks.flatMap((block) => block.rows.map(ownLineKey)));
    this.#lines.clear();
    this.#element.replaceChildren();
    let [lastFile, section] = [-1, this.#element];
    for (const [file, first, texts] of graph.sources ?? []) {
      if (file !== lastFile) section = this.#addFile(graph.files[file]);
      else section.append(html("div", { class: "gap", "aria-hidden": "true" }, "⋯"));
      lastFile = file;
      texts.forEach((text, i) => section.append(this.#line(file, first + i, text, used)));
    }
    this.#element.scrollTo(0, 0);
    this.toggle(this.isWanted);
  }

  /** @param {string} path */
  #addFile(path) {
    const title = html(
      "h2",
      { title: path },
      html("div", { class: "path" }, html("bdi", {}, path)),
    );
    return this.#element.appendChild(html("section", { role: "group", "aria-label": path }, title));
  }

  /**
   * @param {number} file
   * @param {number} number
   * @param {string} text
   * @param {Set<string>} used
   */
  #line(file, number, text, used) {
    const key = `${file}:${number}`;
    const attributes = used.has(key) ? { role: "option", "data-line": key } : {};
    const parts = [html("small", {}, String(number)), html("code", {}, text)];
    const element = html("div", { class: "source-line", ...attributes }, ...parts);
    if (used.has(key)) this.#lines.set(key, element);
    return element;
  }

  get hasSource() {
    return this.#element.hasChildNodes();
  }

  toggle(isWanted = !this.isWanted) {
    this.isWanted = isWanted;
    byId("toggle-source").hidden = !this.hasSource;
    byId("toggle-source").setAttribute("aria-pressed", String(isWanted));
    this.#element.hidden = !isWanted || !this.hasSource;
    this.#scrollToCurrent();
  }

  /**
   * Marks the line of the selected instruction, and the lines of the lit places.
   * @param {Graph} graph
   * @param {Overlay} overlay
   */
  update({ blocks }, { selected, line, hits }) {
    if (!this.hasSource) return;
    const current = selected < 0 ? "" : ownLineKey(rowOf(blocks[selected], line));
    const lit = new Set(hits?.places.map((at) => ownLineKey(rowOf(blocks[at.block], at.line))));
    for (const [key, element] of this.#lines) {
      element.classList.toggle("lit", lit.has(key));
      element.setAttribute("aria-selected", String(key === current));
      element.id = key === current ? "current-source" : "";
    }
    this.#scrollToCurrent();
  }

  #scrollToCurrent() {
    document.getElementById("current-source")?.scrollIntoView({ block: "nearest" });
  }
}
