// What went wrong, with the way out.

import { messageOf, Refusal } from "../api.js";
import { fill, html } from "../dom.js";
import { sentence } from "../words.js";
import { copyButton } from "./copy.js";

/** @import { Child } from "../dom.js" */

/** @returns {HTMLElement} */
export function problemBox() {
  return html("div", { class: "problem", role: "alert" });
}

/** @param {HTMLElement} box @param {unknown} error Nothing empties the box. */
export function showProblem(box, error) {
  const { remedy, command } =
    error instanceof Refusal ? error.reason : { remedy: null, command: null };
  fill(
    box,
    Boolean(error) && html("p", {}, withCode(messageOf(error))),
    remedy && html("p", { class: "remedy" }, withCode(sentence(remedy))),
    command && html("p", { class: "remedy" }, "To run it on your own computer:"),
    command &&
      html(
        "div",
        { class: "command" },
        html("code", {}, command),
        copyButton("Copy", () => command, "quiet"),
      ),
  );
}

/** Sets what the server puts between backticks as code. @param {string} text @returns {Child[]} */
export function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

/** As `setText`, for the server's words. @param {Element} element @param {string} text */
export function setWords(element, text) {
  if (element.textContent !== text.replaceAll("`", "")) fill(element, withCode(text));
}
