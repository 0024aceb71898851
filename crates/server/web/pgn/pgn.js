import { openGame } from "../analysis/opening.js";
import { fill, html } from "../dom.js";
import { button } from "../ui/buttons.js";
import { Choice, options } from "../ui/choice.js";
import { checkbox, Field, textArea } from "../ui/fields.js";
import { showProblem } from "../ui/problem.js";
import { plural } from "../words.js";
import { isOn, remember } from "../workbench/address.js";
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
/** Longer games stay out of the address, where a proxy would refuse them. The history holds them. */
const LONGEST_IN_ADDRESS = 2000;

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
  /** What is listed, and the text that it is of. @type {{ text: string, games: Checked[] }} */
  #checked = { text: "", games: [] };
  #file;
  #audit;
  #asker;
  #opener;

  /** @param {URLSearchParams} query @param {AbortSignal} signal */
  constructor(query, signal) {
    const field = new Field("Or paste games", this.#area);
    const outputs = [this.#tally.element, this.#filter.element, this.#games];
    this.#asker = new Asker(signal, { outputs });
    this.#opener = new Asker(signal);
    this.#audit = checkbox(
      "Audit: look for impossible wins and dead positions",
      isOn(query, "audit"),
    );
    this.#audit.input.addEventListener("change", () => this.#take(this.#source));
    this.#area.addEventListener(
      "input",
      afterPause(() => this.#take({ name: "", text: this.#area.value }), signal),
    );
    this.#file = new FileChooser((source) => this.#take(source), signal);
    this.element = workbench(
      "PGN",
      "Replay every game of a file, and see what is wrong where.",
      html(
        "div",
        { class: "question" },
        card(null, this.#file.elements, field.element, this.#audit.element),
        card(
          null,
          this.#tally.element,
          this.#asker.problem,
          this.#filter.element,
          this.#opener.problem,
          this.#games,
        ),
      ),
    );
    const name = query.get("file");
    if (name === null) this.#check({ name: "", text: query.get("games") ?? EXAMPLE });
    else if (history.state?.source) this.#check(history.state.source);
    else
      this.#check({ name: "", text: "", fault: `A link cannot hold ${name}. Give it again here.` });
  }

  /** @param {Source} source */
  #take(source) {
    const short = source.text.length <= LONGEST_IN_ADDRESS && !source.name;
    const question = {
      games: short && source.text,
      file: !short && (source.name || "a long text"),
      audit: this.#audit.input.checked,
    };
    remember(question, { state: short ? null : { source } });
    this.#check(source);
  }

  /** @param {Source} source */
  async #check(source) {
    const { name, text, fault = name && `${name} is empty.` } = source;
    this.#source = source;
    this.#file.show(source);
    if (this.#area.value !== text) this.#area.value = name ? "" : text;
    this.#opener.cancel();
    if (text.trim())
      await this.#asker.ask("pgn", { games: text, audit: this.#audit.input.checked });
    else {
      this.#asker.cancel();
      showProblem(this.#asker.problem, fault);
    }
    this.#checked = { text, games: this.#asker.answers };
    const games = this.#checked.games.length;
    if (games > 0)
      this.#tally.show(games, `${plural(games, "game")}: ${totals(this.#checked.games)}`);
    else this.#tally.show("", text.trim() || fault ? "" : "Drop a file, or paste games.");
    const remarked = this.#checked.games.some(hasRemarks);
    this.#filter.element.hidden = !remarked;
    this.#filter.value = remarked && games > PAGE ? "remarked" : "all";
    this.#list(PAGE);
  }

  /** @param {number} most */
  #list(most) {
    const lines = this.#checked.text.split(/\r\n?|\n/);
    const games = this.#checked.games.filter(
      (game) => this.#filter.value === "all" || hasRemarks(game),
    );
    /** @param {Checked} game */
    const report = (game) => gameReport(game, lines, () => this.#open(game));
    const notes = this.#checked.games.length > 0 ? fileNotes(this.#asker.lines) : [];
    fill(
      this.#games,
      notes,
      games.length > 0 && html("ol", { class: "games" }, games.slice(0, most).map(report)),
      games.length > most && button("Show more", () => this.#list(most + PAGE)),
    );
  }

  /** @param {Checked} game */
  #open({ game }) {
    openGame({ pgn: this.#checked.text, game, up_to_fault: true }, this.#opener);
  }
}
