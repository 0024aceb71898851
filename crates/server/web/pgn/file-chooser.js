import { html } from "../dom.js";
import { Field } from "../ui/fields.js";

/** @typedef {{ name: string, text: string, fault?: string }} Source Pasted games have no name. A fault says why there is no text. */

const INVITATION = "Drop a PGN file here";
const LARGEST_FILE = 4 << 20;
const ENCODINGS = ["utf-8", "windows-1252", "windows-1250", "windows-1251"];

/** Reads a file that is chosen or dropped, and asks for its encoding if that is not UTF-8. */
export class FileChooser {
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
  #fileName = html("b", {}, INVITATION);
  /** @type {File | undefined} */
  #file;
  #take;

  /** @param {(source: Source) => void} take @param {AbortSignal} signal */
  constructor(take, signal) {
    this.#take = take;
    this.#encodingField.element.hidden = true;
    const zone = html(
      "label",
      { class: "drop" },
      this.#chooser,
      this.#fileName,
      html("span", {}, "or choose one"),
    );
    this.#catchDrops(zone, signal);
    this.elements = [zone, this.#encodingField.element];
  }

  /** @param {Source} source */
  show({ name }) {
    this.#fileName.textContent = name || INVITATION;
    this.#encodingField.element.hidden = !name || this.#encoding.selectedIndex === 0;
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
    const { name } = file;
    if (file.size > LARGEST_FILE) {
      const fault = `${name} is past the page’s limit of 4 MiB. Run guarini pgn on it instead.`;
      return this.#take({ name, text: "", fault });
    }
    const reader = new FileReader();
    reader.onerror = () => this.#take({ name, text: "", fault: `${name} cannot be read.` });
    reader.onload = () => this.#takeIfValid(name, String(reader.result));
    reader.readAsText(file, this.#encoding.value);
  }

  /** A byte that is not valid must not reach a name or the export. @param {string} name @param {string} text */
  #takeIfValid(name, text) {
    const invalid = text.indexOf("\ufffd");
    if (invalid < 0) return this.#take({ name, text });
    const line = text.slice(0, invalid).split(/\r\n?|\n/).length;
    const fault = `Line ${line} of ${name} is not ${this.#encoding.value}. Choose its encoding.`;
    this.#take({ name, text: "", fault });
    this.#encodingField.element.hidden = false;
  }
}
