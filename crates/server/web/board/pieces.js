import { svg } from "../dom.js";

/** @import { Square } from "./squares.js" */
/** @typedef {"white" | "black"} Color */
/** @typedef {{ color: Color, name: string }} Piece A name such as `queen`, `camel` or `leaper:1,4`. */
/** @typedef {{ piece: string, square: Square, color?: Color }} Listed A piece as the server lists it. */

/** @type {Color[]} */
export const COLORS = ["white", "black"];

const PAINT = {
  white: { lit: "#ffffff", shaded: "#e6dcc8" },
  black: { lit: "#5a5552", shaded: "#262220" },
};

/** The shapes of the command's own pictures, which the server writes into the page. */
const shapes = /** @type {HTMLTemplateElement} */ (document.getElementById("shapes")).content;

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
  if (!document.getElementById(id)) definitions.append(svg("g", { id }, drawing(piece)));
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

/** A piece with no shape of its own is a token with its initial. @param {Piece} piece @returns {Element} */
function drawing({ color, name }) {
  const shape =
    shapes.getElementById(`${color}-${name}`) ?? shapes.getElementById(`${color}-token`);
  const copy = /** @type {Element} */ (shape?.firstElementChild?.cloneNode(true));
  copy.setAttribute("fill", `url(#shading-${color})`);
  copy.querySelector("text")?.replaceChildren(name.replace("semi-", "").charAt(0).toUpperCase());
  return copy;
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
