import { fetchJson, messageOf } from "../api.js";
import { Chessboard } from "../chess/chessboard.js";
import { MoveBox } from "../chess/move-box.js";
import { revealCurrent } from "../chess/move-button.js";
import { SIDES, spoken } from "../chess/notation.js";
import { PlayerBar } from "../chess/player-bar.js";
import { isTaken, Stepper } from "../chess/stepper.js";
import { fill, html, setText } from "../dom.js";
import { writeHistory } from "../history.js";
import { rebuild } from "../router.js";
import { announce } from "../ui/announce.js";
import { button, iconButton, setUsable } from "../ui/buttons.js";
import { copyButton } from "../ui/copy.js";
import { download } from "../ui/files.js";
import { withCode } from "../ui/problem.js";
import { sentences } from "../words.js";
import { isOn } from "../workbench/address.js";
import { Asker } from "../workbench/asker.js";
import { moveTree } from "./move-tree.js";
import { askForGame, readGame, requestedGame } from "./opening.js";
import { endOfLine, Study } from "./study.js";

/** @import { Step } from "../chess/stepper.js" */
/** @import { Child } from "../dom.js" */
/** @import { Visit } from "../router.js" */
/** @import { Desk } from "./opening.js" */
/** @import { Branch } from "./study.js" */

/** @param {Visit} visit @returns {Promise<Element>} */
export async function view(visit) {
  const { desk, game, isEdited } = await requestedGame(visit);
  const study = new Study(game);
  if (visit.query.has("game") || isEdited) study.cursor = endOfLine(study.root);
  const warnings = withCode(sentences(game.warnings));
  const notes = [
    game.warnings.length > 0 && html("p", { class: "hint warnings", tabindex: 0 }, warnings),
    ...gamePicker(desk, visit.signal),
  ];
  const keep = () => {
    desk.drafts[desk.source.game ?? 1] = study.toRequest();
    writeHistory("replaceState", desk);
  };
  return new Analysis(study, notes, keep, visit).element;
}

/** @param {Required<Desk>} desk @param {AbortSignal} signal @returns {Element[]} */
function gamePicker(desk, signal) {
  if (desk.games < 2) return [];
  const choices = Array.from({ length: desk.games }, (_, index) =>
    html("option", {}, `Game ${index + 1} of ${desk.games}`),
  );
  const asker = new Asker(signal);
  const showCurrent = () => {
    picker.selectedIndex = (desk.source.game ?? 1) - 1;
  };
  async function onchange() {
    const source = { ...desk.source, game: picker.selectedIndex + 1, up_to_fault: true };
    if (!(await asker.run((signal) => readGame(source, signal)))) return showCurrent();
    // A new step of the history would leave older drafts behind it.
    writeHistory("replaceState", { ...desk, source });
    rebuild();
  }
  const picker = html("select", { "aria-label": "Game", "data-key": "game", onchange }, choices);
  showCurrent();
  return [picker, asker.problem];
}

/** A board on which both sides move, and any move can be taken back. */
class Analysis {
  #board = new Chessboard((uci) => this.#play(uci));
  #bars = [new PlayerBar("black"), new PlayerBar("white")];
  #box = new MoveBox((text) => this.#play(text));
  #tree = html("div", { class: "move-tree", role: "group", "aria-label": "Moves", tabindex: 0 });
  #status = html("p", { class: "status" });
  #edits = {
    undo: iconButton("undo", "Undo", () => this.#edit(() => this.#study.undo())),
    redo: iconButton("redo", "Redo", () => this.#edit(() => this.#study.redo())),
    promote: iconButton("promote", "Promote the variation", () =>
      this.#edit(() => this.#study.promoteVariation()),
    ),
    remove: iconButton("cross", "Delete from this move", () =>
      this.#edit(() => this.#study.deleteFromCursor()),
    ),
  };
  /** Moves are judged in turn, however fast they are typed. */
  #queue = Promise.resolve();
  #study;
  #stepper;
  #signal;
  #keep;
  #saver;

  /**
   * @param {Study} study @param {Child[]} notes About what was opened.
   * @param {() => void} keep Called after each edit. @param {Visit} visit
   */
  constructor(study, notes, keep, { query, signal }) {
    this.#board.flipped = isOn(query, "flipped");
    this.#keep = keep;
    this.#saver = new Asker(signal);
    this.#study = study;
    this.#signal = signal;
    this.#stepper = new Stepper(
      (step) => this.#step(step),
      () => this.#flip(),
      signal,
    );
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    const files = html(
      "div",
      { class: "row even" },
      button("Open", () => askForGame(signal), { icon: "open" }),
      button("Save PGN", () => this.#save(), { icon: "download" }),
      copyButton("FEN", () => this.#queue.then(() => study.cursor.position.fen)),
    );
    this.element = html(
      "div",
      { class: "table" },
      this.#board.element,
      this.#bars.map((bar) => bar.element),
      html(
        "div",
        { class: "panel" },
        html("div", { class: "setup" }, html("h1", {}, "Analysis"), Object.values(this.#edits)),
        this.#tree,
        this.#stepper.element,
        html(
          "div",
          { class: "talk" },
          this.#status,
          this.#box.element,
          notes,
          files,
          this.#saver.problem,
        ),
      ),
    );
    this.#draw();
  }

  #draw() {
    const study = this.#study;
    const { position, move, moves, status, parent, children } = study.cursor;
    this.#board.show({ position, last: move, hand: position.turn, moves });
    for (const bar of this.#bars) {
      const name = study.tags.get(SIDES[bar.color])?.replace(/^\?$/, "") ?? "";
      bar.show({ name, position, flipped: this.#board.flipped });
    }
    const empty =
      study.root.children.length === 0 &&
      html("p", { class: "hint" }, "Move a piece, or open a game.");
    fill(
      this.#tree,
      moveTree(study, (branch) => this.#visit(branch)),
      empty,
    );
    requestAnimationFrame(() => revealCurrent(this.#tree));
    setText(this.#status, status);
    this.#stepper.show(parent !== null, children.length > 0);
    setUsable(this.#edits.undo, study.canUndo);
    setUsable(this.#edits.redo, study.canRedo);
    setUsable(this.#edits.promote, study.variation !== null);
    setUsable(this.#edits.remove, parent !== null);
  }

  /** @param {string} move @returns {Promise<void>} */
  #play(move) {
    this.#queue = this.#queue.then(async () => {
      const from = this.#study.cursor;
      try {
        const node = await fetchJson("analysis/move", {
          body: { fen: from.position.fen, move },
          signal: this.#signal,
        });
        this.#edit(() => this.#study.play(from, node));
      } catch (error) {
        this.#box.say({ refusal: messageOf(error) });
      }
    });
    return this.#queue;
  }

  /** @param {() => void} change */
  #edit(change) {
    change();
    this.#visit(this.#study.cursor);
    this.#keep();
  }

  /** @param {Branch | null | undefined} branch */
  #visit(branch) {
    if (!branch) return;
    this.#study.cursor = branch;
    announce(branch.move ? spoken(branch.move) : "The first position");
    this.#box.say();
    this.#draw();
  }

  /** @param {Step} step */
  #step(step) {
    const { root, cursor } = this.#study;
    this.#visit(
      { first: root, previous: cursor.parent, next: cursor.children[0], last: endOfLine(cursor) }[
        step
      ],
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    if (isTaken(event)) return;
    const { cursor } = this.#study;
    const siblings = cursor.parent?.children ?? [];
    if ((ctrlKey || metaKey) && /^[zy]$/i.test(key)) {
      this.#edits[shiftKey || key === "y" ? "redo" : "undo"].click();
    } else if (siblings.length > 1 && (key === "ArrowDown" || key === "ArrowUp")) {
      this.#visit(siblings[siblings.indexOf(cursor) + (key === "ArrowDown" ? 1 : -1)]);
    } else return;
    event.preventDefault();
  }

  #flip() {
    this.#board.flip();
    this.#draw();
  }

  async #save() {
    const written = await this.#saver.run(async (signal) => {
      await this.#queue;
      return fetchJson("analysis/write", { body: this.#study.toRequest(), signal });
    });
    if (written) download("analysis.pgn", "application/x-chess-pgn", written.pgn);
  }
}
