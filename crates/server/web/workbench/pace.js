// How often the server is asked while someone types or paints.

const PAUSE_MS = 250;

/** Calls `act` once typing pauses. @param {() => unknown} act @param {AbortSignal} signal @returns {() => void} */
export function afterPause(act, signal) {
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, PAUSE_MS);
  };
}

/** Under the server's limit on requests from one address. */
const BETWEEN_ASKS_MS = 40;

/**
 * Runs `act` at once, and once more afterwards if it was called for meanwhile, so that a long
 * stroke is answered as it goes.
 * @param {() => Promise<unknown>} act @returns {() => Promise<void>}
 */
export function oneAtATime(act) {
  let [running, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await Promise.all([act(), new Promise((resolve) => setTimeout(resolve, BETWEEN_ASKS_MS))]);
    }
    running = false;
  };
}
