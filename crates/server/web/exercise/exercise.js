import { opposite } from "../board/pieces.js";
import { fill, html, setText } from "../dom.js";
import { button, setUsable } from "../ui/buttons.js";
import { Choice, options } from "../ui/choice.js";
import { copyButton } from "../ui/copy.js";
import { withCode } from "../ui/problem.js";
import { sentences } from "../words.js";
import { remember } from "../workbench/address.js";
import { Asker } from "../workbench/asker.js";
import { bench, card, workbench } from "../workbench/frame.js";
import { svgButton } from "../workbench/saving.js";
import { SizeControl } from "../workbench/size.js";
import { Tally } from "../workbench/tally.js";
import { Canvas } from "./canvas.js";
import { ARMIES, palette } from "./controls.js";
import { captureAttempt, possibleMoves, safeSquares } from "./overlay.js";
import { askForBoard } from "./paste.js";

/** @import { Piece } from "../board/pieces.js" */
/** @import { Square } from "../board/squares.js" */
/** @import { Visit } from "../router.js" */
/** @import { Line } from "../workbench/asker.js" */
/** @import { Answer } from "./canvas.js" */

const EXAMPLE = "......../......../..Q...../......../......../......Q./......../........";
const MAX_SIDE = 64;
const QUESTIONS = { safe: "Safe squares", moves: "Moves", capture: "A capture" };

/** @param {Visit} visit @returns {Promise<Element>} */
export async function view({ query, signal }) {
  const exercise = new Exercise(query, signal);
  await exercise.read(query);
  return exercise.element;
}

class Exercise {
  #canvas = new Canvas(
    () => this.#changed(),
    () => this.#remember(),
  );
  #tally = new Tally();
  #size = new SizeControl(MAX_SIDE, (size) =>
    this.#edit(() => Object.assign(this.#canvas, { size }), true),
  );
  #palette = html("div", { class: "brushes" });
  #notes = html("p", { class: "hint", role: "status" });
  #java = copyButton("Copy as a Java test", () => this.#javaTest());
  #noJava = html(
    "p",
    { class: "hint" },
    "The exercise’s methods take one kind of piece on a square board.",
  );
  /** @type {Answer | null} */
  #answer = null;
  /** The squares of a capture. @type {Square[]} */
  #picked = [];
  #army;
  #question;
  #asker;

  /** @param {URLSearchParams} query @param {AbortSignal} signal */
  constructor(query, signal) {
    const known = (/** @type {object} */ among, /** @type {string} */ key) =>
      Object.keys(among).find((value) => value === query.get(key));
    const army = known(ARMIES, "piece") ?? "queens";
    const armies = Object.entries(ARMIES).map(([value, { label }]) => ({ value, label }));
    this.#army = new Choice("Pieces", armies, army, () => this.#edit(() => this.#changeArmy()));
    const question = known(QUESTIONS, "show") ?? ARMIES[army].counts;
    this.#question = new Choice("Show", options(QUESTIONS), question, () =>
      this.#edit(() => {}, true),
    );
    this.#asker = new Asker(signal, { outputs: [this.#tally.element] });
    const paste = () =>
      askForBoard(this.#army.value, signal, (line) => this.#edit(() => this.#adopt(line), true));
    const clear = () => this.#edit(() => this.#canvas.pieces.clear(), true);
    const tools = html(
      "div",
      { class: "row even" },
      button("Paste a board", paste, { icon: "open" }),
      button("Clear", clear, { icon: "cross" }),
      svgButton("board", () => this.#canvas.board.picture.element),
      this.#java,
    );
    this.element = workbench(
      "The exercise",
      "Paint pieces on the board. Start on a piece to rub out.",
      bench(
        [this.#canvas.board.element],
        [
          card(null, this.#tally.element, this.#asker.problem, this.#question.element),
          card(
            null,
            this.#army.element,
            this.#palette,
            this.#size.element,
            this.#notes,
            tools,
            this.#noJava,
          ),
        ],
      ),
    );
    this.#offerBrushes();
  }

  /** The server reads the address's board, as it would a pasted one. @param {URLSearchParams} query */
  async read(query) {
    const capture = query.get("capture")?.split(",");
    const answers = await this.#asker.askFirst("exercise", {
      piece: query.has("board") ? this.#army.value : "queens",
      board: query.get("board") ?? EXAMPLE,
      size: query.get("size") ?? undefined,
      capture,
    });
    this.#size.show(this.#canvas.size);
    if (answers) {
      this.#adopt(this.#asker.lines[0]);
      this.#picked = capture ?? [];
    }
    if (answers && !query.has("board") && this.#army.value !== "queens")
      [this.#answer] = (await this.#asker.askFirst("exercise", this.#request())) ?? [null];
    this.#draw();
  }

  /** @param {Line} line */
  #adopt({ answer, notes }) {
    this.#answer = answer;
    this.#canvas.adopt(answer);
    this.#size.show(answer);
    fill(this.#notes, withCode(sentences(notes.map(({ text }) => text))));
  }

  #changeArmy() {
    if (this.#question.value !== "capture") this.#question.value = ARMIES[this.#army.value].counts;
    if (this.#army.value === "any") this.#picked = [];
    this.#offerBrushes();
  }

  #offerBrushes() {
    const { brushes } = ARMIES[this.#army.value];
    /** @param {Piece} brush */
    const choose = (brush) => {
      this.#canvas.brush = brush;
    };
    choose(brushes[0]);
    this.#canvas.cast = (piece) =>
      this.#army.value === "any"
        ? piece
        : (brushes.find(({ color }) => color === piece.color) ?? brushes[0]);
    fill(this.#palette, brushes.length > 1 && palette(brushes, choose));
  }

  /** @param {Square} square */
  #pick(square) {
    const [first] = this.#picked.length === 1 ? this.#picked : [];
    if (!first && this.#army.value === "any" && !this.#canvas.pieces.has(square))
      return this.#tally.show("", "In a mixed army, pick a piece to attack with.");
    this.#picked = first === square ? [] : first ? [first, square] : [square];
    this.#edit(() => {});
  }

  /** @param {() => void} change @param {boolean} [unpick] Whether the capture no longer applies. */
  #edit(change, unpick = false) {
    setText(this.#notes, "");
    change();
    if (unpick) this.#picked = [];
    this.#changed();
    this.#remember();
  }

  async #changed() {
    this.#answer &&= { ...this.#answer, capture: null };
    this.#draw();
    [this.#answer] = (await this.#asker.askInTurn("exercise", this.#request())) ?? [null];
    this.#draw();
  }

  #request() {
    const capture = this.#picked.length === 2 ? this.#picked : undefined;
    return { piece: this.#army.value, ...this.#canvas.toRequest(), capture };
  }

  #remember() {
    const { capture, ...request } = this.#request();
    remember({ ...request, show: this.#question.value, capture: capture?.join() });
  }

  /** The answer on show may be an earlier board's. @returns {Promise<string>} */
  async #javaTest() {
    [this.#answer] = (await this.#asker.ask("exercise", this.#request())) ?? [null];
    this.#draw();
    return this.#answer?.java ?? "";
  }

  #draw() {
    const [canvas, answer, question] = [this.#canvas, this.#answer, this.#question.value];
    canvas.board.tool =
      question === "capture"
        ? { press: (square) => ({ release: (at) => at === square && this.#pick(square) }) }
        : canvas.painter;
    setUsable(this.#java, Boolean(answer?.java));
    this.#noJava.hidden = !answer || answer.java !== null;
    if (!answer) this.#tally.show("", "");
    // Until the answer for a new size comes, the old one's squares would be in the wrong places.
    if (answer?.rows !== canvas.size.rows || answer.columns !== canvas.size.columns)
      return canvas.show({});
    const { overlay, figure, words } =
      question === "capture"
        ? captureAttempt(this.#picked, answer.capture)
        : question === "safe"
          ? safeSquares(answer)
          : possibleMoves(answer, ARMIES[this.#army.value].counts === "moves");
    this.#tally.show(figure, words);
    canvas.show(overlay, this.#guests());
  }

  /** The attacker of a capture, and the pawn that it is after. @returns {[Square, Piece][]} */
  #guests() {
    const [from, to] = this.#question.value === "capture" ? this.#picked : [];
    if (!from) return [];
    const attacker = this.#canvas.pieceOn(from) ?? ARMIES[this.#army.value].brushes[0];
    const pawn = { color: opposite(attacker.color), name: "pawn" };
    return to
      ? [
          [from, attacker],
          [to, pawn],
        ]
      : [[from, attacker]];
  }
}
