/** @import { Catalog } from "./catalog.js" */
import { clamp } from "./boxes.js";
import { badgesOf, hasTimeline, isFunction, lastStep } from "./catalog.js";
import { byId, html, inputById, titleElement } from "./dom.js";
import { compact, counted, grouped, sizeText } from "./words.js";

/**
 * How an entry was chosen: to stay there, by a key that steps from the picture, or on a walk through
 * the list itself.
 * @typedef {"pick" | "step" | "walk"} Choice
 */

const ENTRY_HEIGHT = 44;

/** The list of functions. Only the rows on view exist. */
export class FunctionList {
  /** @type {Entry[]} */
  #shown = [];
  /** @type {Entry | null} */
  #current = null;
  #element = byId("functions");

  /**
   * @param {Catalog} catalog
   * @param {(entry: Entry, how: Choice) => void} onChoose
   */
  constructor(catalog, onChoose) {
    this.catalog = catalog;
    this.onChoose = onChoose;
    byId("filter").addEventListener("input", () => this.#select());
    byId("order").addEventListener("change", () => this.#select());
    byId("filter").addEventListener("keydown", (event) => this.#press(event));
    this.#element.addEventListener("keydown", (event) => this.#press(event));
    this.#element.addEventListener("scroll", () => this.#draw());
    this.#element.addEventListener("click", (event) => {
      const row = /** @type {Element} */ (event.target).closest("[aria-posinset]");
      if (row) onChoose(this.#shown[Number(row.getAttribute("aria-posinset")) - 1], "pick");
    });
    byId("by-heat").hidden = !catalog.hasHeat;
    inputById("order").value = catalog.firstOrder;
    new ResizeObserver(() => this.scrollToCurrent()).observe(this.#element);
    this.#select();
  }

  /** @param {Entry} entry */
  setCurrent(entry) {
    this.#current = entry;
    this.scrollToCurrent();
  }

  scrollToCurrent() {
    const top = this.#currentIndex() * ENTRY_HEIGHT;
    const { scrollTop, clientHeight } = this.#element;
    if (top >= 0)
      this.#element.scrollTop = clamp(scrollTop, top + ENTRY_HEIGHT - clientHeight, top);
    this.#draw();
  }

  /**
   * @param {number} rows
   * @param {Choice} how
   */
  move(rows, how) {
    const entry = this.#shown[clamp(this.#currentIndex() + rows, 0, this.#shown.length - 1)];
    if (entry && entry !== this.#current) this.onChoose(entry, how);
  }

  /**
   * The next entry of the list that has a change. After the last comes the first.
   * @param {1 | -1} direction
   * @returns {Entry | undefined}
   */
  nextChanged(direction) {
    const ordered = direction > 0 ? this.#shown : [...this.#shown].reverse();
    const current = this.#current ? ordered.indexOf(this.#current) : -1;
    return (
      ordered.find((entry, index) => entry.change && index > current) ??
      ordered.find((entry) => entry.change)
    );
  }

  #currentIndex() {
    return this.#current ? this.#shown.indexOf(this.#current) : -1;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const page = Math.floor(this.#element.clientHeight / ENTRY_HEIGHT);
    const ends = event.target === this.#element && { Home: -Infinity, End: Infinity };
    const rows = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, ...ends }[event.key];
    if (rows !== undefined) this.move(rows, "walk");
    else if (event.key === "Enter" && this.#shown.length > 0) {
      this.onChoose(this.#shown[Math.max(0, this.#currentIndex())], "pick");
    } else return;
    event.preventDefault();
  }

  #select() {
    const total = this.catalog.entries.filter(isFunction).length;
    this.#shown = this.catalog.select(inputById("filter").value, inputById("order").value);
    const shown = this.#shown.filter(isFunction).length;
    const part = shown < total ? `${grouped(shown)} of ` : "";
    byId("total").textContent = part + counted(total, "function");
    byId("entries").style.height = `${this.#shown.length * ENTRY_HEIGHT}px`;
    this.#element.scrollTop = 0;
    this.scrollToCurrent();
  }

  #draw() {
    const { scrollTop, clientHeight } = this.#element;
    const first = Math.max(0, Math.floor(scrollTop / ENTRY_HEIGHT) - 4);
    const entries = this.#shown.slice(first, first + Math.ceil(clientHeight / ENTRY_HEIGHT) + 9);
    byId("entries").replaceChildren(...entries.map((entry, i) => this.#row(entry, first + i)));
    this.#element.setAttribute("aria-activedescendant", "current-entry");
  }

  /**
   * @param {Entry} entry
   * @param {number} index
   */
  #row(entry, index) {
    const isCurrentEntry = entry === this.#current;
    const { goneAfter } = lastStep(entry);
    const notes = [
      entry.heat !== undefined && `heat ${compact(entry.heat)}`,
      goneAfter ? `gone after ${goneAfter}` : sizeText(lastStep(entry)),
      hasTimeline(entry) &&
        counted(entry.steps.filter((step) => step.number !== "0").length, "step"),
      this.catalog.hasManyFiles && entry.file.slice(this.catalog.folder.length),
    ];
    const attributes = {
      id: isCurrentEntry ? "current-entry" : undefined,
      role: "option",
      title: [...new Set([entry.title, entry.name, entry.file])].join("\n"),
      style: `top: ${index * ENTRY_HEIGHT}px; height: ${ENTRY_HEIGHT}px`,
      "aria-selected": String(isCurrentEntry),
      "aria-posinset": index + 1,
      "aria-setsize": this.#shown.length,
    };
    const badges = badgesOf(entry).map((word) => html("span", { class: `badge is-${word}` }, word));
    const note = html("div", { class: "note" }, ...badges, notes.filter(Boolean).join(" · "));
    return html("div", attributes, titleElement(entry.title), note);
  }
}
