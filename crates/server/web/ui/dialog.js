import { html } from "../dom.js";
import { button, submitButton } from "./buttons.js";
import { form } from "./form.js";

/** @import { Child } from "../dom.js" */

/** @param {string} title @param {(close: () => void) => Element[]} content @returns {HTMLDialogElement} */
export function showDialog(title, content) {
  const dialog = html("dialog", { "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  dialog.append(html("h2", {}, title), ...content(() => dialog.close()));
  // Inside `main`, it goes when the view does.
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A dialog with a form, which stays open until it is cancelled or `submit` closes it.
 * @param {string} title @param {string} verb @param {(close: () => void) => unknown} submit
 * @param {...Child} content
 */
export function showForm(title, verb, submit, ...content) {
  showDialog(title, (close) => [
    form(
      "stack",
      () => submit(close),
      content,
      html("div", { class: "row end" }, button("Cancel", close), submitButton(verb)),
    ),
  ]);
}

/**
 * @param {string} question @param {string} verb @param {() => void} act Called if the answer is yes.
 * @returns {HTMLDialogElement}
 */
export function confirmThen(question, verb, act) {
  return showDialog(question, (close) => {
    const agree = () => {
      close();
      act();
    };
    const answers = [button("Cancel", close), button(verb, agree, { kind: "danger" })];
    return [html("div", { class: "row end" }, answers)];
  });
}
