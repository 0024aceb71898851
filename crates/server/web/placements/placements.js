import { html } from "../dom.js";
import { button } from "../ui/buttons.js";
import { checkbox, Field, textInput } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { counted, plural } from "../words.js";
import { isOn, remember } from "../workbench/address.js";
import { Asker } from "../workbench/asker.js";
import { pieceChoice, wrapChoice } from "../workbench/choices.js";
import { card, workbench } from "../workbench/frame.js";
import { afterPause } from "../workbench/pace.js";
import { Tally } from "../workbench/tally.js";
import { Formula } from "./formula.js";
import { Gallery } from "./gallery.js";
import { Identify } from "./identify.js";
import { Sequence } from "./sequence.js";

/** @import { Visit } from "../router.js" */
/** @import { Term } from "./sequence.js" */

const EXAMPLES = ["n queens", "max knights", "any kings", "1 amazon 2 camels"];
/** A table goes at least this far, and on to the board that was asked about if that is near. */
const [FEWEST_TERMS, MOST_TERMS] = [10, 30];

/** @param {Visit} visit @returns {Element} */
export function view({ query, signal }) {
  return new Placements(query, signal).element;
}

class Placements {
  #army = textInput();
  #size = textInput();
  #tally = new Tally();
  #piece = pieceChoice((piece) =>
    this.#setArmy(`${this.#army.value.trim().split(/\s+/)[0] || 2} ${piece}s`),
  );
  #asked = "";
  #wrap;
  #distinct;
  #asker;
  #gallery;
  #sequence;
  #formula;
  #identify;
  #answer;
  #results;

  /** @param {URLSearchParams} query @param {AbortSignal} signal */
  constructor(query, signal) {
    this.#army.value = query.get("army") ?? "3 queens";
    this.#size.value = query.get("size") ?? "6";
    this.#wrap = wrapChoice(query);
    this.#distinct = checkbox(
      "Distinct: count symmetric placements as one",
      isOn(query, "distinct"),
    );
    const fields = { army: new Field("Army", this.#army), size: new Field("Size", this.#size) };
    this.#gallery = new Gallery(signal);
    this.#sequence = new Sequence(signal);
    this.#formula = new Formula(signal);
    this.#identify = new Identify(query.get("number"), signal, () => this.#remember());
    const change = () => this.#change();
    const examples = EXAMPLES.map((army) => button(army, () => this.#setArmy(army)));
    const question = form(
      "card stack",
      change,
      html("div", { class: "pair army-and-size" }, fields.army.element, fields.size.element),
      html("div", { class: "row examples", role: "group", "aria-label": "Examples" }, examples),
      this.#piece.element,
      this.#wrap.element,
      this.#distinct.element,
    );
    question.addEventListener("input", afterPause(change, signal));
    this.#results = html(
      "div",
      { class: "results" },
      this.#sequence.element,
      this.#formula.element,
    );
    const outputs = [this.#tally.element, this.#gallery.element, this.#results];
    this.#asker = new Asker(signal, { fields, outputs });
    this.#answer = card(null, this.#tally.element, this.#asker.problem, this.#gallery.element);
    this.element = workbench(
      "Placements",
      "In how many ways can the pieces stand so that none attacks another?",
      html("div", { class: "question" }, question, this.#answer),
      this.#results,
      this.#identify.element,
    );
    this.#ask();
  }

  #request() {
    const [army, size] = [this.#army.value, this.#size.value];
    return { army, size, wrap: this.#wrap.value, distinct: this.#distinct.input.checked };
  }

  /** @param {string} army */
  #setArmy(army) {
    this.#army.value = army;
    this.#change();
  }

  #change() {
    if (JSON.stringify(this.#request()) === this.#asked) return;
    this.#remember();
    this.#ask();
  }

  #remember() {
    const { wrap, ...request } = this.#request();
    remember({ ...request, wrap: wrap !== "none" && wrap, number: this.#identify.number });
  }

  /** The count goes first, so that the other questions do not keep it waiting. */
  async #ask() {
    const request = this.#request();
    this.#asked = JSON.stringify(request);
    const [, piece = "", ...more] = request.army.trim().toLowerCase().split(/\s+/);
    this.#piece.value = more.length > 0 ? "" : piece.replace(/s$/, "");
    this.#sequence.cancel();
    this.#formula.cancel();
    this.#gallery.cancel();
    this.#answer.hidden = false;
    await this.#asker.ask("place", request);
    /** @type {Term[]} */
    const terms = this.#asker.answers;
    const board = terms[0] ?? typedSize(request.size);
    this.#results.hidden = this.#asker.refusal?.status === 400 || !board;
    this.#answer.hidden = this.#results.hidden && !this.#asker.problem.hasChildNodes();
    this.#showCount(terms);
    if (this.#results.hidden) return this.#gallery.clear("");
    const { rows, columns } = terms.at(-1) ?? board;
    if (terms[0]?.n === undefined) this.#gallery.ask(request, board);
    else this.#gallery.clear("Placements are drawn for one size at a time.");
    const last = Math.min(Math.max(columns, FEWEST_TERMS), MOST_TERMS);
    const strip = rows === columns ? "" : `${rows}x`;
    if (terms.length > 1) this.#sequence.show(terms);
    else this.#sequence.ask({ ...request, size: `${strip}1..${last}` }, columns);
    this.#formula.ask({ ...request, size: `${strip}n` });
  }

  /** @param {Term[]} terms */
  #showCount(terms) {
    if (terms.length === 0) return this.#tally.show("", "");
    if (terms.length > 1) return this.#tally.show(terms.length, "counts, in the table below");
    const [{ rows, columns, pieces, count }] = terms;
    const army = pieces === undefined ? "" : ` for ${counted(pieces, "piece")}`;
    this.#tally.show(count, `${plural(count, "way")}${army} on ${rows}×${columns}`);
  }
}

/** The board of a count that was refused, which may still have a gallery and a formula. @param {string} text */
function typedSize(text) {
  const [, rows, columns = rows] = text.match(/^\s*(\d+)(?:\s*[x×]\s*(\d+))?\s*$/i) ?? [];
  return rows ? { rows: Number(rows), columns: Number(columns) } : null;
}
