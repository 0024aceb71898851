// Sentences and numbers as people read them.

/** Starts with a capital, unless the first word is a move or a square. @param {string} text */
export function sentence(text) {
  return text.replace(/^[a-z](?=[a-z]*[ ,:])/, (letter) => letter.toUpperCase());
}

/** @param {string[]} texts @returns {string} */
export function sentences(texts) {
  return texts.map((text) => `${sentence(text)}.`).join(" ");
}

/** @param {string} digits @returns {string} */
export function grouped(digits) {
  return /^\d{4,}$/.test(digits) ? BigInt(digits).toLocaleString("en") : digits;
}

/** @param {string | number} number @param {string} noun @returns {string} */
export function plural(number, noun) {
  return String(number) === "1" ? noun : `${noun}s`;
}

/** @param {number} number @param {string} noun @returns {string} */
export function counted(number, noun) {
  return `${grouped(String(number))} ${plural(number, noun)}`;
}
