import { Mover } from "../board/mover.js";
import { diagram } from "../board/picture.js";
import { html, setText } from "../dom.js";
import { button, setUsable } from "../ui/buttons.js";
import { counted, plural } from "../words.js";
import { isOn, remember } from "../workbench/address.js";
import { Asker } from "../workbench/asker.js";
import { card } from "../workbench/frame.js";
import { Remark } from "../workbench/remark.js";
import { captioned } from "../workbench/saving.js";
import { Tally } from "../workbench/tally.js";
import { Trail } from "../workbench/trail.js";
import { GraphedBoard } from "./graph.js";
import { after, HOLE_MARKS, hasPiece, parse, sceneOf, write } from "./position.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Square } from "../board/squares.js" */
/** @import { Question } from "../workbench/address.js" */
/** @import { Layout } from "./graph.js" */
/** @import { Position } from "./position.js" */
/** @typedef {Layout & { piece: string, board: string, goal: string }} Puzzle */
/** @typedef {{ moves: number | null, solution: string[], reason?: string }} Solved */

/** One puzzle, solved by hand or watched. */
export class Attempt {
  #tally = new Tally();
  #remark = new Remark();
  #par = html("p", { class: "hint" });
  #hintButton = button("Hint", () => this.#askHint(), { icon: "hint" });
  /** Nothing until the server has it, or if that would take too long. @type {Solved | undefined} */
  #best;
  #puzzle;
  #question;
  #board;
  #trail;
  #position;
  #hinter;
  #solver;

  /** @param {Puzzle} puzzle @param {Question} question @param {URLSearchParams} query @param {AbortSignal} signal */
  constructor(puzzle, question, query, signal) {
    this.#puzzle = puzzle;
    this.#question = question;
    this.#position = parse(puzzle.board);
    this.#board = new GraphedBoard("The puzzle", withoutStrays(puzzle, this.#position));
    this.#board.tool = new Mover(this.#board, {
      canLift: (from) => hasPiece(this.#position, from),
      targets: (from) => this.#targets(from),
      move: (from, to) => this.#move(from, to),
    });
    this.#trail = new Trail(signal, {
      label: "Watch the best",
      watch: () => this.#watch(),
      changed: () => this.#changed(),
    });
    this.#hinter = new Asker(signal, { outputs: [this.#remark.element] });
    this.#solver = new Asker(signal, { waiting: "Looking for the best…" });
    this.#solve();
    const goal = diagram(sceneOf(parse(puzzle.goal), puzzle.piece), `The goal: ${puzzle.goal}`);
    const { element, graph, picture } = this.#board;
    this.stage = html(
      "div",
      { class: `twins ${this.#position.columns > 5 ? "wide" : ""}` },
      captioned(element, "board", () => picture.element),
      captioned(graph, "graph", () => graph),
    );
    this.card = card(
      null,
      html(
        "div",
        { class: "score" },
        html("div", {}, this.#tally.element, this.#solver.progress, this.#par),
        captioned(goal, "goal", () => goal),
      ),
      this.#remark.element,
      this.#trail.buttons,
      html("div", { class: "row even" }, this.#hintButton, this.#trail.watchButton),
      this.#hinter.problem,
      this.#solver.problem,
    );
    this.#resume(query);
  }

  /** @param {URLSearchParams} query */
  #resume(query) {
    const moves = query.get("moves")?.split(",") ?? [];
    const wrong = moves.findIndex((move) => {
      const isLegal = this.#isLegal(move);
      if (isLegal) this.#position = after(this.#position, [move]);
      return !isLegal;
    });
    this.#trail.set(wrong < 0 ? moves : moves.slice(0, wrong));
    if (wrong >= 0)
      this.#remark.show(`Move ${wrong + 1} of the link, ${moves[wrong]}, cannot be made.`);
    if (isOn(query, "watch")) this.#watch({ replace: true });
  }

  async #solve() {
    [this.#best] = (await this.#solver.ask("exchange", { ...this.#question, ...HOLE_MARKS })) ?? [];
    const { moves, reason } = this.#best ?? {};
    if (reason) setText(this.#par, `This puzzle is impossible. ${reason}`);
    else setText(this.#par, this.#best ? `The best takes ${moves}.` : "");
    this.#showScore();
  }

  /** @param {{ replace?: boolean }} [step] By default Back returns to the moves made by hand. */
  async #watch(step) {
    await this.#solve();
    if (!this.#best?.moves) return;
    remember({ ...this.#question, watch: true }, step);
    this.#trail.replay(this.#best.solution);
  }

  async #askHint() {
    const { goal, piece } = this.#puzzle;
    const board = write(this.#position);
    const question = { board, goal, piece, ...HOLE_MARKS };
    /** @type {Solved[]} */
    const [rest] = (await this.#hinter.ask("exchange", question)) ?? [];
    if (!rest?.moves) return this.#remark.show(rest?.reason ?? "");
    const through = rest.solution[0].split("-");
    this.#board.show({ ...this.#scene(), lines: [{ through, kind: "arrow" }] });
    const distance = counted(rest.moves, "move");
    this.#remark.show(`Try ${through.join(" to ")}. The goal is ${distance} away.`);
  }

  /** @param {Square} from @returns {Square[]} */
  #targets(from) {
    return this.#puzzle.moves[from].filter((to) => !hasPiece(this.#position, to));
  }

  /** @param {string} move @returns {boolean} */
  #isLegal(move) {
    const [from] = move.split("-");
    const starts = hasPiece(this.#position, from);
    return starts && this.#targets(from).some((to) => move === `${from}-${to}`);
  }

  /** @param {Square} from @param {Square} to */
  #move(from, to) {
    const move = `${from}-${to}`;
    if (this.#isLegal(move)) this.#trail.set([...this.#trail.steps, move]);
    else this.#remark.show(`The ${this.#puzzle.piece} on ${from} cannot go to ${to}.`);
  }

  #changed() {
    const { steps, isReplay } = this.#trail;
    this.#position = after(parse(this.#puzzle.board), steps);
    this.#hinter.cancel();
    this.#remark.show(steps.length > 0 || isReplay ? "" : "Move on the board or on the graph.");
    this.#board.show(this.#scene());
    this.#showScore();
    if (!isReplay) remember({ ...this.#question, moves: steps.join() }, { replace: true });
  }

  /** @returns {Scene} */
  #scene() {
    const last = this.#trail.steps.at(-1)?.split("-") ?? [];
    return { ...sceneOf(this.#position, this.#puzzle.piece), marks: { last } };
  }

  #showScore() {
    const made = this.#trail.steps.length;
    const isSolved = write(this.#position) === this.#puzzle.goal;
    this.#tally.show(made, plural(made, "move"));
    setUsable(this.#hintButton, !isSolved && !this.#best?.reason);
    setUsable(this.#trail.watchButton, !this.#best || Boolean(this.#best.moves));
    if (isSolved) this.#remark.show(this.#verdict(made), true);
  }

  /** @param {number} made @returns {string} */
  #verdict(made) {
    if (this.#trail.isReplay) return "No solution is shorter than this one.";
    if (!this.#best) return "Solved!";
    const spare = made - (this.#best.moves ?? 0);
    return spare > 0
      ? `Solved, with ${counted(spare, "move")} more than the best.`
      : "Solved, and no solution is shorter!";
  }
}

/**
 * Leaves out the squares that no piece can ever stand on, which would only make the rest smaller.
 * @param {Layout} layout @param {Position} start @returns {Layout}
 */
function withoutStrays({ moves, places }, start) {
  const used = Object.entries(places).filter(
    ([square]) => moves[square].length > 0 || hasPiece(start, square),
  );
  return { moves, places: Object.fromEntries(used) };
}
