/** @typedef {string} Square A name such as `c3`, with `a1` at the bottom left and `aa` after `z`. */
/** @typedef {{ rows: number, columns: number }} Size */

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
  const digits = square.search(/\d/);
  let file = 0;
  for (let index = 0; index < digits; index++) file = file * 26 + square.charCodeAt(index) - 96;
  return { file: file - 1, rank: Number(square.slice(digits)) - 1 };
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
  return (file + rank) % 2 === 0;
}
