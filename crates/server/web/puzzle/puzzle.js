import { illustration } from "../board/picture.js";
import { html } from "../dom.js";
import { icon } from "../ui/icons.js";
import { addressOf } from "../workbench/address.js";
import { Asker } from "../workbench/asker.js";
import { bench, card, workbench } from "../workbench/frame.js";
import { Attempt } from "./attempt.js";
import { Editor } from "./editor.js";
import { HOLE_MARKS, parse, sceneOf } from "./position.js";

/** @import { Visit } from "../router.js" */
/** @import { Puzzle } from "./attempt.js" */

const TITLE = "Guarini’s puzzle";
const CLASSICS = {
  "Guarini’s": "W.W/.../B.B",
  "Six knights": "WWW/.../.../BBB",
  "Ten squares": "#W##/#..#/#.W./B.B.",
  "Two ranks": "WWWWW/...../...../BBBBB",
  "One gap": "BBBBB/WBBBB/WW.BB/WWWWB/WWWWW",
};

/** @param {Visit} visit @returns {Promise<Element>} */
export async function view({ id, query, signal }) {
  const question = {
    board: query.get("board") ?? CLASSICS["Guarini’s"],
    goal: query.get("goal") ?? undefined,
    piece: query.get("piece") ?? undefined,
  };
  if (id === "draw") {
    const lead = "Paint a puzzle of your own. Start on a piece or a hole to rub out.";
    return workbench(TITLE, lead, new Editor(question, signal).element);
  }
  const asker = new Asker(signal);
  /** @type {Puzzle[]} */
  const [puzzle] = (await asker.askFirst("puzzle", { ...question, ...HOLE_MARKS })) ?? [];
  if (!puzzle)
    return workbench(TITLE, "This link’s puzzle cannot be read.", asker.problem, others(null, {}));
  const { stage, card } = new Attempt(puzzle, question, query, signal);
  const { board, goal, piece } = puzzle;
  const drawn = { ...question, board, goal: question.goal && goal };
  const isClassic = !question.goal && piece === "knight";
  const aim = question.goal ? "Reach the goal" : "Swap the white pieces with the black";
  return workbench(
    TITLE,
    `${aim}, in as few moves as you can.`,
    bench([stage], [card]),
    others(isClassic ? board : null, drawn),
  );
}

/** @param {string | null} current @param {Record<string, string | undefined>} drawn What the editor starts from. */
function others(current, drawn) {
  const classics = Object.entries(CLASSICS).map(([name, board]) => {
    const link = {
      href: addressOf("/puzzle", { board }),
      "aria-current": board === current && "true",
    };
    return html("a", link, illustration(sceneOf(parse(board), "knight")), name);
  });
  const own = html(
    "a",
    { href: addressOf("/puzzle/draw", drawn) },
    icon("pencil"),
    "Draw your own",
  );
  return card("More puzzles", html("div", { class: "classics" }, classics, own));
}
