import { fill, html } from "../dom.js";
import { announce } from "./announce.js";
import { button } from "./buttons.js";
import { showDialog } from "./dialog.js";
import { icon } from "./icons.js";

/**
 * @param {string} label
 * @param {() => string | Promise<string>} text
 * @param {"primary" | "quiet"} [kind]
 * @returns {HTMLButtonElement}
 */
export function copyButton(label, text, kind) {
  const element = button(label, copy, { icon: "copy", kind });
  async function copy() {
    const copied = await text();
    if (!copied) return;
    try {
      await navigator.clipboard.writeText(copied);
    } catch {
      // Browsers keep the clipboard from a page that is served without TLS.
      return offerToCopy(label, copied);
    }
    announce("Copied.");
    fill(element, icon("done"), label);
    setTimeout(() => fill(element, icon("copy"), label), 1500);
  }
  return element;
}

/** @param {string} title @param {string} text */
function offerToCopy(title, text) {
  const area = html(
    "textarea",
    { readonly: true, rows: 6, "aria-label": "The text to copy" },
    text,
  );
  showDialog(title, (close) => [area, html("div", { class: "row end" }, button("Close", close))]);
  area.select();
}
