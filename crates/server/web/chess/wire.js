// What the server says about chess. The page only draws it: every rule stays with the arbiter.

/** @typedef {import("../board/pieces.js").Color} Color */
/** @typedef {import("../board/squares.js").Square} Square */

/**
 * @typedef {object} Position
 * @property {string} fen
 * @property {Color} turn
 * @property {string} pieces A FEN letter or `.` for each square, from a8 to h1.
 * @property {Square | null} check
 * @property {Record<Color, string>} captured The letters of the pieces that each side is up.
 * @property {number} lead White's, in pawns.
 */

/**
 * @typedef {object} LegalMove
 * @property {Square} from
 * @property {Square} to
 * @property {string} uci
 * @property {string} san
 * @property {string} [promotion]
 * @property {Square} [rook] A second square on which a castling king may be dropped.
 */

/**
 * @typedef {object} Move
 * @property {number} number
 * @property {Color} color
 * @property {string} san
 * @property {string} label
 * @property {string} uci
 * @property {Square | null} from
 * @property {Square | null} to
 * @property {string} spoken
 * @property {boolean} capture
 */

/** @typedef {Move & { position: Position }} PlayedMove */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number | null} computer
 * @property {boolean} present
 * @property {number | null} abandons_in
 */

/**
 * @typedef {object} State
 * @property {number} n
 * @property {"waiting" | "playing" | "over"} phase
 * @property {Record<Color, Player | null>} players
 * @property {number} watchers
 * @property {string} status
 * @property {Position} position
 * @property {LegalMove[]} moves
 * @property {Record<Square, Square[]>} premoves
 * @property {{ white: number, black: number, running: Color | null } | null} clock
 * @property {Color[]} offers
 * @property {string[]} claims
 * @property {LegalMove[]} claim_with
 * @property {boolean} abortable
 * @property {string} result
 * @property {Color | null} winner
 * @property {{ offers: Color[], game: string | null }} rematch
 * @property {string | null} trouble
 */

/** @typedef {{ id: string, control: string | null, chess960: boolean, start: Position }} Setup */
/** @typedef {Setup & State & { you: Color | null, history: PlayedMove[] }} Game */
/** @typedef {{ name: string, levels: { level: number, name: string }[] }} Computer */
/** @typedef {{ n: number, event: string, player: Color | null, text: string, move?: PlayedMove }} GameEvent */
/** @typedef {{ id: string, token: string, color: Color }} Seat */
/** @typedef {{ text: string | null, error: string | null }} Reply */

/**
 * A position on the analysis board.
 * @typedef {object} Analysed
 * @property {number | null} parent
 * @property {Move | null} move
 * @property {Position} position
 * @property {LegalMove[]} moves
 * @property {string} status
 * @property {string | null} before
 * @property {string | null} comment
 * @property {string | null} remark The comment without its `[%clk]` and the like.
 * @property {number[]} nags
 * @property {string | null} glyphs
 */

/** @typedef {{ games: number, tags: [string, string][], result: string, nodes: Analysed[], warnings: string[] }} ReadGame */

export {};
