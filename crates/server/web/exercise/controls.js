import { COLORS, pieceIcon, pieceName } from "../board/pieces.js";
import { Choice } from "../ui/choice.js";

/** @import { Piece } from "../board/pieces.js" */

/** @param {string[]} names @returns {Piece[]} */
const inBothColors = (names) => COLORS.flatMap((color) => names.map((name) => ({ color, name })));

/**
 * Each army by the server's word for it, with what can be painted and what the exercise counts.
 * @type {Record<string, { label: string, brushes: Piece[], counts: string }>}
 */
export const ARMIES = {
  rooks: { label: "Rooks", brushes: [{ color: "white", name: "rook" }], counts: "safe" },
  queens: { label: "Queens", brushes: [{ color: "white", name: "queen" }], counts: "safe" },
  knights: { label: "Knights", brushes: [{ color: "white", name: "knight" }], counts: "moves" },
  pawns: { label: "Pawns", brushes: inBothColors(["pawn"]), counts: "moves" },
  any: {
    label: "Mixed",
    brushes: inBothColors(["king", "queen", "rook", "bishop", "knight", "pawn"]),
    counts: "safe",
  },
};

/** @param {Piece[]} brushes @param {(brush: Piece) => void} choose @returns {HTMLElement} */
export function palette(brushes, choose) {
  const choices = brushes.map((brush, index) => ({
    value: `${index}`,
    label: pieceName(brush),
    look: [pieceIcon(brush)],
  }));
  const { element } = new Choice("Brush", choices, "0", (index) => choose(brushes[Number(index)]));
  element.classList.add("palette");
  return element;
}
