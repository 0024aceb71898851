import { squaresByRow } from "../board/squares.js";

/** @import { Piece } from "../board/pieces.js" */
/** @import { Square } from "../board/squares.js" */
/** @import { Move } from "./wire.js" */

/** @type {Record<string, string>} */
const NAMES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

export const SIDES = { white: "White", black: "Black" };

/** @param {string} letter As in FEN. @returns {Piece} */
export function pieceOf(letter) {
  const small = letter.toLowerCase();
  return { color: letter === small ? "black" : "white", name: NAMES[small] };
}

/** @param {string} letters One for each square of a square board, from the top left. @returns {Map<Square, Piece>} */
export function piecesOf(letters) {
  const side = Math.sqrt(letters.length);
  const squares = squaresByRow({ rows: side, columns: side }).flat();
  return new Map(
    [...letters].flatMap((letter, index) =>
      letter === "." ? [] : [[squares[index], pieceOf(letter)]],
    ),
  );
}

/** @param {Move} move @returns {string} */
export function spoken(move) {
  return `${move.number}. ${SIDES[move.color]}: ${move.spoken}`;
}
