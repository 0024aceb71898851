// A puzzle's board as the server writes it: `W`, `B`, `.` and `#`, with `/` between rows.

import { squaresByRow } from "../board/squares.js";

/** @import { Color } from "../board/pieces.js" */
/** @import { Scene } from "../board/scene.js" */
/** @import { Size, Square } from "../board/squares.js" */
/** @typedef {Size & { marks: Map<Square, string> }} Position A square with no mark is empty. */

export const [WHITE, BLACK, HOLE, EMPTY] = ["W", "B", "#", "."];
/** The page shows the holes that it asks about, so none is mere shading. */
export const HOLE_MARKS = { holes: "#xX*" };

/** @type {Record<string, Color>} */
const COLORS = { [WHITE]: "white", [BLACK]: "black" };

/** @param {string} text @returns {Position} */
export function parse(text) {
  const lines = text.split("/");
  const size = { rows: lines.length, columns: lines[0].length };
  const letters = lines.join("");
  const squares = squaresByRow(size).flat();
  return { ...size, marks: new Map(squares.map((square, index) => [square, letters[index]])) };
}

/** @param {Position} position @returns {string} */
export function write(position) {
  const mark = (/** @type {Square} */ square) => position.marks.get(square) ?? EMPTY;
  return squaresByRow(position)
    .map((row) => row.map(mark).join(""))
    .join("/");
}

/** @param {Position} position @param {string[]} moves Such as `a3-c2`. @returns {Position} */
export function after(position, moves) {
  const marks = new Map(position.marks);
  for (const [from, to] of moves.map((move) => move.split("-")))
    marks.set(to, marks.get(from) ?? EMPTY).set(from, EMPTY);
  return { ...position, marks };
}

/** @param {Position} position @param {Square} square @returns {boolean} */
export function hasPiece({ marks }, square) {
  return Object.hasOwn(COLORS, marks.get(square) ?? EMPTY);
}

/** @param {Position} position @param {string} name The piece's. @returns {Scene} */
export function sceneOf(position, name) {
  const { rows, columns, marks } = position;
  const squares = squaresByRow(position).flat();
  const standing = squares.filter((square) => hasPiece(position, square));
  return {
    rows,
    columns,
    pieces: new Map(standing.map((at) => [at, { color: COLORS[`${marks.get(at)}`], name }])),
    holes: new Set(squares.filter((square) => marks.get(square) === HOLE)),
  };
}
