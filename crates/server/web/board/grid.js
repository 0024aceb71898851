import { fill, html } from "../dom.js";
import { describer, rowsShown } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/** @import { Square } from "./squares.js" */

/** The invisible cells over a picture, which take the focus and speak to a screen reader. */
export class Grid {
  /** @type {HTMLElement[][]} */
  #cells = [];
  #cursor = { row: 0, column: 0 };
  /** What the cells were built for. @type {Pick<Scene, "rows" | "columns" | "layout"> | undefined} */
  #built;

  /** @param {string} label @param {(square: Square) => void} press Enter or Space on a square. */
  constructor(label, press) {
    this.element = html("div", { class: "cells", role: "grid", "aria-label": label });
    this.element.addEventListener("keydown", (event) => this.#onKey(event, press));
  }

  /** @param {Scene} scene */
  show(scene) {
    const [built, squares] = [this.#built, rowsShown(scene)];
    if (
      built?.rows !== scene.rows ||
      built.columns !== scene.columns ||
      built.layout !== scene.layout
    )
      this.#build(scene, squares);
    const describe = describer(scene);
    for (const [row, cells] of this.#cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        const square = squares[row][column];
        const label = describe(square);
        if (cell.getAttribute("aria-label") === label) continue;
        cell.setAttribute("aria-label", label);
        cell.dataset.square = square;
      }
    }
  }

  focus() {
    this.#focus(this.#cursor.row, this.#cursor.column);
  }

  /** @param {Scene} scene @param {Square[][]} squares */
  #build({ rows, columns, layout }, squares) {
    /** @param {Square} square */
    const cell = (square) => {
      const element = html("div", { role: "gridcell" });
      const centre = layout?.centres.get(square);
      if (centre) element.style.translate = `${100 * centre.x - 50}% ${100 * centre.y - 50}%`;
      return element;
    };
    this.#built = { rows, columns, layout };
    this.#cells = squares.map((row) => row.map(cell));
    fill(
      this.element,
      this.#cells.map((cells) => html("div", { role: "row" }, cells)),
    );
    this.#cursor = { row: squares.length - 1, column: 0 };
    this.#cells[squares.length - 1][0].tabIndex = 0;
  }

  /** @param {KeyboardEvent} event @param {(square: Square) => void} press */
  #onKey(event, press) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { row, column } = this.#cursor;
    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowUp: () => this.#focus(row - 1, column),
      ArrowDown: () => this.#focus(row + 1, column),
      ArrowLeft: () => this.#focus(row, column - 1),
      ArrowRight: () => this.#focus(row, column + 1),
      Home: () => this.#focus(row, 0),
      End: () => this.#focus(row, this.#cells[row].length - 1),
      PageUp: () => this.#focus(0, column),
      PageDown: () => this.#focus(this.#cells.length - 1, column),
      Enter: () => press(this.#cells[row][column].dataset.square ?? ""),
      " ": () => keys.Enter(),
    };
    if (!Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  }

  /** Past the end of a row, it takes the last cell. @param {number} row @param {number} wanted */
  #focus(row, wanted) {
    const column = Math.min(wanted, this.#cells[row]?.length - 1);
    const cell = this.#cells[row]?.[column];
    if (!cell) return;
    const left = this.#cells[this.#cursor.row][this.#cursor.column];
    cell.tabIndex = 0;
    cell.focus();
    if (left !== cell) left.removeAttribute("tabindex");
    this.#cursor = { row, column };
  }
}
