import { fill, html } from "../dom.js";
import { grouped } from "../words.js";
import { Asker } from "../workbench/asker.js";
import { card } from "../workbench/frame.js";
import { svgButton } from "../workbench/saving.js";
import { plot } from "./plot.js";

/** @typedef {{ n?: number, rows: number, columns: number, layers?: number, pieces?: number, count: string }} Term */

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

  /** Shows as much as is answered in time. @param {{ size: string, n?: string, shape?: string }} request @param {number} current */
  async ask(request, current) {
    await this.#asker.ask("place", request);
    this.#draw(this.#asker.answers, request.shape, current);
  }

  cancel() {
    this.#asker.cancel();
  }

  /** @param {Term[]} terms @param {string | undefined} shape */
  show(terms, shape) {
    this.#asker.cancel();
    this.#draw(terms, shape);
  }

  /** @param {Term[]} all @param {string | undefined} shape @param {number} [current] */
  #draw(all, shape, current) {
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
        table(terms, shape, current),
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

/** Such as `4×6`, or `the hexagon board of side 4`. @param {Term} term @param {string | undefined} shape @returns {string} */
export function boardName({ rows, columns, layers }, shape) {
  if (shape)
    return `the ${shape} board of side ${shape === "hexagon" ? Math.ceil(rows / 2) : rows}`;
  return layers ? `${rows}×${columns}×${layers}` : `${rows}×${columns}`;
}

/** @param {Term[]} terms @param {string | undefined} shape @param {number} [current] @returns {HTMLElement} */
function table(terms, shape, current) {
  const titles = ["Board", terms[0].pieces !== undefined && "Pieces", "Ways"];
  /** @param {Term} term */
  const row = ({ n, pieces, count, ...board }) =>
    html(
      "tr",
      { "aria-current": current !== undefined && n === current && "true" },
      html("th", { scope: "row" }, boardName({ ...board, count }, shape).replace(/.* of /, "")),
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
