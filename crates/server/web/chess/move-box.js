import { html, setText } from "../dom.js";
import { textInput } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { problemBox, setWords } from "../ui/problem.js";

/** Where moves are typed, and where the arbiter answers. */
export class MoveBox {
  #input = textInput({
    "aria-label": "Type a move",
    placeholder: "Type a move: e4, Nf3, O-O",
    enterkeyhint: "send",
    maxlength: 100,
  });
  #refusal = problemBox();
  #answer = html("pre", { class: "answer", role: "status" });
  #isTyping = false;

  /** @param {(text: string) => void} enter */
  constructor(enter) {
    const submit = () => {
      const text = this.#input.value.trim();
      this.#input.value = "";
      this.#isTyping = false;
      if (text) enter(text);
    };
    this.#input.addEventListener("input", () => {
      this.#isTyping = true;
    });
    // Until the move is sent, Undo and Redo are for its letters.
    this.#input.addEventListener("keydown", (event) => {
      if (this.#isTyping && (event.ctrlKey || event.metaKey)) event.stopPropagation();
    });
    const parts = [this.#refusal, this.#answer, this.#input];
    this.element = form("move-box", submit, parts);
  }

  /** @param {{ refusal?: string | null, answer?: string | null }} [said] */
  say({ refusal, answer } = {}) {
    setWords(this.#refusal, refusal ?? "");
    setText(this.#answer, answer ?? "");
  }
}
