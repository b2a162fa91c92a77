/** @import { Commands } from "./commands.js" */
/** @import { Explorer } from "./explorer.js" */
import { byId, inputById } from "./dom.js";

/**
 * The command that a key press asks for, or "" if it belongs to a field or to the browser.
 * @param {KeyboardEvent} event
 */
function commandKey(event) {
  if (event.defaultPrevented || byId("help").hasAttribute("open")) return "";
  // The browser's own search would miss all that is not drawn.
  if ((event.ctrlKey || event.metaKey) && event.key === "f") return "/";
  // Many keyboards need AltGr or Option for brackets.
  const isComposed = event.altKey && /^[[\]]$/.test(event.key);
  if ((event.ctrlKey || event.metaKey || event.altKey) && !isComposed) return "";
  if (event.key === "Enter" && event.target instanceof HTMLButtonElement) return "";
  return isField(event.target) ? "" : event.key;
}

/** @param {EventTarget | null} target */
function isField(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}

/** @param {Commands} commands */
export function watchKeys(commands) {
  addEventListener("keydown", (event) => {
    const key = commandKey(event);
    if (event.key === "Escape" && isField(event.target)) byId("stage").focus();
    else if (Object.hasOwn(commands, key)) commands[key](event.shiftKey);
    else return;
    event.preventDefault();
  });
  for (const control of document.querySelectorAll("[data-key]")) {
    control.addEventListener("click", () =>
      commands[control.getAttribute("data-key") ?? ""](false),
    );
  }
}

/** @param {Explorer} explorer */
export function watchFind(explorer) {
  const field = inputById("find");
  field.addEventListener("input", () => explorer.search(field.value));
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") explorer.nextHit(event.shiftKey ? -1 : 1);
  });
}

export function watchStrips() {
  // Most mice have no wheel that turns sideways.
  const steps = byId("steps");
  steps.addEventListener("wheel", (event) => steps.scrollBy(event.deltaY, 0), { passive: true });
  const help = /** @type {HTMLDialogElement} */ (byId("help"));
  byId("close-help").addEventListener("click", () => help.close());
  help.addEventListener("click", (event) => {
    if (event.target === help) help.close();
  });
}
