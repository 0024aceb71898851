// A rematch finds its player, wherever on the page they have gone.

import { fetchJson, mayPass } from "../api.js";
import { html } from "../dom.js";
import { iconButton } from "../ui/buttons.js";
import { Connection } from "./connection.js";
import { heldSeats, keepSeat, remind, tokenFor } from "./seats.js";
import { sound } from "./sound.js";

/** @import { Game, GameEvent, Seat } from "../chess/wire.js" */

/** How many of the latest games are asked whether a game is their rematch. */
const MOST_SEARCHED = 8;
/** An offer is listened to for so long. After that the list of games has the answer. */
const FOLLOWED_MS = 3_600_000;

const notices = /** @type {HTMLElement} */ (document.getElementById("notices"));

/** Takes this player's seat in the rematch of a game. @param {string} id @returns {Promise<Seat>} */
export async function takeRematchSeat(id) {
  const seat = await fetchJson(`games/${id}/rematch`, { token: tokenFor(id) });
  keepSeat(seat);
  remind(id, { awaitsRematch: false });
  return seat;
}

/**
 * Takes the seat in a game, if it is the rematch of one of this browser's.
 * @param {string} id @param {AbortSignal} signal @returns {Promise<boolean>}
 */
export async function findRematchSeat(id, signal) {
  const likely = heldSeats().filter((memo, index) => memo.awaitsRematch || index < MOST_SEARCHED);
  /** @param {{ id: string }} earlier */
  async function tryAfter(earlier) {
    const token = tokenFor(earlier.id);
    /** @type {Seat | null} */
    const seat = await fetchJson(`games/${earlier.id}/rematch`, { token, signal }).catch(
      () => null,
    );
    if (seat?.id !== id) return;
    keepSeat(seat);
    remind(earlier.id, { awaitsRematch: false });
  }
  await Promise.all(likely.map(tryAfter));
  return tokenFor(id) !== null;
}

/** Listens for the answers to this player's offers, for as long as a view is open. @param {AbortSignal} signal */
export function followOffers(signal) {
  notices.querySelector(`[href="${CSS.escape(location.pathname)}"]`)?.parentElement?.remove();
  for (const { id, awaitsRematch, opened = 0 } of heldSeats()) {
    if (!awaitsRematch || Date.now() - opened > FOLLOWED_MS) continue;
    if (location.pathname === `/game/${id}`) continue;
    // After a failure that may pass, the next view tries again.
    follow(id, signal).catch((error) => mayPass(error) || remind(id, { awaitsRematch: false }));
  }
}

/** @param {string} id @param {AbortSignal} signal */
async function follow(id, signal) {
  /** @type {Game} */
  const game = await fetchJson(`games/${id}`, { token: tokenFor(id), signal });
  const listening = new AbortController();
  signal.addEventListener("abort", () => listening.abort());
  /** @type {Game["rematch"]} */
  const answer = await new Promise((resolve) => {
    const changed = () => {
      const { rematch } = connection.state;
      if (!rematch.offers.some((color) => color === game.you)) resolve(rematch);
    };
    /** @param {GameEvent} news */
    const heard = ({ event, player }) => {
      const isWithdrawn = event === "decline-rematch" && player === game.you;
      if (isWithdrawn) listening.abort();
    };
    const connection = new Connection(game, { heard, changed }, listening.signal);
  });
  listening.abort();
  const opponent = game.players[game.you === "white" ? "black" : "white"]?.name || "Your opponent";
  if (answer.game) {
    const path = `/game/${(await takeRematchSeat(id)).id}`;
    const link = html("a", { class: "button primary", href: path }, "Go to the rematch");
    if (location.pathname !== path) notify(`${opponent} has accepted the rematch.`, link);
  } else {
    remind(id, { awaitsRematch: false });
    notify(`${opponent} has declined the rematch.`);
  }
}

/** @param {string} words @param {Element} [link] */
function notify(words, link) {
  const dismiss = iconButton("cross", "Dismiss", () => notice.remove());
  const notice = html("div", { class: "notice" }, html("p", {}, words), link, dismiss);
  notices.append(notice);
  sound("news");
}
