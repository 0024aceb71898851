import { fill, html } from "../dom.js";
import { announce } from "../ui/announce.js";
import { afterPlay, duringPlay, newGame } from "./actions.js";
import { isCancelled, linkToSend, seatToTake } from "./invitation.js";

/** @import { Color, Setup, State } from "../chess/wire.js" */
/** @typedef {{ send: (command: string) => void, seated: () => void, enterRematch: () => void }} Deeds */

/** What a game offers beside its moves: an invitation over the board, and the buttons under it. */
export class Choices {
  actions = html("div", { class: "actions" });
  veil = html("div", { class: "veil" });
  /** What has been read out of the choices on show. @type {string[]} */
  #prompted = [];
  #setup;
  #deeds;
  #signal;

  /** @param {Setup} setup @param {Deeds} deeds @param {AbortSignal} signal */
  constructor(setup, deeds, signal) {
    this.#setup = setup;
    this.#deeds = deeds;
    this.#signal = signal;
  }

  /** @param {State} state @param {Color | null} seat */
  show(state, seat) {
    fill(this.actions, this.#buttons(state, seat));
    const news = [...this.actions.querySelectorAll("[data-news]")];
    const prompts = news.map((element) => element.textContent);
    for (const words of prompts) if (!this.#prompted.includes(words)) announce(words);
    this.#prompted = prompts;
    if (state.phase !== "waiting") fill(this.veil);
    else if (!this.veil.firstChild) fill(this.veil, this.#invitation(state, seat));
  }

  /** @param {State} state @param {Color | null} seat */
  #buttons(state, seat) {
    const { send, enterRematch } = this.#deeds;
    if (isCancelled(state)) return newGame();
    if (state.phase === "over") return afterPlay(this.#setup.id, state, seat, send, enterRematch);
    return state.phase === "playing" && seat && duringPlay(state, seat, send);
  }

  /** @param {State} state @param {Color | null} seat @returns {HTMLElement} */
  #invitation(state, seat) {
    const { send, seated } = this.#deeds;
    if (seat) return linkToSend(this.#setup, () => send("abort"));
    return seatToTake(this.#setup, state, seated, this.#signal);
  }
}
