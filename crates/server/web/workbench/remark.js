import { html } from "../dom.js";
import { setWords } from "../ui/problem.js";

/** What the last step came to, which a screen reader says when it changes. */
export class Remark {
  element = html("p", { class: "remarks", role: "status" });

  /** @param {string} text @param {boolean} [isSuccess] */
  show(text, isSuccess = false) {
    setWords(this.element, text);
    this.element.classList.toggle("good", isSuccess);
  }
}
