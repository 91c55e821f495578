// Named rows of items: the input, the choices so far, a queue. Also the answers found.

import { lookClass } from "./cells.js";
import { grouped, html, shortened } from "./dom.js";
import { BLANK } from "./replay.js";
import { SIGNS } from "./words.js";

const MOST_ITEMS = 120;
const ITEMS_A_LINE = 8;
const MOST_ANSWERS = 24;

/**
 * @param {HTMLElement} host
 * @param {import("./replay.js").Replay} replay
 * @returns {View}
 */
export function rowsView(host, replay) {
  const names = replay.recording.picture.row_names;
  const firstLane = replay.lanes.length - names.length;
  const table = host.appendChild(html("div", "rows"));
  // Sizes follow the fullest moment of the search, so that nothing jumps as it plays.
  const lengths = greatestLengths(replay).slice(firstLane);
  table.dataset.size = itemSize(lengths, firstLane > 0);
  const lines = lengths.reduce((sum, length) => sum + Math.max(1, Math.ceil(length / ITEMS_A_LINE)), 0);
  table.style.setProperty("--lines", String(lines));
  return () => {
    table.replaceChildren(
      ...names.flatMap((name, row) => [
        html("div", "row-name", name),
        html("div", "items", ...rowItems(replay, firstLane + row)),
      ]),
    );
    const focus = table.querySelector(".at, .against");
    table.scrollTop = focus instanceof HTMLElement ? focus.offsetTop - table.clientHeight / 2 : 0;
  };
}

/** @param {import("./replay.js").Replay} replay */
function greatestLengths({ recording }) {
  const lengths = recording.picture.lanes.map((lane) => lane.length);
  for (const { cell } of recording.distinct_steps.flatMap((step) => step.changes ?? [])) {
    lengths[cell[0]] = Math.max(lengths[cell[0]], cell[1] + 1);
  }
  return lengths;
}

/**
 * @param {number[]} lengths
 * @param {boolean} underBoard
 */
function itemSize(lengths, underBoard) {
  const longest = Math.max(...lengths);
  if (lengths.length > (underBoard ? 2 : 6) || longest > (underBoard ? ITEMS_A_LINE : 16)) return "small";
  return underBoard || lengths.length > 4 || longest > 6 ? "medium" : "large";
}

/**
 * @param {import("./replay.js").Replay} replay
 * @param {number} lane
 */
function rowItems({ lanes, step }, lane) {
  const marks = /** @type {const} */ (["at", "against", "along"]).flatMap((mark) =>
    (step?.[mark] ?? []).filter((cell) => cell[0] === lane).map(([, index]) => ({ mark, index })),
  );
  const filled = lanes[lane].findLastIndex((item) => item && (item.text || item.look !== "plain"));
  const length = Math.max(filled, ...marks.map(({ index }) => index)) + 1;
  const signed = marks.findLast(({ mark }) => mark === "at")?.index;
  const sign = step && SIGNS[step.kind];

  const items = Array.from({ length: Math.min(length, MOST_ITEMS) }, (_, index) => {
    const content = lanes[lane][index] ?? BLANK;
    const item = html("span", `item ${lookClass(content)}`, content.text);
    for (const mark of marks) if (mark.index === index) item.classList.add(mark.mark);
    if (sign && index === signed) item.append(html("i", "item-sign", sign));
    return item;
  });
  if (length > MOST_ITEMS) items.push(html("span", "more", `+${grouped(length - MOST_ITEMS)}`));
  return length > 0 ? items : [html("span", "item vacant")];
}

/**
 * The latest answers, for a picture that has no board to show them on.
 * @param {HTMLElement} host
 * @param {import("./replay.js").Replay} replay
 * @returns {View}
 */
export function answersView(host, replay) {
  const answers = replay.steps.filter((step) => step.kind === "solution");
  const list = html("div", "answer-list");
  host.append(html("div", "answers", html("h2", "", "Found so far"), list));
  return () => {
    const count = replay.solutions[replay.position];
    const hidden = Math.max(0, count - MOST_ANSWERS);
    list.replaceChildren(
      ...(hidden > 0 ? [html("span", "more", `${grouped(hidden)} earlier`)] : []),
      ...answers.slice(hidden, count).map(({ text }) => html("span", "answer", shortened(text, 60))),
    );
    list.scrollTop = list.scrollHeight;
  };
}
