// Our call tree, beside the learner's. The matching itself is done in Rust.

import { Replay } from "./replay.js";
import { Tree } from "./tree.js";
import { treeView } from "./tree-view.js";

/**
 * Marks both trees, and draws ours with its focus on the partner of the learner's call.
 * @param {import("./camera.js").Camera} camera
 * @param {Comparison} comparison
 * @param {Replay} replay
 * @param {Tree} tree
 * @param {Viewing} viewing
 * @returns {View}
 */
export function oursView(camera, { ours, partners, parting }, replay, tree, viewing) {
  const ourReplay = new Replay(ours);
  ourReplay.seek(Infinity);
  const ourTree = new Tree(ourReplay);
  const [calls, ourCalls] = [tree.nodes.slice(1), ourTree.nodes.slice(1)];

  /** For each call its partner, or else that of the nearest call above it that has one. */
  const nearest = new Map([[tree.root, ourTree.root]]);
  for (const [index, partner] of partners.entries()) {
    const call = calls[index];
    if (partner === null) tree.mark(call, "extra");
    nearest.set(
      call,
      partner === null ? (nearest.get(call.parent ?? tree.root) ?? ourTree.root) : ourCalls[partner],
    );
  }
  const entered = new Set(nearest.values());
  const missing = partners.length > 0 ? ourCalls.filter((call) => !entered.has(call)) : [];
  for (const call of missing) ourTree.mark(call, "missing");

  const skipped = parting && parting.skipped !== null ? ourCalls[parting.skipped] : undefined;
  if (parting) {
    const call = tree.focus[parting.step + 1];
    tree.mark(call, "parting");
    ourTree.mark(skipped ?? nearest.get(call) ?? ourTree.root, "parting");
  }
  const follow = () => nearest.get(tree.focus[replay.position]) ?? ourTree.root;
  const view = treeView(camera, ourReplay, ourTree, viewing, follow);
  return () => viewing.compared && view();
}
