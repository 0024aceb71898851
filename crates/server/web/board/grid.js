import { fill, html } from "../dom.js";
import { describer, squareShownAt } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/** @import { Square } from "./squares.js" */

/** The invisible cells over a picture, which take the focus and speak to a screen reader. */
export class Grid {
  /** @type {HTMLElement[][]} */
  #cells = [];
  #cursor = { row: 0, column: 0 };

  /** @param {string} label @param {(square: Square) => void} press Enter or Space on a square. */
  constructor(label, press) {
    this.element = html("div", { class: "cells", role: "grid", "aria-label": label });
    this.element.addEventListener("keydown", (event) => this.#onKey(event, press));
  }

  /** @param {Scene} scene */
  show(scene) {
    if (this.#cells.length !== scene.rows || this.#cells[0].length !== scene.columns)
      this.#build(scene);
    const describe = describer(scene);
    for (const [row, cells] of this.#cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        const square = squareShownAt(scene, row, column) ?? "";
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

  /** @param {Scene} scene */
  #build({ rows, columns }) {
    const cell = () => html("div", { role: "gridcell" });
    this.#cells = Array.from({ length: rows }, () => Array.from({ length: columns }, cell));
    fill(
      this.element,
      this.#cells.map((cells) => html("div", { role: "row" }, cells)),
    );
    this.#cursor = { row: rows - 1, column: 0 };
    this.#cells[rows - 1][0].tabIndex = 0;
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
      End: () => this.#focus(row, this.#cells[0].length - 1),
      PageUp: () => this.#focus(0, column),
      PageDown: () => this.#focus(this.#cells.length - 1, column),
      Enter: () => press(this.#cells[row][column].dataset.square ?? ""),
      " ": () => keys.Enter(),
    };
    if (!Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  }

  /** @param {number} row @param {number} column */
  #focus(row, column) {
    const cell = this.#cells[row]?.[column];
    if (!cell) return;
    const left = this.#cells[this.#cursor.row][this.#cursor.column];
    cell.tabIndex = 0;
    cell.focus();
    if (left !== cell) left.removeAttribute("tabindex");
    this.#cursor = { row, column };
  }
}
