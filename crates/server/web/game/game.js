import { fetchJson } from "../api.js";
import { COLORS } from "../board/pieces.js";
import { Chessboard } from "../chess/chessboard.js";
import { MoveBox } from "../chess/move-box.js";
import { SIDES, spoken } from "../chess/notation.js";
import { PlayerBar } from "../chess/player-bar.js";
import { Stepper } from "../chess/stepper.js";
import { html, setText } from "../dom.js";
import { navigate, setTitle } from "../router.js";
import { announce } from "../ui/announce.js";
import { iconButton } from "../ui/buttons.js";
import { confirmThen } from "../ui/dialog.js";
import { problemBox, setWords } from "../ui/problem.js";
import { sentence } from "../words.js";
import { Asker } from "../workbench/asker.js";
import { Choices } from "./choices.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { enter, showPrivateLink } from "./entrance.js";
import { cancellation, describeSetup, isCancelled } from "./invitation.js";
import { takeRematchSeat } from "./rematch.js";
import { ScoreSheet } from "./score-sheet.js";
import { remind } from "./seats.js";
import { sound, soundSwitch } from "./sound.js";

/** @import { Step } from "../chess/stepper.js" */
/** @import { Color, Computer, Game, GameEvent } from "../chess/wire.js" */
/** @import { Visit } from "../router.js" */

/** The events that may want a player who is looking elsewhere. */
const NEWS = ["join", "offer", "offer-rematch", "end"];

/** @param {Visit} visit @returns {Promise<Element>} */
export async function view({ id, signal }) {
  const { game, notice } = await enter(id, signal);
  const hasComputer = COLORS.some((color) => game.players[color]?.computer);
  /** @type {Computer | null} */
  const computer = hasComputer ? (await fetchJson("server", { signal })).computer : null;
  return new Table(game, computer, notice, signal).element;
}

/** A game in progress, as one of its players or a watcher sees it. */
class Table {
  #board = new Chessboard((uci) => this.#send(uci));
  #sheet = new ScoreSheet((ply) => this.#look(ply));
  #box = new MoveBox((text) => this.#typed(text));
  #heading = html("h1");
  #status = html("p", { class: "status", tabindex: -1, "data-landing": true });
  #notice = html("p", { class: "aside" });
  #privateLink = iconButton("phone", "Play on another device", () =>
    showPrivateLink(this.#setup.id),
  );
  /** @type {HTMLDialogElement | undefined} */
  #resigning;
  #trouble = problemBox();
  /** The earlier position on show, or null for the present one. @type {number | null} */
  #lookingAt = null;
  /** The side that the board was last turned to. @type {Color | null} */
  #turnedTo = null;
  #choices;
  #computer;
  #asker;
  #setup;
  #game;
  #sides;
  #stepper;

  /** @param {Game} game @param {Computer | null} computer @param {string} notice @param {AbortSignal} signal */
  constructor(game, computer, notice, signal) {
    this.#setup = game;
    this.#computer = computer;
    this.#notice.textContent = notice;
    this.#asker = new Asker(signal);
    const deeds = {
      send: (/** @type {string} */ command) => this.#command(command),
      seated: () => this.#game.reconnect(),
      enterRematch: () => this.#enterRematch(),
    };
    this.#choices = new Choices(game, deeds, signal);
    this.#game = new Connection(
      game,
      { heard: (event) => this.#hear(event), changed: () => this.#changed() },
      signal,
    );
    this.#stepper = new Stepper(
      (step) => this.#step(step),
      () => this.#flip(),
      signal,
    );
    this.#sides = COLORS.toReversed().map((color) => {
      const clock = new Clock(() => this.#hurry(color), signal);
      return { color, clock, bar: new PlayerBar(color, clock.element) };
    });
    this.#board.element.append(this.#choices.veil);
    const talk = html(
      "div",
      { class: "talk" },
      this.#trouble,
      this.#asker.problem,
      this.#status,
      this.#notice,
      this.#choices.actions,
      this.#box.element,
    );
    this.element = html(
      "div",
      { class: "table game" },
      this.#board.element,
      this.#sides.map(({ bar }) => bar.element),
      html(
        "div",
        { class: "panel" },
        html("div", { class: "setup" }, this.#heading, this.#privateLink, soundSwitch()),
        this.#sheet.element,
        this.#stepper.element,
        talk,
      ),
    );
    this.#changed();
  }

  #changed() {
    const { state, seat } = this.#game;
    const isOver = state.phase === "over";
    if (seat) {
      const awaitsRematch = state.rematch.offers.includes(seat);
      remind(this.#setup.id, { color: seat, opened: Date.now(), isOver, awaitsRematch });
    }
    const focused = document.activeElement;
    const hadFocus = focused !== document.body && this.element.closest("main")?.contains(focused);
    const joinsByKeys = this.#choices.veil.querySelector(":focus-visible") !== null;
    if (isOver) this.#resigning?.close();
    this.#draw();
    // The control that had the focus may have gone.
    if (!hadFocus || document.activeElement?.matches("main :not([hidden] *, dialog:not([open]) *)"))
      return;
    if (joinsByKeys && state.phase === "playing") this.#board.focus();
    else this.#status.focus({ preventScroll: true });
  }

  #draw() {
    const { state, seat, moves, online } = this.#game;
    const side = seat ?? COLORS.findLast((color) => !state.players[color]) ?? "white";
    if (side !== this.#turnedTo) this.#board.flipped = side === "black";
    this.#turnedTo = side;
    const ply = this.#lookingAt ?? moves.length;
    const last = moves[ply - 1] ?? null;
    const position = last?.position ?? this.#setup.start;
    const playing = state.phase === "playing" && seat !== null;
    const hand = playing && this.#lookingAt === null ? seat : null;
    this.#board.show({ position, last, hand, moves: state.moves, premoves: state.premoves });
    this.#sheet.show(moves, ply);
    this.#stepper.show(ply > 0, ply < moves.length);
    this.#stepper.element.classList.toggle(
      "behind",
      state.phase === "playing" && ply < moves.length,
    );
    this.#box.element.hidden = !playing;
    for (const { color, clock, bar } of this.#sides) {
      const player = state.players[color];
      const presence = !player || !online ? "" : player.present ? "here" : "away";
      bar.show({
        name: player ? player.name : "Free seat",
        position,
        flipped: this.#board.flipped,
        presence,
        level: player?.computer ? this.#levelName(player.computer) : undefined,
      });
      clock.show(
        state.clock?.[color],
        online && state.clock?.running === color ? this.#game.stateTime : null,
      );
    }
    this.#drawWords();
    this.#choices.show(state, seat);
  }

  /** @param {number} number @returns {string} */
  #levelName(number) {
    const name = this.#computer?.levels.find(({ level }) => level === number)?.name;
    return name ? `Level ${number}, ${name}` : `Level ${number}`;
  }

  #drawWords() {
    const { state, seat, online } = this.#game;
    const isFull = COLORS.every((color) => state.players[color]);
    const role = seat ? `You play ${SIDES[seat]}` : isFull && "You are watching";
    const status = isCancelled(state) ? cancellation(state, seat !== null) : state.status;
    this.#privateLink.hidden = !seat;
    const audience = seat && state.watchers > 0 && `${state.watchers} watching`;
    setText(
      this.#heading,
      [describeSetup(this.#setup), role, audience].filter(Boolean).join(" · "),
    );
    setText(this.#status, status);
    this.#status.classList.toggle("final", state.phase === "over");
    setWords(
      this.#trouble,
      online ? sentence(state.trouble ?? "") : "The connection is lost. Trying again…",
    );
    setTitle(
      state.phase === "playing" && state.position.turn === seat
        ? "Your move"
        : status.replace(/\.$/, ""),
    );
  }

  /** @param {GameEvent} event */
  #hear({ event, player, move, text }) {
    const news = event === "decline-rematch" && player ? this.#noRematch(player) : "";
    setText(this.#notice, news);
    announce(move ? spoken(move) : news || text);
    if (move) sound(move.capture ? "capture" : "move");
    else if (NEWS.includes(event)) sound("news");
    if (move) this.#box.say();
    if (move && this.#game.seat) this.#lookingAt = null;
    if (event === "decline" || event === "wrong-claim") this.#box.say({ answer: text });
    if (event === "rematch" && this.#game.seat) this.#enterRematch();
  }

  /** The state still has the offer. @param {Color} player Who wants none. @returns {string} */
  #noRematch(player) {
    const { state, seat } = this.#game;
    const who =
      player === seat ? "You have" : `${state.players[player]?.name || SIDES[player]} has`;
    const isWithdrawn = state.rematch.offers.includes(player);
    return `${who} ${isWithdrawn ? "withdrawn the offer of a" : "declined the"} rematch.`;
  }

  /** @param {Color} color Whose time is running short. */
  #hurry(color) {
    if (color !== this.#game.seat) return;
    sound("hurry");
    announce("You are short of time.");
  }

  async #enterRematch() {
    const seat = await this.#asker.run(() => takeRematchSeat(this.#setup.id));
    if (seat) navigate(`/game/${seat.id}`);
  }

  /** @param {string} text */
  #typed(text) {
    if (text.toLowerCase() === "flip") return this.#flip();
    if (this.#lookingAt === null) return this.#command(text);
    this.#look(this.#game.moves.length);
    this.#box.say({
      refusal: `${text} was not sent, as you were looking back. This is the present position.`,
    });
  }

  /** @param {string} command */
  #command(command) {
    if (/resign|forfeit/i.test(command))
      this.#resigning = confirmThen("Resign this game?", "Resign", () => this.#send(command));
    else this.#send(command);
  }

  /** @param {string} command */
  async #send(command) {
    if (this.#game.isSending(command)) return;
    this.#box.say();
    const { text, error } = await this.#game.send(command);
    if (error && this.#box.element.hidden) setWords(this.#notice, sentence(error));
    else if (error) this.#box.say({ refusal: sentence(error) });
    else if (/^(moves|board|history|help)$/i.test(command)) this.#box.say({ answer: text });
  }

  /** @param {Step} step */
  #step(step) {
    const present = this.#game.moves.length;
    const ply = this.#lookingAt ?? present;
    this.#look({ first: 0, previous: Math.max(0, ply - 1), next: ply + 1, last: present }[step]);
  }

  /** @param {number} ply */
  #look(ply) {
    const { moves } = this.#game;
    this.#lookingAt = ply < moves.length ? ply : null;
    const move = moves[(this.#lookingAt ?? moves.length) - 1];
    announce(move ? spoken(move) : "The first position");
    this.#draw();
  }

  #flip() {
    this.#board.flip();
    this.#draw();
  }
}
