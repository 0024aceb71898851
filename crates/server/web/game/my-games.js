// The games in which this browser has a seat.

import { fetchJson, Refusal } from "../api.js";
import { illustration } from "../board/picture.js";
import { opposite } from "../board/pieces.js";
import { piecesOf, SIDES } from "../chess/notation.js";
import { fill, html } from "../dom.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { counted } from "../words.js";
import { Asker } from "../workbench/asker.js";
import { describeSetup, isCancelled } from "./invitation.js";
import { takeRematchSeat } from "./rematch.js";
import { forgetSeat, heldSeats, remind, tokenFor } from "./seats.js";

/** @import { Color, Game } from "../chess/wire.js" */
/** @import { Memo } from "./seats.js" */
/** @typedef {Game & { you: Color }} Mine */

/** How many finished games are listed at first, and added by each "Show more". */
const PAGE = 3;

export class MyGames {
  #list = html("ul");
  #more = button("Show more", () => this.#refresh(this.#mostFinished + PAGE));
  #mostFinished = PAGE;
  #asker;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#asker = new Asker(signal);
    this.element = html(
      "section",
      { class: "my-games", "aria-label": "Your games", hidden: heldSeats().length === 0 },
      html("h2", {}, "Your games"),
      this.#list,
      this.#asker.problem,
      this.#more,
    );
    this.#more.hidden = true;
    const comeBack = () => document.hidden || this.#refresh(this.#mostFinished);
    document.addEventListener("visibilitychange", comeBack, { signal });
    this.#refresh(PAGE);
  }

  /** A seat that is forgotten makes room for another. @param {number} mostFinished @returns {Promise<void>} */
  async #refresh(mostFinished) {
    this.#mostFinished = mostFinished;
    const seats = heldSeats();
    const finished = seats.filter(({ isOver }) => isOver);
    const unlisted = new Set(finished.slice(mostFinished));
    const wanted = seats.filter((memo) => !unlisted.has(memo));
    const found = await this.#asker.run((signal) =>
      Promise.all(wanted.map((memo) => load(memo, signal))),
    );
    if (found && heldSeats().length < seats.length) return this.#refresh(mostFinished);
    const games = (found ?? []).flat().sort((a, b) => urgency(b) - urgency(a));
    fill(this.#list, games.map(entry));
    this.#more.hidden = unlisted.size === 0;
    this.element.hidden = games.length + unlisted.size === 0;
  }
}

/**
 * A game, after any rematch of it that is new to this browser. One that is gone, or was called off
 * before it began, is left out.
 * @param {Memo & { id: string }} memo @param {AbortSignal} signal @returns {Promise<Mine[]>}
 */
async function load({ id, color }, signal) {
  // With the token, the opponent would be told that this player is at the board.
  const token = color ? null : tokenFor(id);
  try {
    /** @type {Game} */
    const game = await fetchJson(`games/${id}`, { token, signal });
    const you = color ?? game.you ?? "white";
    if (isCancelled(game)) {
      forgetSeat(id);
      return [];
    }
    remind(id, { color: you, isOver: game.phase === "over" });
    const next = game.rematch.game;
    const later = next && !tokenFor(next) ? await load(await takeRematchSeat(id), signal) : [];
    return [...later, { ...game, you }];
  } catch (error) {
    const isLost = error instanceof Refusal && [401, 404, 500].includes(error.status);
    if (!isLost) throw error;
    remind(id, { isOver: true });
    return [];
  }
}

/** @param {Mine} game @returns {number} */
function urgency({ phase, position, you }) {
  if (phase === "over") return 0;
  return phase === "playing" && position.turn === you ? 2 : 1;
}

/** @param {Mine} game @returns {string} */
function standing({ phase, position, you, result, winner, rematch }) {
  if (phase === "waiting") return "Waiting for an opponent";
  if (phase === "playing") return position.turn === you ? "Your move" : "Their move";
  if (rematch.offers.includes(opposite(you))) return "A rematch is offered";
  if (winner) return winner === you ? "You won" : "You lost";
  return result === "*" ? "Aborted" : "Drawn";
}

/** @param {Mine} game @returns {Element} */
function entry(game) {
  const { id, you, players, position, history } = game;
  const opponent = players[opposite(you)];
  const title = opponent ? `Against ${opponent.name || SIDES[opposite(you)]}` : "Your invitation";
  const facts = `${describeSetup(game)} · ${counted(Math.ceil(history.length / 2), "move")}`;
  const scene = {
    rows: 8,
    columns: 8,
    pieces: piecesOf(position.pieces),
    flipped: you === "black",
  };
  const saved = { class: "button", href: `/api/games/${id}/pgn`, download: "" };
  return html(
    "li",
    { class: urgency(game) === 2 && "due" },
    html(
      "a",
      { href: `/game/${id}`, "data-key": id },
      illustration(scene),
      html("b", {}, title),
      html("span", { class: "standing" }, standing(game)),
      html("span", { class: "hint" }, facts),
    ),
    game.phase === "over" && html("a", saved, icon("download"), "PGN"),
  );
}
