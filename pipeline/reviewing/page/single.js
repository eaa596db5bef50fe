/** The screen that shows one candidate at a time. */

import { byId, hint } from "./dom.js";
import { showFacts, showSceneChoice, verdictOf } from "./facts.js";
import { colour, markBoulder, onScreen, strokeLine } from "./pictures.js";
import { changesBetween, pick, SEEN } from "./rows.js";
import { ask } from "./server.js";

const AHEAD = 30; // as many as a sheet shows, which is then cut from the same pixels
const TYPING_MS = 400;
const SLOW_MS = 250;
const NOTICE_MS = 2000; // for which a change from elsewhere shows before it counts as seen

export class Single {
  contrastName = "focus";
  #row = null; // as it is on show
  #view = null;
  #track = [];
  #showsTrack = false;
  #turn = 0;
  #isLoading = false;
  #typing;

  constructor({ queue, rows, viewer, refresh }) {
    Object.assign(this, { queue, rows, viewer, refresh });
    byId("notes").addEventListener("input", () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.#saveNote(), TYPING_MS);
    });
    byId("notes").addEventListener("blur", () => this.#saveNote());
    addEventListener("pagehide", () => this.#saveNote());
  }

  leave() {
    this.#saveNote();
    this.#turn++;
    [this.#row, this.#isLoading] = [null, true];
    this.viewer.release();
  }

  /** The file has changed. The row on show stays, and a verdict still rests on what was seen. */
  async changed() {
    const [row, turn] = [this.#row, this.#turn];
    if (!(this.viewer.isShowing && row.key === this.queue.key)) return this.retry();
    this.#showPlace();
    const fresh = await this.rows.get([row.key])[0];
    const changes = fresh ? changesBetween(pick(row, SEEN), fresh) : "it has been deleted";
    if (turn !== this.#turn || !changes) return;
    hint(`Meanwhile ${changes}.`);
    if (fresh) showFacts(fresh, this.#view);
    await new Promise((noticed) => setTimeout(noticed, NOTICE_MS));
    if (turn === this.#turn && document.activeElement !== byId("notes")) this.show();
  }

  /** Try again to show a row whose picture failed, unless the user is writing about it. */
  retry() {
    const isBusy = this.#isLoading || document.activeElement === byId("notes");
    if (!(this.viewer.isShowing || isBusy)) this.show();
  }

  async show() {
    this.leave();
    const [turn, { queue, viewer }] = [this.#turn, this];
    viewer.onDrag = null;
    viewer.overlay = (pen, camera) => this.#mark(pen, camera);
    byId("notes").readOnly = true;
    viewer.showMarks(true);
    const slow = setTimeout(() => turn === this.#turn && this.#sayLoading(), SLOW_MS);
    try {
      const row = queue.key ? await this.rows.get([queue.key])[0] : null;
      if (turn !== this.#turn) return;
      this.#present(row);
      if (row?.view) await this.#showView(row.view);
      else viewer.say(row?.problem ?? this.#whyNothing());
    } catch (problem) {
      if (turn === this.#turn) viewer.say(problem.message);
    } finally {
      clearTimeout(slow);
    }
    if (turn !== this.#turn) return;
    this.#isLoading = false;
    this.#showPlace();
    this.#prefetch(turn);
  }

  verdict(review) {
    if (!(this.#row && this.viewer.isShowing)) return hint("No picture is shown, so no verdict.");
    this.#saveNote();
    this.rows.judge([this.#row], review);
    this.queue.index = this.queue.after(this.queue.index);
    if (this.queue.key) return this.show();
    this.show();
    if (this.queue.wanted === "unreviewed") this.refresh(); // a rerun may have brought more
  }

  back() {
    this.#goTo(this.queue.index - 1);
  }

  forward() {
    this.#goTo(this.queue.index + 1);
  }

  track() {
    this.#showsTrack = !this.#showsTrack;
    byId("track-button").ariaPressed = this.#showsTrack;
    return this.viewer.isShowing && this.#loadTrack();
  }

  /** The same ground in the next scene, at the same scale. */
  async otherScene() {
    const [row, turn, before] = [this.#row, this.#turn, this.#view];
    if (!row || row.scenes.length < 2) return hint("No other scene shows this spot.");
    const scene = row.scenes[(row.scenes.indexOf(before?.scene) + 1) % row.scenes.length];
    const view = await ask("view", { key: row.key, scene });
    if (turn !== this.#turn) return;
    if (!this.viewer.isShowing) return this.#showView(view);
    const { centre, zoom, size } = this.viewer.camera;
    const ratio = before.pixel_m / view.pixel_m;
    const moved = centre.map((at, n) => view.boulder[n] + (at - before.boulder[n]) * ratio);
    await this.#showView(view, { centre: moved, zoom: zoom / ratio, size });
  }

  #goTo(index) {
    if (index < 0 || index >= this.queue.keys.length) return hint("The list ends here.");
    this.queue.index = index;
    this.show();
  }

  #sayLoading() {
    Object.assign(byId("no-picture"), { textContent: "Loading", hidden: false });
  }

  #whyNothing() {
    const { key, keys, wanted } = this.queue;
    if (key) return "This row has been deleted from the file. → goes on.";
    if (!keys.length) return this.queue.whyEmpty;
    return wanted === "unreviewed" ? "Nothing here awaits a verdict." : "The list ends here.";
  }

  #present(row) {
    [this.#row, this.#view, this.#track] = [row, null, []];
    Object.assign(byId("notes"), { value: row?.notes ?? "", readOnly: !row });
    showFacts(row);
    showSceneChoice(0, row?.scenes.length ?? 0);
  }

  async #showView(view, camera) {
    if (!(await this.viewer.show(view, camera))) return;
    [this.#view, this.#track] = [view, []];
    this.viewer.draw();
    showFacts(this.#row, view);
    showSceneChoice(this.#row.scenes.indexOf(view.scene), this.#row.scenes.length);
    this.#loadTrack().catch((problem) => hint(problem.message));
  }

  async #loadTrack() {
    const view = this.#view;
    const request = { key: this.#row.key, scene: view.scene };
    const track = this.#showsTrack ? await ask("track", request) : [];
    if (view !== this.#view) return;
    if (this.#showsTrack && !track.length) hint("No track was traced here.");
    this.#track = track;
    this.viewer.draw();
  }

  #mark(pen, camera) {
    if (!this.#view) return;
    markBoulder(pen, camera, this.#view, verdictOf(this.#row));
    for (const piece of this.#track) {
      const points = piece.map((point) => onScreen(camera, point));
      strokeLine(pen, colour("track"), points, 2);
    }
  }

  #showPlace() {
    const { index, key, keys } = this.queue;
    byId("place").textContent = key ? `${index + 1} of ${keys.length}` : `End of ${keys.length}`;
  }

  /** One after another, so that a picture which the user waits for never waits long. */
  async #prefetch(turn) {
    for (const asked of this.rows.get(this.queue.ahead(AHEAD))) {
      const row = await asked.catch(() => null);
      if (turn !== this.#turn) return;
      if (row?.view) await this.viewer.prefetch(row.view).catch(() => null);
    }
  }

  #saveNote() {
    clearTimeout(this.#typing);
    const typed = byId("notes").value;
    // A text box changes line endings, which is no edit.
    if (this.#row && typed !== this.#row.notes.replace(/\r\n?/g, "\n")) {
      this.rows.note(this.#row, typed);
    }
  }
}
