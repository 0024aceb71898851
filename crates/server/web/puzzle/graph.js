// The squares as dots, joined where they are a move apart.

import { Board } from "../board/board.js";
import { BRIGHT_GREEN, FONT, LIGHT, slideFigure } from "../board/look.js";
import { figure, pieceName } from "../board/pieces.js";
import { isDark } from "../board/squares.js";
import { fill, svg } from "../dom.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Square } from "../board/squares.js" */
/** @typedef {{ moves: Record<Square, Square[]>, places: Record<Square, [number, number]> }} Layout */

/** The server's places are at least 1 apart, which is this many units of the picture. */
const [UNIT, RADIUS] = [100, 36];
const [DARK, EDGE, YELLOW] = ["#c7a37c", "#968a76", "#e3c93c"];

/** A board whose graph shows whatever it does, and takes clicks for it. */
export class GraphedBoard extends Board {
  #highlights = svg("g", { fill: "none", "stroke-linecap": "round" });
  #figures = svg("g", { "pointer-events": "none" });
  /** @type {Scene | undefined} */
  #scene;
  #places;

  /** @param {string} label @param {Layout} layout */
  constructor(label, { moves, places }) {
    super(label);
    this.#places = places;
    const squares = Object.keys(places);
    const edges = squares.flatMap((from) =>
      moves[from].filter((to) => from < to).map((to) => this.#route([from, to])),
    );
    const [across, down] = [0, 1].map((axis) => {
      const values = squares.map((square) => this.#centre(square)[axis]);
      return [Math.min(...values) - UNIT / 2, Math.max(...values) - Math.min(...values) + UNIT];
    });
    this.graph = svg(
      "svg",
      {
        class: "graph",
        viewBox: `${across[0]} ${down[0]} ${across[1]} ${down[1]}`,
        role: "img",
        "aria-label": "The graph: the squares, joined where they are a move apart",
      },
      svg("path", { d: edges.join(""), stroke: EDGE, "stroke-width": 3 }),
      this.#highlights,
      squares.map((square) => this.#dot(square)),
      this.#figures,
    );
  }

  /** @param {Scene} [scene] */
  show(scene = this.#scene) {
    super.show(scene);
    if (!scene) return;
    const before = this.#scene ?? scene;
    this.#scene = scene;
    const { marks = {}, lines = [] } = this.tool?.decorate?.(scene) ?? scene;
    const offers = (marks.target ?? []).map((to) => [...(marks.selected ?? []), to]);
    fill(
      this.#highlights,
      this.#highlight(marks.last ?? [], YELLOW),
      [...offers, ...lines.map(({ through }) => through)].map((ends) =>
        this.#highlight(ends, BRIGHT_GREEN),
      ),
      this.#highlight(marks.selected ?? [], BRIGHT_GREEN),
    );
    if (scene !== before || !this.#figures.firstChild) this.#placeFigures(before, scene);
  }

  /** @param {Scene} before @param {Scene} scene */
  #placeFigures(before, scene) {
    const left = [...before.pieces.keys()].filter((square) => !scene.pieces.has(square));
    /** @param {Square} square */
    const shift = (square) => this.#centre(square).map((centre) => centre - 34);
    const figures = [...scene.pieces].map(([square, piece]) => {
      const element = figure(piece);
      element.setAttribute("transform", `translate(${shift(square)}) scale(.68)`);
      element.dataset.stands = `${pieceName(piece)} on ${square}`;
      if (left.length === 1 && !before.pieces.has(square)) {
        const ends = [left[0], square].map(shift);
        slideFigure(
          element,
          ends.map(([x, y]) => `translate(${x}px, ${y}px) scale(.68)`),
        );
      }
      return element;
    });
    fill(this.#figures, figures);
    for (const name of this.graph.querySelectorAll("text"))
      name.setAttribute("opacity", scene.pieces.has(name.textContent) ? "0" : "1");
  }

  /** @param {Square} square @returns {SVGElement} */
  #dot(square) {
    const onclick = () => this.tap(square);
    const font = { "font-size": 26, "font-family": FONT };
    return svg(
      "g",
      { transform: `translate(${this.#centre(square)})`, "data-dot": square, onclick },
      svg("circle", { r: RADIUS, fill: isDark(square) ? DARK : LIGHT, stroke: EDGE }),
      svg("text", { dy: "0.36em", fill: "#3b2c1a", "text-anchor": "middle", ...font }, square),
    );
  }

  /** Rings round some dots, and the edge between them. @param {Square[]} squares @param {string} color */
  #highlight(squares, color) {
    const rings = squares
      .map((square) => this.#centre(square))
      .map(([cx, cy]) => svg("circle", { cx, cy, r: RADIUS + 2 }));
    const edge = squares.length > 1 && svg("path", { d: this.#route(squares) });
    return svg("g", { stroke: color, "stroke-width": 9 }, edge, rings);
  }

  /** @param {Square[]} squares @returns {string} */
  #route(squares) {
    return `M${squares.map((square) => this.#centre(square)).join("L")}`;
  }

  /** @param {Square} square @returns {number[]} */
  #centre(square) {
    return this.#places[square].map((place) => Math.round(place * UNIT));
  }
}
