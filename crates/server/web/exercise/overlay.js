// An answer as marks on the board, and in words.

import { plural } from "../words.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Square } from "../board/squares.js" */
/** @import { Answer, Capture } from "./canvas.js" */
/** @typedef {{ overlay: Pick<Scene, "marks" | "lines">, figure: string | number, words: string }} Shown */

/** More arrows than this hide the board. */
const MOST_ARROWS = 32;

/** @param {Answer} answer @returns {Shown} */
export function safeSquares({ safe }) {
  return {
    overlay: { marks: { safe } },
    figure: safe.length,
    words: plural(safe.length, "safe square"),
  };
}

/** @param {Answer} answer @param {boolean} short Whether the moves are too short for arrows to overlap. @returns {Shown} */
export function possibleMoves({ moves }, short) {
  const target = [...new Set(moves.map(([, to]) => to))];
  const arrows = short && moves.length <= MOST_ARROWS ? moves : [];
  /** @type {Scene["lines"]} */
  const lines = arrows.map((through) => ({ through, kind: "arrow" }));
  return {
    overlay: { marks: { target }, lines },
    figure: moves.length,
    words: plural(moves.length, "move"),
  };
}

/** @param {Square[]} picked @param {Capture | null} capture @returns {Shown} */
export function captureAttempt(picked, capture) {
  const [from, to] = picked;
  if (!capture || !to) {
    const words = from ? "Now pick the pawn’s square." : "Pick the attacker’s square.";
    return { overlay: { marks: { selected: picked } }, figure: "", words };
  }
  const { captures, attacker, path, blockers } = capture;
  const why =
    blockers.length > 0
      ? `: ${blockers.join(" and ")} ${blockers.length > 1 ? "are" : "is"} in the way`
      : "";
  return {
    overlay: {
      marks: { last: picked, wrong: blockers },
      lines: [{ through: path, kind: captures ? "arrow" : "blocked" }],
    },
    figure: captures ? "Yes," : "No,",
    words: `the ${attacker.piece} on ${from} ${captures ? "can" : "cannot"} capture on ${to}${why}.`,
  };
}
