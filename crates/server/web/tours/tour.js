import { Board } from "../board/board.js";
import { html } from "../dom.js";
import { counted } from "../words.js";
import { isOn } from "../workbench/address.js";
import { Asker } from "../workbench/asker.js";
import { Remark } from "../workbench/remark.js";
import { svgButton } from "../workbench/saving.js";
import { Tally } from "../workbench/tally.js";
import { Trail } from "../workbench/trail.js";

/** @import { Stroke } from "../board/board.js" */
/** @import { Square } from "../board/squares.js" */
/** @import { Setup } from "./setup.js" */

/** A tour, made by hand or watched. */
export class Tour {
  board = new Board("Board to tour");
  #tally = new Tally();
  #remark = new Remark();
  /** Why the tour that is replayed is not closed. */
  #whyOpen = "";
  #setup;
  #trail;
  #asker;

  /** @param {Setup} setup @param {AbortSignal} signal */
  constructor(setup, signal) {
    this.#setup = setup;
    this.#asker = new Asker(signal, { waiting: "Looking for a tour…" });
    this.#trail = new Trail(signal, {
      label: "Watch a tour",
      watch: () => this.#watch(this.#trail.steps[0]),
      changed: () => this.#changed(),
    });
    this.board.tool = { press: (square) => this.#press(square) };
    const save = svgButton("tour", () => this.board.picture.element);
    this.controls = [
      this.#tally.element,
      this.#remark.element,
      this.#asker.progress,
      this.#asker.problem,
      this.#trail.buttons,
      html("div", { class: "row even" }, save, this.#trail.watchButton),
    ];
  }

  /** @param {URLSearchParams} query */
  start(query) {
    const path = query.get("path")?.split(",") ?? [];
    const wrong = path.findIndex((square, index) => !this.#canVisit(path.slice(0, index), square));
    this.#trail.set(wrong < 0 ? path : path.slice(0, wrong));
    if (wrong >= 0)
      this.#remark.show(`Step ${wrong + 1} of the link, ${path[wrong]}, cannot be made.`);
    if (isOn(query, "watch")) this.#watch(query.get("from") ?? undefined, { replace: true });
  }

  /** A closed tour if there is one. @param {Square | undefined} from @param {{ replace?: boolean }} [step] */
  async #watch(from, step) {
    let reason = "";
    for (const open of [false, true]) {
      const answers = await this.#asker.ask("tour", { ...this.#setup.request, from, open });
      if (!answers) break;
      if (answers[0].tour) {
        this.#whyOpen = reason;
        this.#setup.remember({ from, watch: true }, step);
        return this.#trail.replay(answers[0].tour);
      }
      // Where there is no open tour, the reason for no closed one adds nothing.
      reason = this.#asker.lines[0].text;
    }
    this.#remark.show(reason);
  }

  /** @param {Square} square @returns {Stroke} */
  #press(square) {
    const isHead = square === this.#trail.steps.at(-1);
    /** @param {Square | null} at */
    const release = (at) => {
      if (at && (isHead ? at !== square : at === square)) this.#visit(at);
    };
    return { carries: isHead ? square : undefined, release };
  }

  /** @param {Square} square */
  #visit(square) {
    const { steps } = this.#trail;
    if (this.#canVisit(steps, square)) return this.#trail.set([...steps, square]);
    const { piece } = this.#setup.graph;
    const why = steps.includes(square)
      ? `The ${piece} has been to ${square} already.`
      : `The ${piece} on ${steps.at(-1)} cannot go to ${square}.`;
    if (steps.length > 0) this.#remark.show(why);
  }

  /** @param {Square[]} path @param {string} square @returns {boolean} */
  #canVisit(path, square) {
    return path.length === 0 ? this.#setup.has(square) : this.#onward(path).includes(square);
  }

  /** @param {Square[]} path @returns {Square[]} */
  #onward(path) {
    const [head] = path.slice(-1);
    const visited = new Set(path);
    return head ? this.#setup.graph.moves[head].filter((square) => !visited.has(square)) : [];
  }

  #changed() {
    const { steps, isReplay } = this.#trail;
    const { area, graph } = this.#setup;
    const [first, last] = [steps[0], steps[steps.length - 1]];
    const left = area - steps.length;
    const isClosed = left === 0 && steps.length > 2 && graph.moves[last].includes(first);
    const target = this.#onward(steps);
    this.#asker.cancel();
    this.board.show({
      ...this.#setup.scene(steps.slice(-1)),
      marks: { target: isReplay ? [] : target },
      lines: [{ through: isClosed ? [...steps, first] : steps, kind: "path" }],
      labels: new Map(steps.map((square, index) => [square, `${index + 1}`])),
    });
    this.#tally.show(steps.length, `of ${counted(area, "square")}`);
    const kind = isClosed ? "A closed tour: it ends a move from its start." : "An open tour.";
    const whyOpen = isReplay ? this.#whyOpen : "";
    if (left === 0) this.#remark.show(`${kind} ${whyOpen}`, true);
    else if (isReplay) this.#remark.show(whyOpen);
    else if (steps.length === 0) this.#remark.show("Start on any square.");
    else if (target.length > 0) this.#remark.show(`Go on from ${last} to a square with a dot.`);
    else this.#remark.show(`Stuck on ${last}, with ${counted(left, "square")} left.`);
    if (!isReplay) this.#setup.remember({ path: steps.join() }, { replace: true });
  }
}
