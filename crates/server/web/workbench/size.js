import { html, setText } from "../dom.js";
import { problemBox } from "../ui/problem.js";

/** @import { Size } from "../board/squares.js" */

/** A slider for square boards, and a box for each side. */
export class SizeControl {
  #side = html("input", { type: "range", "aria-label": "Side" });
  #rows = html("input", { type: "number", required: true, "aria-label": "Rows" });
  #columns = html("input", { type: "number", required: true, "aria-label": "Columns" });
  #problem = problemBox();

  /** @param {number} longest @param {(size: Size) => void} resize */
  constructor(longest, resize) {
    for (const input of [this.#side, this.#rows, this.#columns])
      Object.assign(input, { min: "1", max: `${longest}` });
    /** @param {Event} event */
    const oninput = ({ target }) => {
      if (target === this.#side) this.#rows.value = this.#columns.value = this.#side.value;
      const fits = this.#rows.validity.valid && this.#columns.validity.valid;
      setText(this.#problem, fits ? "" : `A side is from 1 to ${longest}.`);
      if (!fits) return;
      this.#side.value = this.#rows.value;
      resize({ rows: this.#rows.valueAsNumber, columns: this.#columns.valueAsNumber });
    };
    this.element = html(
      "fieldset",
      { class: "size", oninput },
      html("legend", {}, "Size"),
      html("div", {}, this.#side, this.#rows, "×", this.#columns),
      this.#problem,
    );
  }

  /** @param {Size} size */
  show({ rows, columns }) {
    this.#side.value = this.#rows.value = `${rows}`;
    this.#columns.value = `${columns}`;
    this.#problem.textContent = "";
  }
}
