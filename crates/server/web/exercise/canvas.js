import { Board } from "../board/board.js";
import { bySquare } from "../board/pieces.js";
import { isOnBoard, squaresByRow } from "../board/squares.js";
import { Painter } from "../workbench/painter.js";

/** @import { Listed, Piece } from "../board/pieces.js" */
/** @import { Scene } from "../board/scene.js" */
/** @import { Size, Square } from "../board/squares.js" */

/**
 * @typedef {{ captures: boolean, attacker: Listed, path: Square[], blockers: Square[] }} Capture
 * @typedef {Size & { pieces: Listed[], safe: Square[], moves: Square[][], capture: Capture | null, java: string | null }} Answer
 */

/** The letters that are not a name's first. @type {Record<string, string>} */
const LETTERS = { knight: "n", nightrider: "h", princess: "s" };

/** A board that pieces are painted on, and its text for the server. */
export class Canvas {
  board = new Board("Board to paint on");
  /** @type {Size} */
  size = { rows: 8, columns: 8 };
  /** A board that shrinks hides pieces and does not lose them. @type {Map<Square, Piece>} */
  pieces = new Map();
  /** @type {Piece} */
  brush = { color: "white", name: "queen" };
  /** What a piece stands for now. It is kept as it was painted. @type {(piece: Piece) => Piece} */
  cast = (piece) => piece;

  /** @param {() => void} changed After each square. @param {() => void} [done] After each stroke. */
  constructor(changed, done = () => {}) {
    this.painter = new Painter({
      has: (square) => letterOf(this.pieceOn(square)) === letterOf(this.brush),
      set: (square, painted) => {
        if (painted) this.pieces.set(square, this.brush);
        else this.pieces.delete(square);
        changed();
      },
      done,
    });
    this.board.tool = this.painter;
  }

  /** @param {Size & { pieces: Listed[] }} read */
  adopt({ rows, columns, pieces }) {
    this.size = { rows, columns };
    this.pieces = bySquare(pieces);
  }

  /** @param {Square} square @returns {Piece | undefined} */
  pieceOn(square) {
    const piece = this.pieces.get(square);
    return piece && this.cast(piece);
  }

  /** @returns {{ board: string, size: string }} */
  toRequest() {
    const { rows, columns } = this.size;
    const text = squaresByRow(this.size).map((row) =>
      row.map((square) => letterOf(this.pieceOn(square))).join(""),
    );
    return { board: text.join("/"), size: `${rows}x${columns}` };
  }

  /** @param {Pick<Scene, "marks" | "lines">} overlay @param {[Square, Piece][]} [guests] Drawn, and no part of the board. */
  show(overlay, guests = []) {
    /** @param {Square} square */
    const fits = (square) => isOnBoard(this.size, square);
    /** @type {[Square, Piece][]} */
    const own = [...this.pieces].map(([square, piece]) => [square, this.cast(piece)]);
    const pieces = new Map([...own, ...guests].filter(([square]) => fits(square)));
    this.board.show({ ...this.size, pieces, ...overlay });
  }
}

/** @param {Piece | undefined} piece @returns {string} */
function letterOf(piece) {
  if (!piece) return ".";
  const letter = LETTERS[piece.name] ?? piece.name[0];
  return piece.color === "white" ? letter.toUpperCase() : letter;
}
