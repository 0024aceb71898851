import { Board } from "../board/board.js";
import { html } from "../dom.js";
import { button } from "../ui/buttons.js";
import { Choice, options } from "../ui/choice.js";
import { counted, plural } from "../words.js";
import { Asker } from "../workbench/asker.js";
import { Painter } from "../workbench/painter.js";
import { Remark } from "../workbench/remark.js";
import { svgButton } from "../workbench/saving.js";
import { Tally } from "../workbench/tally.js";

/** @import { Square } from "../board/squares.js" */
/** @import { Setup } from "./setup.js" */

/** Pieces placed until every square is covered, and the fewest that do it. */
export class Domination {
  board = new Board("Board to cover");
  #tally = new Tally();
  #remark = new Remark();
  #shown = new Choice(
    "Show",
    options({ yours: "Your pieces", fewest: "The fewest" }),
    "yours",
    () => this.#changed(),
  );
  /** @type {Set<Square>} */
  #yours = new Set();
  /** Nothing until it is asked for, and null until it has come. @type {Square[] | null | undefined} */
  #fewest;
  #setup;
  #asker;

  /** @param {Setup} setup @param {AbortSignal} signal */
  constructor(setup, signal) {
    this.#setup = setup;
    this.#asker = new Asker(signal);
    this.board.tool = new Painter({
      has: (square) => this.#standing().includes(square),
      set: (square, painted) => {
        const others = this.#standing().filter((other) => other !== square);
        this.#place(painted && setup.has(square) ? [...others, square] : others);
      },
      done: () => this.#changed(),
    });
    const clear = () => {
      this.#place([]);
      this.#changed();
    };
    const save = svgButton("board", () => this.board.picture.element);
    this.controls = [
      this.#tally.element,
      this.#remark.element,
      this.#asker.problem,
      this.#shown.element,
      html("div", { class: "row even" }, save, button("Clear", clear, { icon: "cross" })),
    ];
  }

  /** @param {URLSearchParams} query */
  start(query) {
    const squares = query.get("squares")?.split(",") ?? [];
    const stray = squares.find((square) => !this.#setup.has(square));
    this.#yours = new Set(squares.filter((square) => this.#setup.has(square)));
    this.#shown.value = query.get("show") === "fewest" ? "fewest" : "yours";
    this.#fewest = undefined;
    this.#asker.cancel();
    this.#draw();
    if (stray) this.#remark.show(`The link’s square ${stray} is not on this board.`);
  }

  /** @returns {Square[]} */
  #standing() {
    return this.#shown.value === "fewest" ? (this.#fewest ?? []) : [...this.#yours];
  }

  /** @param {Square[]} squares */
  #place(squares) {
    this.#yours = new Set(squares);
    this.#shown.value = "yours";
    this.#draw();
  }

  #changed() {
    this.#draw();
    const show = this.#shown.value === "fewest" && "fewest";
    this.#setup.remember({ squares: [...this.#yours].join(), show });
  }

  async #askFewest() {
    this.#fewest = null;
    const { piece, ...board } = this.#setup.request;
    const request = { army: `min ${piece}`, ...board, no_count: true };
    /** @type {{ placement: { square: Square }[] }[]} */
    const [found] = (await this.#asker.ask("dominate", request)) ?? [];
    if (found) this.#fewest = found.placement.map(({ square }) => square);
    else this.#shown.value = "yours";
    this.#draw();
  }

  #draw() {
    const { rows, columns, moves } = this.#setup.graph;
    const standing = this.#standing();
    // What a piece hides from another of its kind, it covers itself.
    const covered = new Set(standing.flatMap((square) => [square, ...moves[square]]));
    const left = rows * columns - covered.size;
    const isWanted = left === 0 || this.#shown.value === "fewest";
    if (isWanted && this.#fewest === undefined) this.#askFewest();
    this.board.show({ ...this.#setup.scene(standing), marks: { covered: [...covered] } });
    const { length } = standing;
    if (left > 0) this.#tally.show(left, `${plural(left, "square")} left to cover`);
    else this.#tally.show(length, `${length === 1 ? "piece covers" : "pieces cover"} the board`);
    this.#remark.show(this.#verdict(length, left === 0), left === 0);
  }

  /** @param {number} placed @param {boolean} isCovered @returns {string} */
  #verdict(placed, isCovered) {
    const fewest = this.#fewest?.length;
    if (this.#shown.value === "fewest") return fewest ? "No fewer can do it." : "Looking…";
    if (!isCovered) return placed ? `${counted(placed, "piece")} so far.` : "Put a piece anywhere.";
    if (!fewest) return "Covered!";
    return placed > fewest
      ? `Covered! The fewest is ${fewest}.`
      : "Covered, and no fewer can do it!";
  }
}
