// Writes to the history, which browsers ration: Safari throws after 100 in a few seconds.

const RETRY_MS = 1000;

let retrying = 0;
addEventListener("popstate", () => clearTimeout(retrying));

/**
 * A write that is refused is made later, unless another comes first.
 * @param {"pushState" | "replaceState"} how @param {unknown} state @param {string} [address]
 * @returns {boolean} Whether it was made now.
 */
export function writeHistory(how, state, address) {
  clearTimeout(retrying);
  try {
    history[how](state, "", address);
    return true;
  } catch {
    retrying = setTimeout(() => writeHistory(how, state, address), RETRY_MS);
    return false;
  }
}
