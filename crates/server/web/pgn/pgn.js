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
import { fileNotes, gameReport, hasRemarks, totals } from "./report.js";

/** @import { Visit } from "../router.js" */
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
const LARGEST_FILE = 4 << 20;
const ENCODINGS = ["utf-8", "windows-1252", "windows-1250", "windows-1251"];

/** The last games that were too long for the address, kept for Back. @type {{ name: string, text: string } | null} */
let kept = null;

/** @param {Visit} visit @returns {Element} */
export function view({ query, signal }) {
  return new Checker(query, signal).element;
}

class Checker {
  #area = textArea({ rows: 9, placeholder: "1. e4 e5 2. Nf3 Nc6 …" });
  /** @type {HTMLInputElement} */
  #chooser = html("input", {
    type: "file",
    class: "unseen",
    onchange: () => this.#read(this.#chooser.files?.[0]),
  });
  #encoding = html(
    "select",
    { onchange: () => this.#read(this.#file) },
    ENCODINGS.map((name) => html("option", {}, name)),
  );
  #encodingField = new Field(
    "Encoding",
    this.#encoding,
    "Some of this file’s letters are not in UTF-8.",
  );
  #fileName = html("b", {}, "Drop a PGN file here");
  #tally = new Tally();
  #filter = new Choice(
    "List",
    options({ all: "All games", remarked: "Faults and warnings" }),
    "all",
    () => this.#list(PAGE),
  );
  #games = html("div", { class: "stack" });
  /** @type {File | undefined} */
  #file;
  #source = { name: "", text: "" };
  /** @type {Checked[]} */
  #checked = [];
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
    this.#encodingField.element.hidden = true;
    const zone = html(
      "label",
      { class: "drop" },
      this.#chooser,
      this.#fileName,
      html("span", {}, "or choose one"),
    );
    this.#catchDrops(zone, signal);
    this.element = workbench(
      "PGN",
      "Replay every game of a file, and see what is wrong where.",
      html(
        "div",
        { class: "question" },
        card(null, zone, this.#encodingField.element, field.element, this.#audit.element),
        card(null, this.#tally.element, this.#asker.problem, this.#filter.element, this.#games),
      ),
    );
    const name = query.get("file");
    if (name === null) this.#check({ name: "", text: query.get("games") ?? EXAMPLE });
    else this.#check(kept?.name === name ? kept : { name: "", text: "" });
  }

  /** A file may be let go anywhere on the page. @param {HTMLElement} zone @param {AbortSignal} signal */
  #catchDrops(zone, signal) {
    /** @param {DragEvent} event */
    const handle = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("over", event.type === "dragover");
      if (event.type === "drop") this.#read(event.dataTransfer.files[0]);
    };
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
      document.addEventListener(type, handle, { signal });
  }

  /** @param {File | undefined} file */
  #read(file) {
    if (!file) return;
    if (file !== this.#file) this.#encoding.selectedIndex = 0;
    this.#file = file;
    // Otherwise a file that has been mended could not be chosen again.
    this.#chooser.value = "";
    if (file.size > LARGEST_FILE) {
      this.#take({ name: file.name, text: "" });
      const cause = `${file.name} is past the page’s limit of 4 MiB. Run guarini pgn on it instead.`;
      return showProblem(this.#asker.problem, new Error(cause));
    }
    const reader = new FileReader();
    reader.onerror = () => showProblem(this.#asker.problem, reader.error);
    reader.onload = () => this.#take({ name: file.name, text: String(reader.result) });
    reader.readAsText(file, this.#encoding.value);
  }

  /** @param {{ name: string, text: string }} source */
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

  /** @param {{ name: string, text: string }} source */
  async #check(source) {
    const { name, text } = source;
    this.#source = source;
    this.#fileName.textContent = name || "Drop a PGN file here";
    this.#encodingField.element.hidden =
      !name || !(text.includes("\ufffd") || this.#encoding.selectedIndex > 0);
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
