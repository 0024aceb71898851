/** @typedef {string} Square A name such as `c3`, with `a1` at the bottom left and `aa` after `z`. In a box, its layer comes first. */
/** @typedef {{ rows: number, columns: number }} Size */

/** The layer of a box, from 1, or 0 on any other board. @param {Square} square @returns {number} */
export function layerOf(square) {
  return Number.parseInt(square, 10) || 0;
}

/** @param {number} file Counted from 0. @returns {string} */
export function fileName(file) {
  const letter = String.fromCharCode(97 + (file % 26));
  return file < 26 ? letter : fileName(Math.floor(file / 26) - 1) + letter;
}

/** @param {number} file @param {number} rank Both counted from 0. @returns {Square} */
export function squareAt(file, rank) {
  return `${fileName(file)}${rank + 1}`;
}

/** @param {Square} square @returns {{ file: number, rank: number }} */
export function coordinates(square) {
  const name = square.replace(/^\d+/, "");
  const digits = name.search(/\d/);
  let file = 0;
  for (let index = 0; index < digits; index++) file = file * 26 + name.charCodeAt(index) - 96;
  return { file: file - 1, rank: Number(name.slice(digits)) - 1 };
}

/** The squares as they are read: the top row first. @param {Size} size @returns {Square[][]} */
export function squaresByRow({ rows, columns }) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, file) => squareAt(file, rows - 1 - row)),
  );
}

/** @param {Size} size @param {Square} square @returns {boolean} */
export function isOnBoard({ rows, columns }, square) {
  const { file, rank } = coordinates(square);
  return file >= 0 && file < columns && rank >= 0 && rank < rows;
}

/** @param {Square} square @returns {boolean} */
export function isDark(square) {
  const { file, rank } = coordinates(square);
  return (file + rank + Math.max(layerOf(square) - 1, 0)) % 2 === 0;
}
