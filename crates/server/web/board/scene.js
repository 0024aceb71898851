import { cellUnder } from "./layout.js";
import { pieceName } from "./pieces.js";
import { coordinates, squareAt, squaresByRow } from "./squares.js";

/** @import { Layout } from "./layout.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Square } from "./squares.js" */

/**
 * All that a board shows.
 * @typedef {object} Scene
 * @property {number} rows
 * @property {number} columns
 * @property {Map<Square, Piece>} pieces
 * @property {Set<Square>} [holes]
 * @property {Partial<Record<Mark, Square[]>>} [marks]
 * @property {Line[]} [lines]
 * @property {Map<Square, string>} [labels]
 * @property {boolean} [flipped] Whether a1 is at the top right.
 * @property {string} [wrap] A surface such as `torus` marks the edges that join.
 * @property {Layout} [layout] For hexagons or a box. The rows and columns then only measure the picture.
 */

/** @typedef {{ through: Square[], kind: "path" | "arrow" | "blocked" }} Line */
/** @typedef {keyof typeof MARK_WORDS} Mark */

/** The side of a square, in the units of a picture. */
export const SIDE = 100;

const MARK_WORDS = {
  last: "last move",
  selected: "selected",
  premove: "premove",
  check: "in check",
  target: "can be reached",
  safe: "safe",
  covered: "covered",
  wrong: "in the way",
};

/** The top left corner of a square. @param {Scene} scene @param {Square} square */
export function corner({ rows, columns, flipped, layout }, square) {
  const centre = layout?.centres.get(square);
  if (centre)
    return { x: Math.round(SIDE * (centre.x - 0.5)), y: Math.round(SIDE * (centre.y - 0.5)) };
  const { file, rank } = coordinates(square);
  return {
    x: SIDE * (flipped ? columns - 1 - file : file),
    y: SIDE * (flipped ? rank : rows - 1 - rank),
  };
}

/**
 * The square in a row and column of the picture.
 * @param {Scene} scene @param {number} row @param {number} column
 * @returns {Square | null}
 */
export function squareShownAt({ rows, columns, flipped }, row, column) {
  if (!(row >= 0 && row < rows && column >= 0 && column < columns)) return null;
  return flipped ? squareAt(columns - 1 - column, row) : squareAt(column, rows - 1 - row);
}

/** The square at a point, in squares from the top left. @param {Scene} scene @param {number} x @param {number} y */
export function squareUnder(scene, x, y) {
  if (scene.layout) return cellUnder(scene.layout, x, y);
  return squareShownAt(scene, Math.floor(y), Math.floor(x));
}

/** The squares as they are shown, row by row. @param {Scene} scene @returns {Square[][]} */
export function rowsShown(scene) {
  if (scene.layout) return scene.layout.rows;
  const rows = squaresByRow(scene);
  return scene.flipped ? rows.reverse().map((row) => row.reverse()) : rows;
}

/** @param {Scene} scene @returns {[Mark, Square[]][]} */
export function marksOf(scene) {
  return /** @type {[Mark, Square[]][]} */ (Object.entries(scene.marks ?? {}));
}

/** What a screen reader says of each square. @param {Scene} scene @returns {(square: Square) => string} */
export function describer(scene) {
  const marks = marksOf(scene).map(([mark, squares]) => ({ mark, squares: new Set(squares) }));
  return (square) => {
    const piece = scene.pieces.get(square);
    const content = scene.holes?.has(square) ? "hole" : piece ? pieceName(piece) : "empty";
    const words = marks
      .filter(({ squares }) => squares.has(square))
      .map(({ mark }) => MARK_WORDS[mark]);
    return [square, scene.labels?.get(square) ?? content, ...words].join(", ");
  };
}
