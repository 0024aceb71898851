import { fetchText, mayPass, pause, Refusal } from "../api.js";
import { html, setText } from "../dom.js";
import { button } from "../ui/buttons.js";
import { placeProblem } from "../ui/fields.js";
import { problemBox } from "../ui/problem.js";

/** @import { Field } from "../ui/fields.js" */

/** @typedef {{ answer: any, text: string, notes: { kind: string, text: string }[] }} Line */

/** During a stroke, the time between two questions. The least is under the server's rate limit. */
const [LEAST_GAP_MS, LONGEST_GAP_MS] = [40, 500];

/** @type {Promise<never>} */
const NEVER = new Promise(() => {});

/** @param {string} command @param {object} request @param {AbortSignal} signal @returns {Promise<Line[]>} */
async function fetchLines(command, request, signal) {
  const text = await fetchText(`${command}?with=text`, { body: request, signal, busy: [429, 503] });
  return text.split("\n").flatMap((json) => (json ? [JSON.parse(json)] : []));
}

/**
 * How one part of a view asks the server. The caller hears of an answer or a refusal, and of
 * nothing else, so it has no state to keep:
 *
 * - A new request cancels the last, whose promise never settles. So does leaving the view.
 * - A failure that may pass is shown with "Try again", and the promise waits for that.
 */
export class Asker {
  /** Where a failure goes that is no field's fault. */
  problem = problemBox();
  /** Holds the words for waiting while a request is under way. */
  progress = html("p", { class: "hint", role: "status" });
  /** The last answer in full, or as much of it as came before a refusal. @type {Line[]} */
  lines = [];
  /** Why the last request was refused, if it was. @type {Refusal | null} */
  refusal = null;
  isAsking = false;
  /** The question that is under way or answered. @type {{ key: string, reply: Promise<any[] | null> } | null} */
  #standing = null;
  #asking = new AbortController();
  /** @type {Promise<unknown>} */
  #gap = Promise.resolve();
  #turns = 0;
  #signal;
  #fields;
  #outputs;
  #waiting;

  /**
   * @param {AbortSignal} signal
   * @param {object} [parts]
   * @param {Record<string, Field>} [parts.fields] By the key of the request that each gives. Bad input
   *   that names no key is laid to the first.
   * @param {Element[]} [parts.outputs] They fade while an answer is slow, and go if it fails to come.
   * @param {string} [parts.waiting] The words for `progress`.
   */
  constructor(signal, { fields = {}, outputs = [], waiting = "" } = {}) {
    this.#signal = signal;
    this.#fields = fields;
    this.#outputs = outputs;
    this.#waiting = waiting;
    signal.addEventListener("abort", () => this.#drop());
  }

  /** The lines as `--json` prints them. @returns {any[]} */
  get answers() {
    return this.lines.flatMap(({ answer }) => answer ?? []);
  }

  /**
   * A question that is under way, or has just been answered, is not sent again.
   * @param {string} command @param {object} request
   * @returns {Promise<any[] | null>} The answers, or null once a refusal is on show.
   */
  ask(command, request) {
    this.#turns++;
    const key = JSON.stringify([command, request]);
    if (this.#standing?.key !== key) {
      const reply = this.#ask(command, request, true);
      this.#standing = { key, reply };
    }
    return this.#standing.reply;
  }

  /**
   * For a stroke: the question under way has a moment to end, so that it is answered as it goes.
   * @param {string} command @param {object} request @returns {Promise<any[] | null>}
   */
  async askInTurn(command, request) {
    const turn = ++this.#turns;
    await this.#gap;
    return turn === this.#turns ? this.ask(command, request) : NEVER;
  }

  /**
   * For a view that is not yet on show. A failure is thrown, and the router offers to try again.
   * @param {string} command @param {object} request @returns {Promise<any[] | null>}
   */
  askFirst(command, request) {
    return this.#ask(command, request, false);
  }

  /**
   * Any request that is not a question.
   * @template Result
   * @param {(signal: AbortSignal) => Promise<Result>} work @param {boolean} [offersRetry]
   * @returns {Promise<Result | null>} Null once a refusal is on show.
   */
  async run(work, offersRetry = true) {
    this.#drop();
    if (this.#signal.aborted) return NEVER;
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    for (;;) {
      this.#show("asking");
      const outcome = work(signal).then(
        (result) => ({ result, error: null }),
        (error) => ({ result: null, error }),
      );
      const ended = Promise.race([outcome, pause(LONGEST_GAP_MS)]);
      this.#gap = Promise.all([ended, pause(LEAST_GAP_MS)]);
      const { result, error } = await outcome;
      if (signal.aborted) return NEVER;
      if (error) this.#standing = null;
      if (!error || !mayPass(error)) {
        this.refusal = error;
        if (error?.status === 400) error.reason.field ??= Object.keys(this.#fields)[0];
        this.#show("settled", error);
        return result;
      }
      if (!offersRetry) throw error;
      this.#show("failed", error);
      await new Promise((retry) => this.problem.append(button("Try again", () => retry(null))));
      // The button is about to go.
      this.problem.tabIndex = -1;
      this.problem.focus({ preventScroll: true });
    }
  }

  /** Drops the request under way, the last answer, and any failure on show. */
  cancel() {
    this.#drop();
    this.#turns++;
    this.lines = [];
    this.#show("settled");
  }

  /** @param {string} command @param {object} request @param {boolean} offersRetry */
  async #ask(command, request, offersRetry) {
    const lines = await this.run((signal) => fetchLines(command, request, signal), offersRetry);
    this.lines = lines ?? this.refusal?.reason.lines ?? [];
    return lines && this.answers;
  }

  #drop() {
    this.#asking.abort();
    this.#standing = null;
  }

  /** @param {"asking" | "settled" | "failed"} stage @param {unknown} [error] */
  #show(stage, error) {
    this.isAsking = stage === "asking";
    setText(this.progress, this.isAsking ? this.#waiting : "");
    for (const output of this.#outputs) {
      output.classList.toggle("outdated", stage === "failed");
      if (this.isAsking) output.setAttribute("aria-busy", "true");
      else output.removeAttribute("aria-busy");
    }
    // A refusal stays until the next reply, so that it does not flicker as one types.
    const isRefused = this.refusal !== null && !this.problem.querySelector(":scope > button");
    if (!(this.isAsking && isRefused)) placeProblem(this.#fields, this.problem, error);
  }
}
