import { html } from "../dom.js";
import { Grid } from "./grid.js";
import { Picture } from "./picture.js";
import { SIDE, squareUnder } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/** @import { Square } from "./squares.js" */

/**
 * What a person's hand does on a board: mouse, finger and keyboard all come down to this.
 * @typedef {object} Tool
 * @property {(square: Square) => Stroke | void} press
 * @property {() => void} [cancel] Escape, or the other mouse button.
 * @property {(scene: Scene) => Scene} [decorate] Adds the tool's own marks.
 */

/**
 * The rest of a gesture, for as long as the pointer stays down.
 * @typedef {object} Stroke
 * @property {Square} [carries] The square whose piece follows the pointer.
 * @property {(square: Square) => void} [enter]
 * @property {(square: Square | null) => void} [release]
 */

/** A board that is clicked does not take the focus, so Escape is heard wherever it is. @type {Board | undefined} */
let lastUsed;
document.addEventListener("keydown", ({ key }) => key === "Escape" && lastUsed?.cancel());

/** A board of any size that shows scenes and hands gestures to a tool. It knows no game. */
export class Board {
  picture = new Picture();
  /** @type {Tool | null} */
  tool = null;
  /** @type {Scene} */
  #scene = { rows: 8, columns: 8, pieces: new Map() };
  /** @type {{ stroke: Stroke, pointer: number, over: Square | null, x: number, y: number } | null} */
  #gesture = null;
  #dropping = false;
  #pointed = false;
  #grid;

  /** @param {string} label */
  constructor(label) {
    this.#grid = new Grid(label, (square) => this.tap(square));
    this.element = html("div", { class: "board" }, this.picture.element, this.#grid.element);
    this.picture.element.setAttribute("aria-hidden", "true");
    const cells = this.#grid.element;
    cells.addEventListener("pointerdown", (event) => this.#onDown(event));
    cells.addEventListener("pointermove", (event) => this.#onMove(event));
    cells.addEventListener("pointerup", (event) => this.#onUp(event, this.#squareUnder(event)));
    cells.addEventListener("pointercancel", (event) => this.#onUp(event, null));
    cells.addEventListener("contextmenu", (event) => event.preventDefault());
    cells.addEventListener("mousedown", (event) => event.preventDefault());
    cells.addEventListener("touchstart", (event) => this.#onTouch(event), { passive: false });
    cells.addEventListener("click", (event) => this.#onClick(event));
  }

  /** @param {Scene} [scene] The same scene again, if none is given. */
  show(scene = this.#scene) {
    this.#scene = scene;
    const decorated = this.tool?.decorate?.(scene) ?? scene;
    this.element.style.setProperty("--rows", `${scene.rows}`);
    this.element.style.setProperty("--columns", `${scene.columns}`);
    this.element.classList.toggle("holed", Boolean(scene.holes?.size));
    this.element.classList.toggle("laid-out", Boolean(scene.layout));
    this.picture.show(decorated, { slide: !this.#dropping });
    this.#grid.show(decorated);
  }

  focus() {
    this.#grid.focus();
  }

  /** A press and a release on one square. @param {Square} square */
  tap(square) {
    lastUsed = this;
    const stroke = this.tool?.press(square);
    if (stroke) stroke.release?.(square);
  }

  /** Ends any gesture, and puts down whatever is held. */
  cancel() {
    this.#finish(null);
    this.tool?.cancel?.();
  }

  /** A screen reader clicks without a pointer. @param {MouseEvent} event */
  #onClick({ target }) {
    const square = target instanceof HTMLElement && target.dataset.square;
    if (square && !this.#pointed) this.tap(square);
    this.#pointed = false;
  }

  /** A finger scrolls the page, unless it has something to drag or paint. @param {TouchEvent} event */
  #onTouch(event) {
    const stroke = this.#gesture?.stroke;
    if (event.cancelable && (stroke?.carries || stroke?.enter)) event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    if (!event.isPrimary) return;
    this.#pointed = true;
    lastUsed = this;
    if (event.button !== 0) return this.cancel();
    const square = this.#squareUnder(event);
    const stroke = square && this.tool?.press(square);
    if (!stroke) return;
    this.#gesture = { stroke, pointer: event.pointerId, over: square, ...this.#place(event) };
    this.#grid.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const gesture = this.#gesture;
    if (gesture?.pointer !== event.pointerId) return;
    const { x, y } = this.#place(event);
    // A quick stroke skips squares, so walk the line from where the pointer last was.
    const steps = Math.ceil(2 * Math.hypot(x - gesture.x, y - gesture.y));
    for (let step = 1; step <= steps; step++) {
      const down = gesture.y + ((y - gesture.y) * step) / steps;
      const across = gesture.x + ((x - gesture.x) * step) / steps;
      const square = squareUnder(this.#scene, across, down);
      if (square && square !== gesture.over) gesture.stroke.enter?.(square);
      gesture.over = square;
    }
    Object.assign(gesture, { x, y });
    const carried = gesture.stroke.carries && this.picture.figureOn(gesture.stroke.carries);
    if (!carried) return;
    if (carried.nextSibling) carried.parentNode?.append(carried);
    carried.style.transform = `translate(${(x - 0.55) * SIDE}px, ${(y - 0.55) * SIDE}px) scale(1.1)`;
    this.element.classList.add("carrying");
  }

  /** @param {PointerEvent} event @param {Square | null} square */
  #onUp(event, square) {
    if (this.#gesture?.pointer === event.pointerId) this.#finish(square);
  }

  /** @param {Square | null} square */
  #finish(square) {
    if (!this.#gesture) return;
    const { stroke } = this.#gesture;
    this.#gesture = null;
    if (stroke.carries) this.picture.figureOn(stroke.carries)?.removeAttribute("style");
    this.#dropping = this.element.classList.contains("carrying");
    this.element.classList.remove("carrying");
    stroke.release?.(square);
    this.#dropping = false;
  }

  /** Where the pointer is, in squares from the top left. @param {PointerEvent} event */
  #place({ clientX, clientY }) {
    const box = this.#grid.element.getBoundingClientRect();
    return {
      x: ((clientX - box.left) / box.width) * this.#scene.columns,
      y: ((clientY - box.top) / box.height) * this.#scene.rows,
    };
  }

  /** @param {PointerEvent} event @returns {Square | null} */
  #squareUnder(event) {
    const { x, y } = this.#place(event);
    return squareUnder(this.#scene, x, y);
  }
}
