import { BRIGHT_GREEN, FONT } from "../board/look.js";
import { svg } from "../dom.js";

const [WIDTH, HEIGHT] = [420, 270];
const [LEFT, RIGHT, TOP, BOTTOM] = [48, 408, 14, 232];
const MOST_TICKS = 6;
/** Counts with more digits than this get a scale of logarithms. */
const LINEAR_DIGITS = 3;

/** @typedef {{ x: number, count: string }} Point A count can be past the range of a number. */

/** @param {string} digits @returns {number} */
function log10(digits) {
  return digits.length + Math.log10(Number(`0.${digits.slice(0, 15)}`));
}

/** Round steps from about `low` to about `high`. @param {number} low @param {number} high @returns {number[]} */
function ticks(low, high) {
  const least = Math.max(1, (high - low) / MOST_TICKS);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/** @param {number[]} marks @param {number} start @param {number} end @returns {(value: number) => number} */
function scale(marks, start, end) {
  return (value) =>
    start + ((end - start) * (value - marks[0])) / (marks[marks.length - 1] - marks[0]);
}

/** @param {Point[]} points By rising x. @param {string} axis @param {number} [current] The x to single out. @returns {SVGSVGElement} */
export function plot(points, axis, current) {
  const logarithmic = points.some(({ count }) => count.length > LINEAR_DIGITS);
  const heights = points
    .filter(({ count }) => !logarithmic || count !== "0")
    .map(({ x, count }) => ({ x, y: logarithmic ? log10(count) : Number(count) }));
  const across = ticks(points[0].x, points[points.length - 1].x);
  const up = ticks(
    0,
    heights.reduce((most, { y }) => Math.max(most, y), 0),
  );
  const [toX, toY] = [scale(across, LEFT, RIGHT), scale(up, BOTTOM, TOP)];
  /** @param {number} y */
  const level = (y) =>
    svg(
      "g",
      { transform: `translate(0 ${toY(y)})` },
      svg("path", { d: `M${LEFT} 0H${RIGHT}`, stroke: "currentColor", opacity: y ? 0.15 : 0.5 }),
      svg(
        "text",
        { x: LEFT - 7, y: 4, "text-anchor": "end" },
        logarithmic && y
          ? ["10", svg("tspan", { dy: -5, "font-size": 10 }, `${y}`)]
          : `${logarithmic ? 1 : y}`,
      ),
    );
  const look = {
    fill: "currentColor",
    "font-size": 13,
    "font-family": FONT,
    "text-anchor": "middle",
  };
  const line = heights.map(({ x, y }) => [toX(x), toY(y)]).join(" ");
  const name = `Plot of the count by ${axis}${logarithmic ? ", on a scale of logarithms" : ""}`;
  return svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": name, ...look },
    up.map(level),
    across.map((x) => svg("text", { x: toX(x), y: BOTTOM + 18 }, `${x}`)),
    svg("text", { x: (LEFT + RIGHT) / 2, y: HEIGHT - 3, "font-style": "italic" }, axis),
    svg("polyline", { points: line, fill: "none", stroke: BRIGHT_GREEN, "stroke-width": 2 }),
    heights.map(({ x, y }) =>
      svg("circle", { cx: toX(x), cy: toY(y), r: x === current ? 6.5 : 3.5, fill: BRIGHT_GREEN }),
    ),
  );
}
