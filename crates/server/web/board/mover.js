/** @import { Board, Stroke } from "./board.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Square } from "./squares.js" */

/**
 * @typedef {object} Moves
 * @property {(from: Square) => boolean} canLift
 * @property {(from: Square) => Square[]} targets
 * @property {(from: Square, to: Square) => void} move Also called when `to` is no target.
 * @property {() => void} [cancel]
 */

/** The tool that moves pieces: by dragging, or by choosing a piece and then a square. */
export class Mover {
  /** @type {Square | null} */
  #selected = null;
  #board;
  #moves;

  /** @param {Board} board @param {Moves} moves */
  constructor(board, moves) {
    this.#board = board;
    this.#moves = moves;
  }

  /**
   * Nothing moves until the release, since a press may yet become a scroll or a drag.
   * @param {Square} square @returns {Stroke}
   */
  press(square) {
    if (!this.#moves.canLift(square)) return { release: (at) => at === square && this.#aim(at) };
    const from = this.#selected;
    // One's own piece is a target in castling and in a premove.
    if (!from || !this.#moves.targets(from).includes(square)) this.#select(square);
    return {
      carries: square,
      enter: () => this.#selected !== square && this.#select(square),
      release: (to) => {
        if (!this.#selected) return;
        if (to && to !== this.#selected) this.#move(this.#selected, to);
        else if (!to || from === square) this.#select(null);
      },
    };
  }

  cancel() {
    this.#moves.cancel?.();
    this.#select(null);
  }

  /** @param {Scene} scene @returns {Scene} */
  decorate(scene) {
    if (this.#selected && !this.#moves.canLift(this.#selected)) this.#selected = null;
    if (!this.#selected) return scene;
    const marks = {
      ...scene.marks,
      selected: [this.#selected],
      target: this.#moves.targets(this.#selected),
    };
    return { ...scene, marks };
  }

  /** @param {Square} square It has no piece to lift. */
  #aim(square) {
    if (this.#selected) this.#move(this.#selected, square);
    else this.cancel();
  }

  /** @param {Square | null} square */
  #select(square) {
    this.#selected = square;
    this.#board.show();
  }

  /** @param {Square} from @param {Square} to */
  #move(from, to) {
    this.#select(null);
    this.#moves.move(from, to);
  }
}
