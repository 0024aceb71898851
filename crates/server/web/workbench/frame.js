// The parts that every view of the workbench is laid out with.

import { html } from "../dom.js";

/** @import { Child } from "../dom.js" */

/** @param {string} title @param {string} lead @param {...(Child | Child[])} content @returns {HTMLElement} */
export function workbench(title, lead, ...content) {
  const header = html("header", {}, html("h1", {}, title), html("p", { class: "lead" }, lead));
  return html("div", { class: "workbench stack" }, header, ...content);
}

/**
 * A picture with cards beside it, or under it on a phone.
 * @param {Child[]} stage @param {Child[]} side
 * @returns {HTMLElement}
 */
export function bench(stage, side) {
  return html(
    "div",
    { class: "bench" },
    html("div", { class: "stack" }, stage),
    html("div", { class: "stack" }, side),
  );
}

/** @param {string | null} title @param {...(Child | Child[])} content @returns {HTMLElement} */
export function card(title, ...content) {
  return html("section", { class: "card stack" }, title && html("h2", {}, title), ...content);
}
