import { fetchJson } from "../api.js";
import { fill, html } from "../dom.js";
import { navigate } from "../router.js";
import { button } from "../ui/buttons.js";
import { Choice, options } from "../ui/choice.js";
import { checkbox, Field, textArea } from "../ui/fields.js";
import { showProblem } from "../ui/problem.js";
import { plural } from "../words.js";
import { remember } from "../workbench/address.js";
import { Asker } from "../workbench/asker.js";
import { card, workbench } from "../workbench/frame.js";
import { afterPause } from "../workbench/pace.js";
import { Tally } from "../workbench/tally.js";
import { FileChooser } from "./file-chooser.js";
import { fileNotes, gameReport, hasRemarks, totals } from "./report.js";

/** @import { Visit } from "../router.js" */
/** @import { Source } from "./file-chooser.js" */
/** @import { Checked } from "./report.js" */

const EXAMPLE = `[White "Anderssen"]
[Black "Kieseritzky"]
[Result "1-0"]

1. e4 e5 2. f4 exf4 3. Bc4 Qh4+ 4. Kf1 b5 5. Bxb5 Nf6 6. Nf3 Qh6 7. d3 Nh5
8. Nh4 Qg5 9. Nf5 c6 10. g4 Nf6 11. Rg1 cxb5 12. h4 Qg6 13. h5 Qg5 14. Qf3 Ng8
15. Bxf4 Qf6 16. Nc3 Bc5 17. Nd5 Qxb2 18. Bd6 Bxg1 19. e5 Qxa1+ 20. Ke2 Na6
21. Nxg7+ Kd8 22. Qf6+ Nxf6 23. Be7# 1-0

1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Ke2 Nf6 5. O-O d6 *

1. f3 e5 2. g4 Qh4# 1-0
`;
const PAGE = 50;
/** Longer games stay out of the address, where a proxy would refuse them. */
const LONGEST_IN_ADDRESS = 2000;

/** The last games that were too long for the address, kept for Back. @type {Source | null} */
let kept = null;

/** @param {Visit} visit @returns {Element} */
export function view({ query, signal }) {
  return new Checker(query, signal).element;
}

class Checker {
  #area = textArea({ rows: 9, placeholder: "1. e4 e5 2. Nf3 Nc6 …" });
  #tally = new Tally();
  #filter = new Choice(
    "List",
    options({ all: "All games", remarked: "Faults and warnings" }),
    "all",
    () => this.#list(PAGE),
  );
  #games = html("div", { class: "stack" });
  #source = { name: "", text: "" };
  /** @type {Checked[]} */
  #checked = [];
  #file;
  #audit;
  #asker;

  /** @param {URLSearchParams} query @param {AbortSignal} signal */
  constructor(query, signal) {
    const field = new Field("Or paste games", this.#area);
    this.#asker = new Asker(signal, { fields: { games: field }, output: this.#games });
    this.#audit = checkbox(
      "Audit: look for impossible wins and dead positions",
      query.has("audit"),
    );
    this.#audit.input.addEventListener("change", () => this.#take(this.#source));
    this.#area.addEventListener(
      "input",
      afterPause(() => this.#take({ name: "", text: this.#area.value }), signal),
    );
    this.#file = new FileChooser(
      (source) => this.#take(source),
      (error) => showProblem(this.#asker.problem, error),
      signal,
    );
    this.element = workbench(
      "PGN",
      "Replay every game of a file, and see what is wrong where.",
      html(
        "div",
        { class: "question" },
        card(null, this.#file.elements, field.element, this.#audit.element),
        card(null, this.#tally.element, this.#asker.problem, this.#filter.element, this.#games),
      ),
    );
    const name = query.get("file");
    if (name === null) this.#check({ name: "", text: query.get("games") ?? EXAMPLE });
    else this.#check(kept?.name === name ? kept : { name: "", text: "" });
  }

  /** @param {Source} source */
  #take(source) {
    const short = source.text.length <= LONGEST_IN_ADDRESS && !source.name;
    if (!short) kept = { ...source, name: source.name || "pasted" };
    remember({
      games: short && source.text,
      file: !short && kept?.name,
      audit: this.#audit.input.checked,
    });
    this.#check(source);
  }

  /** @param {Source} source */
  async #check(source) {
    const { name, text } = source;
    this.#source = source;
    this.#file.show(source);
    if (this.#area.value !== text) this.#area.value = name ? "" : text;
    this.#checked = [];
    if (text.trim()) {
      await this.#asker.ask("pgn", { games: text, audit: this.#audit.input.checked });
      this.#checked = this.#asker.answers;
    } else this.#asker.cancel();
    const games = this.#checked.length;
    this.#tally.show(games, `${plural(games, "game")}${games ? `: ${totals(this.#checked)}` : ""}`);
    const remarked = this.#checked.some(hasRemarks);
    this.#filter.element.hidden = !remarked;
    this.#filter.value = remarked && games > PAGE ? "remarked" : "all";
    this.#list(PAGE);
  }

  /** @param {number} most */
  #list(most) {
    const lines = this.#source.text.split(/\r\n?|\n/);
    const games = this.#checked.filter((game) => this.#filter.value === "all" || hasRemarks(game));
    /** @param {Checked} game */
    const report = (game) => gameReport(game, lines, () => this.#open(game));
    const notes = this.#checked.length > 0 ? fileNotes(this.#asker.lines) : [];
    fill(
      this.#games,
      notes,
      games.length > 0 && html("ol", { class: "games" }, games.slice(0, most).map(report)),
      games.length > most && button("Show more", () => this.#list(most + PAGE)),
    );
  }

  /** @param {Checked} game */
  async #open({ game }) {
    const source = { pgn: this.#source.text, game, up_to_fault: true };
    await fetchJson("analysis/read", { body: source }).then(
      () => navigate("/analysis", { source }),
      (error) => {
        showProblem(this.#asker.problem, error);
        this.#asker.problem.scrollIntoView({ block: "nearest" });
      },
    );
  }
}
