import { fetchJson, messageOf, Refusal } from "../api.js";
import { COLORS } from "../board/pieces.js";
import { Chessboard } from "../chess/chessboard.js";
import { MoveBox } from "../chess/move-box.js";
import { SIDES, spoken } from "../chess/notation.js";
import { PlayerBar } from "../chess/player-bar.js";
import { Stepper } from "../chess/stepper.js";
import { fill, html, setText } from "../dom.js";
import { navigate, setTitle } from "../router.js";
import { announce } from "../ui/announce.js";
import { confirmThen } from "../ui/dialog.js";
import { problemBox } from "../ui/problem.js";
import { sentence } from "../words.js";
import { afterPlay, duringPlay } from "./actions.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { describeSetup, linkToSend, seatToTake } from "./invitation.js";
import { ScoreSheet } from "./score-sheet.js";
import { forgetSeat, keepSeat, tokenFor } from "./seats.js";
import { sound, soundSwitch } from "./sound.js";

/** @import { Step } from "../chess/stepper.js" */
/** @import { Color, GameEvent, PlayedMove, Setup, State } from "../chess/wire.js" */
/** @import { Visit } from "../router.js" */

/** The events that may want a player who is looking elsewhere. */
const NEWS = ["join", "offer", "offer-rematch", "end"];

/** @param {Visit} visit @returns {Promise<Element>} */
export async function view({ id, signal }) {
  const load = () => fetchJson(`games/${encodeURIComponent(id)}`, { token: tokenFor(id), signal });
  const game = await load().catch((error) => {
    if (!(error instanceof Refusal && error.status === 401)) throw error;
    // The server has gone back to a backup from before this seat was taken.
    forgetSeat(id);
    return load();
  });
  return new Table(game, signal).element;
}

/** A game in progress, as one of its players or a watcher sees it. */
class Table {
  #board = new Chessboard((uci) => this.#send(uci));
  #sheet = new ScoreSheet((ply) => this.#look(ply));
  #box = new MoveBox((text) => this.#typed(text));
  #heading = html("h1");
  #status = html("p", { class: "status" });
  #trouble = problemBox();
  #actions = html("div", { class: "actions" });
  #invitation = html("div", { class: "veil" });
  /** The earlier position on show, or null for the present one. @type {number | null} */
  #lookingAt = null;
  /** The side that the board was last turned to. @type {Color | null} */
  #turnedTo = null;
  /** What has been read out of the choices on show. @type {string[]} */
  #prompted = [];
  #setup;
  #game;
  #sides;
  #stepper;

  /** @param {Setup & State & { you: Color | null, history: PlayedMove[] }} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.#setup = game;
    this.#game = new Connection(
      game,
      { heard: (event) => this.#hear(event), changed: () => this.#draw() },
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
    this.#board.element.append(this.#invitation);
    const talk = html(
      "div",
      { class: "talk" },
      this.#trouble,
      this.#status,
      this.#actions,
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
        html("div", { class: "setup" }, this.#heading, soundSwitch()),
        this.#sheet.element,
        this.#stepper.element,
        talk,
      ),
    );
    this.#draw();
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
      });
      clock.show(
        state.clock?.[color],
        online && state.clock?.running === color ? this.#game.stateTime : null,
      );
    }
    this.#drawWords();
    this.#drawChoices();
  }

  #drawWords() {
    const { state, seat, online } = this.#game;
    const role = seat ? `You play ${SIDES[seat]}` : state.phase !== "waiting" && "You are watching";
    const audience = seat && state.watchers > 0 && `${state.watchers} watching`;
    setText(
      this.#heading,
      [describeSetup(this.#setup), role, audience].filter(Boolean).join(" · "),
    );
    setText(this.#status, state.status);
    this.#status.classList.toggle("final", state.phase === "over");
    setText(
      this.#trouble,
      online ? sentence(state.trouble ?? "") : "The connection is lost. Trying again…",
    );
    setTitle(
      state.phase === "playing" && state.position.turn === seat
        ? "Your move"
        : state.status.replace(/\.$/, ""),
    );
  }

  #drawChoices() {
    const { state, seat } = this.#game;
    /** @param {string} command */
    const send = (command) => this.#command(command);
    if (state.phase === "over")
      fill(
        this.#actions,
        afterPlay(this.#setup.id, state, seat, send, () => this.#enterRematch()),
      );
    else fill(this.#actions, state.phase === "playing" && seat && duringPlay(state, seat, send));
    const prompts = [...this.#actions.querySelectorAll("[data-news]")].map((it) => it.textContent);
    for (const words of prompts) if (!this.#prompted.includes(words)) announce(words);
    this.#prompted = prompts;
    if (state.phase !== "waiting") fill(this.#invitation);
    else if (!this.#invitation.firstChild) {
      const seated = () => this.#game.reconnect();
      fill(
        this.#invitation,
        seat
          ? linkToSend(this.#setup, () => send("abort"))
          : seatToTake(this.#setup, state, seated),
      );
    }
  }

  /** @param {GameEvent} event */
  #hear({ event, move, text }) {
    announce(move ? spoken(move) : text);
    if (move) sound(move.capture ? "capture" : "move");
    else if (NEWS.includes(event)) sound("news");
    if (move) this.#box.say();
    if (move && this.#game.seat) this.#lookingAt = null;
    if (event === "decline" || event === "wrong-claim") this.#box.say({ answer: text });
    if (event === "rematch" && this.#game.seat) this.#enterRematch();
  }

  /** @param {Color} color Whose time is running short. */
  #hurry(color) {
    if (color !== this.#game.seat) return;
    sound("hurry");
    announce("You are short of time.");
  }

  async #enterRematch() {
    try {
      const seat = await fetchJson(`games/${this.#setup.id}/rematch`, {
        token: tokenFor(this.#setup.id),
      });
      keepSeat(seat);
      navigate(`/game/${seat.id}`);
    } catch (error) {
      setText(this.#trouble, messageOf(error));
    }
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
      confirmThen("Resign this game?", "Resign", () => this.#send(command));
    else this.#send(command);
  }

  /** @param {string} command */
  async #send(command) {
    this.#box.say();
    const { text, error } = await this.#game.send(command);
    if (error) this.#box.say({ refusal: sentence(error) });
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
