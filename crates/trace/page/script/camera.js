// Pans and zooms a tree. It keeps the focus in view until the reader drags it elsewhere.

/** How far past its natural size a drawing can be magnified. */
const MOST_MAGNIFICATION = 5;
/** A press that moves less than this many pixels is a tap. */
const SLACK = 6;
/** The wheel's travel that doubles the zoom. */
const WHEEL_DOUBLING = 300;

export class Camera {
  /** @type {(target: Element) => void} */
  onTap = () => {};
  #zoom = 1;
  #size = { width: 1, height: 1 };
  #focus = { x: 0, y: 0 };
  /** @type {Point | null} The centre that the reader has chosen. */
  #held = null;
  /** @type {Element | null} */
  #drawing = null;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {{target: Element, travel: number} | null} */
  #press = null;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    host.addEventListener("pointerdown", (event) => this.#down(event));
    host.addEventListener("pointermove", (event) => this.#move(event));
    host.addEventListener("pointerup", (event) => this.#up(event));
    host.addEventListener("pointercancel", (event) => this.#up(event));
    host.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  clear() {
    this.host.replaceChildren();
    this.#drawing = null;
    this.fit();
  }

  fit() {
    this.#zoom = 1;
    this.#held = null;
    this.#frame();
  }

  /**
   * @param {Element} drawing
   * @param {{width: number, height: number}} size
   * @param {Point} focus
   */
  aim(drawing, { width, height }, focus) {
    [this.#drawing, this.#size, this.#focus] = [drawing, { width, height }, focus];
    drawing.setAttribute("data-whole-view", `0 0 ${width} ${height}`);
    this.#frame();
  }

  /**
   * @param {number} factor
   * @param {Point} [pivot] The point of the window that stays put.
   */
  zoomBy(factor, pivot) {
    const frame = this.host.getBoundingClientRect();
    if (!this.#drawing || frame.width === 0) return;
    const [before, centre] = [this.#unitsPerPixel(), this.#centre()];
    const most = MOST_MAGNIFICATION * Math.max(1, this.#size.width / frame.width);
    this.#zoom = Math.max(1, Math.min(most, this.#zoom * factor));
    if (pivot) {
      const shift = before - this.#unitsPerPixel();
      this.#held = {
        x: centre.x + (pivot.x - frame.x - frame.width / 2) * shift,
        y: centre.y + (pivot.y - frame.y - frame.height / 2) * shift,
      };
    }
    if (this.#zoom === 1) this.#held = null;
    this.#frame();
  }

  #unitsPerPixel() {
    return this.#size.width / this.#zoom / this.host.clientWidth;
  }

  /** As near to the wanted point as the drawing's edges allow. */
  #centre() {
    const { x, y } = this.#held ?? this.#focus;
    /** @type {(at: number, length: number) => number} */
    const inside = (at, length) => {
      const half = length / this.#zoom / 2;
      return Math.max(half, Math.min(length - half, at));
    };
    return { x: inside(x, this.#size.width), y: inside(y, this.#size.height) };
  }

  #frame() {
    const { x, y } = this.#centre();
    const [width, height] = [this.#size.width / this.#zoom, this.#size.height / this.#zoom];
    this.#drawing?.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
    this.host.classList.toggle("zoomed", this.#zoom > 1);
  }

  /** @param {PointerEvent} event */
  #down({ pointerId, clientX: x, clientY: y, target, button }) {
    if (button !== 0) return;
    this.#pointers.set(pointerId, { x, y });
    // A playing tree is redrawn between the press and the release, so the target is noted now.
    this.#press = this.#pointers.size === 1 && target instanceof Element ? { target, travel: 0 } : null;
    this.host.setPointerCapture(pointerId);
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, clientX: x, clientY: y }) {
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    const other = [...this.#pointers.values()].find((point) => point !== last);
    this.#pointers.set(pointerId, { x, y });
    if (this.#press) this.#press.travel += Math.hypot(x - last.x, y - last.y);
    if (other) {
      const apart = Math.hypot(last.x - other.x, last.y - other.y);
      this.zoomBy(Math.hypot(x - other.x, y - other.y) / Math.max(1, apart), other);
    } else if (this.#zoom > 1) {
      const [centre, scale] = [this.#centre(), this.#unitsPerPixel()];
      this.#held = { x: centre.x - (x - last.x) * scale, y: centre.y - (y - last.y) * scale };
      this.#frame();
    }
  }

  /** @param {PointerEvent} event */
  #up({ pointerId, type }) {
    this.#pointers.delete(pointerId);
    if (type === "pointerup" && this.#press && this.#press.travel < SLACK) this.onTap(this.#press.target);
    this.#press = null;
  }

  /**
   * Where there is something to scroll, the wheel zooms only with Ctrl, as a pinch on a trackpad has.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    const scrolls = parent !== window || document.documentElement.scrollHeight > innerHeight;
    if (!this.#drawing || (scrolls && !event.ctrlKey)) return;
    event.preventDefault();
    this.zoomBy(2 ** (-event.deltaY / WHEEL_DOUBLING), { x: event.clientX, y: event.clientY });
  }
}
