// What all pictures share. Colours and fonts are attributes, so a saved copy keeps them.

export const LIGHT = "#efe2c6";
export const BRIGHT_GREEN = "#2e9663";
export const FONT = "Inter, system-ui, sans-serif";

const SLIDE = { duration: 180, easing: "cubic-bezier(.3, 0, .2, 1)" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {SVGElement} figure @param {string[]} transforms Where it starts and ends, in CSS. */
export function slideFigure(figure, transforms) {
  const frames = transforms.map((transform) => ({ transform }));
  if (!calm.matches) figure.animate(frames, SLIDE);
}
