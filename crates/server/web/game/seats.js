// A seat's token stays in this browser, so that a reload or a second tab keeps the seat.

import { html } from "../dom.js";
import { storage } from "../storage.js";

/** @import { Color, Seat } from "../chess/wire.js" */

/**
 * What is remembered of a game beside its token, so that the server need not be asked about them all.
 * @typedef {object} Memo
 * @property {Color} [color]
 * @property {number} [opened] When it was last on show, by `Date.now()`.
 * @property {boolean} [isOver]
 * @property {boolean} [awaitsRematch] Whether this player has offered one, and not heard the answer.
 */

const SEAT = "seat:";

/** @param {Seat} seat */
export function keepSeat({ id, token, color }) {
  storage[SEAT + id] = token;
  remind(id, { color, opened: Date.now() });
}

/** @param {string} id @returns {string | null} */
export function tokenFor(id) {
  return storage[SEAT + id] ?? null;
}

/** @param {string} id */
export function forgetSeat(id) {
  delete storage[SEAT + id];
  delete storage[`memo:${id}`];
}

/** @param {string} id @param {Memo} news */
export function remind(id, news) {
  storage[`memo:${id}`] = JSON.stringify({ ...memoOf(id), ...news });
}

/** The games in which this browser has a seat, the latest first. @returns {(Memo & { id: string })[]} */
export function heldSeats() {
  const ids = Object.keys(storage).flatMap((key) =>
    key.startsWith(SEAT) ? key.slice(SEAT.length) : [],
  );
  return ids.map((id) => ({ id, ...memoOf(id) })).sort((a, b) => (b.opened ?? 0) - (a.opened ?? 0));
}

/** @param {string} id @returns {Memo} */
function memoOf(id) {
  return JSON.parse(storage[`memo:${id}`] ?? "{}");
}

/** A box for the player's name, which it remembers. @returns {HTMLInputElement} */
export function nameInput() {
  const input = html("input", {
    type: "text",
    maxlength: 40,
    autocomplete: "nickname",
    placeholder: "Anonymous",
    value: storage.name,
  });
  input.addEventListener("input", () => {
    storage.name = input.value;
  });
  return input;
}
