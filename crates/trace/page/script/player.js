// Which recording is on show, where it stands, and the clock that plays it.

import { Camera } from "./camera.js";
import { byId } from "./dom.js";
import { drawProfile } from "./panels.js";
import { Replay } from "./replay.js";
import { stage } from "./stage.js";
import { Tree } from "./tree.js";

/** In steps a second. */
export const SPEEDS = [1, 2, 4, 10, 30, 100, 300, 1000, 10000];
/** A search starts at the slowest speed, from the usual one up, that plays it within this time. */
const LONGEST_PLAY_SECONDS = 180;
const USUAL_SPEED = 4;
/** A tab that comes back from the background goes on where it was. */
const LONGEST_TICK_SECONDS = 0.25;

export class Player {
  /** @type {number | null} An index into SPEEDS, once the reader has picked one for this input. */
  chosenSpeed = null;
  /** @type {Viewing} */
  viewing = { whole: false, compared: false };
  cameras = [new Camera(byId("tree")), new Camera(byId("ours"))];
  firstOnly = false;
  playing = false;
  #animation = 0;

  /**
   * @param {PackedRecording[]} recordings
   * @param {number} index
   * @param {(player: Player) => void} onChange
   */
  constructor(recordings, index, onChange) {
    this.recordings = recordings;
    this.onChange = onChange;
    this.index = index;
    this.scene = this.#sceneOf(recordings[index]);
    this.setFirstOnly(false);
  }

  get replay() {
    return this.scene.replay;
  }

  /** An index into SPEEDS. */
  get speed() {
    const needed = Math.max(USUAL_SPEED, this.replay.last / LONGEST_PLAY_SECONDS);
    return this.chosenSpeed ?? SPEEDS.findLastIndex((speed) => speed < needed) + 1;
  }

  /** @param {Partial<Viewing>} viewing */
  setViewing(viewing) {
    Object.assign(this.viewing, viewing);
    this.viewing.compared &&= this.replay.recording.comparison !== null;
    for (const camera of this.cameras) camera.fit();
    this.draw();
  }

  /** @param {number} index */
  select(index) {
    if (!this.recordings[index]) return;
    this.index = index;
    this.chosenSpeed = null;
    this.viewing.compared &&= this.recordings[index].comparison !== null;
    this.scene = this.#sceneOf(this.recordings[index]);
    this.#halt();
    this.setFirstOnly(this.firstOnly);
  }

  /** @param {boolean} firstOnly */
  setFirstOnly(firstOnly) {
    this.firstOnly = firstOnly;
    this.replay.stopAtFirstSolution(firstOnly);
    drawProfile(this.replay, this.scene.tree);
    this.draw();
  }

  /** @param {number} speed An index into SPEEDS. */
  setSpeed(speed) {
    this.chosenSpeed = Math.max(0, Math.min(SPEEDS.length - 1, speed));
    this.onChange(this);
  }

  /** @param {number} position */
  seek(position) {
    this.#halt();
    this.replay.seek(position);
    this.draw();
  }

  /** @param {number} steps */
  move(steps) {
    this.seek(this.replay.position + steps);
  }

  /**
   * @param {"solution" | "backtrack"} kind
   * @param {number} direction
   */
  jump(kind, direction) {
    const returns = kind === "backtrack" && this.replay.recording.shape === "calls";
    this.seek(this.replay.find(returns ? "leave" : kind, direction));
  }

  toggle() {
    if (this.playing) return this.move(0);
    if (this.replay.position === this.replay.last) this.replay.seek(0);
    this.playing = true;
    this.#tick(performance.now(), 1);
  }

  draw() {
    // A screen reader would fall behind a running commentary.
    byId("step").ariaLive = this.playing ? "off" : "polite";
    document.body.classList.toggle("comparing", this.viewing.compared);
    this.scene.view();
    this.onChange(this);
  }

  /**
   * @param {number} then
   * @param {number} due The steps that the clock owes, with their fraction.
   */
  #tick(then, due) {
    if (due >= 1) {
      this.replay.seek(this.replay.position + Math.floor(due));
      this.playing = this.replay.position < this.replay.last;
      this.draw();
    }
    if (!this.playing) return;
    this.#animation = requestAnimationFrame((now) => {
      const seconds = Math.max(0, Math.min(LONGEST_TICK_SECONDS, (now - then) / 1000));
      this.#tick(now, (due % 1) + seconds * SPEEDS[this.speed]);
    });
  }

  #halt() {
    this.playing = false;
    cancelAnimationFrame(this.#animation);
  }

  /** @param {PackedRecording} recording */
  #sceneOf(recording) {
    const replay = new Replay(recording);
    const tree = new Tree(replay);
    return { replay, tree, view: stage(replay, tree, this.viewing, this.cameras) };
  }
}
