import { byId, inputById } from "./dom.js";

/** Whether the list of functions covers the picture. The width agrees with page.css. */
export function isNarrow() {
  return matchMedia("(max-width: 900px)").matches;
}

export function showList(isShown = byId("sidebar").hidden) {
  byId("sidebar").hidden = !isShown;
  byId("toggle-list").setAttribute("aria-expanded", String(isShown));
}

/** @param {string} id */
export function focusField(id) {
  inputById(id).focus();
  inputById(id).select();
}

export function showHelp() {
  /** @type {HTMLDialogElement} */ (byId("help")).showModal();
}
