import { pieceIcon } from "../board/pieces.js";
import { corner, SIDE } from "../board/scene.js";
import { html } from "../dom.js";
import { pieceOf } from "./notation.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Color, LegalMove } from "./wire.js" */

const ORDER = "qnrb";

/**
 * Hangs the pieces that a pawn may become from its last square, and waits for one to be chosen.
 * @param {HTMLElement} over @param {Scene} scene @param {Color} color @param {LegalMove[]} moves
 * @param {AbortSignal} signal
 * @returns {Promise<LegalMove | undefined>}
 */
export function askPromotion(over, scene, color, moves, signal) {
  return new Promise((resolve) => {
    const focused = document.activeElement;
    /** @param {string} [letter] */
    const choose = (letter) => {
      if (!veil.isConnected) return;
      veil.remove();
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
      resolve(moves.find(({ promotion }) => promotion === letter));
    };
    const buttons = [...ORDER].map((letter) => {
      const { name } = pieceOf(letter);
      return html(
        "button",
        { type: "button", "aria-label": name, value: letter },
        pieceIcon({ color, name }),
      );
    });
    const { x, y } = corner(scene, moves[0].to);
    const down = y === 0 ? 1 : -1;
    /** @type {Record<string, number>} */
    const steps = { ArrowDown: down, ArrowUp: -down, ArrowRight: 1, ArrowLeft: -1 };
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const { key, target } = event;
      if (Object.hasOwn(steps, key)) {
        const index = buttons.indexOf(/** @type {HTMLButtonElement} */ (target));
        buttons.at((index + steps[key]) % buttons.length)?.focus();
      } else if (key === "Escape" || ORDER.includes(key)) choose(key);
      else return;
      event.preventDefault();
    };
    // The tap that opened the veil ends in a click on it, which must not choose.
    let pressed = false;
    /** @param {MouseEvent} event */
    const onclick = ({ target, detail }) => {
      if (pressed || detail === 0)
        choose(target instanceof Element ? target.closest("button")?.value : undefined);
    };
    const onpointerdown = () => {
      pressed = true;
    };
    const column = html("div", { class: y === 0 ? "" : "rising" }, buttons);
    column.style.setProperty("--column", `${x / SIDE}`);
    const listeners = { onkeydown, onclick, onpointerdown };
    const veil = html(
      "div",
      { class: "promotion", role: "dialog", "aria-label": "Promote to", ...listeners },
      column,
    );
    over.append(veil);
    buttons[0].focus({ preventScroll: true });
    signal.addEventListener("abort", () => choose());
  });
}
