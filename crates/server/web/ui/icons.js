import { svg } from "../dom.js";

const STROKES = {
  first: "M6 6v12M18 6l-7 6l7 6",
  previous: "M15 6l-7 6l7 6",
  next: "M9 6l7 6l-7 6",
  last: "M18 6v12M6 6l7 6l-7 6",
  flip: "M8 19V5M4 9l4-4l4 4M16 5v14M12 15l4 4l4-4",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-4",
  redo: "M15 5l5 5l-5 5M20 10H9a4.5 4.5 0 0 0 0 9h4",
  restart: "M5 5v5h5M5.5 10a7 7 0 1 1 0 5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  done: "M5 13l4.5 4.5L19 7",
  download: "M12 4v11M7 11l5 5l5-5M5 20h14",
  open: "M12 16V5M7 9l5-5l5 5M5 20h14",
  flag: "M6 21V4M6 5c4-2 7 2 12 0v9c-5 2-8-2-12 0",
  draw: "M6 9h12M6 15h12",
  cross: "M6 6l12 12M18 6L6 18",
  promote: "M12 19V6M6 11l6-6l6 6",
  play: "M8 5l11 7l-11 7z",
  pause: "M8 5v14M16 5v14",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  silence: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  phone: "M7 3h10v18H7zM11 18h2",
  search: "M15 15l5 5M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0",
};

/** @typedef {keyof typeof STROKES} Icon */

/** @param {Icon} name @returns {SVGSVGElement} */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: STROKES[name] }),
  );
}
