// Where the nodes go. A tree that fits is drawn whole. A larger one is drawn as the path to the focus
// with each level's siblings folded, down to the first subtree that fits. So a frame costs the same
// whatever the size of the recording.

import { grouped } from "./dom.js";
import { labelWidth, MARK_WIDTH } from "./tree.js";

const LEVEL = { least: 46, most: 130 };
const EDGE = { top: 22, bottom: 34, side: 6 };
/** How far a tree may be shrunk to show it whole. */
const MOST_SHRINKING = 1.3;
const MOST_STRETCH = 2.4;
const GAP_WIDTH = 48;

/**
 * @param {TreeNode} root
 * @param {TreeNode} focus
 * @param {number} panelWidth
 * @param {number} panelHeight
 * @returns {TreeLayout}
 */
export function layOut(root, focus, panelWidth, panelHeight) {
  const needed = shrinking(root, panelWidth, panelHeight);
  const whole = needed <= MOST_SHRINKING;
  const zoom = whole ? Math.max(needed, 1 / MOST_SHRINKING) : 1;
  const [width, height] = [panelWidth * zoom, panelHeight * zoom];
  const tall = height - EDGE.top - EDGE.bottom;
  const levels = whole ? root.height : Math.min(root.height, Math.max(2, Math.floor(tall / LEVEL.least)));
  const plan = new Plan(width, height, Math.min(LEVEL.most, tall / Math.max(1, levels)));

  // The window on a deep tree moves half its height at a time, so that levels mostly stay put.
  const stride = Math.max(1, Math.floor(levels / 2));
  const overflow = Math.max(0, focus.depth + 1 - levels);
  const top = Math.min(Math.ceil(overflow / stride) * stride, root.height - levels);
  const path = [focus];
  while (path[0].parent && path[0].depth > top) path.unshift(path[0].parent);

  let anchor = plan.put(path[0], { x: width / 2, y: EDGE.top }, null, true);
  if (top > 0) {
    const text = `↑ ${grouped(top)} more ${top === 1 ? "level" : "levels"}`;
    plan.gaps.push({ x: 64, y: EDGE.top, text });
  }
  for (const [level, node] of path.entries()) {
    if (whole || (node.span <= plan.room && level + node.height <= levels)) {
      plan.subtree(anchor);
      break;
    }
    const next = level < levels ? plan.siblings(anchor, path[level + 1]) : undefined;
    if (!next) break;
    anchor = next;
  }
  return plan;
}

/**
 * Every node, in a drawing of the panel's shape that is as large as it must be.
 * @param {TreeNode} root
 * @param {number} panelWidth
 * @param {number} panelHeight
 * @returns {TreeLayout}
 */
export function layOutWhole(root, panelWidth, panelHeight) {
  const zoom = Math.max(1, shrinking(root, panelWidth, panelHeight));
  const [width, height] = [panelWidth * zoom, panelHeight * zoom];
  const levelHeight = (height - EDGE.top - EDGE.bottom) / Math.max(1, root.height);
  const plan = new Plan(width, height, Math.min(levelHeight, Math.max(LEVEL.most, width / 30)));
  const top = EDGE.top + (root.height * (levelHeight - plan.levelHeight)) / 2;
  plan.subtree(plan.put(root, { x: width / 2, y: top }, null, true));
  return plan;
}

/**
 * How many times too large for the panel the whole tree is.
 * @param {TreeNode} root
 * @param {number} panelWidth
 * @param {number} panelHeight
 */
function shrinking(root, panelWidth, panelHeight) {
  return Math.max(
    (root.span + 2 * EDGE.side) / panelWidth,
    (root.height * LEVEL.least + EDGE.top + EDGE.bottom) / panelHeight,
  );
}

class Plan {
  /**
   * @param {number} width
   * @param {number} height
   * @param {number} levelHeight
   */
  constructor(width, height, levelHeight) {
    this.width = width;
    this.height = height;
    this.levelHeight = levelHeight;
    this.room = width - 2 * EDGE.side;
    /** @type {Placed[]} */
    this.nodes = [];
    /** @type {TreeLayout["gaps"]} */
    this.gaps = [];
  }

  /**
   * @param {TreeNode} node
   * @param {Point} point
   * @param {Point | null} parent
   * @param {boolean} labelled
   */
  put(node, point, parent, labelled) {
    const placed = { ...point, node, parent, labelled, folded: node.children.length > 0 };
    this.nodes.push(placed);
    return placed;
  }

  /**
   * The left end of something `span` wide, as nearly under `x` as the sides allow.
   * @param {number} x
   * @param {number} span
   */
  #leftUnder(x, span) {
    return Math.max(EDGE.side, Math.min(x - span / 2, this.width - EDGE.side - span));
  }

  /**
   * Places everything beneath `parent`.
   * @param {Placed} parent
   */
  subtree(parent, stretch = Math.min(MOST_STRETCH, this.room / parent.node.span)) {
    const { children } = parent.node;
    parent.folded = false;
    let left = this.#leftUnder(parent.x, stretch * children.reduce((sum, { span }) => sum + span, 0));
    for (const child of children) {
      const span = child.span * stretch;
      const point = { x: left + span / 2, y: parent.y + this.levelHeight };
      this.subtree(this.put(child, point, parent, !child.rejected || span >= labelWidth(child)), stretch);
      left += span;
    }
  }

  /**
   * Places the children of `parent`, or as many as fit around `wanted`, and returns the place of that one.
   * @param {Placed} parent
   * @param {TreeNode | undefined} wanted
   */
  siblings(parent, wanted) {
    const all = parent.node.children;
    const y = parent.y + this.levelHeight;
    parent.folded = false;
    const roomy = all.length < 40 && totalWidth(all, labelWidth) <= this.room;
    /** @param {TreeNode} node */
    const widthOf = (node) => (node.rejected && !roomy ? MARK_WIDTH : labelWidth(node));
    const [first, end] = this.#pageOf(all, wanted ? all.indexOf(wanted) : 0, widthOf);
    const shown = all.slice(first, end);
    const needed = totalWidth(shown, widthOf);
    const paged = shown.length < all.length;
    const stretch = paged ? 1 : Math.min(MOST_STRETCH, this.room / needed);
    let left = this.#leftUnder(paged ? this.width / 2 : parent.x, needed * stretch);

    if (first > 0) this.gaps.push({ x: left - GAP_WIDTH / 2, y, text: `+${grouped(first)}` });
    const placed = shown.map((node) => {
      const span = widthOf(node) * stretch;
      left += span;
      return this.put(node, { x: left - span / 2, y }, parent, roomy || !node.rejected);
    });
    if (end < all.length)
      this.gaps.push({ x: left + GAP_WIDTH / 2, y, text: `+${grouped(all.length - end)}` });
    return placed.find(({ node }) => node === wanted);
  }

  /**
   * Splits a row that is too long into pages, and returns the bounds of the page that holds `index`.
   * @param {TreeNode[]} nodes
   * @param {number} index
   * @param {(node: TreeNode) => number} widthOf
   */
  #pageOf(nodes, index, widthOf) {
    if (nodes.length * MARK_WIDTH <= this.room && totalWidth(nodes, widthOf) <= this.room)
      return [0, nodes.length];
    let [first, used] = [0, 0];
    for (const [next, node] of nodes.entries()) {
      if (used > 0 && used + widthOf(node) > this.room - 2 * GAP_WIDTH) {
        if (next > index) return [first, next];
        [first, used] = [next, 0];
      }
      used += widthOf(node);
    }
    return [first, nodes.length];
  }
}

/**
 * @param {TreeNode[]} nodes
 * @param {(node: TreeNode) => number} widthOf
 */
function totalWidth(nodes, widthOf) {
  return nodes.reduce((sum, node) => sum + widthOf(node), 0);
}
