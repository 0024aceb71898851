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

/** @typedef {{ body?: object, token?: string | null, signal?: AbortSignal }} Call With a body it is a POST. */

export class Refusal extends Error {
  /** @param {number} status @param {Reason} reason */
  constructor(status, reason) {
    super(reason.error);
    this.status = status;
    this.reason = reason;
  }
}

/** @param {string} path @param {Call} [call] @returns {Promise<string>} */
export async function fetchText(path, { body, token, signal } = {}) {
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const request = { method: body ? "POST" : "GET", body: JSON.stringify(body), headers, signal };
  const response = await fetch(`/api/${path}`, request).catch((error) => {
    throw signal?.aborted ? error : new Error("The server cannot be reached.");
  });
  if (response.ok) return response.text();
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
