/** The screen that shows many candidates side by side. */

import { byId, element, hint } from "./dom.js";
import { sizeOf, verdictOf } from "./facts.js";
import { fitted, markBoulder, markScale, paint, pictureFor } from "./pictures.js";
import { changesBetween, idOf, pick, SEEN } from "./rows.js";

const CHIP_PX = 190; // about; chips fill the window
const MOST_CHIPS = 40;
const CLOSER = 0.75; // a chip is small, so it shows less ground

export class Sheet {
  contrastName = "focus";
  #chips = []; // each with its figure, and its row once its picture shows
  #layout = "";
  #turn = 0;

  constructor({ queue, rows, viewer, open }) {
    Object.assign(this, { queue, rows, viewer, open });
    new ResizeObserver(() => {
      if (this.#chips.length && this.#grid().join() !== this.#layout) this.show();
    }).observe(byId("sheet"));
  }

  get #chosen() {
    return this.#chips.filter(({ figure }) => figure.classList.contains("chosen"));
  }

  shows(key) {
    return this.#chips.some((chip) => chip.key === key);
  }

  leave() {
    this.#turn++;
    this.#chips = [];
  }

  /** Chips stay where they are, so that nothing moves under the pointer. */
  changed() {
    if (this.#chips.length) this.refill();
    else this.show();
  }

  /** Paint each chip anew. Those that are chosen stay so, unless their row has changed. */
  refill() {
    const size = [this.#chips[0]?.canvas.clientWidth, this.#chips[0]?.canvas.clientHeight];
    const asked = this.rows.get(this.#chips.map((chip) => chip.key));
    return Promise.all(this.#chips.map((chip, index) => this.#fill(chip, asked[index], size)));
  }

  async show() {
    const chosen = this.#chosen.map((chip) => chip.key);
    this.leave();
    const [turn, sheet, [columns, rows]] = [this.#turn, byId("sheet"), this.#grid()];
    const { keys } = this.queue;
    if (!this.queue.key) this.queue.index = 0;
    const [start, count] = [this.queue.index, columns * rows];
    this.#layout = [columns, rows].join();
    sheet.style.setProperty("--columns", columns);
    sheet.style.setProperty("--rows", rows);
    const chips = keys.slice(start, start + count).map((key) => this.#chip(key));
    for (const { key, figure } of chips) figure.classList.toggle("chosen", chosen.includes(key));
    this.#chips = chips;
    sheet.replaceChildren(...chips.map((chip) => chip.figure));
    if (!chips.length) sheet.append(this.queue.whyEmpty);
    byId("place").textContent = "";

    const size = [chips[0]?.canvas.clientWidth, chips[0]?.canvas.clientHeight];
    await this.refill();
    if (turn !== this.#turn) return;
    const shown = chips.length ? `${start + 1} to ${start + chips.length}` : "0";
    byId("place").textContent = `${shown} of ${keys.length}`;
    for (const next of this.rows.get(keys.slice(start + count, start + 2 * count))) {
      const row = await next.catch(() => null);
      if (turn !== this.#turn) return;
      if (row?.view) await this.#picture(row, size).catch(() => null);
    }
  }

  verdict(review) {
    const chosen = this.#chosen.filter((chip) => chip.row);
    if (!chosen.length) return hint("Choose some chips first.");
    this.rows.judge(
      chosen.map((chip) => chip.row),
      review,
    );
    for (const chip of chosen) {
      chip.figure.classList.remove("chosen");
      this.#label(chip);
    }
  }

  chooseRest() {
    for (const { figure, row } of this.#chips) {
      figure.classList.toggle("chosen", Boolean(row) && verdictOf(row) === "unreviewed");
    }
  }

  back() {
    if (!this.queue.index) return hint("The list starts here.");
    const [columns, rows] = this.#grid();
    this.queue.index = Math.max(0, this.queue.index - columns * rows);
    this.show();
  }

  forward() {
    const last = this.#chips.findLast(({ key }) => this.queue.find(key) >= 0);
    const next = last ? this.queue.find(last.key) + 1 : this.queue.index;
    if (next >= this.queue.keys.length) return hint("The list ends here.");
    this.queue.index = next;
    this.show();
  }

  #grid() {
    const { clientWidth: width, clientHeight: height } = byId("sheet");
    const side = Math.max(CHIP_PX, Math.sqrt((width * height) / MOST_CHIPS));
    return [width, height].map((length) => Math.max(1, Math.round(length / side)));
  }

  #chip(key) {
    const [canvas, caption] = [element("canvas"), element("figcaption", {}, idOf(key))];
    const chip = { key, canvas, caption, figure: element("figure", {}, canvas, caption) };
    chip.figure.onclick = () => chip.row && chip.figure.classList.toggle("chosen");
    chip.figure.ondblclick = () => this.open(key);
    return chip;
  }

  async #picture({ view }, size) {
    const centre = view.boulder.map((at, axis) => at + CLOSER * (view.centre[axis] - at));
    const camera = fitted({ centre, side: CLOSER * view.side }, size);
    return [await pictureFor(view, camera, this.viewer.contrast), camera];
  }

  async #fill(chip, asked, size) {
    try {
      const row = await asked;
      if (!row?.view) throw new Error(row?.problem ?? "Deleted from the file.");
      [chip.picture, chip.camera] = await this.#picture(row, size);
      if (chip.row && changesBetween(pick(chip.row, SEEN), row)) {
        chip.figure.classList.remove("chosen");
      }
      chip.row = row;
      this.#label(chip);
    } catch (problem) {
      chip.row = null;
      chip.caption.textContent = `${idOf(chip.key)}: ${problem.message}`;
    }
  }

  #label({ figure, canvas, caption, row, picture, camera }) {
    const pen = paint(canvas, picture, camera);
    markBoulder(pen, camera, row.view, verdictOf(row));
    markScale(pen, camera, row.view);
    const verdict = verdictOf(row) === "unreviewed" ? null : verdictOf(row);
    const words = [row.score?.toFixed(2), sizeOf(row), verdict ?? idOf(row.key)];
    caption.replaceChildren(element("span", {}, words.filter(Boolean).join(" · ")));
    figure.dataset.verdict = verdictOf(row);
    figure.title = [idOf(row.key), row.scene, row.notes].filter(Boolean).join("\n");
  }
}
