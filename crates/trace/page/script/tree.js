// The tree of a recording: of its choices, or of its calls.

import { shortened } from "./dom.js";

const LONGEST_LABEL = 16;
export const MARK_WIDTH = 14;

/**
 * The room that a node takes with its label, in the units of the drawing.
 * @param {TreeNode} node
 */
export function labelWidth(node) {
  return Math.max(34, 7.9 * [...node.label].length + 17);
}

export class Tree {
  /** @param {import("./replay.js").Replay} replay */
  constructor({ steps, recording, callNames }) {
    /** @type {TreeNode[]} Parents come before their children. */
    this.nodes = [];
    this.root = this.#add("start", null, 0);
    /** The node in focus at each position. */
    this.focus = [this.root];
    if (recording.shape === "calls") this.#growFromCalls(steps, callNames);
    else this.#growFromChoices(steps);
    this.#measure();
    if (recording.leak) this.mark(this.focus[recording.leak.step + 1], "leak");
  }

  /**
   * @param {TreeNode} node
   * @param {Mark} mark
   */
  mark(node, mark) {
    node.marks.push(mark);
    for (let above = node.parent; above && !above.marksBeneath.includes(mark); above = above.parent) {
      above.marksBeneath.push(mark);
    }
  }

  /**
   * @param {string} label
   * @param {TreeNode | null} parent
   * @param {number} begins
   */
  #add(label, parent, begins) {
    /** @type {TreeNode} */
    const node = {
      label: shortened(label, LONGEST_LABEL),
      parent,
      children: [],
      depth: parent ? parent.depth + 1 : 0,
      height: 0,
      rejected: false,
      begins,
      ends: Infinity,
      prunedAt: Infinity,
      solvedAt: Infinity,
      span: 0,
      marks: [],
      marksBeneath: [],
    };
    parent?.children.push(node);
    this.nodes.push(node);
    return node;
  }

  /** @param {Step[]} steps */
  #growFromChoices(steps) {
    let open = this.root;
    let tried = this.root;
    /** Whether `tried` is still neither placed nor given up. */
    let pending = false;
    steps.forEach(({ kind, text }, index) => {
      const position = index + 1;
      if (kind === "try" || kind === "choose") {
        tried = this.#add(text, open, position);
        pending = true;
      }
      if (kind === "backtrack" || kind === "leave") pending = false;
      const node = pending || kind === "place" ? tried : open;
      this.focus.push(node);
      if (kind === "place" || kind === "choose") {
        [open, pending] = [node, false];
      } else if (kind === "conflict" || kind === "prune") {
        node.prunedAt = Math.min(node.prunedAt, position);
        node.rejected = pending;
        pending = false;
      } else if (kind === "solution") {
        node.solvedAt = Math.min(node.solvedAt, position);
      } else if (kind === "backtrack") {
        node.ends = position;
        open = node.parent ?? this.root;
      }
    });
  }

  /**
   * @param {Step[]} steps
   * @param {import("./calls.js").CallNames} callNames
   */
  #growFromCalls(steps, callNames) {
    let open = this.root;
    steps.forEach((step, index) => {
      if (step.kind === "enter") open = this.#add(callNames.label(step), open, index + 1);
      this.focus.push(open);
      if (step.kind === "solution") open.solvedAt = Math.min(open.solvedAt, index + 1);
      if (step.kind === "prune") open.prunedAt = Math.min(open.prunedAt, index + 1);
      if (step.kind === "leave") {
        open.ends = index + 1;
        open = open.parent ?? this.root;
      }
    });
  }

  #measure() {
    for (const node of this.nodes.toReversed()) {
      node.span = Math.max(node.span, node.rejected ? MARK_WIDTH : labelWidth(node));
      if (!node.parent) continue;
      node.parent.span += node.span;
      node.parent.height = Math.max(node.parent.height, node.height + 1);
    }
  }
}
