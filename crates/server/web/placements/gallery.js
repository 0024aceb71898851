import { blankScene } from "../board/layout.js";
import { diagram } from "../board/picture.js";
import { bySquare } from "../board/pieces.js";
import { fill, html } from "../dom.js";
import { button } from "../ui/buttons.js";
import { Asker } from "../workbench/asker.js";
import { svgButton } from "../workbench/saving.js";

/** @import { Listed } from "../board/pieces.js" */
/** @import { Scene } from "../board/scene.js" */
/** @import { Size } from "../board/squares.js" */

const PAGE = 12;
const MOST_PAGES = 50;
const LONGEST_SIDE = 64;

/** Placements a page at a time, with one of them large. */
export class Gallery {
  #large = html("div", { class: "large" });
  #small = html("div", { class: "thumbnails", role: "group", "aria-label": "Placements" });
  #buttons = html("div", { class: "row" });
  #content = html(
    "div",
    { class: "gallery" },
    this.#large,
    html("div", { class: "stack" }, this.#small, this.#buttons),
  );
  #asker;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#asker = new Asker(signal, { outputs: [this.#content] });
    this.element = html("div", { class: "stack" }, this.#content, this.#asker.problem);
  }

  /** @param {{ size: string, shape?: string, wrap: string }} request @param {Size & { layers?: number }} size @param {number} [page] */
  async ask(request, size, page = 0) {
    if (Math.max(size.rows, size.columns) > LONGEST_SIDE)
      return this.clear(`Boards are drawn up to ${LONGEST_SIDE} squares a side.`);
    const blank = await this.#blank(request, size);
    if (!blank) return;
    const [start, end] = [page * PAGE, (page + 1) * PAGE];
    await this.#asker.ask("place", { ...request, list: true, limit: end + 1 });
    /** @type {{ placement: Listed[] }[]} */
    const found = this.#asker.answers;
    const pictures = found.slice(start, end).map(({ placement }, index) => ({
      scene: { ...blank, pieces: bySquare(placement) },
      name: `Placement ${start + index + 1}`,
      squares: placement.map(({ square }) => square).join(" "),
    }));
    /** @param {number} chosen */
    const choose = (chosen) => {
      const { scene, name, squares } = pictures[chosen];
      this.#enlarge(scene, `${name}: ${squares}`);
      for (const [index, small] of [...this.#small.children].entries())
        small.setAttribute("aria-pressed", String(index === chosen));
    };
    fill(
      this.#small,
      pictures.map(({ scene, name }, index) =>
        html("button", { type: "button", onclick: () => choose(index) }, thumbnail(scene, name)),
      ),
    );
    if (pictures.length > 0) choose(0);
    else this.#enlarge({ ...blank, pieces: new Map() }, "An empty board");
    fill(
      this.#buttons,
      svgButton("placement", () => /** @type {SVGSVGElement} */ (this.#large.firstElementChild)),
      page > 0 && button("Earlier", () => this.ask(request, size, page - 1)),
      found.length > end &&
        page + 1 < MOST_PAGES &&
        button("More", () => this.ask(request, size, page + 1)),
    );
  }

  /**
   * The empty board, unless it is refused. The server says which cells a shape or a box has.
   * @param {{ size: string, shape?: string, wrap: string }} request @param {Size & { layers?: number }} sides
   */
  async #blank({ size, shape, wrap }, { rows, columns, layers }) {
    if (!shape && !layers) return { rows, columns, wrap };
    const answers = await this.#asker.ask("graph", { piece: "wazir", size, shape });
    return answers && { ...blankScene(answers[0], shape), wrap };
  }

  cancel() {
    this.#asker.cancel();
  }

  /** @param {string} why */
  clear(why) {
    this.#asker.cancel();
    fill(this.#large, html("p", { class: "hint" }, why));
    fill(this.#small);
    fill(this.#buttons);
  }

  /** @param {Scene} scene @param {string} description */
  #enlarge(scene, description) {
    fill(this.#large, diagram(scene, description, { names: true }));
  }
}

/** At this size a piece shows only on a square of another colour. @param {Scene} scene @param {string} name */
function thumbnail(scene, name) {
  return diagram({ ...scene, wrap: undefined, marks: { safe: [...scene.pieces.keys()] } }, name);
}
