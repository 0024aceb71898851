import { fill, svg } from "../dom.js";
import { coordinatesLayer, labelsLayer, linesLayer, marksLayer, squaresLayer } from "./layers.js";
import { slideFigure } from "./look.js";
import { figure, pieceName } from "./pieces.js";
import { corner, SIDE } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/** @import { Square } from "./squares.js" */
/** @typedef {{ name: string, element: SVGElement, x: number, y: number }} Standing */

const MOST_SLIDES = 8;

/** A scene as SVG. From one scene to the next, the pieces that have moved slide. */
export class Picture {
  #under = svg("g");
  #pieces = svg("g");
  element = svg("svg", { class: "picture" }, this.#under, this.#pieces);
  /** @type {Map<Square, Standing>} */
  #standing = new Map();

  /** @param {Scene} scene @param {{ slide?: boolean, names?: boolean }} [options] */
  show(scene, { slide = true, names = true } = {}) {
    this.element.setAttribute("viewBox", `0 0 ${scene.columns * SIDE} ${scene.rows * SIDE}`);
    fill(
      this.#under,
      squaresLayer(scene),
      marksLayer(scene),
      names && coordinatesLayer(scene),
      linesLayer(scene),
      labelsLayer(scene),
    );
    this.#placePieces(scene, slide);
  }

  /** The figure on a square. @param {Square} square @returns {SVGElement | undefined} */
  figureOn(square) {
    return this.#standing.get(square)?.element;
  }

  /** @param {Scene} scene @param {boolean} slide */
  #placePieces(scene, slide) {
    /** @type {Standing[]} */
    const gone = [];
    for (const [square, standing] of this.#standing) {
      const piece = scene.pieces.get(square);
      const { x, y } = corner(scene, square);
      if (piece && pieceName(piece) === standing.name && x === standing.x && y === standing.y)
        continue;
      gone.push(standing);
      standing.element.remove();
      this.#standing.delete(square);
    }
    const origins = slide && gone.length <= MOST_SLIDES ? gone : [];
    for (const [square, piece] of scene.pieces) {
      if (this.#standing.has(square)) continue;
      const standing = { name: pieceName(piece), element: figure(piece), ...corner(scene, square) };
      standing.element.setAttribute("transform", `translate(${standing.x} ${standing.y})`);
      this.#standing.set(square, standing);
      this.#pieces.append(standing.element);
      slideFromNearest(origins, standing);
    }
  }
}

/** @param {Standing[]} origins @param {Standing} arrival */
function slideFromNearest(origins, arrival) {
  /** @param {Standing} origin */
  const distance = ({ x, y }) => Math.hypot(x - arrival.x, y - arrival.y);
  const [origin] = origins
    .filter(({ name }) => name === arrival.name)
    .sort((a, b) => distance(a) - distance(b));
  if (!origin) return;
  origins.splice(origins.indexOf(origin), 1);
  slideFigure(
    arrival.element,
    [origin, arrival].map(({ x, y }) => `translate(${x}px, ${y}px)`),
  );
}

/** A picture beside words that say it all. @param {Scene} scene @returns {SVGSVGElement} */
export function illustration(scene) {
  const picture = new Picture();
  picture.show(scene, { names: false });
  picture.element.setAttribute("aria-hidden", "true");
  return picture.element;
}

/**
 * A picture that never changes.
 * @param {Scene} scene @param {string} description @param {{ names?: boolean }} [options]
 * @returns {SVGSVGElement}
 */
export function diagram(scene, description, { names = false } = {}) {
  const picture = new Picture();
  picture.show(scene, { names });
  picture.element.setAttribute("role", "img");
  picture.element.setAttribute("aria-label", description);
  return picture.element;
}
