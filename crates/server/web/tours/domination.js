import { Board } from "../board/board.js";
import { html } from "../dom.js";
import { button, setUsable } from "../ui/buttons.js";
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
  #clear = button("Clear", () => this.#restart(), { icon: "cross" });
  #painter = new Painter({
    has: (square) => this.#yours.has(square),
    set: (square, painted) => {
      if (painted && this.#setup.has(square)) this.#yours.add(square);
      else this.#yours.delete(square);
      this.#draw();
    },
    done: () => this.#changed(),
  });
  #setup;
  #asker;

  /** @param {Setup} setup @param {AbortSignal} signal */
  constructor(setup, signal) {
    this.#setup = setup;
    this.#asker = new Asker(signal, { waiting: "Looking for the fewest…" });
    const save = svgButton("board", () => this.board.picture.element);
    this.controls = [
      this.#tally.element,
      this.#remark.element,
      this.#asker.progress,
      this.#asker.problem,
      this.#shown.element,
      html("div", { class: "row even" }, save, this.#clear),
    ];
  }

  /** @param {URLSearchParams} query */
  start(query) {
    const squares = query.get("squares")?.split(",") ?? [];
    const stray = squares.find((square) => !this.#setup.has(square));
    this.#yours = new Set(squares.filter((square) => this.#setup.has(square)));
    this.#shown.value = query.get("show") === "fewest" ? "fewest" : "yours";
    this.#asker.cancel();
    this.#draw();
    this.#seekFewest();
    if (stray) this.#remark.show(`The link’s square ${stray} is not on this board.`);
  }

  /** Nothing until the server has said. @returns {Square[] | undefined} */
  #fewest() {
    /** @type {{ placement: { square: Square }[] }[]} */
    const [found] = this.#asker.answers;
    return found?.placement.map(({ square }) => square);
  }

  /** @returns {Square[]} */
  #standing() {
    return this.#shown.value === "fewest" ? (this.#fewest() ?? []) : [...this.#yours];
  }

  /** What a piece hides from another of its kind, it covers itself. @returns {Square[]} */
  #covered() {
    const { moves } = this.#setup.graph;
    return [...new Set(this.#standing().flatMap((square) => [square, ...moves[square]]))];
  }

  #restart() {
    this.#yours.clear();
    this.#changed();
  }

  #changed() {
    this.#draw();
    this.#seekFewest();
    const show = this.#shown.value === "fewest" && "fewest";
    this.#setup.remember({ squares: [...this.#yours].join(), show });
  }

  /** Asks only if they are to be shown, or compared with. */
  async #seekFewest() {
    if (this.#shown.value !== "fewest" && this.#covered().length < this.#setup.area) return;
    const { piece, ...board } = this.#setup.request;
    const request = { army: `min ${piece}`, ...board, no_count: true };
    if (!(await this.#asker.ask("dominate", request))) this.#shown.value = "yours";
    this.#draw();
  }

  #draw() {
    const [standing, covered] = [this.#standing(), this.#covered()];
    const left = this.#setup.area - covered.length;
    const isYours = this.#shown.value === "yours";
    const explain = () => this.#remark.show("To paint, show your pieces.");
    this.board.tool = isYours ? this.#painter : { press: explain };
    setUsable(this.#clear, isYours);
    this.board.show({ ...this.#setup.scene(standing), marks: { covered } });
    const { length } = standing;
    if (left > 0) this.#tally.show(left, `${plural(left, "square")} left to cover`);
    else this.#tally.show(length, `${length === 1 ? "piece covers" : "pieces cover"} the board`);
    this.#remark.show(this.#verdict(length, left === 0), left === 0);
  }

  /** @param {number} placed @param {boolean} isCovered @returns {string} */
  #verdict(placed, isCovered) {
    const fewest = this.#fewest()?.length;
    if (this.#shown.value === "fewest") return fewest ? "No fewer can do it." : "";
    if (!isCovered) return placed ? `${counted(placed, "piece")} so far.` : "Put a piece anywhere.";
    if (!fewest) return "Covered!";
    return placed > fewest
      ? `Covered! The fewest is ${fewest}.`
      : "Covered, and no fewer can do it!";
  }
}
