// How often the server is asked while someone types.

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
