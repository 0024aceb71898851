import { Board } from "../board/board.js";
import { Mover } from "../board/mover.js";
import { html } from "../dom.js";
import { piecesOf } from "./notation.js";
import { askPromotion } from "./promotion.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Color, LegalMove, Move, Position, Square } from "./wire.js" */

/**
 * @typedef {object} Shown
 * @property {Position} position
 * @property {Move | null} last
 * @property {Color | null} hand Whose pieces may be moved.
 * @property {LegalMove[]} moves Those of the side to move.
 * @property {Record<Square, Square[]>} [premoves] Where the other side's pieces might go next.
 */

/** A board on which chess is played. It offers the moves that it is given, and judges none. */
export class Chessboard {
  #board = new Board("Chessboard");
  element = html("div", { class: "chessboard" }, this.#board.element);
  flipped = false;
  /** @type {Shown | null} */
  #shown = null;
  /** @type {{ from: Square, to: Square } | null} */
  #premove = null;
  /** A move that is drawn already, while the arbiter's answer is on its way. @type {LegalMove | null} */
  #sent = null;
  #choosing = new AbortController();
  #play;

  /** @param {(uci: string) => Promise<unknown>} play Also gets illegal moves, to say what is wrong. */
  constructor(play) {
    this.#play = play;
    this.#board.tool = new Mover(this.#board, {
      canLift: (square) => !this.#sent && this.#pieces().get(square)?.color === this.#shown?.hand,
      targets: (from) => this.#targets(from),
      move: (from, to) => this.#move(from, to),
      cancel: () => this.#setPremove(null),
    });
  }

  /** @param {Shown} shown */
  show(shown) {
    if (shown.position.fen !== this.#shown?.position.fen || !shown.hand) {
      this.#sent = null;
      this.#choosing.abort();
    }
    this.#shown = shown;
    if (!shown.hand) this.#premove = null;
    if (this.#premove && this.#hasTurn()) this.#playPremove(this.#premove);
    this.#draw();
  }

  focus() {
    this.#board.focus();
  }

  flip() {
    this.flipped = !this.flipped;
    this.#choosing.abort();
    this.#draw();
  }

  #pieces() {
    return piecesOf(this.#shown?.position.pieces ?? "");
  }

  #hasTurn() {
    return this.#shown?.hand === this.#shown?.position.turn;
  }

  /** @param {Square} from @returns {Square[]} */
  #targets(from) {
    if (!this.#hasTurn()) return this.#shown?.premoves?.[from] ?? [];
    const moves = this.#shown?.moves.filter((move) => move.from === from) ?? [];
    return [...new Set(moves.flatMap(({ to, rook }) => [to, rook ?? to]))];
  }

  /** @param {Square} from @param {Square} to @returns {LegalMove[]} */
  #between(from, to) {
    return (
      this.#shown?.moves.filter(
        (move) => move.from === from && (move.to === to || move.rook === to),
      ) ?? []
    );
  }

  /** @param {Square} from @param {Square} to */
  async #move(from, to) {
    if (!this.#hasTurn())
      return this.#setPremove(this.#targets(from).includes(to) ? { from, to } : null);
    const moves = this.#between(from, to);
    if (moves.length === 0) return this.#play(from + to);
    if (moves.length === 1) return this.#send(moves[0]);
    this.#choosing = new AbortController();
    const color = this.#shown?.hand ?? "white";
    const chosen = await askPromotion(
      this.element,
      this.#scene(),
      color,
      moves,
      this.#choosing.signal,
    );
    if (chosen) this.#send(chosen);
  }

  /** @param {{ from: Square, to: Square } | null} premove */
  #setPremove(premove) {
    this.#premove = premove;
    this.#draw();
  }

  /** @param {{ from: Square, to: Square }} premove */
  #playPremove({ from, to }) {
    this.#premove = null;
    const move = this.#between(from, to).find(({ promotion = "q" }) => promotion === "q");
    if (move) this.#send(move);
  }

  /** @param {LegalMove} move */
  async #send(move) {
    this.#sent = move;
    this.#draw();
    await this.#play(move.uci);
    if (this.#sent !== move) return;
    this.#sent = null;
    this.#draw();
  }

  #draw() {
    this.#board.show(this.#scene());
  }

  /** @returns {Scene} */
  #scene() {
    const pieces = this.#pieces();
    const moving = this.#sent && pieces.get(this.#sent.from);
    if (this.#sent && moving) {
      pieces.delete(this.#sent.from);
      pieces.set(this.#sent.to, moving);
    }
    const check = !this.#sent && this.#shown?.position.check;
    const marks = {
      last: ends(this.#sent ?? this.#shown?.last),
      premove: ends(this.#premove),
      check: check ? [check] : [],
    };
    return { rows: 8, columns: 8, pieces, marks, flipped: this.flipped };
  }
}

/** @param {{ from: Square | null, to: Square | null } | null | undefined} move @returns {Square[]} */
function ends(move) {
  return move?.from && move.to ? [move.from, move.to] : [];
}
