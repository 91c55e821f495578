// Starts the page.

import { applyAddress, followTheBook, keepAddress } from "./address.js";
import { buildControls, connectControls, showControls } from "./controls.js";
import { byId, withCode } from "./dom.js";
import { Player } from "./player.js";

function start() {
  /** @type {PageData} */
  const { title, problem, recordings, opening } = JSON.parse(byId("data").textContent ?? "");
  document.title = `${title}, step by step`;
  byId("title").textContent = title;
  // Inside the book, the statement stands above the page.
  if (parent === window) byId("problem").append(...withCode(problem).filter(Boolean));
  buildControls(recordings);
  const player = new Player(recordings, opening, showControls);
  connectControls(player);
  applyAddress(player);
  keepAddress(player);
  followTheBook();
  addEventListener("hashchange", () => applyAddress(player));
  new ResizeObserver(() => player.draw()).observe(byId("tree"));
}

start();
