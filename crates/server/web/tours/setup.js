import { blankScene } from "../board/layout.js";
import { html } from "../dom.js";
import { Field, textInput } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { remember } from "../workbench/address.js";
import { Asker } from "../workbench/asker.js";
import { pieceChoice, shapeChoice, suggestPieces, wrapChoice } from "../workbench/choices.js";
import { afterPause } from "../workbench/pace.js";
import { SizeControl } from "../workbench/size.js";

/** @import { Cells } from "../board/layout.js" */
/** @import { Piece } from "../board/pieces.js" */
/** @import { Scene } from "../board/scene.js" */
/** @import { Square } from "../board/squares.js" */
/** @import { Question } from "../workbench/address.js" */
/** @typedef {Cells & { piece: string }} Graph */
/** @typedef {{ start: (query: URLSearchParams) => void }} Task It starts on each new board, from what the query holds. */

/** The server lists the moves on up to 1,024 squares. */
const MAX_SIDE = 32;

/** The piece and the board of a task, and the server's list of the moves on it. */
export class Setup {
  /** @type {Graph} */
  graph = { piece: "knight", rows: 8, columns: 8, moves: {} };
  /** The question that the graph answers. @type {{ piece: string, size: string, shape?: string, wrap: string }} */
  request = { piece: "", size: "", wrap: "none" };
  /** @type {Omit<Scene, "pieces">} */
  #blank = { rows: 8, columns: 8 };
  #name = textInput();
  #size = new SizeControl(MAX_SIDE, () => {
    this.#sides = this.#size.text;
    this.#soon();
  });
  #piece = pieceChoice((piece) => {
    this.#name.value = piece;
    this.#change();
  });
  /** @type {Task | undefined} */
  #task;
  #sides;
  #shape;
  #wrap;
  #asker;
  #soon;
  #example;
  #signal;

  /** @param {URLSearchParams} query @param {{ piece: string, size: string }} example @param {AbortSignal} signal */
  constructor(query, example, signal) {
    this.#example = example;
    this.#signal = signal;
    const change = () => this.#change();
    this.#name.value = query.get("piece") ?? example.piece;
    this.#sides = query.get("size") ?? example.size;
    this.#wrap = wrapChoice(query, change);
    this.#shape = shapeChoice(query, () => {
      this.#size.offer({ side: Boolean(this.#shape.select.value) });
      this.#sides = this.#size.text;
      this.#change();
    });
    this.#soon = afterPause(change, signal);
    this.#name.addEventListener("input", this.#soon);
    const field = new Field("Or any piece", this.#name);
    this.#name.placeholder = "camel";
    this.#asker = new Asker(signal, { fields: { piece: field } });
    this.element = form(
      "card stack",
      change,
      html("div", { class: "pair" }, this.#piece.element, field.element),
      suggestPieces(this.#name),
      this.#size.element,
      this.#asker.problem,
      this.#shape.field.element,
      this.#wrap.element,
    );
  }

  /** @param {Task} task @param {URLSearchParams} query */
  async begin(task, query) {
    this.#task = task;
    const request = this.#typed();
    const answers = await this.#asker.askFirst("graph", request);
    if (answers) this.#adopt(answers[0], request);
    else await this.#fallBack();
    const side = Number.parseInt(this.request.size, 10);
    this.#size.offer({ side: Boolean(this.request.shape) });
    this.#size.show(this.request.shape ? { rows: side, columns: side } : this.graph);
    task.start(answers ? query : new URLSearchParams());
  }

  /** A link that is refused leaves the example's board to use, under the refusal. */
  async #fallBack() {
    const request = { ...this.#example, wrap: this.#wrap.value };
    const [graph] = (await new Asker(this.#signal).askFirst("graph", request)) ?? [];
    this.#adopt(graph, request);
    this.#sides = request.size;
    this.#shape.select.value = "";
    if (this.#asker.refusal?.reason.field !== "piece") this.#name.value = request.piece;
  }

  /** How many squares the board has. @returns {number} */
  get area() {
    return Object.keys(this.graph.moves).length;
  }

  /** Whether the board has this square. @param {string} square @returns {boolean} */
  has(square) {
    return Object.hasOwn(this.graph.moves, square);
  }

  /** The board, with a piece on each of these squares. @param {Square[]} squares @returns {Scene} */
  scene(squares) {
    /** @type {Piece} */
    const piece = { color: "white", name: this.graph.piece };
    const pieces = new Map(squares.map((square) => [square, piece]));
    return { ...this.#blank, wrap: this.request.wrap, pieces };
  }

  /** @param {Question} progress The task's own part of the address. @param {{ replace?: boolean }} [step] */
  remember(progress, step) {
    const { wrap, ...request } = this.request;
    if (request.piece) remember({ ...request, wrap: wrap !== "none" && wrap, ...progress }, step);
  }

  /** A refusal leaves the last board as it was. */
  async #change() {
    const request = this.#typed();
    const answers = await this.#asker.ask("graph", request);
    const before = JSON.stringify(this.request);
    if (answers) this.#adopt(answers[0], request);
    if (JSON.stringify(this.request) === before) return;
    this.remember({});
    this.#task?.start(new URLSearchParams());
  }

  #typed() {
    const shape = this.#shape.select.value || undefined;
    return { piece: this.#name.value, size: this.#sides, shape, wrap: this.#wrap.value };
  }

  /** @param {Graph} graph @param {Setup["request"]} request */
  #adopt(graph, request) {
    this.graph = graph;
    this.#blank = blankScene(graph, request.shape);
    this.request = { ...request, piece: graph.piece };
    this.#piece.value = graph.piece;
  }
}
