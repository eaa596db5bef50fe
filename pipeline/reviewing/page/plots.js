/** The screen on which a plot is mapped completely: each candidate judged, each miss added. */

import { byId, counted, element, hint } from "./dom.js";
import { showFacts, showSceneChoice, verdictOf } from "./facts.js";
import { colour, onScreen, stroke, strokeLine } from "./pictures.js";
import { isSame } from "./rows.js";
import { ask, task } from "./server.js";

const LEAST_DRAG_PX = 5; // on the screen; a shorter one is a click
const MORE_PLOTS = 5;
const LARGEST_SHARE = 0.2; // of a plot's side. A longer drag was meant to pan
const LEAST_LOOK_MS = 1500; // nobody maps a plot faster

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const ringPx = (point, zoom) => 9 + ((point.diameter_px ?? 0) / 2 + 2) * zoom;

function isWithin(rings, point) {
  const path = new Path2D(rings.map((ring) => `M${ring.join("L")}Z`).join(""));
  return new OffscreenCanvas(1, 1).getContext("2d").isPointInPath(path, ...point, "evenodd");
}

export class Plots {
  contrastName = "even";
  #number = null;
  #views = []; // one for each scene that the plot lies on
  #part = 0;
  #seen = new Set(); // of those
  #askedAt = 0;
  #shownAt = 0;
  #points = [];
  #chosen = null; // a key
  #drag = null;
  #turn = 0;

  constructor({ guide, outbox, rows, viewer, refresh }) {
    Object.assign(this, { guide, outbox, rows, viewer, refresh });
  }

  get number() {
    return this.#number;
  }

  get #view() {
    return this.#views[this.#part];
  }

  get #point() {
    return this.#chosen && this.#points.find((point) => isSame(point.key, this.#chosen));
  }

  leave() {
    this.#turn++;
    this.#number = null;
    this.viewer.release();
  }

  changed() {
    this.show(this.#number);
  }

  /** Show a plot, or else the first that is unfinished. The one on show keeps its camera. */
  async show(number = this.#number) {
    const [turn, askedAt, { guide, viewer }] = [++this.#turn, performance.now(), this];
    const plot = guide.plots.find((own) => own.plot === number) ?? guide.nextPlot ?? guide.plots[0];
    const isSamePlot = viewer.isShowing && plot?.plot === this.#number;
    if (!isSamePlot) {
      viewer.release();
      viewer.showMarks(true);
      [this.#part, this.#seen, this.#chosen, this.#points] = [0, new Set(), null, []];
    }
    this.#number = plot?.plot ?? null;
    viewer.overlay = (pen, camera) => this.#mark(pen, camera);
    viewer.onDrag = (...drag) => this.#dragged(...drag);
    try {
      if (!plot) throw new Error(guide.whyNoPlots);
      const { views } = await ask("plot", { plot: plot.plot });
      if (turn !== this.#turn) return;
      [this.#views, this.#askedAt] = [views, askedAt];
      this.#part = Math.min(this.#part, views.length - 1);
      await viewer.show(this.#view, isSamePlot ? viewer.camera : undefined);
    } catch (problem) {
      if (turn === this.#turn) viewer.say(problem.message);
    }
    if (turn === this.#turn) this.#update();
  }

  back() {
    this.#step(-1);
  }

  forward() {
    this.#step(1);
  }

  async otherScene() {
    if (this.#views.length < 2) return hint("This plot lies on one scene.");
    this.#part = (this.#part + 1) % this.#views.length;
    this.viewer.release();
    await this.viewer.show(this.#view);
    this.#update();
  }

  verdict(review) {
    if (!(this.#point && this.viewer.isShowing)) return hint("Click a ring first.");
    if (!this.viewer.reveal(this.#point.at)) return hint("This is the chosen ring. Press again.");
    this.rows.judge([this.#point], review);
    this.#chosen = null;
    this.#update();
  }

  remove() {
    const point = this.#point;
    if (point?.status !== "added") return hint("Only a point added by hand can be removed.");
    if (!this.viewer.reveal(point.at)) return hint("This is the chosen point. Press again.");
    this.rows.remove(point, this.#spot(point));
    this.#update();
  }

  finish() {
    if (!this.viewer.isShowing) return hint("No plot is shown.");
    const complete = !this.#isComplete;
    if (complete && this.#waiting.length) {
      this.#chosen = this.#waiting[0].key;
      this.#update();
      return hint(`${counted(this.#waiting.length, "yellow ring")} left to judge.`);
    }
    if (complete && this.#seen.size < this.#views.length) {
      return hint("Part of this plot lies on another scene. O shows it.");
    }
    if (complete && performance.now() - this.#shownAt < LEAST_LOOK_MS) {
      return hint("Look for missed boulders first.");
    }
    this.rows.finish(this.#number, complete);
    this.guide.mark(this.#number, complete);
    if (complete && this.guide.nextPlot) this.show(this.guide.nextPlot.plot);
    else this.#update();
  }

  async morePlots() {
    const question = "The corrected density then waits for these plots too. Draw them?";
    if (task.audit && !confirm(question)) return;
    byId("more-plots").disabled = true;
    try {
      await ask("draw", { plots: MORE_PLOTS });
      await this.refresh();
      this.show(this.guide.nextPlot?.plot);
    } finally {
      byId("more-plots").disabled = false;
    }
  }

  get #isComplete() {
    return this.guide.plots.some(({ plot, complete }) => plot === this.#number && complete);
  }

  get #waiting() {
    const waits = (point) => point.status === "detected" && point.review === "unreviewed";
    return this.#points.filter((point) => point.is_inside && waits(point));
  }

  #step(by) {
    const { plots } = this.guide;
    const next = plots[plots.findIndex(({ plot }) => plot === this.#number) + by];
    if (next) this.show(next.plot);
    else hint("The list ends here.");
  }

  /** The server's points, with what this tab has done since it asked for them. */
  #pointsNow() {
    let points = this.#view.points.map((point) => ({ ...point }));
    for (const { request, fields } of this.outbox.since(this.#askedAt)) {
      const key = fields.key ?? `0:${fields.id}`;
      if (request === "remove") points = points.filter((point) => !isSame(point.key, key));
      const isKnown = points.some((point) => isSame(point.key, key));
      if (request === "add" && !isKnown && fields.scene === this.#view.scene) {
        points.push({ ...fields, key, notes: "", status: "added", is_inside: true });
      }
      const point = points.find((own) => isSame(own.key, key));
      if (point && request === "judge") Object.assign(point, fields.change);
      if (point && fields.at) {
        const diameter_px = fields.diameter_px || null;
        const diameter_m = diameter_px && diameter_px * this.#view.pixel_m;
        Object.assign(point, { at: fields.at, diameter_px, diameter_m });
        delete point.place; // only the server can name the new one
      }
    }
    return points;
  }

  #update() {
    const { plots } = this.guide;
    if (this.viewer.isShowing) {
      if (!this.#seen.has(this.#part)) this.#shownAt = performance.now();
      this.#seen.add(this.#part);
      // Kept as the new start, since the outbox forgets old writes.
      this.#view.points = this.#pointsNow();
      this.#points = this.#view.points;
      if (!this.#point) this.#chosen = this.#waiting[0]?.key ?? null;
    }
    const index = plots.findIndex(({ plot }) => plot === this.#number);
    const state = this.#isComplete ? ", complete" : "";
    byId("place").textContent = index < 0 ? "" : `Plot ${index + 1} of ${plots.length}${state}`;
    const label = this.#isComplete ? "Reopen this plot " : "This plot is complete ";
    byId("finish").replaceChildren(label, element("kbd", {}, "F"));
    showSceneChoice(this.#part, this.viewer.isShowing ? this.#views.length : 0);
    showFacts(this.#point, this.#view);
    this.viewer.draw();
  }

  #dragged(from, to, isOver) {
    const { zoom } = this.viewer.camera;
    const length = apart(from, to) * zoom < LEAST_DRAG_PX ? 0 : apart(from, to);
    const at = length ? from.map((value, axis) => (value + to[axis]) / 2) : from;
    this.#drag = isOver ? null : { at, radius: length / 2 };
    if (!isOver) return this.viewer.draw();
    hint();
    const near = this.#points.filter((point) => apart(point.at, at) * zoom < ringPx(point, zoom));
    const [hit] = near.sort((a, b) => apart(a.at, at) - apart(b.at, at));
    if (!hit && !isWithin(this.#view.outline, at)) {
      this.viewer.draw();
      return hint("That is outside the plot.");
    }
    if (length > LARGEST_SHARE * this.#view.side) {
      this.viewer.draw();
      return hint("That is too large for a boulder. To pan, hold Shift.");
    }
    const spot = this.#spot({ at, diameter_px: length });
    if (hit?.status === "added" && length) this.rows.place(hit, this.#spot(hit), spot);
    else if (hit) hint("Chosen. To add a boulder beside it, zoom in.");
    this.#chosen = hit?.key ?? this.rows.add(spot);
    this.#update();
  }

  #spot({ at, diameter_px }) {
    return { scene: this.#view.scene, at, diameter_px: diameter_px ?? 0 };
  }

  #mark(pen, camera) {
    const ring = (at, radius) => () => pen.arc(...onScreen(camera, at), radius, 0, 2 * Math.PI);
    for (const outline of this.#view.outline) {
      const points = outline.map((point) => onScreen(camera, point));
      strokeLine(pen, this.#isComplete ? colour("confirmed") : "#e69f00", points);
    }
    for (const point of this.#points) {
      const radius = ringPx(point, camera.zoom);
      pen.globalAlpha = point.is_inside ? 1 : 0.45;
      pen.setLineDash(point.status === "added" ? [5, 3] : []);
      stroke(pen, colour(verdictOf(point)), ring(point.at, radius), 1.5);
      pen.setLineDash([]);
      if (point === this.#point) stroke(pen, "#fff", ring(point.at, radius + 5), 1.5);
    }
    pen.globalAlpha = 1;
    if (this.#drag) stroke(pen, "#fff", ring(this.#drag.at, this.#drag.radius * camera.zoom), 1);
  }
}
