import { hasTimeline, lastStep } from "./catalog.js";
import { button, byId, html } from "./dom.js";
import { counted, sizeText } from "./words.js";

/**
 * @param {number} change
 * @param {string} noun
 */
function changeElement(change, noun) {
  if (change === 0) return "";
  const text = `${change > 0 ? "+" : "−"}${counted(Math.abs(change), noun)}`;
  return html("span", { class: change > 0 ? "grew" : "shrank" }, text);
}

/**
 * @param {Step} step
 * @param {Step | undefined} before The last step that shows the whole function.
 */
function stepNote(step, before) {
  if (!before || step.isPartial) return [sizeText(step)];
  const changes = [
    changeElement(step.blocks - before.blocks, "block"),
    changeElement(step.instructions - before.instructions, "instruction"),
  ];
  return changes.some(Boolean) ? changes : ["same size"];
}

/**
 * @param {string} what
 * @param {string} when
 * @param {() => void} action
 */
function outcomeLink(what, when, action) {
  const label = html("div", { class: "badge is-faulty" }, what);
  return button({ title: when }, action, label, html("div", { class: "note pass" }, when));
}

/**
 * Shows the first broken step and a deletion beside the strip, where they cannot scroll away.
 * @param {Entry} entry
 * @param {(index: number) => void} onChoose
 */
function showOutcome(entry, onChoose) {
  const { steps } = entry;
  const { goneAfter } = lastStep(entry);
  const broken = steps.findIndex((step) => step.isFaulty);
  byId("outcome").replaceChildren(
    broken < 0
      ? ""
      : outcomeLink("broken IR", `first at step ${steps[broken].number}`, () => onChoose(broken)),
    goneAfter &&
      outcomeLink("function deleted", `gone after ${goneAfter}`, () => onChoose(steps.length - 1)),
  );
}

/**
 * @param {Entry} entry
 * @param {(index: number) => void} onChoose
 */
export function showTimeline(entry, onChoose) {
  byId("timeline").hidden = !hasTimeline(entry);
  byId("steps").replaceChildren();
  if (!hasTimeline(entry)) return;
  showOutcome(entry, onChoose);
  /** @type {Step | undefined} */
  let lastWhole;
  entry.steps.forEach((step, index) => {
    const { pass } = step;
    const attributes = {
      class: step.isFaulty ? "broken" : undefined,
      "data-step": step.number ?? "",
      title: `${pass}\n${sizeText(step)}`,
      tabindex: -1,
    };
    const name = html("div", { class: "pass" }, html("small", {}, step.number ?? ""), pass);
    const badge = step.isFaulty ? html("span", { class: "badge is-faulty" }, "broken IR") : "";
    const note = html("div", { class: "note" }, badge, ...stepNote(step, lastWhole));
    if (!step.isPartial) lastWhole = step;
    byId("steps").append(button(attributes, () => onChoose(index), name, note));
  });
}

/** @param {number} index */
export function showCurrentStep(index) {
  const steps = byId("steps");
  const current = /** @type {HTMLElement | undefined} */ (steps.children[index]);
  if (!current) return;
  const before = steps.querySelector("[aria-current]");
  before?.removeAttribute("aria-current");
  before?.setAttribute("tabindex", "-1");
  current.setAttribute("aria-current", "step");
  current.tabIndex = 0;
  if (before === document.activeElement) current.focus({ preventScroll: true });
  current.scrollIntoView({ block: "nearest", inline: "nearest" });
  byId("step-back").setAttribute("aria-disabled", String(index === 0));
  byId("step-on").setAttribute("aria-disabled", String(index === steps.children.length - 1));
  byId("step-count").textContent =
    `${current.dataset.step}/${steps.lastElementChild?.getAttribute("data-step")}`;
}
