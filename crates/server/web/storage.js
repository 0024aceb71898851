/** What the browser keeps. Where it is set to keep nothing, that lasts until the page is left. */
export const storage = (() => {
  try {
    return /** @type {Record<string, string | undefined>} */ (localStorage);
  } catch {
    return {};
  }
})();
