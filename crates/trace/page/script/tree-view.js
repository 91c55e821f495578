// Draws the tree, or the latest moves of a search that has none.

import { grouped, html, svg } from "./dom.js";
import { labelWidth } from "./tree.js";
import { layOut, layOutWhole } from "./tree-layout.js";
import { describe } from "./words.js";

/** The units of the drawing in one rem, so that it grows with the rest of the page. */
const UNITS_PER_REM = 16;
const NODE_HEIGHT = 24;
const LOGGED_STEPS = 30;
/** More than this would take longer to draw than a frame lasts. */
export const MOST_NODES_WHOLE = 4000;
/** @type {[Mark, string][]} The most telling comes first. */
const MARK_SIGNS = [
  ["leak", "!"],
  ["parting", "◆"],
  ["extra", "+"],
  ["missing", "−"],
];

/**
 * Each node carries the position at which it begins, for a click to seek to.
 * @param {import("./camera.js").Camera} camera
 * @param {import("./replay.js").Replay} replay
 * @param {import("./tree.js").Tree} tree
 * @param {Viewing} viewing
 * @param {() => TreeNode} [follow] For a finished tree that keeps pace with another: its focus.
 * @returns {View}
 */
export function treeView(camera, replay, tree, viewing, follow) {
  const { host } = camera;
  const drawing = host.appendChild(svg("svg", { role: "img", "aria-label": "The search tree" }));
  /** @param {Mark[]} marks */
  const shown = (marks) => marks.filter((mark) => viewing.compared || mark === "leak");
  return () => {
    const unit = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / UNITS_PER_REM;
    const [width, height] = [(host.clientWidth || 300) / unit, (host.clientHeight || 300) / unit];
    const focus = follow?.() ?? tree.focus[replay.position];
    const isWhole = viewing.whole && tree.nodes.length <= MOST_NODES_WHOLE;
    const layout = isWhole ? layOutWhole(tree.root, width, height) : layOut(tree.root, focus, width, height);
    drawing.classList.toggle("whole", isWhole);
    const path = new Set();
    let above = /** @type {TreeNode | null} */ (focus);
    for (; above && above.depth >= layout.nodes[0].node.depth; above = above.parent) path.add(above);

    const [edges, nodes] = [svg("g", {}), svg("g", {})];
    for (const placed of layout.nodes) {
      const { node, parent, folded } = placed;
      const [onPath, marks] = [path.has(node), shown(node.marks)];
      let state = follow ? (onPath ? "path" : "explored") : nodeState(node, replay, onPath, focus);
      // What is to be compared or found shows before the replay gets there.
      const isWanted = viewing.compared || marks.length > 0 || node.marksBeneath.includes("leak");
      if (state === "future" && isWanted) state = "ahead";
      const classes = [state, ...marks].join(" ");
      // The branches of the path lie on top of the others.
      if (parent) edges[onPath ? "append" : "prepend"](branch(parent, placed, classes));
      const group = nodes.appendChild(drawnNode(placed, classes, replay));
      if (!follow)
        group.setAttribute("data-begins", String(marks.includes("leak") ? node.ends : node.begins));
      group.append(...markSign(marks, -labelWidth(node) / 2 + 3, -NODE_HEIGHT / 2));
      if (folded && marks.length === 0)
        group.append(...markSign(shown(node.marksBeneath), 15, NODE_HEIGHT - 2));
    }
    const gaps = layout.gaps.map(({ x, y, text }) => svg("text", { class: "gap", x, y }, text));
    drawing.replaceChildren(edges, nodes, ...gaps);
    camera.aim(drawing, layout, layout.nodes.find(({ node }) => node === focus) ?? layout.nodes[0]);
  };
}

/**
 * @param {Mark[]} marks
 * @param {number} x
 * @param {number} y
 */
function markSign(marks, x, y) {
  const [mark, sign] = MARK_SIGNS.find(([mark]) => marks.includes(mark)) ?? [];
  if (!sign) return [];
  const disc = svg("circle", { cx: x, cy: y, r: 7.5 });
  return [svg("g", { class: `mark ${mark}` }, disc, svg("text", { x, y }, sign))];
}

/**
 * @param {TreeNode} node
 * @param {import("./replay.js").Replay} replay
 * @param {boolean} onPath
 * @param {TreeNode} focus
 */
function nodeState(node, { position, step, solutions, last }, onPath, focus) {
  if (node.begins > position) return "future";
  const suffix = node === focus ? " focus" : "";
  if (node.rejected && node.prunedAt <= position) return `rejected${suffix}`;
  if (node === focus && (step?.kind === "try" || step?.kind === "valid")) return `${step.kind}${suffix}`;
  if (onPath && node.ends > position) return `path${suffix}`;
  const fruitful = node.ends <= last && solutions[node.ends] > solutions[node.begins];
  return `${fruitful || node.solvedAt <= position ? "fruitful" : "explored"}${suffix}`;
}

/**
 * @param {Point} from
 * @param {Placed} to
 * @param {string} state
 */
function branch(from, to, state) {
  const [start, end] = [
    from.y + NODE_HEIGHT / 2,
    to.y - (to.labelled && state !== "future" ? NODE_HEIGHT / 2 : 8),
  ];
  const middle = (start + end) / 2;
  const curve = `M${from.x} ${start}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${end}`;
  return svg("path", { class: `branch ${state}`, d: curve });
}

/**
 * @param {Placed} placed
 * @param {string} state
 * @param {import("./replay.js").Replay} replay
 */
function drawnNode({ node, x, y, labelled, folded }, state, { position, solutions }) {
  const group = svg("g", { class: `node ${state}`, transform: `translate(${x} ${y})` });
  if (state === "future") {
    group.append(svg("circle", { r: 3, cy: -5 }));
    return group;
  }
  const pruned = node.prunedAt <= position;
  if (!labelled) {
    group.append(svg("title", {}, node.label), svg("circle", { r: 9 }), svg("text", {}, pruned ? "✕" : "?"));
    return group;
  }
  const width = labelWidth(node) - 6;
  group.append(
    svg("rect", { x: -width / 2, y: -NODE_HEIGHT / 2, width, height: NODE_HEIGHT, rx: 8 }),
    svg("text", {}, node.label),
  );
  const below = NODE_HEIGHT / 2 + 9;
  if (folded && (node.ends <= position || state.startsWith("ahead"))) {
    const found = solutions[node.ends] - solutions[node.begins];
    group.append(
      found > 0
        ? svg("text", { class: "star", y: below }, `★${grouped(found)}`)
        : svg("path", { class: "fold", d: `M0 ${below - 8}l8 12h-16z` }),
    );
    return group;
  }
  // On the shoulder, a sign is clear of the branches.
  const shoulder = { x: width / 2, y: -NODE_HEIGHT / 2 - 2 };
  if (node.solvedAt <= position) group.append(svg("text", { class: "star large", ...shoulder }, "★"));
  else if (pruned) group.append(svg("text", { class: "cross", ...shoulder }, "✕"));
  return group;
}

/**
 * @param {HTMLElement} host
 * @param {import("./replay.js").Replay} replay
 * @returns {View}
 */
export function logView(host, replay) {
  const log = host.appendChild(html("ol", "log"));
  return () => {
    log.replaceChildren();
    for (let at = replay.position; at > Math.max(0, replay.position - LOGGED_STEPS); at--) {
      const [verb, words] = describe(replay, at);
      const line = html(
        "li",
        "",
        html("small", "", grouped(at)),
        html("b", "", verb),
        html("span", "", words),
      );
      line.dataset.begins = String(at);
      log.append(line);
    }
  };
}
