import { fill, html } from "../dom.js";
import { grouped } from "../words.js";
import { Asker } from "../workbench/asker.js";
import { card } from "../workbench/frame.js";
import { svgButton } from "../workbench/saving.js";
import { plot } from "./plot.js";

/** @typedef {{ n?: number, rows: number, columns: number, pieces?: number, count: string }} Term */

const MOST_ROWS = 1000;

/** The counts as a table and a plot. */
export class Sequence {
  #content = html("div", { class: "sequence" });
  #asker;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#asker = new Asker(signal, { outputs: [this.#content] });
    this.element = card("The sequence", this.#content, this.#asker.problem);
  }

  /** Shows as much as is answered in time. @param {object} request @param {number} current */
  async ask(request, current) {
    await this.#asker.ask("place", request);
    this.#draw(this.#asker.answers, current);
  }

  cancel() {
    this.#asker.cancel();
  }

  /** @param {Term[]} terms */
  show(terms) {
    this.#asker.cancel();
    this.#draw(terms);
  }

  /** @param {Term[]} all @param {number} [current] */
  #draw(all, current) {
    const terms = all.slice(0, MOST_ROWS);
    if (terms.length === 0) return fill(this.#content);
    const axis = terms[0].n === undefined ? "pieces" : "n";
    const points = terms.map((term) => ({ x: term[axis] ?? 0, count: term.count }));
    const isCurve = new Set(points.map(({ x }) => x)).size === points.length;
    const picture = isCurve && plot(points, axis, current);
    fill(
      this.#content,
      html(
        "div",
        { class: "terms", tabindex: 0, role: "group", "aria-label": "Counts" },
        table(terms, current),
      ),
      picture &&
        html(
          "figure",
          {},
          picture,
          svgButton("plot", () => picture),
        ),
      all.length > MOST_ROWS &&
        html("p", { class: "hint" }, `These are the first ${MOST_ROWS} of ${all.length}.`),
    );
  }
}

/** @param {Term[]} terms @param {number} [current] @returns {HTMLElement} */
function table(terms, current) {
  const titles = ["Board", terms[0].pieces !== undefined && "Pieces", "Ways"];
  /** @param {Term} term */
  const row = ({ n, rows, columns, pieces, count }) =>
    html(
      "tr",
      { "aria-current": current !== undefined && n === current && "true" },
      html("th", { scope: "row" }, `${rows}×${columns}`),
      pieces !== undefined && html("td", {}, `${pieces}`),
      html("td", {}, grouped(count)),
    );
  const heads = titles.map((title) => title && html("th", { scope: "col" }, title));
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, heads)),
    html("tbody", {}, terms.map(row)),
  );
}
