import { svg } from "../dom.js";
import { OUTLINES } from "./shapes.js";

/** @import { Square } from "./squares.js" */
/** @typedef {"white" | "black"} Color */
/** @typedef {{ color: Color, name: string }} Piece A name such as `queen`, `camel` or `leaper:1,4`. */
/** @typedef {{ piece: string, square: Square, color?: Color }} Listed A piece as the server lists it. */

/** @type {Color[]} */
export const COLORS = ["white", "black"];

const INK = "#1c1917";
const PAINT = {
  white: { lit: "#ffffff", shaded: "#e6dcc8", detail: INK },
  black: { lit: "#5a5552", shaded: "#262220", detail: "#d9d2c5" },
};

/** @type {Record<string, string>} */
const CARRIES_A_KNIGHT = { amazon: "queen", empress: "rook", princess: "bishop" };

/** Every figure drawn so far, defined once for the whole document. */
const definitions = svg("defs", {}, COLORS.map(shading));
document.body.append(svg("svg", { class: "definitions", "aria-hidden": "true" }, definitions));

/** @param {Piece} piece @returns {string} */
export function pieceName({ color, name }) {
  return `${color} ${name}`;
}

/** @param {Color} color @returns {Color} */
export function opposite(color) {
  return color === "white" ? "black" : "white";
}

/** @param {Listed[]} listed @returns {Map<Square, Piece>} */
export function bySquare(listed) {
  return new Map(
    listed.map(({ piece, square, color = "white" }) => [square, { color, name: piece }]),
  );
}

/** The piece in a box of 100 × 100. @param {Piece} piece @returns {SVGUseElement} */
export function figure(piece) {
  const id = `figure-${piece.color}-${piece.name.replace(/\W/g, "-")}`;
  if (!document.getElementById(id)) {
    const style = {
      fill: `url(#shading-${piece.color})`,
      stroke: INK,
      "stroke-width": 3,
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
    };
    definitions.append(svg("g", { id, ...style }, body(piece)));
  }
  return svg("use", { href: `#${id}` });
}

/** The piece as a decoration among text. @param {Piece} piece @returns {SVGSVGElement} */
export function pieceIcon(piece) {
  return svg(
    "svg",
    { class: "piece", viewBox: "0 0 100 100", "aria-hidden": "true" },
    figure(piece),
  );
}

/** What a picture needs to show its figures outside this document. @returns {Node} */
export function figureDefinitions() {
  return definitions.cloneNode(true);
}

/** @param {Piece} piece @returns {SVGElement[]} */
function body({ color, name }) {
  /** @param {string} shape @param {string} [transform] */
  const draw = (shape, transform) => svg("g", { transform }, outline(shape, color));
  if (Object.hasOwn(OUTLINES, name)) return [draw(name)];
  if (name === "nightrider") return [draw("knight", "rotate(180 50 50)")];
  if (Object.hasOwn(CARRIES_A_KNIGHT, name)) {
    return [
      draw(CARRIES_A_KNIGHT[name], "translate(-3 6) scale(.86)"),
      draw("knight", "translate(106 35) scale(-.64 .64)"),
    ];
  }
  const lettering = {
    x: 50,
    y: 62,
    fill: PAINT[color].detail,
    stroke: "none",
    "font-family": "sans-serif",
    "font-size": 34,
    "font-weight": "bold",
    "text-anchor": "middle",
  };
  return [draw("disc"), svg("text", lettering, name.charAt(0).toUpperCase())];
}

/** @param {string} shape @param {Color} color @returns {SVGElement[]} */
function outline(shape, color) {
  const { parts, details = "", seams = "" } = OUTLINES[shape];
  const lines = color === "black" ? details + seams : details;
  return [
    ...parts.map((d) => svg("path", { d })),
    svg("path", { d: lines, fill: "none", stroke: PAINT[color].detail, "stroke-width": 2.4 }),
  ];
}

/** @param {Color} color @returns {SVGElement} */
function shading(color) {
  return svg(
    "linearGradient",
    { id: `shading-${color}`, gradientUnits: "userSpaceOnUse", x1: 30, y1: 30, x2: 80, y2: 60 },
    svg("stop", { offset: 0, "stop-color": PAINT[color].lit }),
    svg("stop", { offset: 1, "stop-color": PAINT[color].shaded }),
  );
}
