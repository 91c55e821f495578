// The parts of the page around the drawings: the step in words, counters, call stack and timeline.

import { byId, grouped, html, svg } from "./dom.js";
import { describe } from "./words.js";

const MOST_FRAMES = 14;
/** The size of the timeline's view box. */
const PROFILE = { width: 1000, height: 40 };

/**
 * @param {import("./replay.js").Replay} replay
 * @returns {View}
 */
export function stepView(replay) {
  return () => {
    const { position, steps, step, recording } = replay;
    const over = position === steps.length;
    const [verb, words] = describe(replay, position);
    const saysNothing = step?.kind === "leave" && !step.returned && !replay.isAtLeak;
    const closing = over && (!recording.returned || recording.found_no_solution || saysNothing);
    const isAlarming = replay.isAtLeak || (closing && !recording.returned);
    document.body.dataset.kind = isAlarming ? "conflict" : (step?.kind ?? "note");
    byId("verb").textContent = closing ? (recording.returned ? "Done" : "Stopped") : verb;
    byId("words").textContent = closing ? recording.ending : words;
    byId("position").textContent = `step ${grouped(position)} of ${grouped(replay.last)}`;
  };
}

/**
 * @param {import("./replay.js").Replay} replay
 * @returns {View}
 */
export function countersView(replay) {
  const { shape } = replay.recording;
  const narrated = shape !== "calls" || replay.has("solution");
  /** @type {[name: string, shown: boolean, count: (position: number) => number][]} */
  const counters = [
    ["attempts", shape !== "calls", (position) => replay.attempts[position]],
    ["calls", shape === "calls", (position) => replay.calls[position]],
    ["depth", shape === "calls", (position) => replay.frames[position]?.depth ?? 0],
    ["solutions", narrated, (position) => replay.solutions[position]],
    ["pruned", replay.has("conflict", "prune"), (position) => replay.pruned[position]],
    ["backtracks", replay.has("backtrack"), (position) => replay.backtracks[position]],
  ];
  const watched = new Set(
    replay.recording.distinct_steps.flatMap((step) => step.watches ?? []).map(({ name }) => name),
  );
  return () => {
    byId("counters").replaceChildren(
      ...counters
        .filter(([, shown]) => shown)
        .map(([name, , count]) => counter(name, grouped(count(replay.position)))),
      ...[...watched].map((name) => counter(name, replay.watches.get(name) ?? "–")),
    );
  };
}

/**
 * @param {string} name
 * @param {string} value
 */
function counter(name, value) {
  const tile = html("div", "", html("dt", "", name), html("dd", "", value));
  tile.dataset.counter = name;
  return tile;
}

/**
 * The innermost call comes first.
 * @param {import("./replay.js").Replay} replay
 * @returns {View}
 */
export function stackView(replay) {
  return () => {
    const lines = [];
    let frame = replay.frames[replay.position];
    for (; frame && lines.length < MOST_FRAMES; frame = frame.caller) {
      const { line } = frame.entry;
      const where = line ? [html("small", "", `line ${line}`)] : [];
      lines.push(html("li", "", html("code", "", replay.callNames.written(frame.entry)), ...where));
    }
    if (frame) lines.push(html("li", "more", `and ${grouped(frame.depth)} more`));
    byId("stack").replaceChildren(...lines);
  };
}

/**
 * Draws the depth of the search over time behind the scrubber, with a tick at each solution and a
 * line at the leak.
 * @param {import("./replay.js").Replay} replay
 * @param {import("./tree.js").Tree} tree
 */
export function drawProfile({ last, steps, recording: { leak } }, { focus, root }) {
  const columns = Math.max(1, Math.min(last, PROFILE.width / 4));
  const [sums, counts] = [new Float64Array(columns + 1), new Float64Array(columns + 1)];
  const ticks = new Set();
  for (let position = 0; position <= last; position++) {
    const share = position / Math.max(1, last);
    sums[Math.round(share * columns)] += focus[position].depth;
    counts[Math.round(share * columns)] += 1;
    if (steps[position - 1]?.kind === "solution") ticks.add(Math.round(share * PROFILE.width));
  }
  const outline = Array.from(sums, (sum, column) => {
    const depth = sum / Math.max(1, counts[column]) / Math.max(1, root.height);
    return `L${(column * PROFILE.width) / columns} ${PROFILE.height * (0.9 - 0.8 * depth)}`;
  });
  byId("profile").replaceChildren(
    svg("path", { class: "depth", d: `M0 ${PROFILE.height}${outline.join("")}V${PROFILE.height}Z` }),
    svg("path", { class: "ticks", d: [...ticks].map((x) => `M${x} 0v9`).join("") }),
    svg("path", {
      class: "leak",
      d: leak ? `M${((leak.step + 1) / last) * PROFILE.width} 0V${PROFILE.height}` : "",
    }),
  );
}
