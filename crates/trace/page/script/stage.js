// Sets the page up for one recording: which panels and views it needs.

import { argumentsView } from "./arguments.js";
import { oursView } from "./comparison.js";
import { byId } from "./dom.js";
import { showFindings } from "./findings.js";
import { graphView } from "./graph.js";
import { gridView } from "./grid.js";
import { showLegends } from "./legend.js";
import { countersView, stackView, stepView } from "./panels.js";
import { answersView, rowsView } from "./rows.js";
import { logView, MOST_NODES_WHOLE, treeView } from "./tree-view.js";

const TREE_TITLES = { choices: "Decision tree", calls: "Call tree", moves: "Latest moves" };

/**
 * @param {import("./replay.js").Replay} replay
 * @param {import("./tree.js").Tree} tree
 * @param {Viewing} viewing
 * @param {import("./camera.js").Camera[]} cameras On the tree, and on ours.
 * @returns {View}
 */
export function stage(replay, tree, viewing, [camera, ourCamera]) {
  const { shape, comparison } = replay.recording;
  camera.clear();
  ourCamera.clear();
  label(replay, tree);
  showLegends(replay);
  showFindings(replay.recording);
  const views = [
    // First, since they measure their panels: after any change that would cost a second layout.
    ...(comparison ? [oursView(ourCamera, comparison, replay, tree, viewing)] : []),
    shape === "moves" ? logView(camera.host, replay) : treeView(camera, replay, tree, viewing),
    stepView(replay),
    countersView(replay),
    stackView(replay),
    ...pictureViews(replay),
  ];
  return () => {
    for (const view of views) view();
  };
}

/** @param {import("./replay.js").Replay} replay */
function pictureViews(replay) {
  const { board, row_names: rowNames } = replay.recording.picture;
  const host = byId("picture");
  host.replaceChildren();
  const views = [];
  if (board.kind === "grid") views.push(gridView(host, board, replay));
  if (board.kind === "graph") views.push(graphView(host, board, replay));
  if (rowNames.length > 0) views.push(rowsView(host, replay));
  const bare = views.length === 0;
  if (bare) views.push(argumentsView(host, replay));
  if (board.kind === "none" && replay.has("solution")) views.push(answersView(host, replay));
  byId("picture-title").textContent = bare
    ? "Arguments"
    : { grid: "Board", graph: "Graph", none: "State" }[board.kind];
  byId("legend").hidden = bare;
  return views;
}

/**
 * @param {import("./replay.js").Replay} replay
 * @param {import("./tree.js").Tree} tree
 */
function label(replay, tree) {
  const { shape, comparison } = replay.recording;
  byId("tree-title").textContent = comparison ? "Your call tree" : TREE_TITLES[shape];
  byId("backtrack-name").textContent = shape === "calls" ? "Next return" : "Next backtrack";
  const shown = {
    compare: comparison !== null,
    "tree-tools": shape !== "moves",
    "whole-tree": tree.nodes.length <= MOST_NODES_WHOLE,
    "stack-panel": replay.has("enter"),
    "next-backtrack": shape !== "moves",
    "next-solution": shape !== "calls" || replay.has("solution"),
  };
  for (const [id, visible] of Object.entries(shown)) byId(id).hidden = !visible;
}
