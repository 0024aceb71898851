import { html } from "../dom.js";
import { icon } from "./icons.js";

/** @import { Icon } from "./icons.js" */

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {{ icon?: Icon, kind?: "primary" | "danger" | "quiet" }} [look]
 * @returns {HTMLButtonElement}
 */
export function button(label, act, { icon: name, kind } = {}) {
  const attributes = {
    type: "button",
    class: `button ${kind ?? ""}`,
    "data-key": label,
    onclick: () => act(),
  };
  return html("button", attributes, name && icon(name), label);
}

/** @param {Icon} name @param {string} label @param {() => unknown} act @returns {HTMLButtonElement} */
export function iconButton(name, label, act) {
  const attributes = {
    type: "button",
    class: "button quiet square",
    title: label,
    "aria-label": label,
  };
  return html("button", { ...attributes, onclick: () => act() }, icon(name));
}

/** @param {string} label @returns {HTMLButtonElement} */
export function submitButton(label) {
  return html("button", { class: "button primary" }, label);
}

/** Unlike `disabled`, this leaves the focus where it is. @param {HTMLElement} control @param {boolean} usable */
export function setUsable(control, usable) {
  control.setAttribute("aria-disabled", String(!usable));
}
