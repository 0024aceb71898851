import { fetchJson, fetchText } from "../api.js";
import { navigate } from "../router.js";
import { showForm } from "../ui/dialog.js";
import { Field, textArea } from "../ui/fields.js";
import { Asker } from "../workbench/asker.js";

/** @import { ReadGame } from "../chess/wire.js" */
/** @import { Visit } from "../router.js" */

/** @typedef {{ pgn?: string, game?: number, up_to_fault?: boolean, fen?: string }} Source */

/**
 * What the history holds, being too long for an address.
 * @typedef {object} Desk
 * @property {Source} source
 * @property {number} [games] How many the source has.
 * @property {Record<number, object>} [drafts] Each game that has been edited, by its number.
 */

/** Eight ranks on one line, which no PGN starts with. */
const FEN = /^\s*(\w+\/){7}\w+[^\n]*\s*$/;

/** @param {Source} source @param {AbortSignal} signal @returns {Promise<ReadGame>} */
export function readGame(source, signal) {
  return fetchJson("analysis/read", { body: source, signal });
}

/**
 * The game that a visit asks for, with any edits that were made to it.
 * @param {Visit} visit
 * @returns {Promise<{ desk: Required<Desk>, game: ReadGame, isEdited: boolean }>}
 */
export async function requestedGame({ query, signal }) {
  /** @type {Desk} */
  const desk = history.state?.source ? history.state : { source: await linked(query, signal) };
  const { source, drafts = {} } = desk;
  const draft = drafts[source.game ?? 1];
  const edited = draft && (await fetchJson("analysis/write", { body: draft, signal }));
  const game = await readGame(edited ?? source, signal);
  return { desk: { source, drafts, games: desk.games ?? game.games }, game, isEdited: !!draft };
}

/** @param {URLSearchParams} query @param {AbortSignal} signal @returns {Promise<Source>} */
async function linked(query, signal) {
  const played = query.get("game");
  if (!played) return { fen: query.get("fen") ?? undefined };
  return { pgn: await fetchText(`games/${encodeURIComponent(played)}/pgn`, { signal }) };
}

/** Goes to the analysis board, unless the asker has a refusal to show. @param {Source} source @param {Asker} asker */
export async function openGame(source, asker) {
  if (await asker.run((signal) => readGame(source, signal))) navigate("/analysis", { source });
}

/** Asks for a PGN or a FEN until it gets one that the server can read. @param {AbortSignal} signal */
export function askForGame(signal) {
  const area = textArea({ rows: 10, placeholder: "1. e4 e5 2. Nf3 Nc6 (2... d6) 3. Bb5" });
  const field = new Field("PGN or FEN", area);
  const asker = new Asker(signal, { fields: { pgn: field, fen: field } });
  const read = () =>
    openGame(FEN.test(area.value) ? { fen: area.value.trim() } : { pgn: area.value }, asker);
  showForm("Open a game", "Open", read, field.element, asker.problem);
}
