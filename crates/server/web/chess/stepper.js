import { html } from "../dom.js";
import { iconButton, setUsable } from "../ui/buttons.js";

/** @typedef {"first" | "previous" | "next" | "last"} Step */

/** @type {Record<string, Step>} */
const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

/** The buttons and keys that walk through the moves of a game. */
export class Stepper {
  #back;
  #forward;

  /** @param {(step: Step) => void} go @param {() => void} flip @param {AbortSignal} signal */
  constructor(go, flip, signal) {
    /** @param {Step} step @param {string} label */
    const stepButton = (step, label) => iconButton(step, label, () => go(step));
    this.#back = [stepButton("first", "First position"), stepButton("previous", "Previous move")];
    this.#forward = [stepButton("next", "Next move"), stepButton("last", "Last move")];
    const flipButton = iconButton("flip", "Flip the board", flip);
    this.element = html("div", { class: "stepper" }, flipButton, this.#back, this.#forward);
    document.addEventListener(
      "keydown",
      (event) => {
        if (!Object.hasOwn(KEYS, event.key) || isTaken(event)) return;
        event.preventDefault();
        go(KEYS[event.key]);
      },
      { signal },
    );
  }

  /** @param {boolean} canGoBack @param {boolean} canGoForward */
  show(canGoBack, canGoForward) {
    for (const button of this.#back) setUsable(button, canGoBack);
    for (const button of this.#forward) setUsable(button, canGoForward);
  }
}

/** Whether the key already means something where it was pressed. @param {KeyboardEvent} event */
export function isTaken({ defaultPrevented, altKey, target }) {
  const typing =
    target instanceof HTMLSelectElement ||
    ((target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) &&
      target.value !== "");
  return defaultPrevented || altKey || typing || Boolean(document.querySelector("dialog[open]"));
}
