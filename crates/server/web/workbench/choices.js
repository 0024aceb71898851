// The choices that several views offer.

import { pieceIcon } from "../board/pieces.js";
import { Choice, options } from "../ui/choice.js";

const PIECES = ["king", "queen", "rook", "bishop", "knight"];
const WRAPS = { none: "None", cylinder: "Cylinder", torus: "Torus" };

/** @param {(piece: string) => void} change @returns {Choice} */
export function pieceChoice(change) {
  /** @param {string} name */
  const option = (name) => ({
    value: name,
    label: name,
    look: [pieceIcon({ color: "white", name })],
  });
  return new Choice("Piece", PIECES.map(option), "", change);
}

/** @param {URLSearchParams} query @param {() => void} [change] @returns {Choice} */
export function wrapChoice(query, change) {
  const wrap = new Choice("Wrap", options(WRAPS), query.get("wrap") ?? "none", change);
  wrap.value ||= "none";
  return wrap;
}
