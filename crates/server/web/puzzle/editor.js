import { Board } from "../board/board.js";
import { pieceIcon } from "../board/pieces.js";
import { html } from "../dom.js";
import { navigate } from "../router.js";
import { button, submitButton } from "../ui/buttons.js";
import { Choice } from "../ui/choice.js";
import { checkbox, Field, textInput } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { showProblem } from "../ui/problem.js";
import { addressOf, remember } from "../workbench/address.js";
import { Asker } from "../workbench/asker.js";
import { bench, card } from "../workbench/frame.js";
import { afterPause } from "../workbench/pace.js";
import { Painter } from "../workbench/painter.js";
import { captioned } from "../workbench/saving.js";
import { SizeControl } from "../workbench/size.js";
import { BLACK, EMPTY, HOLE, HOLE_MARKS, parse, sceneOf, WHITE, write } from "./position.js";

/** @import { Square } from "../board/squares.js" */
/** @import { Position } from "./position.js" */

/** The server lays out the graph of up to 256 squares. */
const MAX_SIDE = 16;
const BLANK = "..../..../..../....";
const BRUSHES = [
  { value: WHITE, label: "White", look: [pieceIcon({ color: "white", name: "knight" }), "White"] },
  { value: BLACK, label: "Black", look: [pieceIcon({ color: "black", name: "knight" }), "Black"] },
  { value: HOLE, label: "Hole" },
];

/** A start and a goal to paint on. */
export class Editor {
  #boards = { start: new Board("The start"), goal: new Board("The goal") };
  #brush = new Choice("Brush", BRUSHES, WHITE);
  #piece = textInput({ placeholder: "knight" });
  #positions;
  #swaps;
  #asker;

  /** @param {{ board: string, goal?: string, piece?: string }} question @param {AbortSignal} signal */
  constructor({ board, goal, piece = "" }, signal) {
    const isRead = [board, goal ?? board].every(isDrawn);
    const start = parse(isRead ? board : BLANK);
    this.#positions = { start, goal: parse(isRead ? (goal ?? board) : BLANK) };
    this.#swaps = checkbox("The goal swaps the colours", !goal);
    this.#swaps.input.addEventListener("change", () => this.#changed());
    this.#piece.value = piece;
    this.#piece.addEventListener(
      "input",
      afterPause(() => this.#changed(), signal),
    );
    const hint = "Any leaper, such as king, camel or zebra.";
    const field = new Field("Piece", this.#piece, hint);
    this.#asker = new Asker(signal, { fields: { piece: field } });
    const size = new SizeControl(MAX_SIDE, (sides) =>
      this.#edit((each) => Object.assign(each, sides)),
    );
    size.show(start);
    const clear = () => this.#edit(({ marks }) => marks.clear());
    const controls = form(
      "stack",
      () => this.#play(),
      this.#brush.element,
      this.#swaps.element,
      size.element,
      field.element,
      this.#asker.problem,
      html(
        "div",
        { class: "row even" },
        button("Clear", clear, { icon: "cross" }),
        submitButton("Solve it"),
      ),
    );
    const figures = [this.#figure("start"), this.#figure("goal")];
    this.element = bench([html("div", { class: "twins" }, figures)], [card(null, controls)]);
    this.#draw();
    const cause = `The link’s board is not rows of W, B, . and #, up to ${MAX_SIDE} a side.`;
    if (!isRead) showProblem(this.#asker.problem, new Error(cause));
  }

  /** @param {"start" | "goal"} which @returns {HTMLElement} */
  #figure(which) {
    this.#boards[which].tool = new Painter({
      has: (square) => this.#positions[which].marks.get(square) === this.#brush.value,
      set: (square, painted) => this.#paint(which, square, painted ? this.#brush.value : EMPTY),
      done: () => this.#changed(),
    });
    const { element, picture } = this.#boards[which];
    return captioned(element, which, () => picture.element);
  }

  /** @param {"start" | "goal"} which @param {Square} square @param {string} mark */
  #paint(which, square, mark) {
    const { marks } = this.#positions[which];
    // The two boards have the same holes.
    if (mark === HOLE || marks.get(square) === HOLE)
      for (const each of Object.values(this.#positions))
        each.marks.set(square, mark === HOLE ? HOLE : EMPTY);
    marks.set(square, mark);
    if (which === "goal" && this.#brush.value !== HOLE) this.#swaps.input.checked = false;
    this.#draw();
  }

  /** @param {(position: Position) => void} change Made to both. */
  #edit(change) {
    Object.values(this.#positions).forEach(change);
    this.#changed();
  }

  #changed() {
    this.#asker.cancel();
    this.#draw();
    remember(this.#question());
  }

  #draw() {
    const swap = (/** @type {string} */ mark) => (mark === WHITE ? BLACK : WHITE);
    if (this.#swaps.input.checked)
      this.#positions.goal = parse(write(this.#positions.start).replace(/[WB]/g, swap));
    const piece = this.#question().piece?.toLowerCase() ?? "knight";
    this.#boards.start.show(sceneOf(this.#positions.start, piece));
    this.#boards.goal.show(sceneOf(this.#positions.goal, piece));
  }

  #question() {
    return {
      board: write(this.#positions.start),
      goal: this.#swaps.input.checked ? undefined : write(this.#positions.goal),
      piece: this.#piece.value.trim() || undefined,
    };
  }

  async #play() {
    const question = this.#question();
    const fault = faultOf(question);
    if (fault) return showProblem(this.#asker.problem, fault);
    if (await this.#asker.ask("puzzle", { ...question, ...HOLE_MARKS }))
      navigate(addressOf("/puzzle", question));
  }
}

/** The server would say it in the letters of a typed board. @param {{ board: string, goal?: string }} puzzle @returns {string} */
function faultOf({ board, goal }) {
  const [white, black] = [WHITE, BLACK].map((mark) => board.split(mark).length - 1);
  if (white + black === 0) return "Paint some pieces first.";
  if (goal || white === black) return "";
  return `The colours swap places, so paint as many white pieces as black. There are ${white} white and ${black} black.`;
}

/** Whether it is a board as the editor writes one. @param {string} text @returns {boolean} */
function isDrawn(text) {
  const rows = text.split("/");
  const isRow = (/** @type {string} */ row) =>
    /^[WB.#]+$/.test(row) && row.length === rows[0].length;
  return rows.every(isRow) && Math.max(rows.length, rows[0].length) <= MAX_SIDE;
}
