// The choices that several views offer.

import { pieceIcon } from "../board/pieces.js";
import { html } from "../dom.js";
import { Choice, options } from "../ui/choice.js";
import { Field } from "../ui/fields.js";

const PIECES = ["king", "queen", "rook", "bishop", "knight"];
const WRAPS = {
  none: "None",
  cylinder: "Cylinder",
  torus: "Torus",
  mobius: "Möbius",
  klein: "Klein",
};
const SHAPES = {
  "": "Rectangle or box",
  triangle: "Triangle",
  "corner-colour": "The corner’s colour",
  "other-colour": "The other colour",
  hexagon: "Hexagon",
  "hex-triangle": "Triangle of hexagons",
  "hex-rhombus": "Rhombus of hexagons",
};
const OTHER_PIECES = [
  ...["amazon", "empress", "princess", "nightrider", "wazir", "fers", "camel", "zebra"],
  ...["semi-rook", "semi-bishop", "semi-queen", "semi-knight", "semi-nightrider"],
];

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

/** @param {URLSearchParams} query @param {() => void} [change] */
export function shapeChoice(query, change) {
  const choices = options(SHAPES).map(({ value, label }) => html("option", { value }, label));
  const select = html("select", { onchange: change }, choices);
  select.value = query.get("shape") ?? "";
  select.value ||= "";
  return { select, field: new Field("Shape", select) };
}

/**
 * Makes `input` suggest the pieces that have no button.
 * @param {HTMLInputElement} input @param {(piece: string) => string} [spell]
 * @returns {HTMLDataListElement}
 */
export function suggestPieces(input, spell = (piece) => piece) {
  const id = `${input.id}-pieces`;
  input.setAttribute("list", id);
  return html(
    "datalist",
    { id },
    OTHER_PIECES.map((piece) => html("option", { value: spell(piece) })),
  );
}
