/** @import { Camera } from "./camera.js" */
import { clamp } from "./boxes.js";

const DRAG_THRESHOLD = 4;

/**
 * A pointer's place within an element.
 * @param {HTMLElement} element
 * @param {{clientX: number, clientY: number}} event
 */
export function pointIn(element, { clientX, clientY }) {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/**
 * @param {PointerEvent} a
 * @param {PointerEvent} b
 */
function gapBetween(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/**
 * @param {Camera} camera
 * @param {WheelEvent} event
 */
function turnWheel(camera, event) {
  event.preventDefault();
  const unit = [1, 20, camera.stage.clientHeight][event.deltaMode];
  const [right, down] = [event.deltaX * unit, event.deltaY * unit];
  // A trackpad reports a pinch as small turns with Ctrl held; a mouse's notch is far larger.
  if (event.ctrlKey || event.metaKey) {
    camera.zoom(Math.exp(-clamp(down, -22, 22) / 100), ...pointIn(camera.stage, event));
  } else if (event.shiftKey && right === 0) camera.pan(down, 0);
  else camera.pan(right, down);
}

/**
 * @param {Camera} camera
 * @param {PointerEvent} before
 * @param {PointerEvent} now
 * @param {PointerEvent | undefined} other The second finger of a pinch.
 */
function dragPointer(camera, before, now, other) {
  if (other) {
    camera.zoom(
      gapBetween(now, other) / Math.max(1, gapBetween(before, other)),
      ...pointIn(camera.stage, other),
    );
  }
  const share = other ? 0.5 : 1;
  camera.pan((before.clientX - now.clientX) * share, (before.clientY - now.clientY) * share);
}

/**
 * Pans and zooms by drag, wheel and pinch. A press that does not become a drag is a click.
 * @param {Camera} camera
 * @param {(event: MouseEvent) => void} onClick
 */
export function watchGestures(camera, onClick) {
  const { stage } = camera;
  /** @type {Map<number, PointerEvent>} */
  const pressed = new Map();
  let hasDragged = false;

  stage.addEventListener("wheel", (event) => turnWheel(camera, event), { passive: false });
  stage.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    pressed.set(event.pointerId, event);
    hasDragged = pressed.size > 1;
  });
  stage.addEventListener("pointermove", (event) => {
    const before = pressed.get(event.pointerId);
    if (!before || (!hasDragged && gapBetween(before, event) < DRAG_THRESHOLD)) return;
    hasDragged = true;
    stage.setPointerCapture(event.pointerId);
    stage.classList.add("dragging");
    pressed.set(event.pointerId, event);
    dragPointer(
      camera,
      before,
      event,
      [...pressed.values()].find((other) => other !== event),
    );
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      pressed.delete(event.pointerId);
      stage.classList.remove("dragging");
    });
  }
  stage.addEventListener("click", (event) => {
    // The second half of a double click would undo the first, or hit what that brought into view.
    if (!hasDragged && event.detail < 2) onClick(event);
  });
}
