import { html } from "../dom.js";
import { button } from "../ui/buttons.js";
import { checkbox, Field, textInput } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { counted, plural } from "../words.js";
import { isOn, remember } from "../workbench/address.js";
import { Asker } from "../workbench/asker.js";
import { pieceChoice, shapeChoice, wrapChoice } from "../workbench/choices.js";
import { card, workbench } from "../workbench/frame.js";
import { afterPause } from "../workbench/pace.js";
import { Tally } from "../workbench/tally.js";
import { Formula } from "./formula.js";
import { Gallery } from "./gallery.js";
import { Identify } from "./identify.js";
import { boardName, Sequence } from "./sequence.js";

/** @import { Visit } from "../router.js" */
/** @import { Term } from "./sequence.js" */

const EXAMPLES = ["n queens", "max knights", "any kings", "n semi-queens", "1 amazon 2 camels"];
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
  #shape;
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
    this.#shape = shapeChoice(query);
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
      this.#shape.field.element,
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
    const shape = this.#shape.select.value || undefined;
    return { army, size, shape, wrap: this.#wrap.value, distinct: this.#distinct.input.checked };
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
    this.#showCount(terms, request.shape);
    if (this.#results.hidden) return this.#gallery.clear("");
    if (terms[0]?.n === undefined) this.#gallery.ask(request, board);
    else this.#gallery.clear("Placements are drawn for one size at a time.");
    const { size, current } = family(terms.at(-1) ?? board, request);
    // Boxes and shapes have more cells to a side.
    const fewest = board.layers || request.shape ? FEWEST_TERMS / 2 : FEWEST_TERMS;
    const n = `1..${Math.min(Math.max(current, fewest), MOST_TERMS)}`;
    if (terms.length > 1) this.#sequence.show(terms, request.shape);
    else if (board.layers) this.#sequence.ask({ ...request, size, n }, current);
    else this.#sequence.ask({ ...request, size: size.replace("n", n) }, current);
    this.#formula.ask({ ...request, size });
  }

  /** @param {Term[]} terms @param {string | undefined} shape */
  #showCount(terms, shape) {
    if (terms.length === 0) return this.#tally.show("", "");
    if (terms.length > 1) return this.#tally.show(terms.length, "counts, in the table below");
    const [{ pieces, count }] = terms;
    const army = pieces === undefined ? "" : ` for ${counted(pieces, "piece")}`;
    this.#tally.show(count, `${plural(count, "way")}${army} on ${boardName(terms[0], shape)}`);
  }
}

/**
 * The size in n that a board is one of, and its n.
 * @param {{ rows: number, columns: number, layers?: number }} board @param {{ size: string, shape?: string }} request
 */
function family({ rows, columns, layers }, { size, shape }) {
  if (shape) return { size: "n", current: Number.parseInt(size, 10) || columns };
  if (!layers) return { size: rows === columns ? "n" : `${rows}xn`, current: columns };
  const isCube = rows === columns && rows === layers;
  return { size: isCube ? "nxnxn" : `${rows}x${columns}xn`, current: layers };
}

/** The board of a count that was refused, which may still have a gallery and a formula. @param {string} text */
function typedSize(text) {
  if (!/^\s*\d+(\s*[x×]\s*\d+){0,2}\s*$/i.test(text)) return null;
  const [rows, columns = rows, layers] = text.split(/[x×]/i).map(Number);
  return { rows, columns, layers };
}
