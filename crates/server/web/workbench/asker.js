import { fetchText, Refusal } from "../api.js";
import { placeProblem } from "../ui/fields.js";
import { problemBox } from "../ui/problem.js";

/** @import { Field } from "../ui/fields.js" */

/** @typedef {{ answer: any, text: string, notes: { kind: string, text: string }[] }} Line */

/** @param {string} command @param {object} request @param {AbortSignal} signal @returns {Promise<Line[]>} */
async function fetchLines(command, request, signal) {
  const text = await fetchText(`${command}?with=text`, { body: request, signal });
  return text.split("\n").flatMap((json) => (json ? [JSON.parse(json)] : []));
}

/** Asks the questions of one part of a view. A new one cancels the last, and so does leaving. */
export class Asker {
  /** Where a refusal goes that is no field's fault. */
  problem = problemBox();
  /** The last answer in full, or as much of it as came before a refusal. @type {Line[]} */
  lines = [];
  /** Whether the last question was refused as making no sense, and not for its size. */
  malformed = false;
  #asking = new AbortController();
  #signal;
  #fields;
  #output;

  /**
   * @param {AbortSignal} signal
   * @param {object} [parts]
   * @param {Record<string, Field>} [parts.fields] By the key of the request that each gives. Bad input
   *   that names no key is laid to the first.
   * @param {Element} [parts.output] It fades while an answer is slow to come.
   */
  constructor(signal, { fields = {}, output } = {}) {
    this.#signal = signal;
    this.#fields = fields;
    this.#output = output;
  }

  /**
   * Never settles if the question is cancelled, so the caller cannot show a stale answer.
   * @param {string} command @param {object} request
   * @returns {Promise<any[] | null>} The lines of the answer, or null once a refusal is on show.
   */
  async ask(command, request) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const signal = AbortSignal.any([this.#signal, this.#asking.signal]);
    this.#output?.setAttribute("aria-busy", "true");
    const { lines, error } = await fetchLines(command, request, signal).then(
      (lines) => ({ lines, error: null }),
      (error) => ({ lines: (error instanceof Refusal && error.reason.lines) || [], error }),
    );
    if (signal.aborted) return new Promise(() => {});
    this.lines = lines;
    this.malformed = error instanceof Refusal && error.status === 400;
    if (this.malformed) error.reason.field ??= Object.keys(this.#fields)[0];
    this.#settle(error);
    return error ? null : this.answers;
  }

  /** The lines as `--json` prints them. @returns {any[]} */
  get answers() {
    return this.lines.flatMap(({ answer }) => answer ?? []);
  }

  /** Drops the question under way, and any refusal on show. */
  cancel() {
    this.#asking.abort();
    this.#settle(null);
  }

  /** @param {unknown} error */
  #settle(error) {
    this.#output?.removeAttribute("aria-busy");
    placeProblem(this.#fields, this.problem, error);
  }
}
