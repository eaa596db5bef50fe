/** The keys of the rows that pass the filters, in order, and the place that the user is at. */

import { byId } from "./dom.js";
import { idOf } from "./rows.js";
import { ask } from "./server.js";

const MOST_PASSED = 50; // of the rows before a held one, among which its place is sought

export class Queue {
  keys = [];
  verdicts = [];
  index = 0; // past the last key once nothing is left
  #outbox;
  #turn = 0;

  constructor(outbox, rows) {
    this.#outbox = outbox;
    rows.addEventListener("verdict", ({ detail }) => this.#note(detail.key, detail.review));
  }

  get key() {
    return this.keys[this.index];
  }

  /** The verdict that the user is going through. */
  get wanted() {
    return byId("filters").elements.verdict.value || "unreviewed";
  }

  /**
   * Ask for the rows anew. The place stays on `keep()`, or else goes to the first that waits.
   * With `holds`, that row keeps a place even if it no longer passes the filters, or is gone.
   */
  async load(keep, holds) {
    const [turn, askedAt] = [++this.#turn, performance.now()];
    const answer = await ask("queue", Object.fromEntries(new FormData(byId("filters"))));
    if (turn !== this.#turn) return;
    const [kept, before] = [keep(), this.keys.slice(0, this.index).slice(-MOST_PASSED)];
    Object.assign(this, answer);
    for (const { request, fields } of this.#outbox.since(askedAt)) {
      if (request === "judge" && fields.change.review) this.#note(fields.key, fields.change.review);
    }
    this.index = kept ? this.find(kept) : -1;
    if (this.index < 0 && kept && holds) {
      this.index = this.keys.indexOf(before.findLast((key) => this.keys.includes(key))) + 1;
      this.keys.splice(this.index, 0, kept);
      this.verdicts.splice(this.index, 0, "");
    }
    if (this.index < 0) this.index = this.after(-1);
  }

  /** Why the list is empty. */
  get whyEmpty() {
    const { order: _, ...filters } = Object.fromEntries(new FormData(byId("filters")));
    return Object.values(filters).some(Boolean) ? "No row passes the filters." : "No candidates.";
  }

  find(key) {
    const index = this.keys.indexOf(key);
    return index >= 0 ? index : this.keys.findIndex((own) => idOf(own) === idOf(key));
  }

  /** The next place with the wanted verdict. Rows that were skipped come round again. */
  after(index) {
    let next = this.verdicts.indexOf(this.wanted, index + 1);
    if (next < 0 && this.wanted === "unreviewed") next = this.verdicts.indexOf(this.wanted);
    return next < 0 ? this.keys.length : next;
  }

  /** The keys that are likely to be shown soon. */
  ahead(count) {
    const places = [this.index];
    while (places.length <= count) places.push(this.after(places.at(-1)));
    const near = new Set([...places.slice(1), this.index + 1, this.index - 1]);
    return [...near].flatMap((place) => this.keys[place] ?? []);
  }

  #note(key, review) {
    const index = this.find(key);
    if (index >= 0) this.verdicts[index] = review;
  }
}
