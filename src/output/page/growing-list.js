import { button, html } from "./dom.js";
import { grouped } from "./words.js";

export const FIRST_ITEMS = 12;
const MORE_ITEMS = 200;

/**
 * A list that starts short and grows on request, at either end.
 * @template T
 * @param {string} id
 * @param {T[]} items
 * @param {(item: T, index: number) => HTMLElement} elementOf
 * @param {Span} shown The items that it starts with.
 */
export function growingList(id, items, elementOf, shown = { start: 0, end: FIRST_ITEMS }) {
  let [start, end] = [shown.start, shown.start];
  const add = (/** @type {number} */ from, /** @type {number} */ to) => {
    const added = items.slice(from, to).map((item, i) => elementOf(item, from + i));
    if (from < start) earlier.after(...added);
    else more.before(...added);
    [start, end] = [Math.min(start, from), Math.max(end, from + added.length)];
    earlier.textContent = `${grouped(start)} earlier`;
    earlier.hidden = start === 0;
    more.textContent = `${grouped(items.length - end)} more`;
    more.hidden = end === items.length;
    return added;
  };
  const earlier = button({ class: "earlier" }, () =>
    add(Math.max(0, start - MORE_ITEMS), start)
      .at(-1)
      ?.focus(),
  );
  const more = button({ class: "more" }, () => add(end, end + MORE_ITEMS)[0].focus());
  const list = html("div", { id, class: "items" }, earlier, more);
  add(start, shown.end);
  return list;
}
