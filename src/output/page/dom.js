import { titleParts } from "./titles.js";

/** @typedef {Record<string, string | number | undefined>} Attributes */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const name in attributes) {
    if (attributes[name] !== undefined) element.setAttribute(name, String(attributes[name]));
  }
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
export function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * A function's title on one line. Where room is short, its own name is the last part to be cut.
 * @param {string} title
 */
export function titleElement(title) {
  const [scope, name, rest] = titleParts(title);
  return html(
    "span",
    { class: "entry-name" },
    html("span", { class: "scope" }, html("bdi", {}, scope)),
    html("span", {}, name),
    html("span", { class: "rest" }, rest),
  );
}

/**
 * Sizes a canvas and clears it. The context draws in CSS pixels.
 * @param {HTMLElement} element
 * @param {number} width
 * @param {number} height
 */
export function blankCanvas(element, width, height) {
  const canvas = /** @type {HTMLCanvasElement} */ (element);
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
