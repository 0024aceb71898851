// The address holds the question, so a link shares it and Back returns to the one before.

import { writeHistory } from "../history.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Question Empty values are left out. */

/** Changes that follow one another faster than this are one step of the history. */
const SAME_STEP_MS = 600;

let last = { address: "", time: 0 };

/** @param {string} path @param {Question} question @returns {string} */
export function addressOf(path, question) {
  const pairs = Object.entries(question).filter(([, value]) => value || value === 0);
  const query = new URLSearchParams(pairs.map(([key, value]) => [key, String(value)]));
  // These are safe in a query, and keep a board readable.
  const text = query.toString().replaceAll("%2F", "/").replaceAll("%2C", ",");
  return path + (text && `?${text}`);
}

/** Whether a switch of the address is on. @param {URLSearchParams} query @param {string} key @returns {boolean} */
export function isOn(query, key) {
  return !/^(false|no|off|0)$/i.test(query.get(key) ?? "false");
}

/**
 * Writes the question into the address. The view is built again from it on Back or a reload.
 * @param {Question} question
 * @param {{ replace?: boolean, state?: unknown }} [options] `replace` makes no new step for Back, and
 *   `state` is what is too long for an address.
 */
export function remember(question, { replace = false, state = null } = {}) {
  const address = addressOf(location.pathname, question);
  const current = location.pathname + location.search;
  if (replace || address === current) return writeHistory("replaceState", state, address);
  const sameStep = current === last.address && performance.now() - last.time < SAME_STEP_MS;
  writeHistory(sameStep ? "replaceState" : "pushState", state, address);
  last = { address, time: performance.now() };
}
