import { html } from "../dom.js";
import { button } from "../ui/buttons.js";
import { withCode } from "../ui/problem.js";
import { counted, sentence } from "../words.js";

/** @import { Line } from "../workbench/asker.js" */

/**
 * @typedef {{ line: number, column: number, message: string }} Remark
 * @typedef {object} Checked
 * @property {number} game
 * @property {Record<string, string>} tags
 * @property {number} plies
 * @property {string} result
 * @property {Remark[]} faults
 * @property {Remark[]} warnings
 * @property {Remark[]} [audit]
 * @property {string | null} skipped The variant that it is of.
 */

/** How many characters are shown on each side of a fault. */
const CONTEXT = 44;

/** Where text between the games was skipped. @param {Line[]} lines @returns {HTMLElement[]} */
export function fileNotes(lines) {
  return (lines.at(-1)?.notes ?? []).flatMap(({ text }) => {
    const [, line, column, words] = text.match(/^note: <text>:(\d+):(\d+): (text .*)/) ?? [];
    return words ? html("p", { class: "remark" }, `Line ${line}, column ${column}: ${words}`) : [];
  });
}

/** As in the summary of `guarini pgn`. @param {Checked[]} games @returns {string} */
export function totals(games) {
  const illegal = games.filter(({ faults }) => faults.length > 0).length;
  const skipped = games.filter((game) => game.skipped && game.faults.length === 0).length;
  const legal = games.length - illegal - skipped;
  const parts = [
    `${legal} legal`,
    illegal && `${illegal} illegal`,
    skipped && `${skipped} skipped`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {Checked} game @returns {boolean} */
export function hasRemarks({ faults, warnings, audit = [], skipped }) {
  return faults.length + warnings.length + audit.length > 0 || skipped !== null;
}

/**
 * @param {Checked} game @param {string[]} lines Those of the whole file.
 * @param {() => void} open
 * @returns {HTMLElement}
 */
export function gameReport(game, lines, open) {
  const { faults, warnings, audit = [], skipped, plies, result } = game;
  const { White: white = "?", Black: black = "?" } = game.tags;
  const moves = Math.ceil(plies / 2);
  const facts = skipped
    ? `Skipped: its variant is ${skipped}`
    : `${counted(moves, "move")} · ${result}`;
  const opener = !skipped && button("Open", open, { icon: "search" });
  if (opener) opener.setAttribute("aria-label", `Open game ${game.game}`);
  return html(
    "li",
    { class: faults.length > 0 ? "faulty" : "" },
    html(
      "div",
      { class: "heading" },
      html("span", { class: "number" }, `${game.game}`),
      html(
        "div",
        {},
        html("b", {}, white + black === "??" ? `Game ${game.game}` : `${white} – ${black}`),
        html("p", { class: "hint" }, facts),
      ),
      opener,
    ),
    faults.map((fault) => inPlace(fault, "fault", lines)),
    [...warnings, ...audit].map((warning) => inPlace(warning, "warning", lines)),
  );
}

/** @param {Remark} remark @param {string} kind @param {string[]} lines @returns {HTMLElement} */
function inPlace({ line, column, message }, kind, lines) {
  const characters = [...(lines[line - 1] ?? "")];
  const start = Math.max(0, column - 1 - CONTEXT);
  const lead = characters.slice(start, column - 1).join("");
  const before = start > 0 ? lead.replace(/^(\S*\s)?/, "… ") : lead;
  const [, word, after] =
    characters
      .slice(column - 1, column + CONTEXT)
      .join("")
      .match(/^(\S*)(.*)$/s) ?? [];
  const more = characters.length > column + CONTEXT && "…";
  return html(
    "div",
    { class: `remark ${kind}` },
    html(
      "p",
      {},
      html("b", {}, `${sentence(`${kind} at line ${line}, column ${column}`)}: `),
      withCode(message),
    ),
    characters.length > 0 && html("pre", {}, before, html("mark", {}, word), after, more),
  );
}
