// The ways into a game with a seat: this browser's token, a private link, or an earlier game's rematch.

import { fetchJson, Refusal } from "../api.js";
import { html } from "../dom.js";
import { writeHistory } from "../history.js";
import { button } from "../ui/buttons.js";
import { copyButton } from "../ui/copy.js";
import { showDialog } from "../ui/dialog.js";
import { Field, textInput } from "../ui/fields.js";
import { findRematchSeat } from "./rematch.js";
import { forgetSeat, keepSeat, tokenFor } from "./seats.js";

/** @import { Game } from "../chess/wire.js" */

/**
 * @param {string} id @param {AbortSignal} signal
 * @returns {Promise<{ game: Game, notice: string }>} The notice says why a private link gave no seat.
 */
export async function enter(id, signal) {
  /** @param {string | null} token @returns {Promise<Game>} */
  const load = (token) => fetchJson(`games/${encodeURIComponent(id)}`, { token, signal });
  /** @param {string | null} token @returns {Promise<Game | null>} */
  const loadSeated = (token) =>
    load(token).catch((error) => {
      if (error instanceof Refusal && error.status === 401) return null;
      throw error;
    });
  let game = await loadSeated(tokenFor(id));
  if (!game) {
    // The server has gone back to a backup from before this seat was taken.
    forgetSeat(id);
    game = await load(null);
  }
  const [, token] = location.hash.match(/^#seat=(\w*)/) ?? [];
  if (token !== undefined) {
    const linked = await loadSeated(token);
    // Whoever copies the address from here on must get a watcher's link.
    writeHistory("replaceState", null, location.pathname);
    if (!linked?.you) return { game, notice: "That private link is not whole, and gives no seat." };
    if (game.you && game.you !== linked.you)
      return { game, notice: "This browser keeps the other seat of this game." };
    keepSeat({ id, token, color: linked.you });
    game = linked;
  }
  if (!game.you && game.phase !== "waiting" && (await findRematchSeat(id, signal)))
    game = await load(tokenFor(id));
  return { game, notice: "" };
}

/** The token follows `#`, which a browser sends to no server or proxy. @param {string} id */
export function showPrivateLink(id) {
  const link = `${location.origin}/game/${id}#seat=${tokenFor(id)}`;
  const input = textInput({ readonly: true, value: link, onfocus: () => input.select() });
  const hint =
    "Open it on your other device. Whoever has it can move for you, so send it to nobody else.";
  showDialog("Play on another device", (close) => [
    new Field("Your private link", input, hint).element,
    html(
      "div",
      { class: "row end" },
      button("Close", close),
      copyButton("Copy the private link", () => link, "primary"),
    ),
  ]);
}
