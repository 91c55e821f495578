// Steps in words.

import { grouped, shortened } from "./dom.js";

/** @type {Partial<Record<Kind, string>>} The signs that say what a colour says. */
export const SIGNS = { try: "?", valid: "✓", conflict: "✕", backtrack: "↩" };

/**
 * @param {import("./replay.js").Replay} replay
 * @param {number} position
 * @returns {[verb: string, words: string]}
 */
export function describe(replay, position) {
  const step = replay.steps[position - 1];
  if (!step) return ["Ready", "Press play, or step forward."];
  switch (step.kind) {
    case "enter":
      return ["Call", replay.callNames.written(step)];
    case "leave":
      return returnWords(replay, step, position);
    case "try":
      return ["? Try", step.text];
    case "valid":
      return ["✓ Valid", `${step.text} breaks no rule`];
    case "conflict":
      return ["✕ Conflict", `${attemptBefore(replay, position)} ${step.text}`];
    case "place":
      return ["Place", `${step.text}, and explore from there`];
    case "choose":
      return ["Choose", `${step.text}, and explore from there`];
    case "prune":
      return ["✕ Prune", step.text];
    case "backtrack":
      return ["↩ Backtrack", `take back ${step.text}`];
    case "advance":
      return ["Move", step.text];
    case "solution":
      return [`★ Solution ${grouped(replay.solutions[position])}`, step.text];
    case "note":
      return ["Note", step.text];
  }
}

/**
 * @param {import("./replay.js").Replay} replay
 * @param {number} position
 */
function attemptBefore(replay, position) {
  for (let index = position - 1; index >= 0; index--) {
    if (replay.steps[index].kind === "try") return replay.steps[index].text;
  }
  return "";
}

/**
 * @param {import("./replay.js").Replay} replay
 * @param {Step} exit
 * @param {number} position
 * @returns {[verb: string, words: string]}
 */
function returnWords({ callNames, frames, recording: { leak } }, exit, position) {
  const entry = frames[position]?.entry ?? exit;
  const call = callNames.written(entry);
  if (leak?.step === position - 1) {
    return ["! Not undone", `${call} returns with ${leak.variables.join(", ")} changed`];
  }
  const value = exit.returned ? `${shortened(exit.returned, 60)} ` : "";
  const changed = (exit.arguments ?? []).filter(({ text }, index) => text !== entry.arguments?.[index]?.text);
  const changes = changed.length > 0 ? `, which changed ${changed.map(({ name }) => name).join(", ")}` : "";
  return ["Return", `${value}from ${call}${changes}`];
}
