// A grid: a chessboard, a Sudoku, a maze.

import { badge, fittedText, lookClass, marked } from "./cells.js";
import { segment, svg } from "./dom.js";
import { SIGNS } from "./words.js";

const SIDE = 100;
const MOST_NUMBERED = 20;
/** A small grid is drawn as part of one this wide, so that one square never fills the panel. */
const FEWEST_ACROSS = 3;

/** @param {Cell} cell */
function centreOf([row, col]) {
  return { x: (col + 0.5) * SIDE, y: (row + 0.5) * SIDE };
}

/**
 * @param {Cell} cell
 * @param {string} className
 */
function square([row, col], className, inset = 0) {
  const [x, y, side] = [col * SIDE + inset, row * SIDE + inset, SIDE - 2 * inset];
  return svg("rect", { class: className, x, y, width: side, height: side, rx: 2 * inset });
}

/**
 * @param {HTMLElement} host
 * @param {Grid} grid
 * @param {import("./replay.js").Replay} replay
 * @returns {View}
 */
export function gridView(host, grid, replay) {
  const [floor, under, texts, over] = [svg("g", {}), svg("g", {}), svg("g", {}), svg("g", {})];
  const squares = replay.lanes.slice(0, grid.rows).flatMap((lane, row) =>
    lane.map((initial, col) => ({
      cell: /** @type {Cell} */ ([row, col]),
      initial,
      shown: /** @type {Content | null} */ (null),
      tile: floor.appendChild(square([row, col], "")),
      label: texts.appendChild(svg("g", {})),
    })),
  );
  const board = gridFrame(grid);
  board.append(floor, rulings(grid), under, texts, over);
  host.append(board);

  return () => {
    const links = [];
    for (const entry of squares) {
      const [row, col] = entry.cell;
      const content = replay.lanes[row][col];
      if (content.from) links.push(lineBetween(content.from, entry.cell, "link", content.text ? 0.3 : 0));
      if (content === entry.shown) continue;
      entry.shown = content;
      const shade = grid.checkered && (row + col) % 2 ? "dark" : "light";
      entry.tile.setAttribute("class", `tile ${shade} ${lookClass(content)}`);
      entry.label.setAttribute("class", `label ${lookClass(content)}`);
      entry.label.replaceChildren(...squareText(content, centreOf(entry.cell)));
    }
    const marks = gridMarks(grid, replay);
    under.replaceChildren(...links, ...marks.under);
    over.replaceChildren(...marks.over);
  };
}

/**
 * The empty drawing, with the numbers of the rows and columns.
 * @param {Grid} grid
 */
function gridFrame({ rows, cols, checkered }) {
  const longest = Math.max(rows, cols, FEWEST_ACROSS);
  const numbered = longest <= MOST_NUMBERED;
  const margin = numbered ? 16 + 4 * longest : 4;
  const spare = ((longest - Math.max(rows, cols)) * SIDE) / 2;
  const [width, height] = [cols, rows].map((count) => count * SIDE + margin + 2 * spare + 4);
  const frame = svg("svg", {
    class: `board grid ${checkered ? "checkered" : "ruled"}`,
    viewBox: `${-margin - spare} ${-margin - spare} ${width} ${height}`,
    role: "img",
    "aria-label": `A grid of ${rows} by ${cols}`,
  });
  const numbers = svg("g", { class: "numbers", "font-size": margin * 0.5 });
  for (let index = 0; numbered && index < longest; index++) {
    const [along, aside] = [(index + 0.5) * SIDE, -margin * 0.55];
    if (index < cols) numbers.append(svg("text", { x: along, y: aside }, String(index)));
    if (index < rows) numbers.append(svg("text", { x: aside, y: along }, String(index)));
  }
  frame.append(numbers);
  return frame;
}

/**
 * The border, and the lines between boxes.
 * @param {Grid} grid
 */
function rulings({ rows, cols, boxes }) {
  let path = `M0 0H${cols * SIDE}V${rows * SIDE}H0Z`;
  for (let index = boxes ?? 0; boxes && index < Math.max(rows, cols); index += boxes) {
    if (index < cols) path += `M${index * SIDE} 0V${rows * SIDE}`;
    if (index < rows) path += `M0 ${index * SIDE}H${cols * SIDE}`;
  }
  return svg("path", { class: boxes ? "rulings boxed" : "rulings", d: path });
}

/**
 * @param {Content} content
 * @param {Point} centre
 */
function squareText({ text, look }, centre) {
  if (!text) return [];
  if (look !== "pencil") {
    const isChessPiece = /^[♔-♟]$/u.test(text);
    return [fittedText(text, centre, isChessPiece ? 80 : 52, 80)];
  }
  const lines = text.match(/.{1,3}/gu) ?? [];
  const size = Math.min(28, 84 / lines.length);
  return lines.map((line, index) => {
    const y = centre.y + (index - (lines.length - 1) / 2) * size;
    return fittedText(line, { x: centre.x, y }, size, 80);
  });
}

/**
 * The marks of the current step: those that go under the cells' texts, and those that go over.
 * @param {Grid} grid
 * @param {import("./replay.js").Replay} replay
 */
function gridMarks({ rows }, { step, lanes }) {
  const [at, against] = [marked(step, "at", rows), marked(step, "against", rows)];
  const under = marked(step, "along", rows).map((cell) => square(cell, "along"));
  const over = against.map((cell) => square(cell, "against", 6));
  if (at.length === 1) under.push(...against.map((cell) => lineBetween(cell, at[0], "attack", 0.42)));
  for (const cell of at) {
    under.push(square(cell, "wash", 5));
    over.push(square(cell, "at", 5));
  }
  const sign = step && SIGNS[step.kind];
  if (sign && at.length > 0) {
    const centre = centreOf(at[0]);
    const { text, look } = lanes[at[0][0]][at[0][1]];
    const trying = !text || look === "pencil" ? step.trying : undefined;
    // It is drawn over the cell's pencil marks, and hides them.
    if (trying)
      over.push(square(at[0], "wash", 8), svg("g", { class: "sign" }, fittedText(trying, centre, 52, 70)));
    if (text || trying) over.push(...badge(step, { x: centre.x + 34, y: centre.y - 34 }, 18));
    else over.push(svg("text", { class: "sign", ...centre, "font-size": 52 }, sign));
  }
  return { under, over };
}

/**
 * @param {Cell} first
 * @param {Cell} second
 * @param {string} className
 * @param {number} clearance How far short of each centre the line stops, in squares.
 */
function lineBetween(first, second, className, clearance) {
  const [from, to] = [centreOf(first), centreOf(second)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const trim = (clearance * SIDE) / Math.max(Math.abs(dx), Math.abs(dy), SIDE);
  const start = { x: from.x + dx * trim, y: from.y + dy * trim };
  return segment(start, { x: to.x - dx * trim, y: to.y - dy * trim }, className);
}
