// What grids, graphs and rows have in common: how a cell's content and marks become classes and signs.

import { svg } from "./dom.js";
import { SIGNS } from "./words.js";

const COLOURS = 12;

/** @param {Content} content */
export function lookClass({ look }) {
  return typeof look === "string" ? look : `coloured colour-${look.colour % COLOURS}`;
}

/**
 * The cells that a step marks in that way, among the first `lanes` lanes.
 * @param {Step | undefined} step
 * @param {"at" | "against" | "along"} mark
 * @param {number} lanes
 */
export function marked(step, mark, lanes) {
  return (step?.[mark] ?? []).filter(([lane]) => lane < lanes);
}

/**
 * The sign of the step in a small disc, if it has one.
 * @param {Step | undefined} step
 * @param {Point} centre
 * @param {number} radius
 */
export function badge(step, { x, y }, radius) {
  const sign = step && SIGNS[step.kind];
  if (!sign) return [];
  const text = svg("text", { x, y, "font-size": radius * 1.4 }, sign);
  return [svg("g", { class: "badge" }, svg("circle", { cx: x, cy: y, r: radius }), text)];
}

/**
 * A centred text, as large as fits in `room` up to `size`.
 * @param {string} text
 * @param {Point} centre
 * @param {number} size
 * @param {number} room
 */
export function fittedText(text, { x, y }, size, room) {
  const fitting = Math.min(size, room / (0.62 * [...text].length));
  return svg("text", { x, y, "font-size": fitting }, text);
}
