// The first screen: a board to try, and a picture of each view.

import { illustration } from "./board/picture.js";
import { piecesOf } from "./chess/notation.js";
import { html } from "./dom.js";
import { Canvas } from "./exercise/canvas.js";
import { safeSquares } from "./exercise/overlay.js";
import { MyGames } from "./game/my-games.js";
import { Asker } from "./workbench/asker.js";
import { svgButton } from "./workbench/saving.js";
import { Tally } from "./workbench/tally.js";

/** @import { Scene } from "./board/scene.js" */
/** @import { Visit } from "./router.js" */

/** @param {string} rows @param {Partial<Scene>} [more] @returns {Scene} */
function sketch(rows, more) {
  const side = rows.split("/").length;
  return { rows: side, columns: side, pieces: piecesOf(rows.replaceAll("/", "")), ...more };
}

const TOUR = "a1 c2 e1 d3 e5 c4 a5 b3 c1 e2 d4 b5 a3 b1 d2 e4 c5 a4 b2 d1 e3 d5 b4 a2 c3".split(
  " ",
);

const VIEWS = [
  {
    href: "/exercise",
    title: "The exercise",
    words: "Safe squares and moves",
    scene: sketch("...../...../..N../...../.....", {
      marks: { target: ["a2", "a4", "b1", "b5", "d1", "d5", "e2", "e4"] },
    }),
  },
  {
    href: "/placements",
    title: "Placements",
    words: "Counts and formulas",
    scene: sketch("Q..../..Q../....Q/.Q.../...Q."),
  },
  {
    href: "/puzzle",
    title: "Guarini’s puzzle",
    words: "Swap the knights",
    scene: sketch("N.N/.../n.n"),
  },
  {
    href: "/tours",
    title: "Tours and domination",
    words: "Visit or cover every square",
    scene: sketch("...../...../..N../...../.....", { lines: [{ through: TOUR, kind: "path" }] }),
  },
  {
    href: "/analysis",
    title: "Analysis",
    words: "Variations of any game",
    scene: sketch("r.bqkbnr/pppp.ppp/..n...../.B..p.../....P.../.....N../PPPP.PPP/RNBQK..R", {
      marks: { last: ["f1", "b5"] },
    }),
  },
  {
    href: "/pgn",
    title: "PGN",
    words: "Find a file’s faults",
    scene: sketch("...k./...../...../...../R...K", {
      marks: { wrong: ["c3"] },
      lines: [{ through: ["a1", "c3"], kind: "blocked" }],
    }),
  },
];

/** @param {Visit} visit @returns {Element} */
export function view({ signal }) {
  const tally = new Tally();
  const asker = new Asker(signal, { outputs: [tally.element] });
  let overlay = {};
  async function changed() {
    canvas.show(overlay);
    const answers = await asker.askInTurn("exercise", { piece: "queens", ...canvas.toRequest() });
    const shown = answers ? safeSquares(answers[0]) : { overlay: {}, figure: "", words: "" };
    tally.show(shown.figure, shown.words);
    overlay = shown.overlay;
    canvas.show(overlay);
  }
  const canvas = new Canvas(changed);
  for (const square of ["c6", "g3"]) canvas.pieces.set(square, canvas.brush);
  changed();
  return html(
    "div",
    { class: "home" },
    html(
      "header",
      { class: "stack" },
      html("h1", {}, "Pieces on boards, exactly"),
      html(
        "p",
        { class: "lead" },
        "Count them, solve their puzzles, or send a friend a link and play.",
      ),
      html(
        "div",
        { class: "row" },
        html("a", { class: "button primary large", href: "/play" }, "Play chess"),
      ),
      new MyGames(signal).element,
    ),
    html(
      "section",
      { class: "example", "aria-label": "Example" },
      canvas.board.element,
      html(
        "div",
        { class: "row" },
        html("div", {}, tally.element, html("p", { class: "hint" }, "Put a queen anywhere")),
        svgButton("board", () => canvas.board.picture.element),
      ),
      asker.problem,
    ),
    html("ul", { class: "views" }, VIEWS.map(tile)),
  );
}

/** @param {typeof VIEWS[number]} view @returns {Element} */
function tile({ href, title, words, scene }) {
  return html(
    "li",
    {},
    html(
      "a",
      { href },
      illustration(scene),
      html("b", {}, title),
      html("span", { class: "hint" }, words),
    ),
  );
}
