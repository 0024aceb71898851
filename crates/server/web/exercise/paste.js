import { html } from "../dom.js";
import { showForm } from "../ui/dialog.js";
import { checkbox, Field, textArea, textInput } from "../ui/fields.js";
import { Asker } from "../workbench/asker.js";

/** @import { Line } from "../workbench/asker.js" */

const FORMS = ["grid", "fixed", "spaced", "delimited", "framed", "fen", "nested", "squares"];

/**
 * Asks for a board until it gets one that the server can read.
 * @param {string} piece @param {AbortSignal} signal @param {(line: Line) => void} take
 */
export function askForBoard(piece, signal, take) {
  const board = textArea({ rows: 8, wrap: "off", placeholder: "Q...\n....\n...Q\n...." });
  const size = textInput({ placeholder: "Any square" });
  const forms = FORMS.map((form) => html("option", {}, form));
  const reading = html("select", {}, html("option", { value: "" }, "Any"), forms);
  const skipped = html("input", { type: "number", min: 0, placeholder: "0" });
  const extras = checkbox("Skip extras: titles, remarks and labels, whatever they hold", false);
  const fields = {
    board: new Field(
      "Board",
      board,
      "Rows of text, a Java array, cells of a spreadsheet or a FEN.",
    ),
    size: new Field("Size", size),
    form: new Field("Form", reading),
    skip_lines: new Field("Skip lines", skipped),
  };
  const asker = new Asker(signal, { fields });
  /** @param {() => void} close */
  async function read(close) {
    const answers = await asker.ask("exercise", {
      piece,
      board: board.value,
      size: size.value.trim() || undefined,
      form: reading.value || undefined,
      skip_lines: skipped.value ? skipped.valueAsNumber : undefined,
      skip_extras: extras.input.checked,
    });
    if (!answers) return;
    close();
    take(asker.lines[0]);
  }
  const [text, ...settings] = Object.values(fields).map(({ element }) => element);
  const title = `Paste a board of ${piece === "any" ? "mixed pieces" : piece}`;
  const row = html("div", { class: "fields" }, settings);
  showForm(title, "Read", read, text, row, extras.element, asker.problem);
}
