/** The rows that this tab has seen, with its own changes, and the way back through those. */

import { remembered } from "./dom.js";
import { ask, task } from "./server.js";

const MOST_KEPT = 500;
const MOST_UNDOINGS = 500;

/** A key is `fid:id`. The id outlasts a rewrite of the layer, but a new point may have none. */
export const idOf = (key) => key.slice(key.indexOf(":") + 1) || `feature ${parseInt(key, 10)}`;
export const isSame = (key, other) => key === other || idOf(key) === idOf(other);
const newId = () => `r${crypto.randomUUID().slice(-11)}`;
const now = () => new Date().toISOString().replace(/\.\d+/, "");

export const pick = (row, names) =>
  Object.fromEntries(names.filter((name) => name in row).map((name) => [name, row[name]]));

/** In words, how a row differs from what was seen of it; empty if it does not. */
export function changesBetween(was, now) {
  const has = (name) => name in was && now[name] !== was[name];
  const changes = [
    has("place") && "its point has moved",
    has("review") && `its verdict has become “${now.review}”`,
    has("reviewed_at") && !has("review") && `it was judged “${now.review}” elsewhere`,
    has("notes") && `its note has become “${now.notes}”`,
  ];
  return changes.filter(Boolean).join(", and ");
}

export const SEEN = ["review", "reviewed_at", "notes", "place"];

export class Rows extends EventTarget {
  /** Says where the user is, so that an undoing can return there. */
  whereabouts = () => ({});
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
      this.#change(row, pick(row, SEEN), change);
      return ["judge", back];
    });
    this.#allowUndoing(undoing);
  }

  note(row, notes) {
    if (notes !== row.notes) this.#change(row, pick(row, ["notes"]), { notes });
  }

  /** Add a boulder at `spot`, which has a scene, a pixel and a diameter; return its key. */
  add(spot) {
    const id = newId();
    const was = { review: "confirmed", reviewed_at: now() };
    this.#write(["add", { ...spot, ...was, id }], ["remove", { key: `0:${id}`, was }]);
    return `0:${id}`;
  }

  /** Move a point that was added by hand from one spot to another. */
  place(row, from, to) {
    const which = { key: row.key, was: pick(row, ["review", "reviewed_at"]) };
    this.#write(["place", { ...which, ...to }], ["place", { ...which, ...from }]);
  }

  /** Remove a point that was added by hand, at `spot`. */
  remove(row, spot) {
    const id = row.id || newId();
    const back = { ...spot, ...pick(row, ["review", "reviewed_at"]), id };
    this.#write(["remove", { key: row.key, was: pick(row, SEEN) }], ["add", back]);
  }

  finish(plot, complete) {
    const which = { ...task, plot };
    this.#write(["finish", { ...which, complete }], ["finish", { ...which, complete: !complete }]);
  }

  /** Take back the last step, unless the file has moved on. Returns where it was taken, if any. */
  undo() {
    const undoings = this.#undoings.get();
    const last = undoings.pop();
    this.#undoings.set(undoings);
    for (const [request, fields] of last?.writes ?? []) {
      this.#outbox.send(request, fields);
      if (request === "judge") this.#announce(fields.key, fields.change);
    }
    return last && { ...last.where, key: last.writes[0][1].key };
  }

  #write(write, undoing) {
    this.#outbox.send(...write);
    this.#allowUndoing([undoing]);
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
    const step = { writes, where: this.whereabouts() };
    this.#undoings.set([...this.#undoings.get(), step].slice(-MOST_UNDOINGS));
  }
}
