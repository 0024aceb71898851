import { fetchJson, fetchText } from "../api.js";
import { showForm } from "../ui/dialog.js";
import { Field, textArea } from "../ui/fields.js";

/** @import { ReadGame } from "../chess/wire.js" */
/** @import { Visit } from "../router.js" */

/** @typedef {{ pgn?: string, game?: number, fen?: string }} Source */

/** Eight ranks on one line, which no PGN starts with. */
const FEN = /^\s*(\w+\/){7}\w+[^\n]*\s*$/;

/**
 * The game that a visit asks for. The history holds what is too long for an address: a pasted
 * game, or the study as it stood before a reload.
 * @param {Visit} visit
 * @returns {Promise<{ source: Source, game: ReadGame }>}
 */
export async function requestedGame({ query, signal }) {
  const played = query.get("game");
  /** @type {Source} */
  let source = history.state?.source ?? { fen: query.get("fen") ?? undefined };
  if (history.state?.study)
    source = await fetchJson("analysis/write", { body: history.state.study, signal });
  else if (played)
    source = { pgn: await fetchText(`games/${encodeURIComponent(played)}/pgn`, { signal }) };
  return { source, game: await fetchJson("analysis/read", { body: source, signal }) };
}

/** Asks for a PGN or a FEN until it gets one that the server can read. @param {(source: Source) => void} open */
export function askForGame(open) {
  const area = textArea({ rows: 10, placeholder: "1. e4 e5 2. Nf3 Nc6 (2... d6) 3. Bb5" });
  const field = new Field("PGN or FEN", area);
  async function read() {
    const source = FEN.test(area.value) ? { fen: area.value.trim() } : { pgn: area.value };
    await fetchJson("analysis/read", { body: source }).then(
      () => open(source),
      (error) => field.complain(error),
    );
  }
  showForm("Open a game", "Open", read, field.element);
}
