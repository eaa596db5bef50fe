/** The rows that this tab has seen, with its own changes, and the way back through those. */

import { remembered } from "./dom.js";
import { ask } from "./server.js";

const MOST_KEPT = 500;
const MOST_UNDOINGS = 500;

/** A key is `fid:id`. The id outlasts a rewrite of the layer, but a new point may have none. */
export const idOf = (key) => key.slice(key.indexOf(":") + 1) || `feature ${parseInt(key, 10)}`;
export const isSame = (key, other) => key === other || idOf(key) === idOf(other);
export const now = () => new Date().toISOString().replace(/\.\d+/, "");

const pick = (row, names) =>
  Object.fromEntries(names.filter((name) => name in row).map((name) => [name, row[name]]));

export class Rows extends EventTarget {
  #outbox;
  #undoings;
  #asked = new Map();

  constructor(outbox, inventory) {
    super();
    this.#outbox = outbox;
    this.#undoings = remembered(`undoings ${inventory}`, []);
  }

  /** A promise for each row, which gives null if the row has gone. */
  get(keys) {
    const missing = keys.filter((key) => !this.#asked.has(key));
    const askedAt = performance.now();
    const answer = missing.length ? ask("rows", { keys: missing }) : null;
    missing.forEach((key, index) => {
      const row = answer.then((rows) => rows[index] && this.withChanges(rows[index], askedAt));
      this.#asked.set(key, row);
      const drop = () => this.#asked.delete(key); // so that the next look tries again
      row.then((found) => found?.problem && drop(), drop);
    });
    const rows = keys.map((key) => this.#asked.get(key));
    for (const key of [...this.#asked.keys()].slice(0, -MOST_KEPT)) this.#asked.delete(key);
    return rows;
  }

  forget() {
    this.#asked.clear();
  }

  /** The row, changed by this tab's writes that the server may not have had at `askedAt`. */
  withChanges(row, askedAt) {
    for (const { request, fields } of this.#outbox.since(askedAt)) {
      if (request === "judge" && isSame(fields.key, row.key)) Object.assign(row, fields.change);
    }
    return row;
  }

  /** Give rows that are on show one verdict, which one undoing takes back. */
  judge(rows, review) {
    const change = { review, reviewed_at: now() };
    const undoing = rows.map((row) => {
      const back = { key: row.key, was: change, change: pick(row, ["review", "reviewed_at"]) };
      this.#change(row, pick(row, ["review", "reviewed_at", "notes", "place"]), change);
      return ["judge", back];
    });
    this.#allowUndoing(undoing);
  }

  note(row, notes) {
    if (notes !== row.notes) this.#change(row, pick(row, ["notes"]), { notes });
  }

  /** Add a boulder at a pixel of a scene, and return its key. */
  add(point) {
    const id = `r${crypto.randomUUID().replaceAll("-", "").slice(-11)}`;
    const fields = { ...point, id, reviewed_at: now() };
    const was = { review: "confirmed", reviewed_at: fields.reviewed_at, notes: "" };
    this.#outbox.send("add", fields);
    this.#allowUndoing([["remove", { key: `0:${id}`, was }]]);
    return `0:${id}`;
  }

  /** Remove a point that was added by hand. `point` is what `add` would need to bring it back. */
  remove(row, point) {
    const was = pick(row, ["review", "reviewed_at", "notes", "place"]);
    this.#outbox.send("remove", { key: row.key, was });
    this.#allowUndoing([["add", { ...point, id: idOf(row.key), reviewed_at: now() }]]);
  }

  /** Take back the last step, unless the file has moved on. Returns its writes, if there was one. */
  undo() {
    const undoings = this.#undoings.get();
    const last = undoings.pop();
    this.#undoings.set(undoings);
    for (const [request, fields] of last ?? []) {
      this.#outbox.send(request, fields);
      if (request === "judge") this.#announce(fields.key, fields.change);
    }
    return last;
  }

  #change(row, was, change) {
    this.#outbox.send("judge", { key: row.key, was, change });
    Object.assign(row, change);
    this.#announce(row.key, change);
  }

  #announce(key, change) {
    for (const [own, row] of this.#asked) {
      if (isSame(own, key)) row.then((found) => found && Object.assign(found, change));
    }
    if (change.review) {
      this.dispatchEvent(new CustomEvent("verdict", { detail: { key, review: change.review } }));
    }
  }

  #allowUndoing(writes) {
    this.#undoings.set([...this.#undoings.get(), writes].slice(-MOST_UNDOINGS));
  }
}
