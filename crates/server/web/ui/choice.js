import { html } from "../dom.js";

/** @import { Child } from "../dom.js" */

let choices = 0;

/** @typedef {{ value: string, label: string, look?: Child[] }} Option `look` is shown instead of the label. */

/** One of a few options, as a row of radio buttons. */
export class Choice {
  #inputs;

  /** @param {string} legend @param {Option[]} options @param {string} value @param {(value: string) => void} [change] */
  constructor(legend, options, value, change) {
    const name = `choice-${++choices}`;
    this.#inputs = options.map((option) =>
      html("input", { type: "radio", name, value: option.value, "aria-label": option.label }),
    );
    const labels = options.map(({ label, look }, index) =>
      html("label", { title: look && label }, this.#inputs[index], look ?? label),
    );
    this.element = html(
      "fieldset",
      { class: "choice", onchange: () => change?.(this.value) },
      html("legend", {}, legend),
      html("div", {}, labels),
    );
    this.value = value;
  }

  /** @returns {string} */
  get value() {
    return this.#inputs.find((input) => input.checked)?.value ?? "";
  }

  set value(value) {
    for (const input of this.#inputs) input.checked = input.value === value;
  }
}

/** @param {Record<string, string>} labels By value. @returns {Option[]} */
export function options(labels) {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
