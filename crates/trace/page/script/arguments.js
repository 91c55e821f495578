// The picture for a learner's own code: the arguments of the current call.

import { html, shortened } from "./dom.js";

/** @type {Record<string, string>} */
const FLAGS = { true: "■", false: "·" };
const LOOK_EMPTY = ["0", "false", ".", "None"];
const LONGEST_VALUE = 600;
const MOST_ACROSS = 40;
const LONGEST_CELL = 8;
/** A flat list this long is drawn as a table, in lines of this length. */
const CELLS_A_LINE = 10;

/**
 * @param {HTMLElement} host
 * @param {import("./replay.js").Replay} replay
 * @returns {View}
 */
export function argumentsView(host, replay) {
  const list = host.appendChild(html("dl", "arguments"));
  list.tabIndex = 0;
  // A list of answers can be a rectangle too, but it starts empty.
  /** @type {Map<string, boolean>} */
  const startsAsTable = new Map();
  for (const { name, text } of replay.recording.distinct_steps.flatMap((step) => step.arguments ?? [])) {
    if (!startsAsTable.has(name)) startsAsTable.set(name, asTable(text) !== null);
  }
  return () => {
    const { step } = replay;
    const frame = replay.frames[Math.max(1, replay.position)];
    const onEntry = frame?.entry.arguments ?? [];
    const inherited = frame?.caller?.entry.arguments;
    const exit = step?.kind === "leave" ? step : undefined;
    const leaked = replay.isAtLeak ? (replay.recording.leak?.variables ?? []) : [];
    const leaksFirst = onEntry.toSorted(
      (a, b) => Number(leaked.includes(b.name)) - Number(leaked.includes(a.name)),
    );
    const rows = leaksFirst.flatMap(({ name, text }) => {
      const now = exit?.arguments?.find((value) => value.name === name)?.text ?? text;
      const difference = step?.differences?.find((value) => value.name === name)?.text;
      const before = exit ? text : (inherited?.find((value) => value.name === name)?.text ?? text);
      const isLeak = leaked.includes(name);
      const words = difference
        ? [html("div", "difference", isLeak ? `not undone: ${difference}` : difference)]
        : [];
      const value = (startsAsTable.get(name) && drawnTable(now, before)) || drawnText(now);
      return argumentRow(name, isLeak ? "leaked" : "", ...words, value);
    });
    if (step?.returned) rows.push(...argumentRow("returns", "returned", drawnText(step.returned)));
    list.replaceChildren(...rows);
    if (replay.isAtLeak) list.scrollTop = 0;
  };
}

/**
 * @param {string} name
 * @param {string} className
 * @param {Node[]} value
 */
function argumentRow(name, className, ...value) {
  return [html("dt", className, name), html("dd", className, ...value)];
}

/** @param {string} text */
function drawnText(text) {
  return html("code", "", shortened(text, LONGEST_VALUE));
}

/**
 * With its rows and columns numbered, and the cells that differ from `before` marked.
 * @param {string} text
 * @param {string} before
 */
function drawnTable(text, before) {
  const [table, rowsBefore] = [asTable(text), asTable(before)?.rows];
  if (!table) return null;
  const numbers = table.rows[0].map((_, col) => html("th", "", String(col)));
  const lines = table.rows.map((cells, row) =>
    html(
      "tr",
      "",
      html("th", "", String(row * table.stride)),
      ...cells.map((cell, col) => tableCell(cell, rowsBefore?.[row]?.[col])),
    ),
  );
  return html("table", "", html("tr", "", html("th", "", "#"), ...numbers), ...lines);
}

/**
 * @param {string} text
 * @param {string | undefined} before
 */
function tableCell(text, before) {
  const look = text !== before ? "differs" : LOOK_EMPTY.includes(text) ? "faint" : "";
  const cell = html("td", look, Object.hasOwn(FLAGS, text) ? FLAGS[text] : text);
  cell.title = text === before ? text : `${before} became ${text}`;
  return cell;
}

/**
 * Reads Rust's `{:?}` of a rectangle of short values, such as `[['a', 'b'], ['c', 'd']]` or
 * `["..Q", "Q.."]`, or of a long flat list. `stride` is what the index grows by from row to row.
 * @param {string} text
 */
function asTable(text) {
  /** @param {string} list */
  const cellsOf = (list) => list.split(", ").map((cell) => cell.replace(/^'(.+)'$/, "$1"));
  if (/^\[\[.*\]\]$/.test(text)) return rectangle(text.slice(2, -2).split("], [").map(cellsOf));
  if (/^\["[^\\]*"\]$/.test(text)) {
    const rows = text.slice(2, -2).split('", "');
    // Words may happen to be of one length, but they are not made of dots and walls.
    return /[.#]/.test(text) ? rectangle(rows.map((row) => [...row])) : null;
  }
  const cells = /^\[[^[("{]*\]$/.test(text) ? cellsOf(text.slice(1, -1)) : [];
  if (cells.length <= CELLS_A_LINE || cells.some((cell) => cell.length > LONGEST_CELL)) return null;
  const side = Math.sqrt(cells.length);
  const stride = Number.isInteger(side) && side <= MOST_ACROSS ? side : CELLS_A_LINE;
  const length = Math.ceil(cells.length / stride);
  if (length > MOST_ACROSS) return null;
  return { stride, rows: Array.from({ length }, (_, row) => cells.slice(row * stride, (row + 1) * stride)) };
}

/** @param {string[][]} rows */
function rectangle(rows) {
  const across = rows[0].length;
  const isEven = rows.every(
    (row) => row.length === across && row.every((cell) => cell.length <= LONGEST_CELL),
  );
  const fits = across > 1 && Math.max(rows.length, across) <= MOST_ACROSS;
  return isEven && fits ? { stride: 1, rows } : null;
}
