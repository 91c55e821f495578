// Buttons and keys.

import { byId, grouped, html, shortened } from "./dom.js";
import { SPEEDS } from "./player.js";
import { saveAsSvg } from "./snapshot.js";

const SCRUB_PARTS = 50;
const ZOOM_STEP = 1.6;

/** @param {string} id */
function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {PackedRecording[]} recordings */
export function buildControls(recordings) {
  for (const { title } of recordings) {
    const button = html("button", "", shortened(title, 28));
    button.title = title;
    byId("inputs").append(button);
  }
  for (const [index, speed] of SPEEDS.entries()) {
    byId("speed").append(new Option(`${grouped(speed)} / s`, String(index)));
  }
  byId("first-switch").hidden = !recordings.some(
    ({ order, distinct_steps: steps }) =>
      order.filter((index) => steps[index].kind === "solution").length > 1,
  );
}

/** @param {import("./player.js").Player} player */
export function showControls({ replay, index, playing, speed, firstOnly, viewing }) {
  for (const [other, button] of [...byId("inputs").children].entries()) {
    button.ariaPressed = String(other === index);
  }
  document.body.classList.toggle("playing", playing);
  byId("play").ariaLabel = playing ? "Pause" : "Play";
  byId("compare").ariaPressed = String(viewing.compared);
  byId("whole-tree").ariaPressed = String(viewing.whole);
  field("first").checked = firstOnly;
  field("speed").value = String(speed);
  field("scrub").max = String(replay.last);
  field("scrub").value = String(replay.position);
  byId("timeline").style.setProperty("--played", `${(100 * replay.position) / Math.max(1, replay.last)}%`);
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
}

/** @param {import("./player.js").Player} player */
export function connectControls(player) {
  const clicks = {
    start: () => player.seek(0),
    back: () => player.move(-1),
    play: () => player.toggle(),
    forward: () => player.move(1),
    end: () => player.seek(Infinity),
    "next-backtrack": () => player.jump("backtrack", 1),
    "next-solution": () => player.jump("solution", 1),
    theme: switchTheme,
    compare: () => player.setViewing({ compared: !player.viewing.compared }),
    "whole-tree": () => player.setViewing({ whole: !player.viewing.whole }),
    "zoom-in": () => zoom(player, ZOOM_STEP),
    "zoom-out": () => zoom(player, 1 / ZOOM_STEP),
    fit: () => player.setViewing({}),
    "save-picture": () => saveAsSvg(byId("picture"), fileName(player, "picture")),
    "save-tree": () => saveAsSvg(byId("tree"), fileName(player, "tree")),
    "save-ours": () => saveAsSvg(byId("ours"), fileName(player, "our tree")),
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
  for (const [index, button] of [...byId("inputs").children].entries()) {
    button.addEventListener("click", () => player.select(index));
  }
  field("scrub").addEventListener("input", () => player.seek(field("scrub").valueAsNumber));
  field("speed").addEventListener("change", () => player.setSpeed(Number(field("speed").value)));
  field("first").addEventListener("change", () => player.setFirstOnly(field("first").checked));
  player.cameras[0].onTap = (target) => {
    const begins = target.closest("[data-begins]")?.getAttribute("data-begins");
    if (begins) player.seek(Number(begins));
  };
  // Space plays wherever the focus is, so the checkbox answers to Enter as the buttons do.
  field("first").addEventListener("keydown", ({ key }) => key === "Enter" && field("first").click());
  document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  document.addEventListener("keydown", (event) => {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : keyAction(player, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/**
 * @param {import("./player.js").Player} player
 * @param {number} factor
 */
function zoom({ cameras }, factor) {
  for (const camera of cameras) camera.zoomBy(factor);
}

/**
 * @param {import("./player.js").Player} player
 * @param {string} part
 */
function fileName({ replay }, part) {
  const words = `${byId("title").textContent} ${part} step ${replay.position}`;
  return `${words.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.svg`;
}

/** @param {string} id */
function pressIfShown(id) {
  if (!byId(id).closest("[hidden]")) byId(id).click();
}

/**
 * @param {import("./player.js").Player} player
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function keyAction(player, { key, shiftKey }) {
  if (/^[1-9]$/.test(key)) return () => player.select(Number(key) - 1);
  const stride = shiftKey ? Math.ceil(player.replay.last / SCRUB_PARTS) : 1;
  const direction = shiftKey ? -1 : 1;
  return {
    " ": () => player.toggle(),
    arrowright: () => player.move(stride),
    arrowleft: () => player.move(-stride),
    pagedown: () => player.move(1),
    pageup: () => player.move(-1),
    home: () => player.seek(0),
    end: () => player.seek(Infinity),
    s: () => player.jump("solution", direction),
    b: () => player.jump("backtrack", direction),
    "+": () => player.setSpeed(player.speed + 1),
    "=": () => player.setSpeed(player.speed + 1),
    "-": () => player.setSpeed(player.speed - 1),
    f: () => pressIfShown("first"),
    z: () => pressIfShown(shiftKey ? "zoom-out" : "zoom-in"),
    0: () => pressIfShown("fit"),
    w: () => pressIfShown("whole-tree"),
    o: () => pressIfShown("compare"),
    t: switchTheme,
    "?": () => byId("keys").togglePopover(),
  }[key.toLowerCase()];
}
