/**
 * Writes on their way to the file.
 *
 * Each waits in the browser's storage until the server has it, so it outlasts a locked file, a
 * reload and a restart. One that the file refuses stays there as a conflict, for the user to settle.
 */

import { ask } from "./server.js";

const RETRY_MS = 1000;
const REFUSED = [400, 409]; // no second attempt would fare better
const RECENT_MS = 60_000;

/** What a write is to set. Of two refused writes with one aim, only the later is still wanted. */
const aimOf = ({ request, fields: { key, id, plot, change } }) =>
  JSON.stringify([request, key, id, plot, Object.keys(change ?? {})]);

export class Outbox extends EventTarget {
  /** Why nothing is being saved, if that is so. */
  trouble = "";
  #prefix;
  #own; // the writes that this tab shows as made, by their names in storage
  #count = 0;

  constructor(inventory) {
    super();
    this.#prefix = `rockfall ${inventory} `;
    this.#own = new Map(this.stored.map((write) => [write.name, { write, savedAt: Infinity }]));
    addEventListener("storage", () => this.#changed());
    setInterval(() => this.flush(), RETRY_MS);
  }

  /** The writes of all tabs that are not in the file, oldest first. */
  get stored() {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(this.#prefix));
    return names.sort().flatMap((name) => JSON.parse(localStorage.getItem(name)) ?? []);
  }

  /** This tab's writes that an answer asked for at the time `askedAt` may lack. */
  since(askedAt) {
    const live = [...this.#own.values()].filter(({ savedAt }) => savedAt >= askedAt);
    return live.map(({ write }) => write).filter((write) => !write.conflict);
  }

  send(request, fields) {
    const order = `${Date.now()} ${String(this.#count++).padStart(7, "0")}`;
    const write = { name: `${this.#prefix}${order} ${crypto.randomUUID()}`, request, fields };
    localStorage.setItem(write.name, JSON.stringify(write));
    this.#own.set(write.name, { write, savedAt: Infinity });
    this.#changed();
    this.flush();
  }

  discard(write) {
    localStorage.removeItem(write.name);
    this.#changed();
  }

  /** One tab at a time sends what is waiting, in order. */
  flush() {
    return navigator.locks.request(this.#prefix, { ifAvailable: true }, async (lock) => {
      const first = () => this.stored.find((write) => !write.conflict);
      for (let write = lock && first(); write; write = first()) {
        if (!(await this.#deliver(write))) break;
      }
    });
  }

  async #deliver(write) {
    try {
      await ask(write.request, write.fields);
      localStorage.removeItem(write.name);
      this.trouble = "";
    } catch (problem) {
      const isRefused = REFUSED.includes(problem.status);
      this.trouble = isRefused ? "" : problem.message;
      if (isRefused) {
        const conflict = { now: problem.now, message: problem.message };
        for (const earlier of this.stored) {
          if (earlier.conflict && aimOf(earlier) === aimOf(write)) this.discard(earlier);
        }
        localStorage.setItem(write.name, JSON.stringify({ ...write, conflict }));
      }
    }
    this.#changed();
    return !this.trouble;
  }

  #changed() {
    const stored = new Map(this.stored.map((write) => [write.name, write]));
    for (const [name, entry] of this.#own) {
      if (stored.get(name)?.conflict) {
        this.#own.delete(name);
        this.dispatchEvent(new CustomEvent("refused", { detail: entry.write }));
      } else if (!stored.has(name)) {
        entry.savedAt = Math.min(entry.savedAt, performance.now());
        if (entry.savedAt < performance.now() - RECENT_MS) this.#own.delete(name);
      }
    }
    this.dispatchEvent(new Event("change"));
  }
}
