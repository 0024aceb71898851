// What covers the board while a seat is free. Only a press of the button takes the seat.

import { fetchJson } from "../api.js";
import { SIDES } from "../chess/notation.js";
import { html } from "../dom.js";
import { button } from "../ui/buttons.js";
import { copyButton } from "../ui/copy.js";
import { Field, textInput } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { problemBox, showProblem } from "../ui/problem.js";
import { keepSeat, nameInput } from "./seats.js";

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
    ? " It works on this computer only. For others, serve with --listen 0.0.0.0:8064, and open this page by the computer’s address."
    : "";
  return html(
    "div",
    { class: "card stack" },
    html("h2", {}, "Send this link"),
    new Field(
      "Link to the game",
      input,
      `The first to accept plays you, and later visitors watch.${reach}`,
    ).element,
    html(
      "div",
      { class: "row even" },
      copyButton("Copy the link", () => link, "primary"),
      button("Cancel the game", cancel),
    ),
  );
}

/** For a visitor. @param {Setup} setup @param {State} state @param {() => void} seated @returns {HTMLElement} */
export function seatToTake(setup, { players }, seated) {
  const free = players.white ? "black" : "white";
  const host = (players.white ?? players.black)?.name || "Someone";
  const name = nameInput();
  const problem = problemBox();
  const accept = html("button", { class: "button primary large" }, "Accept and play");
  async function join() {
    accept.disabled = true;
    try {
      keepSeat(await fetchJson(`games/${setup.id}/join`, { body: { name: name.value } }));
      seated();
    } catch (error) {
      showProblem(problem, error);
      accept.disabled = false;
    }
  }
  return form(
    "card stack",
    join,
    html("h2", {}, `${host} invites you to a game`),
    html("p", {}, `${describeSetup(setup)} · You play ${SIDES[free]}`),
    new Field("Your name", name).element,
    problem,
    accept,
  );
}
