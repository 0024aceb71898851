// Where the cells lie on a board that is not one grid of squares.

import { coordinates, squaresByRow } from "./squares.js";

/** @import { Scene } from "./scene.js" */
/** @import { Size, Square } from "./squares.js" */

/**
 * @typedef {object} Layout
 * @property {boolean} isHexagonal
 * @property {Square[][]} rows The cells as they are read.
 * @property {Map<Square, { x: number, y: number }>} centres In squares from the top left.
 */

/** The board as the server has it. @typedef {Size & { layers?: number, moves: Record<Square, Square[]> }} Cells */

/** The width of a hexagon, and the way down from one row of them to the next. */
const [HEXAGON, HEXAGON_ROW] = [1.12, 0.96];
const BETWEEN_LAYERS = 0.4;

/**
 * An empty scene with just these cells.
 * @param {Cells} cells @param {string | undefined} shape
 * @returns {Omit<Scene, "pieces">}
 */
export function blankScene({ rows, columns, layers, moves }, shape) {
  const grid = squaresByRow({ rows, columns });
  /** @param {Square} square */
  const isCell = (square) => Object.hasOwn(moves, square);
  if (layers) return ofLayers(grid, layers);
  if (shape?.startsWith("hex")) return ofHexagons(grid.map((row) => row.filter(isCell)));
  return { rows, columns, holes: new Set(grid.flat().filter((square) => !isCell(square))) };
}

/** Each row starts half a cell to the left of the one above. @param {Square[][]} rows */
function ofHexagons(rows) {
  /** @param {Square} square */
  const slant = (square) => coordinates(square).file + coordinates(square).rank / 2;
  const slants = rows.flat().map(slant);
  const [least, most] = [Math.min(...slants), Math.max(...slants)];
  const centres = new Map();
  for (const [row, squares] of rows.entries()) {
    const y = (row + 2 / 3) * HEXAGON_ROW;
    for (const square of squares)
      centres.set(square, { x: (slant(square) - least + 0.5) * HEXAGON, y });
  }
  return {
    rows: (rows.length + 1 / 3) * HEXAGON_ROW,
    columns: (most - least + 1) * HEXAGON,
    layout: { isHexagonal: true, rows, centres },
  };
}

/** The layers are set out in a block that is about square. @param {Square[][]} grid @param {number} layers */
function ofLayers(grid, layers) {
  const [tall, wide] = [grid.length + BETWEEN_LAYERS, grid[0].length + BETWEEN_LAYERS];
  const across = Math.min(layers, Math.ceil(Math.sqrt((layers * tall) / wide)));
  const [rows, centres] = [/** @type {Square[][]} */ ([]), new Map()];
  for (let layer = 0; layer < layers; layer++) {
    const [band, left] = [Math.floor(layer / across), (layer % across) * wide];
    for (const [row, squares] of grid.entries()) {
      const names = squares.map((square) => `${layer + 1}${square}`);
      const index = band * grid.length + row;
      rows[index] = [...(rows[index] ?? []), ...names];
      for (const [column, name] of names.entries())
        centres.set(name, { x: left + column + 0.5, y: band * tall + row + 0.5 });
    }
  }
  return {
    rows: Math.ceil(layers / across) * tall - BETWEEN_LAYERS,
    columns: across * wide - BETWEEN_LAYERS,
    layout: { isHexagonal: false, rows, centres },
  };
}

/** The cell that a point is in. @param {Layout} layout @param {number} x @param {number} y @returns {Square | null} */
export function cellUnder({ isHexagonal, centres }, x, y) {
  let [nearest, least] = [/** @type {Square | null} */ (null), isHexagonal ? 0.64 : 0.5];
  for (const [square, centre] of centres) {
    const [across, down] = [Math.abs(x - centre.x), Math.abs(y - centre.y)];
    const distance = isHexagonal ? Math.hypot(across, down) : Math.max(across, down);
    if (distance <= least) [nearest, least] = [square, distance];
  }
  return nearest;
}
