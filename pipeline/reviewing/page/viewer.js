/** The large picture, which can be panned and zoomed. */

import { byId, hint } from "./dom.js";
import { fitted, inScene, markScale, onScreen, paint, pictureFor } from "./pictures.js";

const SETTLE_MS = 90; // after the last pan or zoom, before a fresh picture is asked for
const WIDEST_VIEW_PX = 5000;
const GREATEST_ZOOM = 40;

export class Viewer {
  /** Draws on top of the picture, given the pen and the camera. */
  overlay = () => {};
  /** If set, takes plain presses as (from, to, isOver) in the scene's pixels. Others then pan. */
  onDrag = null;
  contrast = "focus";
  camera = null;
  #canvas = byId("picture");
  #view = null;
  #showsMarks = true;
  #isFitted = true; // the user has neither panned nor zoomed
  #picture = null;
  #turn = 0;
  #timer;

  constructor() {
    const canvas = this.#canvas;
    canvas.addEventListener("pointerdown", (event) => this.#drag(event));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      this.zoomBy(Math.exp(-pixels / 400), [event.offsetX, event.offsetY]);
    });
    byId("gain").addEventListener("input", () => this.draw());
    new ResizeObserver(() => this.#resize()).observe(canvas);
  }

  /** Whether the user has the ground before their eyes. */
  get isShowing() {
    return this.#picture !== null;
  }

  get #size() {
    return [this.#canvas.clientWidth, this.#canvas.clientHeight];
  }

  prefetch(view) {
    return pictureFor(view, fitted(view, this.#size), this.contrast);
  }

  /** Show a view, whole or through a camera. Resolves to false if another has overtaken it. */
  async show(view, given) {
    const camera = given ?? fitted(view, this.#size);
    if (!given) this.#isFitted = true;
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    const picture = await pictureFor(view, camera, this.contrast);
    if (turn !== this.#turn) return false;
    [this.#view, this.camera, this.#picture] = [view, camera, picture];
    byId("no-picture").hidden = true;
    if (camera.size.join() === this.#size.join()) this.draw();
    else this.#resize();
    return true;
  }

  /** Show words in place of a picture. */
  say(text) {
    this.#turn++;
    this.#picture = null;
    Object.assign(byId("no-picture"), { textContent: text, hidden: false });
  }

  /** Leave the picture where it is, and take no more notice of it. */
  release() {
    this.#turn++;
    this.#picture = null;
  }

  draw() {
    if (!this.#picture) return;
    const pen = paint(this.#canvas, this.#picture, this.camera, 2 ** byId("gain").value);
    if (this.#showsMarks) this.overlay(pen, this.camera);
    markScale(pen, this.camera, this.#view);
  }

  /** Zoom about a point of the canvas, or else about the boulder or the middle. */
  zoomBy(factor, point) {
    if (!this.#picture) return;
    const { centre, zoom } = this.camera;
    const least = Math.min(Math.max(...this.#size) / WIDEST_VIEW_PX, zoom);
    const next = Math.min(Math.max(zoom * factor, least), GREATEST_ZOOM);
    const fixed = point ? inScene(this.camera, point) : (this.#view.boulder ?? centre);
    const moved = fixed.map((at, axis) => at + ((centre[axis] - at) * zoom) / next);
    this.#isFitted = false;
    this.#move({ zoom: next, centre: moved });
  }

  showMarks(shows = !this.#showsMarks) {
    this.#showsMarks = byId("marks-button").ariaPressed = shows;
    this.draw();
  }

  /** Whether the user can see the mark at a point of the scene. If not, it is brought into view. */
  reveal(point) {
    const isInView = (at, axis) => at > 0 && at < this.camera.size[axis];
    const isSeen = this.#showsMarks && onScreen(this.camera, point).every(isInView);
    if (isSeen) return true;
    this.showMarks(true);
    this.#move({ centre: point });
    return false;
  }

  #resize() {
    this.#move(this.#picture && this.#isFitted ? fitted(this.#view, this.#size) : {});
  }

  /** Ask for the picture again, as after a change of contrast. */
  refresh() {
    this.#move({}, 0);
  }

  #move(change, delay = SETTLE_MS) {
    if (!this.#picture || !this.#size.every(Boolean)) return;
    this.camera = { ...this.camera, ...change, size: this.#size };
    this.draw();
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (turn !== this.#turn) return;
      this.show(this.#view, this.camera).catch((problem) => hint(problem.message));
    }, delay);
  }

  #drag(press) {
    if (!this.#picture) return;
    const [canvas, camera] = [this.#canvas, this.camera];
    const where = (event) => inScene(camera, [event.offsetX, event.offsetY]);
    const [from, pans] = [where(press), !this.onDrag || press.shiftKey || press.button !== 0];
    canvas.setPointerCapture(press.pointerId);
    canvas.onpointermove = (event) => {
      const to = where(event);
      this.#isFitted &&= !pans;
      if (pans) this.#move({ centre: camera.centre.map((at, n) => at + from[n] - to[n]) });
      else this.onDrag(from, to, false);
    };
    canvas.onpointerup = (event) => pans || this.onDrag(from, where(event), true);
    canvas.onlostpointercapture = () => {
      canvas.onpointermove = canvas.onpointerup = null;
    };
  }
}
