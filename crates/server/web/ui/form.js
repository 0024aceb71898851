import { html } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * A form that the page acts on, and the browser never sends.
 * @param {string} classes @param {() => unknown} act @param {...(Child | Child[])} content
 * @returns {HTMLFormElement}
 */
export function form(classes, act, ...content) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    act();
  };
  return html("form", { class: classes, onsubmit }, ...content);
}
