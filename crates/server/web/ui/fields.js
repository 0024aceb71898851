import { Refusal } from "../api.js";
import { html } from "../dom.js";
import { problemBox, showProblem } from "./problem.js";

/** @import { Attributes } from "../dom.js" */

let fields = 0;

/** A labelled control, with a place under it for what is wrong with its value. */
export class Field {
  /** @param {string} label @param {HTMLElement} control @param {string | (string | Node)[]} [hint] */
  constructor(label, control, hint) {
    const id = `field-${++fields}`;
    this.control = control;
    this.problem = problemBox();
    this.problem.id = `${id}-problem`;
    control.id = id;
    control.setAttribute("aria-describedby", hint ? `${id}-hint ${id}-problem` : `${id}-problem`);
    this.element = html(
      "div",
      { class: "field" },
      html("label", { for: id }, label),
      control,
      hint && html("p", { class: "hint", id: `${id}-hint` }, hint),
      this.problem,
    );
  }

  /** @param {unknown} error Nothing, if all is well. */
  complain(error) {
    this.control.setAttribute("aria-invalid", String(Boolean(error)));
    showProblem(this.problem, error);
  }
}

/**
 * Shows an error at the field that it names, or else in `elsewhere`, and clears the rest.
 * @param {Record<string, Field>} named @param {HTMLElement} elsewhere @param {unknown} error
 */
export function placeProblem(named, elsewhere, error) {
  const culprit = error instanceof Refusal ? named[error.reason.field ?? ""] : undefined;
  for (const field of Object.values(named)) field.complain(field === culprit ? error : null);
  showProblem(elsewhere, culprit ? null : error);
}

/** A box for notation, which a phone must not correct. @param {Attributes} [attributes] */
export function textInput(attributes) {
  return html("input", { type: "text", ...VERBATIM, ...attributes });
}

/** @param {Attributes} [attributes] */
export function textArea(attributes) {
  return html("textarea", { ...VERBATIM, ...attributes });
}

const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: "false",
};

/** @param {string} label @param {boolean} checked @returns {{ input: HTMLInputElement, element: HTMLElement }} */
export function checkbox(label, checked) {
  const input = html("input", { type: "checkbox", checked });
  return { input, element: html("label", { class: "check" }, input, label) };
}
