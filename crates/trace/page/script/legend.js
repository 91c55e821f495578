// The legends explain the marks that this recording uses, in its narration's own words.

import { lookClass } from "./cells.js";
import { byId, html } from "./dom.js";

/** @type {Picture["meanings"]} */
const USUAL_MEANINGS = [
  ["chosen", "chosen"],
  ["dim", "visited or ruled out"],
  ["wall", "blocked"],
];

/** @param {Content["look"]} look */
function lookName(look) {
  return typeof look === "string" ? look : "colour";
}

/** @param {import("./replay.js").Replay} replay */
export function showLegends(replay) {
  const { shape, picture, distinct_steps: steps, leak } = replay.recording;
  const drawn = [...picture.lanes.flat(), ...steps.flatMap((step) => step.changes ?? []).map(({ to }) => to)];
  /** @type {Picture["meanings"]} */
  const placed = picture.legend ? [["chosen", picture.legend[1]]] : [];
  const meanings = new Map(
    [...USUAL_MEANINGS, ...placed, ...picture.meanings].map((it) => [lookName(it[0]), it]),
  );
  const items = [...meanings].flatMap(([name, [look, meaning]]) => {
    const symbol = name === "chosen" ? picture.legend?.[0] : undefined;
    const sample = drawn.find((content) => lookName(content.look) === name);
    if (!sample && symbol === undefined) return [];
    const text = symbol ?? (name === "pencil" ? "0 1" : "");
    return [html("li", "look", html("i", `swatch ${lookClass({ text, look })}`, text), meaning)];
  });
  byId("legend").replaceChildren(byId("legend-conflict"), byId("legend-valid"), ...items);
  byId("caption").textContent = picture.caption;

  const shown = {
    "legend-conflict": replay.has("try"),
    "legend-valid": replay.has("try"),
    "legend-pruned": replay.has("conflict", "prune"),
    "legend-solution": replay.has("solution"),
    "legend-leak": leak !== null,
    "tree-legend": shape !== "moves",
  };
  for (const [id, visible] of Object.entries(shown)) byId(id).hidden = !visible;
}
