import { sentence } from "./words.js";

/**
 * Why the server refused, in its own words.
 * @typedef {object} Reason
 * @property {string} error
 * @property {string | null} [field] The key of the request that is at fault.
 * @property {{ line?: number, column?: number | null } | null} [place]
 * @property {string | null} [remedy]
 * @property {string | null} [command] What to run instead, for a question too large to serve.
 * @property {any[]} [lines] What a long answer had given before it was refused.
 */

/**
 * @typedef {object} Call
 * @property {object} [body] With one it is a POST.
 * @property {string | null} [token]
 * @property {AbortSignal} [signal]
 * @property {number[]} [busy] The statuses that are waited out.
 */

/** The longest pause before each new try at a busy server, in seconds. */
const PAUSES = [1, 2, 3, 4, 6, 8, 8, 8, 8, 8];

export class Refusal extends Error {
  /** @param {number} status @param {Reason} reason */
  constructor(status, reason) {
    super(reason.error);
    this.status = status;
    this.reason = reason;
  }
}

/** Whether the same request may do better another time. @param {unknown} error @returns {boolean} */
export function mayPass(error) {
  return !(error instanceof Refusal) || [408, 429].includes(error.status) || error.status >= 500;
}

/** @param {number} milliseconds @returns {Promise<void>} */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** @param {string} path @param {Call} [call] @returns {Promise<string>} */
export async function fetchText(path, { busy = [429], ...call } = {}) {
  for (const seconds of PAUSES) {
    try {
      return await fetchOnce(path, call);
    } catch (error) {
      if (!(error instanceof Refusal && busy.includes(error.status))) throw error;
    }
    // A class that was refused together must not come back together.
    await pause(1000 * seconds * (0.25 + 0.75 * Math.random()));
  }
  return fetchOnce(path, call);
}

/** @param {string} path @param {Call} call @returns {Promise<string>} */
async function fetchOnce(path, { body, token, signal }) {
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const request = { method: body ? "POST" : "GET", body: JSON.stringify(body), headers, signal };
  /** @param {unknown} error @returns {never} */
  const lost = (error) => {
    throw signal?.aborted ? error : new Error("The server cannot be reached.");
  };
  const response = await fetch(`/api/${path}`, request).catch(lost);
  if (response.ok) return response.text().catch(lost);
  // A proxy in front of the server refuses without JSON.
  const reason = await response
    .json()
    .catch(() => ({ error: `The server answered ${response.status}.` }));
  throw new Refusal(response.status, reason);
}

/** @param {string} path @param {Call} [call] @returns {Promise<any>} */
export async function fetchJson(path, call) {
  return JSON.parse(await fetchText(path, call));
}

/** @param {unknown} error @returns {string} */
export function messageOf(error) {
  if (!(error instanceof Refusal)) return error instanceof Error ? error.message : String(error);
  const { place } = error.reason;
  if (!place?.line) return sentence(error.message);
  return `Line ${place.line}${place.column ? `, column ${place.column}` : ""}: ${error.message}`;
}
