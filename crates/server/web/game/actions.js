// What a visitor can do now, other than move. The state says what is allowed.

import { opposite } from "../board/pieces.js";
import { SIDES } from "../chess/notation.js";
import { html } from "../dom.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";

/** @import { Child } from "../dom.js" */
/** @import { Color, State } from "../chess/wire.js" */
/** @typedef {(command: string) => unknown} Send */

/** @param {State} state @param {Color} seat @param {Send} send @returns {Child[]} */
export function duringPlay(state, seat, send) {
  const offered = state.offers.includes(opposite(seat));
  const offering = state.offers.includes(seat);
  return [
    absence(state, seat, send),
    state.position.turn === seat && claims(state, send),
    offered &&
      prompt(
        "Your opponent offers a draw.",
        button("Accept", () => send("accept"), { kind: "primary" }),
        button("Decline", () => send("decline")),
      ),
    state.abortable &&
      state.clock &&
      html("p", { class: "hint" }, "The clocks start when each side has moved."),
    offering && html("p", { class: "hint" }, "You have offered a draw."),
    html(
      "div",
      { class: "row even" },
      state.abortable && button("Abort", () => send("abort"), { icon: "cross" }),
      !state.abortable &&
        !offered &&
        !offering &&
        button("Offer a draw", () => send("offer"), { icon: "draw" }),
      !state.abortable && button("Resign", () => send("resign"), { icon: "flag" }),
    ),
  ];
}

/**
 * @param {string} id @param {State} state @param {Color | null} seat @param {Send} send
 * @param {() => void} enterRematch
 * @returns {Child[]}
 */
export function afterPlay(id, state, seat, send, enterRematch) {
  const { offers, game } = state.rematch;
  const canRematch = seat && !game;
  return [
    game && seat && button("Go to the rematch", enterRematch, { kind: "primary" }),
    game &&
      !seat &&
      html("a", { class: "button primary", href: `/game/${game}` }, "Watch the rematch"),
    canRematch && rematch(offers, seat, send),
    html(
      "div",
      { class: "row even" },
      html(
        "a",
        { class: "button", href: `/analysis?game=${id}${seat === "black" ? "&flipped" : ""}` },
        icon("search"),
        "Analyse",
      ),
      html(
        "a",
        { class: "button", href: `/api/games/${id}/pgn`, download: "" },
        icon("download"),
        "PGN",
      ),
      newGame(),
    ),
  ];
}

/** @returns {Element} */
export function newGame() {
  return html("a", { class: "button", href: "/play" }, "New game");
}

/** @param {Color[]} offers @param {Color} seat @param {Send} send @returns {Element} */
function rematch(offers, seat, send) {
  if (offers.includes(seat)) {
    return prompt(
      "You have offered a rematch.",
      button("Withdraw", () => send("decline-rematch")),
    );
  }
  if (offers.length === 0)
    return button("Rematch", () => send("rematch"), { icon: "restart", kind: "primary" });
  return prompt(
    "Your opponent offers a rematch.",
    button("Accept", () => send("rematch"), { kind: "primary" }),
    button("Decline", () => send("decline-rematch")),
  );
}

/** @param {State} state @param {Send} send @returns {Child} */
function claims({ claims, claim_with }, send) {
  if (claims.length > 0) {
    const reasons = claims.map((reason) => reason.replaceAll("-", " ")).join(" and ");
    return prompt(
      news(`You can claim a draw: ${reasons}.`),
      button("Claim a draw", () => send("claim"), { kind: "primary" }),
    );
  }
  const buttons = claim_with.map(({ san, uci }) =>
    button(`Claim with ${san}`, () => send(`claim ${uci}`)),
  );
  return (
    buttons.length > 0 && prompt(news("You can claim a draw with your next move."), ...buttons)
  );
}

/** @param {State} state @param {Color} seat @param {Send} send @returns {Child} */
function absence(state, seat, send) {
  const left = state.players[opposite(seat)]?.abandons_in ?? null;
  const gone = `${SIDES[opposite(seat)]} has left the game.`;
  if (left === null) return null;
  if (left <= 0)
    return prompt(
      news(`${gone} You can claim the win.`),
      button("Claim the win", () => send("claim-win"), { kind: "primary" }),
    );
  return prompt(html("span", {}, news(gone), " You can claim the win in ", countdown(left), "."));
}

/** Words that no event brings, and so are read out when they appear. @param {string} text @returns {Element} */
function news(text) {
  return html("span", { "data-news": true }, text);
}

/** @param {number} seconds @returns {Element} */
function countdown(seconds) {
  const element = html("span", { role: "timer" });
  /** @param {number} left */
  const tick = (left) => {
    element.textContent = `${left} s`;
    if (left > 1) setTimeout(() => element.isConnected && tick(left - 1), 1000);
  };
  tick(Math.ceil(seconds));
  return element;
}

/** @param {Child} text @param {...Element} answers @returns {Element} */
function prompt(text, ...answers) {
  return html(
    "div",
    { class: "prompt" },
    html("p", {}, text),
    answers.length > 0 && html("div", { class: "row even" }, answers),
  );
}
