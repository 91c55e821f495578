// The settings at the end of the page's address: `#input=8&first&step=120&speed=10&whole&ours&theme=dark`.

import { SPEEDS } from "./player.js";

/** Browsers refuse a page that rewrites its address more often than about three times a second. */
const REWRITE_MILLISECONDS = 350;

/** @param {unknown} theme */
function setTheme(theme) {
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
}

/** @param {import("./player.js").Player} player */
export function applyAddress(player) {
  const settings = new URLSearchParams(location.hash.slice(1));
  setTheme(settings.get("theme"));
  if (settings.has("input")) player.select(Number(settings.get("input")) - 1);
  if (settings.has("first")) player.setFirstOnly(true);
  const speed = SPEEDS.indexOf(Number(settings.get("speed")));
  if (speed >= 0) player.setSpeed(speed);
  player.setViewing({ whole: settings.has("whole"), compared: settings.has("ours") });
  if (settings.has("step")) player.seek(Number.parseInt(settings.get("step") ?? "", 10) || 0);
}

/** @param {import("./player.js").Player} player */
function addressOf({ index, replay, firstOnly, chosenSpeed, viewing }) {
  const { theme } = document.documentElement.dataset;
  const settings = [
    `input=${index + 1}`,
    firstOnly && "first",
    `step=${replay.position}`,
    chosenSpeed !== null && `speed=${SPEEDS[chosenSpeed]}`,
    viewing.whole && "whole",
    viewing.compared && "ours",
    theme && `theme=${theme}`,
  ];
  return `#${settings.filter(Boolean).join("&")}`;
}

/**
 * Keeps the place in the address, so that a reload or a copied link comes back to it.
 * @param {import("./player.js").Player} player
 */
export function keepAddress(player) {
  let kept = addressOf(player);
  const keep = () => {
    const address = addressOf(player);
    if (address !== kept) history.replaceState(null, "", address);
    kept = address;
  };
  setInterval(keep, REWRITE_MILLISECONDS);
  addEventListener("keyup", keep);
  addEventListener("click", keep);
  // A link may give only some of the settings.
  addEventListener("hashchange", () => {
    kept = "";
  });
}

/** The book sends its theme. Opened from disk, it has no other way into its frames. */
export function followTheBook() {
  addEventListener("message", ({ source, data }) => source === parent && setTheme(data?.theme));
}
