import { html, setText } from "../dom.js";
import { grouped } from "../words.js";

/** A large number with a few words after it, which a screen reader says when it changes. */
export class Tally {
  #number = html("b");
  #words = html("span");
  element = html("p", { class: "tally", role: "status" }, this.#number, " ", this.#words);

  /** @param {string | number} number @param {string} words */
  show(number, words) {
    const digits = String(number);
    setText(this.#number, grouped(digits));
    setText(this.#words, words);
    this.element.classList.toggle("long", digits.length > 15);
  }
}
