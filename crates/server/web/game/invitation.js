// What covers the board while a seat is free. Only a press of the button takes the seat.

import { fetchJson } from "../api.js";
import { SIDES } from "../chess/notation.js";
import { html } from "../dom.js";
import { button } from "../ui/buttons.js";
import { copyButton } from "../ui/copy.js";
import { Field, textInput } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { Asker } from "../workbench/asker.js";
import { keepSeat, nameInput, tokenFor } from "./seats.js";

/** @import { Setup, State } from "../chess/wire.js" */

/** @param {Setup} setup @returns {string} */
export function describeSetup({ control, chess960 }) {
  return [control ?? "No clock", chess960 && "Chess960"].filter(Boolean).join(" · ");
}

/** For the player who made the game. @param {Setup} setup @param {() => void} cancel @returns {HTMLElement} */
export function linkToSend(setup, cancel) {
  const link = `${location.origin}/game/${setup.id}`;
  const input = textInput({ readonly: true, value: link, onfocus: () => input.select() });
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const reach = local
    ? [
        " It works on this computer only. For others, serve with ",
        html("code", { class: "unbroken" }, "--listen 0.0.0.0:8064"),
        ", and open this page by the computer’s address.",
      ]
    : [];
  return html(
    "div",
    { class: "card stack" },
    html("h2", {}, "Send this link"),
    new Field("Link to the game", input, [
      "The first to accept plays you, and later visitors watch.",
      ...reach,
    ]).element,
    html(
      "div",
      { class: "row even" },
      copyButton("Copy the link", () => link, "primary"),
      button("Cancel the game", cancel),
    ),
  );
}

/** Whether the game ended with a seat still free. @param {State} state @returns {boolean} */
export function isCancelled({ phase, players }) {
  return phase === "over" && !(players.white && players.black);
}

/** @param {State} state @param {boolean} isHost @returns {string} */
export function cancellation({ players }, isHost) {
  const host = (players.white ?? players.black)?.name || "The host";
  return `${isHost ? "You have" : `${host} has`} cancelled the invitation.`;
}

/**
 * For a visitor.
 * @param {Setup} setup @param {State} state @param {() => void} seated @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function seatToTake(setup, { players }, seated, signal) {
  const free = players.white ? "black" : "white";
  const host = (players.white ?? players.black)?.name || "Someone";
  const name = nameInput();
  const asker = new Asker(signal);
  const accept = html("button", { class: "button primary large" }, "Accept and play");
  // It is never cancelled, since the seat may have been given.
  async function takeSeat() {
    keepSeat(await fetchJson(`games/${setup.id}/join`, { body: { name: name.value } }));
    seated();
  }
  const join = () => asker.isAsking || tokenFor(setup.id) || asker.run(takeSeat);
  return form(
    "card stack",
    join,
    html("h2", {}, `${host} invites you to a game`),
    html("p", {}, `${describeSetup(setup)} · You play ${SIDES[free]}`),
    new Field("Your name", name).element,
    asker.problem,
    accept,
  );
}
