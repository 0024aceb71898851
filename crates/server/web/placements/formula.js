import { fill, html, mathml } from "../dom.js";
import { setUsable } from "../ui/buttons.js";
import { copyButton } from "../ui/copy.js";
import { sentence } from "../words.js";
import { Asker } from "../workbench/asker.js";
import { card } from "../workbench/frame.js";

/** @typedef {{ closed_form: string | null, generating_function: string, valid_from: number, proof: string, oeis: string | null }} Derived */

/** In characters of MathML. A longer formula would fill screens. */
const LONGEST_SHOWN = 150_000;

/** The formula of a sequence, typeset. */
export class Formula {
  #content = html("div", { class: "stack" });
  #asker;
  /** It fetches the formula on show in another format. */
  #copier;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#asker = new Asker(signal, { outputs: [this.#content] });
    this.#copier = new Asker(signal);
    this.element = card("The formula", this.#content, this.#asker.problem, this.#copier.problem);
  }

  /** @param {object} request */
  async ask(request) {
    const answers = await this.#asker.ask("formula", { ...request, format: "mathml" });
    if (!answers) return fill(this.#content);
    /** @type {Derived} */
    const derived = answers[0];
    const titles = [
      derived.closed_form && "Closed form",
      "Generating function",
      "Recurrence",
    ].filter(Boolean);
    const equations = this.#asker.lines[0].text.split("\n");
    /** @param {string} format */
    const written = async (format) =>
      (await this.#copier.ask("formula", { ...request, format })) ? this.#copier.lines[0].text : "";
    const entry = derived.oeis && ` It is ${derived.oeis} in the OEIS.`;
    fill(
      this.#content,
      titles.map((title, index) => equation(`${title}`, equations[index])),
      html("p", { class: "hint" }, sentence(`proven: ${derived.proof}.`), entry),
      html(
        "div",
        { class: "row" },
        copyButton("Copy for SymPy", () => python(derived)),
        copyButton("Copy for LaTeX", () => written("latex")),
        copyButton("Copy for the OEIS", () => written("oeis")),
      ),
    );
  }

  /** The question has changed, so the formula on show is not to be copied. */
  cancel() {
    this.#asker.cancel();
    this.#copier.cancel();
    for (const copy of this.#content.querySelectorAll("button")) setUsable(copy, false);
  }
}

/** Gives each term a `<math>` of its own, since lines break only between those. @param {string} title @param {string} source */
function equation(title, source) {
  const heading = html("h3", {}, title);
  if (source.length > LONGEST_SHOWN)
    return html(
      "div",
      {},
      heading,
      html("p", { class: "hint" }, "It is too long to show, but can be copied."),
    );
  const { children } = new DOMParser().parseFromString(source, "application/xml").documentElement;
  const terms = [...children].map((term) => mathml("math", { displaystyle: "true" }, term));
  return html(
    "div",
    {},
    heading,
    html("div", { class: "equation", tabindex: 0, role: "group", "aria-label": title }, terms),
  );
}

/** @param {Derived} derived @returns {string} */
function python({ closed_form, generating_function, valid_from }) {
  const lines = [
    "from sympy import sympify",
    closed_form && `a = sympify("${closed_form}")  # for n >= ${valid_from}`,
    `g = sympify("${generating_function}")  # the sum of a(n)*x**n`,
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}
