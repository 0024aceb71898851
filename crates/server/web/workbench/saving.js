// Pictures that can be saved as SVG.

import { figureDefinitions } from "../board/pieces.js";
import { html } from "../dom.js";
import { button } from "../ui/buttons.js";
import { download } from "../ui/files.js";

/**
 * @param {string} name The file's, without `.svg`.
 * @param {() => SVGSVGElement} picture Its colours must be attributes: the style sheets stay behind.
 * @param {string} [label]
 * @returns {HTMLButtonElement}
 */
export function svgButton(name, picture, label = "SVG") {
  function save() {
    const copy = /** @type {SVGSVGElement} */ (picture().cloneNode(true));
    copy.removeAttribute("aria-hidden");
    if (copy.querySelector("use")) copy.prepend(figureDefinitions());
    download(`${name}.svg`, "image/svg+xml", new XMLSerializer().serializeToString(copy));
  }
  const element = button(label, save, { icon: "download" });
  element.setAttribute("aria-label", `Download the ${name} as ${label}`);
  return element;
}

/** @param {Element} shown @param {string} name @param {() => SVGSVGElement} picture @returns {HTMLElement} */
export function captioned(shown, name, picture) {
  const caption = html("figcaption", {}, `The ${name}`, svgButton(name, picture));
  return html("figure", { class: "captioned" }, shown, caption);
}
