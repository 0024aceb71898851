import { opposite, pieceIcon } from "../board/pieces.js";
import { fill, html, setText } from "../dom.js";
import { pieceOf, SIDES } from "./notation.js";

/** @import { Color, Position } from "./wire.js" */

/** One side's name and captured material, with room for a clock. */
export class PlayerBar {
  #name = html("span", { class: "name" });
  #presence = html("span", { class: "presence" });
  #material = html("div", { class: "material" });

  /** @param {Color} color @param {HTMLElement} [clock] */
  constructor(color, clock) {
    this.color = color;
    const who = html(
      "div",
      { class: "who" },
      pieceIcon({ color, name: "king" }),
      this.#name,
      this.#presence,
    );
    this.element = html(
      "section",
      { class: "player", "aria-label": SIDES[color] },
      who,
      this.#material,
      clock,
    );
  }

  /**
   * @param {object} shown
   * @param {string} shown.name
   * @param {Position} shown.position
   * @param {boolean} shown.flipped
   * @param {"here" | "away" | ""} [shown.presence]
   * @param {string} [shown.level] The computer's, which is always here.
   */
  show({ name, position, flipped, presence = "", level }) {
    this.element.dataset.edge = (this.color === "black") === flipped ? "bottom" : "top";
    setText(this.#name, name || SIDES[this.color]);
    setText(this.#presence, level ?? presence);
    this.#presence.dataset.presence = level ? "" : presence;
    const names = [...position.captured[this.color]].map((letter) => pieceOf(letter).name);
    const lead = this.color === "white" ? position.lead : -position.lead;
    fill(
      this.#material,
      names.map((name) => pieceIcon({ color: opposite(this.color), name })),
      names.length > 0 && html("span", { class: "unseen" }, `Material up: ${names.join(", ")}`),
      lead > 0 && html("span", {}, `+${lead}`),
    );
  }
}
