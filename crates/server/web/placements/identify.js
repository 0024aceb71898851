import { fill, html } from "../dom.js";
import { submitButton } from "../ui/buttons.js";
import { Field, textInput } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { withCode } from "../ui/problem.js";
import { sentence } from "../words.js";
import { addressOf } from "../workbench/address.js";
import { Asker } from "../workbench/asker.js";
import { card } from "../workbench/frame.js";

/** @typedef {{ command: string, description: string, oeis: string | null, source: string }} Hit */

/** A flag that this view has no control for, so that a link would ask another question. */
const OTHER_FLAG = / --(?!(size|wrap|distinct)\b)/;

/** From a number to the questions that it answers. */
export class Identify {
  #input = textInput({ inputmode: "numeric", placeholder: "25792", required: true });
  #hits = html("div", { class: "stack", role: "status" });
  #asker;
  /** The number that was last asked about. */
  number = "";

  /** @param {string | null} number @param {AbortSignal} signal @param {() => void} asked */
  constructor(number, signal, asked) {
    const field = new Field("A number", this.#input);
    this.#asker = new Asker(signal, {
      fields: { number: field },
      outputs: [this.#hits],
      waiting: "Counting…",
    });
    const submit = () => {
      this.#ask();
      asked();
    };
    const question = form("inline", submit, field.element, submitButton("Identify"));
    this.element = card(
      "What does this number count?",
      question,
      this.#asker.progress,
      this.#hits,
      this.#asker.problem,
    );
    this.#input.value = number ?? "";
    if (number) this.#ask();
  }

  async #ask() {
    this.number = this.#input.value;
    fill(this.#hits);
    /** @type {Hit[] | null} */
    const hits = await this.#asker.ask("identify", { number: this.number });
    const notes = this.#asker.lines.flatMap(({ notes }) => notes);
    fill(
      this.#hits,
      hits &&
        (hits.length > 0
          ? html("ul", { class: "hits" }, hits.map(entry))
          : html("p", {}, "No match.")),
      notes.map(({ text }) => html("p", { class: "hint" }, withCode(`${sentence(text)}.`))),
    );
  }
}

/** A count that this view can ask for is a link, and any other has its command. @param {Hit} hit @returns {Element} */
function entry({ command, description, oeis, source }) {
  const [, words] = OTHER_FLAG.test(command) ? [] : command.split("guarini place ");
  return html(
    "li",
    {},
    words ? html("a", { href: addressFor(words) }, description) : description,
    oeis && ` (${oeis}, ${source})`,
    !words && [": ", html("code", {}, command)],
  );
}

/** The command's words are the keys of this view's address. @param {string} words @returns {string} */
function addressFor(words) {
  const [army, ...flags] = words.split(" --");
  const settings = flags
    .map((flag) => flag.split(" "))
    .map(([key, value = "true"]) => [key, value]);
  return addressOf("/placements", { army, ...Object.fromEntries(settings) });
}
