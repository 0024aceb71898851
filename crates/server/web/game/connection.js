import { tokenFor } from "./seats.js";

/** @import { Game, GameEvent, Reply, State } from "../chess/wire.js" */

/**
 * @typedef {object} Listener
 * @property {(event: GameEvent) => void} heard Something has just happened. Catching up is silent.
 * @property {() => void} changed
 */

const RETRY_MS = 1000;
const PING_AFTER_MS = 4000;
const ANSWER_WITHIN_MS = 6000;

/**
 * A game as the server tells it. A dropped line is picked up again from the last event, and a
 * command is sent until it is answered, always under one id, so that it is played once.
 *
 * A hidden tab's timers may run only once a minute. So silence proves nothing, and only a ping that
 * has had no answer does.
 */
export class Connection {
  online = true;
  /** When `state` arrived, by `performance.now()`. */
  stateTime = performance.now();
  #lastEvent;
  #lastWord = 0;
  #lastDial = 0;
  /** When a ping went out, or the socket was opened, if nothing has come since. @type {number | null} */
  #awaitedSince = null;
  #redial = 0;
  #caughtUp = false;
  /** @type {Map<string, { command: string, settle: (reply: Reply) => void }>} */
  #unanswered = new Map();
  /** @type {WebSocket | null} */
  #socket = null;
  #id;
  #listener;
  #signal;

  /** @param {Game} game @param {Listener} listener @param {AbortSignal} signal */
  constructor(game, listener, signal) {
    /** @type {State} */
    this.state = game;
    this.moves = game.history;
    this.seat = game.you;
    this.#id = game.id;
    this.#lastEvent = game.n;
    this.#listener = listener;
    this.#signal = signal;
    const watch = setInterval(() => this.#checkLine(), RETRY_MS);
    document.addEventListener("visibilitychange", () => this.#checkLine(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(watch);
      this.#hangUp();
    });
    this.reconnect();
  }

  /** @param {string} command @returns {Promise<Reply>} */
  send(command) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.#write({ command, id });
    return new Promise((settle) => this.#unanswered.set(id, { command, settle }));
  }

  /** Whether this command is on its way already. @param {string} command @returns {boolean} */
  isSending(command) {
    return [...this.#unanswered.values()].some((sent) => sent.command === command);
  }

  reconnect() {
    this.#hangUp();
    if (this.#signal.aborted) return;
    const origin = location.origin.replace(/^http/, "ws");
    this.#socket = new WebSocket(`${origin}/api/games/${this.#id}/socket?after=${this.#lastEvent}`);
    this.#lastDial = this.#awaitedSince = performance.now();
    this.#caughtUp = false;
    this.#socket.onopen = () => {
      const token = tokenFor(this.#id);
      if (token) this.#write({ token });
      for (const [id, { command }] of this.#unanswered) this.#write({ command, id });
    };
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#drop();
  }

  #checkLine() {
    if (!this.#socket) return;
    const now = performance.now();
    if (this.#awaitedSince !== null) {
      if (now - this.#awaitedSince > ANSWER_WITHIN_MS) this.#drop();
    } else if (now - this.#lastWord > PING_AFTER_MS) {
      this.#awaitedSince = now;
      this.#write({ ping: true });
    }
  }

  #drop() {
    this.#hangUp();
    this.online = false;
    const wait = this.#lastDial + RETRY_MS - performance.now();
    if (wait > 0) this.#redial = setTimeout(() => this.reconnect(), wait);
    else this.reconnect();
    this.#listener.changed();
  }

  #hangUp() {
    clearTimeout(this.#redial);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {object} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {any} message */
  #receive(message) {
    this.#lastWord = performance.now();
    this.#awaitedSince = null;
    switch (message.type) {
      case "event":
        return this.#onEvent(message);
      case "state":
        return this.#onState(message);
      case "seat":
        this.seat = message.color;
        return this.#listener.changed();
      case "reply":
        this.#unanswered.get(message.id)?.settle(message);
        this.#unanswered.delete(message.id);
    }
  }

  /** @param {GameEvent} event */
  #onEvent(event) {
    this.#lastEvent = event.n;
    if (event.move) this.moves.push(event.move);
    if (this.#caughtUp) this.#listener.heard(event);
  }

  /** @param {State} state */
  #onState(state) {
    if (state.n < this.#lastEvent) {
      // The server has gone back to a backup, so what we remember is no longer true.
      this.#lastEvent = 0;
      this.moves = [];
      return this.reconnect();
    }
    this.state = state;
    this.stateTime = performance.now();
    this.online = this.#caughtUp = true;
    this.#listener.changed();
  }
}
