import { fetchJson } from "../api.js";
import { diagram } from "../board/picture.js";
import { pieceIcon } from "../board/pieces.js";
import { piecesOf } from "../chess/notation.js";
import { fill, html } from "../dom.js";
import { navigate } from "../router.js";
import { Choice, options } from "../ui/choice.js";
import { Field, textInput } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { setWords } from "../ui/problem.js";
import { sentences } from "../words.js";
import { Asker } from "../workbench/asker.js";
import { MyGames } from "./my-games.js";
import { keepSeat, nameInput } from "./seats.js";

/** @import { Option } from "../ui/choice.js" */
/** @import { Visit } from "../router.js" */
/** @import { Computer, ReadGame } from "../chess/wire.js" */

/** @type {Option[]} */
const CLOCKS = [
  ...Object.entries({
    "1+0": "Bullet",
    "3+2": "Blitz",
    "5+3": "Blitz",
    "10+5": "Rapid",
    "15+10": "Rapid",
    "30+20": "Classical",
  }).map(([value, pace]) => ({ value, label: `${value} ${pace}`, look: tile(value, pace) })),
  { value: "none", label: "No clock", look: tile("∞", "No clock") },
  { value: "other", label: "Other clock", look: tile("…", "Other") },
];

/** @param {Visit} visit @returns {Promise<Element>} */
export async function view({ query, signal }) {
  /** @type {{ computer: Computer | null }} */
  const { computer } = await fetchJson("server", { signal });
  const newGame = new NewGame(computer, query.get("fen"), signal);
  return html(
    "div",
    { class: "lobby" },
    html(
      "header",
      {},
      html("h1", {}, "Play chess"),
      html("p", { class: "lead" }, "Choose a game and send the link. Nobody needs an account."),
    ),
    new MyGames(signal).element,
    newGame.element,
    newGame.preview,
  );
}

/** @param {string} large @param {string} small @returns {Element[]} */
function tile(large, small) {
  return [html("b", {}, large), html("small", {}, small)];
}

/** @returns {Option[]} */
function colors() {
  const [white, black] = [
    pieceIcon({ color: "white", name: "king" }),
    pieceIcon({ color: "black", name: "king" }),
  ];
  return [
    { value: "white", label: "White", look: [white, "White"] },
    { value: "random", label: "Random" },
    { value: "black", label: "Black", look: [black, "Black"] },
  ];
}

class NewGame {
  preview = html("div", { class: "preview" });
  #name = nameInput();
  #clock = new Choice("Clock: minutes + seconds a move", CLOCKS, "5+3");
  #otherClock = textInput({ value: "20+10" });
  #color = new Choice("Your colour", colors(), "random");
  #fen = textInput({ placeholder: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1" });
  #opponent = new Choice(
    "Opponent",
    options({ friend: "A friend", computer: "The computer" }),
    "friend",
  );
  #warnings = html("p", { class: "hint", role: "status" });
  #submit = html("button", { class: "button primary large" });
  #fields = {
    name: new Field("Your name", this.#name),
    clock: new Field(
      "Time control",
      this.#otherClock,
      "Such as 7+2, 5d3 for a delay, or 40/90+30,30+30.",
    ),
    fen: new Field("FEN", this.#fen),
  };
  #start;
  #level;
  #previewer;
  #creator;

  /** @param {Computer | null} computer @param {string | null} fen @param {AbortSignal} signal */
  constructor(computer, fen, signal) {
    this.#previewer = new Asker(signal, { fields: { fen: this.#fields.fen } });
    this.#creator = new Asker(signal, { fields: this.#fields });
    this.#fen.value = fen ?? "";
    const starts = options({ standard: "Standard", chess960: "Chess960", fen: "From a FEN" });
    this.#start = new Choice("Start", starts, fen ? "fen" : "standard");
    const levels =
      computer?.levels.map(({ level, name }) => ({ value: `${level}`, label: name })) ?? [];
    this.#level = new Choice(`Strength of ${computer?.name}`, levels, levels[1]?.value ?? "");
    this.#clock.element.classList.add("tiles");
    const { name, clock, fen: position } = this.#fields;
    position.element.append(this.#warnings);
    const parts = [this.#clock, clock, this.#color, this.#start, position, name];
    if (computer) parts.unshift(this.#opponent, this.#level);
    this.element = form(
      "card stack",
      () => this.#create(),
      parts.map(({ element }) => element),
      this.#previewer.problem,
      this.#creator.problem,
      this.#submit,
    );
    this.element.addEventListener("input", () => this.#update());
    this.#update();
  }

  #update() {
    const alone = this.#opponent.value === "computer";
    this.#level.element.hidden = !alone;
    this.#fields.clock.element.hidden = this.#clock.value !== "other";
    this.#fields.fen.element.hidden = this.#start.value !== "fen";
    this.#submit.textContent = alone ? "Play the computer" : "Create the game";
    this.#showStart();
  }

  async #showStart() {
    const fen = (this.#start.value === "fen" && this.#fen.value.trim()) || undefined;
    /** @type {ReadGame | null} */
    const read = await this.#previewer.run((signal) =>
      fetchJson("analysis/read", { body: { fen }, signal }),
    );
    setWords(this.#warnings, sentences(read?.warnings ?? []));
    if (!read) return;
    const pieces = piecesOf(read.nodes[0].position.pieces);
    // The server draws the back ranks of Chess960 when the game is made.
    for (const [square, { color, name }] of pieces)
      if (this.#start.value === "chess960" && name !== "pawn")
        pieces.set(square, { color, name: "?" });
    const scene = { rows: 8, columns: 8, pieces, flipped: this.#color.value === "black" };
    fill(this.preview, diagram(scene, "The first position"));
  }

  async #create() {
    if (this.#creator.isAsking) return;
    const body = {
      name: this.#name.value,
      color: this.#color.value,
      clock: this.#clock.value === "other" ? this.#otherClock.value : this.#clock.value,
      fen: this.#start.value === "fen" ? this.#fen.value : undefined,
      chess960: this.#start.value === "chess960" || undefined,
      computer: this.#opponent.value === "computer" ? Number(this.#level.value) : undefined,
    };
    // It is never cancelled, since the game may have been made.
    const seat = await this.#creator.run(async () => {
      const seat = await fetchJson("games", { body });
      keepSeat(seat);
      return seat;
    });
    if (!seat) return;
    this.#submit.disabled = true;
    navigate(`/game/${seat.id}`);
  }
}
