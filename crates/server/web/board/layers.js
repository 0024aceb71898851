// The still parts of a board's picture.

import { svg } from "../dom.js";
import { BRIGHT_GREEN, FONT, LIGHT } from "./look.js";
import { corner, marksOf, rowsShown, SIDE, squareShownAt } from "./scene.js";
import { coordinates, fileName, isDark, layerOf } from "./squares.js";

/** @import { Line, Mark, Scene } from "./scene.js" */
/** @import { Square } from "./squares.js" */
/** @import { Attributes } from "../dom.js" */

const DARK = "#b48c63";
const MIDDLE = "#d5b88f";
const FAINT = "#ddc7a1";
const BACKING = "#5c4126";
const GREEN = "#17603f";
const BLUE = "#1f4f8f";
const RED = "#c62f21";

/** On a board with a longer side, a square is too small for a number, or for a piece to stand out. */
const LONGEST_DETAILED = 16;

const WHOLE = "m0 0h100v100h-100z";
const HEXAGON = "m50 -14l56 32v64l-56 32l-56-32v-64z";
/** @param {number} radius @returns {string} */
const disc = (radius) =>
  `m${50 - radius} 50a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
const CORNERS = "m0 0h26l-26 26zm100 0v26l-26-26zm0 100h-26l26-26zm-100 0v-26l26 26z";

/** @type {Record<Mark, { shape: string, underPiece?: string, paint: Attributes }>} */
const MARKS = {
  last: { shape: WHOLE, paint: { fill: "#e3d13c", opacity: 0.5 } },
  selected: { shape: WHOLE, paint: { fill: GREEN, opacity: 0.5 } },
  premove: { shape: WHOLE, paint: { fill: BLUE, opacity: 0.45 } },
  check: { shape: disc(44), paint: { fill: "#f01e0e", class: "glow" } },
  target: { shape: disc(14), underPiece: CORNERS, paint: { fill: GREEN, opacity: 0.6 } },
  safe: {
    shape: "m14 22q0-8 8-8h56q8 0 8 8v56q0 8-8 8h-56q-8 0-8-8z",
    paint: { fill: BRIGHT_GREEN, opacity: 0.85 },
  },
  covered: { shape: WHOLE, paint: { fill: "#2a7fa8", opacity: 0.5 } },
  wrong: { shape: WHOLE, paint: { fill: RED, opacity: 0.6 } },
};

/** @param {Scene} scene @returns {boolean} */
function isFine({ rows, columns }) {
  return Math.max(rows, columns) > LONGEST_DETAILED;
}

/**
 * One path for many squares keeps a board of 64 × 64 quick.
 * @param {Scene} scene @param {Square[]} squares @param {(square: Square) => string} shape
 */
function stamp(scene, squares, shape) {
  return squares
    .map((square) => {
      const { x, y } = corner(scene, square);
      const isHexagon = scene.layout?.isHexagonal && shape(square) === WHOLE;
      return `M${x} ${y}${isHexagon ? HEXAGON : shape(square)}`;
    })
    .join("");
}

/** @param {Scene} scene @returns {SVGElement[]} */
export function squaresLayer(scene) {
  const squares = rowsShown(scene).flatMap((row) =>
    row.filter((square) => !scene.holes?.has(square)),
  );
  const isHexagonal = scene.layout?.isHexagonal;
  const crisp = { "shape-rendering": !isHexagonal && "crispEdges" };
  /** @param {Square[]} some @param {string} fill */
  const paint = (some, fill) => svg("path", { d: stamp(scene, some, () => WHOLE), fill, ...crisp });
  const whites = squares.filter((square) => scene.pieces.get(square)?.color === "white");
  /** Hexagons take three shades. @param {number} shade */
  const shaded = (shade) =>
    squares.filter((square) => {
      const { file, rank } = coordinates(square);
      return (file + 2 * rank) % 3 === shade;
    });
  return [
    paint(squares, LIGHT),
    ...(isHexagonal ? [paint(shaded(1), MIDDLE)] : []),
    paint(
      isHexagonal ? shaded(0) : squares.filter(isDark),
      isFine(scene) && !isHexagonal ? FAINT : DARK,
    ),
    ...(isFine(scene) ? [paint(whites, BACKING)] : []),
    ...joinedEdges(scene),
  ];
}

/** @param {Scene} scene @returns {SVGElement[]} */
function joinedEdges({ rows, columns, wrap }) {
  const [width, height] = [columns * SIDE, rows * SIDE];
  const dashes = {
    fill: "none",
    "stroke-width": width / 25,
    "stroke-dasharray": "30 20",
    "stroke-dashoffset": -10,
  };
  const sides = svg("path", { d: `M0 0V${height}M${width} 0V${height}`, stroke: BLUE, ...dashes });
  const ends = svg("path", { d: `M0 0H${width}M0 ${height}H${width}`, stroke: RED, ...dashes });
  // Opposed arrows show a twist.
  const [tip, middle] = [width / 12, height / 2];
  const up = `M0 ${middle - tip}l${tip} ${2 * tip}h${-tip}z`;
  const down = `M${width} ${middle + tip}l${-tip} ${-2 * tip}h${tip}z`;
  const arrows = svg("path", { d: up + down, fill: BLUE });
  /** @type {Record<string, SVGElement[]>} */
  const marked = {
    cylinder: [sides],
    torus: [sides, ends],
    mobius: [sides, arrows],
    klein: [sides, ends, arrows],
  };
  return marked[wrap ?? ""] ?? [];
}

/** The names of ranks and files, inside the edge squares while those are large enough. @param {Scene} scene */
export function coordinatesLayer(scene) {
  const longest = Math.max(scene.rows, scene.columns);
  if (isFine(scene)) return [];
  const size = 6 + 1.5 * longest;
  if (scene.layout)
    return rowsShown(scene)
      .flat()
      .map((square) => cellName(scene, square, size));
  /** @param {Square | null} square @param {"file" | "rank"} axis */
  const name = (square, axis) => {
    if (!square || scene.holes?.has(square)) return null;
    const { x, y } = corner(scene, square);
    const { file, rank } = coordinates(square);
    const place =
      axis === "rank"
        ? { x: x + 4, y: y + size }
        : { x: x + SIDE - 4, y: y + SIDE - 5, "text-anchor": "end" };
    const fill = isDark(square) ? "#fff6e3" : "#86613b";
    const font = { "font-size": size, "font-family": FONT, "font-weight": 600 };
    return svg(
      "text",
      { ...place, ...font, fill },
      axis === "rank" ? `${rank + 1}` : fileName(file),
    );
  };
  return [
    ...Array.from({ length: scene.rows }, (_, row) => name(squareShownAt(scene, row, 0), "rank")),
    ...Array.from({ length: scene.columns }, (_, column) =>
      name(squareShownAt(scene, scene.rows - 1, column), "file"),
    ),
  ];
}

/** Off a grid, no edge can name the cells. @param {Scene} scene @param {Square} square @param {number} size */
function cellName(scene, square, size) {
  const { x, y } = corner(scene, square);
  const place = { x: x + SIDE / 2, y: y + SIDE + (scene.layout?.isHexagonal ? 2 : -4) };
  const font = { "font-size": Math.min(size, 20), "font-family": FONT, "font-weight": 600 };
  return svg("text", { ...place, ...font, "text-anchor": "middle", fill: BACKING }, square);
}

/** @param {Scene} scene @returns {SVGElement[]} */
export function marksLayer(scene) {
  return marksOf(scene).map(([mark, squares]) => {
    const { shape, underPiece = shape, paint } = MARKS[mark];
    const d = stamp(scene, squares, (square) => (scene.pieces.has(square) ? underPiece : shape));
    return svg("path", { d, ...paint });
  });
}

/** @param {Scene} scene @returns {SVGElement[]} */
export function linesLayer(scene) {
  return (scene.lines ?? [])
    .flatMap(withinLayers)
    .filter(({ through }) => through.length > 1)
    .map((line) => drawLine(scene, line));
}

/** A line from one layer of a box to another would cross those between. @param {Line} line @returns {Line[]} */
function withinLayers({ through, kind }) {
  /** @type {Line[]} */
  const lines = [];
  for (const [index, square] of through.entries()) {
    if (index === 0 || layerOf(square) !== layerOf(through[index - 1]))
      lines.push({ through: [], kind });
    lines[lines.length - 1].through.push(square);
  }
  return lines;
}

/** @param {Scene} scene @param {Line} line @returns {SVGElement} */
function drawLine(scene, { through, kind }) {
  const centres = through
    .map((square) => corner(scene, square))
    .map(({ x, y }) => [x + SIDE / 2, y + SIDE / 2]);
  const stroke = { fill: "none", "stroke-linejoin": "round", "stroke-linecap": "round" };
  if (kind === "path") {
    return svg("polyline", {
      points: centres.join(" "),
      stroke: BLUE,
      "stroke-width": isFine(scene) ? 12 : 6,
      opacity: 0.85,
      ...stroke,
    });
  }
  const [[fromX, fromY], [toX, toY]] = centres.slice(-2);
  const angle = Math.atan2(toY - fromY, toX - fromX);
  const neck = [toX - 46 * Math.cos(angle), toY - 46 * Math.sin(angle)];
  const color = kind === "arrow" ? GREEN : RED;
  const points = [...centres.slice(0, -1), neck].join(" ");
  return svg(
    "g",
    { opacity: 0.75 },
    svg("polyline", { points, stroke: color, "stroke-width": 11, ...stroke }),
    svg("path", {
      d: "M0-18L30 0L0 18z",
      fill: color,
      transform: `translate(${neck}) rotate(${(angle * 180) / Math.PI})`,
    }),
  );
}

/** @param {Scene} scene @returns {SVGElement[]} */
export function labelsLayer(scene) {
  if (isFine(scene)) return [];
  const labels = [...(scene.labels ?? [])].filter(([square]) => !scene.pieces.has(square));
  return labels.map(([square, label]) => {
    const { x, y } = corner(scene, square);
    const font = {
      "font-size": label.length > 2 ? 22 : 27,
      "font-family": FONT,
      "font-weight": 600,
    };
    return svg(
      "g",
      { transform: `translate(${x + SIDE / 2} ${y + SIDE / 2})` },
      svg("circle", { r: 24, fill: BLUE }),
      svg("text", { dy: "0.36em", fill: "#fff", "text-anchor": "middle", ...font }, label),
    );
  });
}
