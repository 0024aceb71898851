import { html } from "../dom.js";
import { icon } from "./icons.js";

/** @import { Icon } from "./icons.js" */

/** Two clicks as near as this are a double click. Not every browser counts a finger's. */
const [DOUBLE_MS, DOUBLE_PIXELS] = [400, 16];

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
    onclick: ifUsable(act),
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
  return html("button", { ...attributes, onclick: ifUsable(act) }, icon(name));
}

/** @param {string} label @returns {HTMLButtonElement} */
export function submitButton(label) {
  return html("button", { class: "button primary" }, label);
}

/** Unlike `disabled`, this leaves the focus where it is. @param {HTMLElement} control @param {boolean} usable */
export function setUsable(control, usable) {
  control.setAttribute("aria-disabled", String(!usable));
}

/** The second click of a double click must not press a button that the first one put there. */
export function guardDoubleClicks() {
  /** @type {{ pressed: Element, click: MouseEvent } | undefined} */
  let last;
  /** @param {MouseEvent} click */
  function guard(click) {
    const pressed = click.target instanceof Element && click.target.closest(".button");
    const isByKey = click.detail === 0;
    if (!pressed || isByKey) return;
    if (last && pressed !== last.pressed && isSecond(last.click, click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else last = { pressed, click };
  }
  document.addEventListener("click", guard, { capture: true });
}

/** @param {MouseEvent} first @param {MouseEvent} click @returns {boolean} */
function isSecond(first, click) {
  const distance = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
  const isSoon = click.detail > 1 || click.timeStamp - first.timeStamp < DOUBLE_MS;
  return isSoon && distance < DOUBLE_PIXELS;
}

/** @param {() => unknown} act @returns {(event: Event) => unknown} */
function ifUsable(act) {
  return ({ currentTarget }) =>
    currentTarget instanceof Element && !currentTarget.matches("[aria-disabled=true]") && act();
}
