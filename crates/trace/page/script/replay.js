// A recording, and the state of its search at any position. Position p means that p steps have been played.

import { CallNames } from "./calls.js";

/** @type {Content} */
export const BLANK = { text: "", look: "plain" };

export class Replay {
  /** @param {PackedRecording} recording */
  constructor(recording) {
    this.recording = recording;
    this.steps = recording.order.map((index) => recording.distinct_steps[index]);
    this.position = 0;
    /** The last position that can be reached. */
    this.last = this.steps.length;
    this.lanes = recording.picture.lanes.map((lane) => [...lane]);
    /** @type {Map<string, string>} */
    this.watches = new Map();
    /** @type {(() => void)[]} One for each change and watch played, newest last. */
    this.reversals = [];
    this.attempts = this.#runningCount("try", "choose", "advance");
    this.solutions = this.#runningCount("solution");
    this.pruned = this.#runningCount("conflict", "prune");
    this.backtracks = this.#runningCount("backtrack");
    this.calls = this.#runningCount("enter");
    this.callNames = new CallNames(recording.distinct_steps);
    this.frames = framesOf(this.steps);
  }

  /** @returns {Step | undefined} The step just played. */
  get step() {
    return this.steps[this.position - 1];
  }

  /** Whether the step just played is the return that the undo check names. */
  get isAtLeak() {
    return this.recording.leak?.step === this.position - 1;
  }

  /** @param {Kind[]} kinds */
  has(...kinds) {
    return this.recording.distinct_steps.some((step) => kinds.includes(step.kind));
  }

  /** @param {boolean} firstOnly */
  stopAtFirstSolution(firstOnly) {
    const first = firstOnly ? this.solutions.indexOf(1) : -1;
    this.last = first < 0 ? this.steps.length : first;
    this.seek(this.position);
  }

  /** @param {number} position */
  seek(position) {
    const target = Math.max(0, Math.min(this.last, position));
    while (this.position < target) this.#play(this.steps[this.position++]);
    while (this.position > target) {
      const { changes = [], watches = [] } = this.steps[--this.position];
      for (let left = changes.length + watches.length; left > 0; left--) this.reversals.pop()?.();
    }
  }

  /**
   * The nearest position in that direction which shows a step of that kind.
   * @param {Kind} kind
   * @param {number} direction 1 or -1
   */
  find(kind, direction) {
    for (let at = this.position + direction; at > 0 && at <= this.last; at += direction) {
      if (this.steps[at - 1].kind === kind) return at;
    }
    return direction > 0 ? this.last : 0;
  }

  /** @param {Step} step */
  #play({ changes = [], watches = [] }) {
    for (const { cell, to } of changes) {
      const [lane, index] = [this.lanes[cell[0]], cell[1]];
      const before = lane[index] ?? BLANK;
      this.reversals.push(() => {
        lane[index] = before;
      });
      lane[index] = to;
    }
    for (const { name, text } of watches) {
      const before = this.watches.get(name);
      this.reversals.push(() =>
        before === undefined ? this.watches.delete(name) : this.watches.set(name, before),
      );
      this.watches.set(name, text);
    }
  }

  /** @param {Kind[]} kinds */
  #runningCount(...kinds) {
    const counts = new Uint32Array(this.steps.length + 1);
    this.steps.forEach((step, index) => {
      counts[index + 1] = counts[index] + Number(kinds.includes(step.kind));
    });
    return counts;
  }
}

/**
 * The innermost call at each position. A call still shows on the step in which it returns.
 * @param {Step[]} steps
 */
function framesOf(steps) {
  /** @type {(Frame | null)[]} */
  const frames = [null];
  /** @type {Frame[]} */
  const stack = [];
  for (const step of steps) {
    if (step.kind === "enter") {
      stack.push({ entry: step, caller: stack.at(-1) ?? null, depth: stack.length + 1 });
    }
    frames.push(stack.at(-1) ?? null);
    if (step.kind === "leave") stack.pop();
  }
  return frames;
}
