import { html, setText } from "../dom.js";
import { problemBox } from "../ui/problem.js";

/** @import { Size } from "../board/squares.js" */

/** A slider for square boards, and a box for each side. */
export class SizeControl {
  #side = html("input", { type: "range", "aria-label": "Side" });
  #rows = html("input", { type: "number", required: true, "aria-label": "Rows" });
  #columns = html("input", { type: "number", required: true, "aria-label": "Columns" });
  #layers = html("input", { type: "number", required: true, "aria-label": "Layers", value: 1 });
  #beyondRows = html("span", {}, "×", this.#columns);
  #beyondColumns = html("span", { hidden: true }, "×", this.#layers);
  #problem = problemBox();

  /** @param {number} longest @param {(size: Size) => void} resize */
  constructor(longest, resize) {
    for (const input of [this.#side, this.#rows, this.#columns, this.#layers])
      Object.assign(input, { min: "1", max: `${longest}` });
    /** @param {Event} event */
    const oninput = ({ target }) => {
      if (target === this.#side) this.#rows.value = this.#side.value;
      if (target === this.#side || this.#beyondRows.hidden) this.#columns.value = this.#rows.value;
      const fits = [this.#rows, this.#columns, this.#layers].every(
        ({ validity }) => validity.valid,
      );
      setText(this.#problem, fits ? "" : `A side is from 1 to ${longest}.`);
      if (!fits) return;
      this.#side.value = this.#rows.value;
      resize({ rows: this.#rows.valueAsNumber, columns: this.#columns.valueAsNumber });
    };
    this.element = html(
      "fieldset",
      { class: "size", oninput },
      html("legend", {}, "Size"),
      html("div", {}, this.#side, this.#rows, this.#beyondRows, this.#beyondColumns),
      this.#problem,
    );
  }

  /** Asks from now on for one `side` alone, or else for layers too. @param {{ side: boolean }} wanted */
  offer({ side }) {
    this.#beyondRows.hidden = this.#beyondColumns.hidden = side;
  }

  /** The size as the command writes it. @returns {string} */
  get text() {
    const [rows, columns, layers] = [this.#rows.value, this.#columns.value, this.#layers.value];
    if (this.#beyondRows.hidden) return rows;
    return layers === "1" ? `${rows}x${columns}` : `${rows}x${columns}x${layers}`;
  }

  /** @param {Size & { layers?: number }} size */
  show({ rows, columns, layers = 1 }) {
    this.#layers.value = `${layers}`;
    this.#side.value = this.#rows.value = `${rows}`;
    this.#columns.value = `${columns}`;
    this.#problem.textContent = "";
  }
}
