/** The bar that says how much is left, and what comes next. */

import { byId, counted, element } from "./dom.js";
import { ask, task } from "./server.js";

const figure = (value) => Number(value.toPrecision(3)).toString();

export class Guide {
  plots = [];
  #progress = null;
  #density = null; // with the state of the file that it was asked for in

  constructor({ about, outbox, goTo }) {
    Object.assign(this, { about, outbox, goTo });
  }

  get nextPlot() {
    return this.plots.find((plot) => !plot.complete);
  }

  get whyNoPlots() {
    if (!this.about.is_georeferenced) return "Plots need a map-projected image.";
    if (task.audit) return "The audit has no plots yet.";
    return "Plots that you map here teach a model what it misses, and test it. Draw some.";
  }

  /** Ask how things stand, and return the file's revision. */
  async update() {
    const [askedAt, audit] = [performance.now(), task.audit];
    const progress = await ask("progress");
    if (audit !== task.audit) return progress.revision;
    [this.#progress, this.plots] = [progress, progress.plots];
    for (const { request, fields } of this.outbox.since(askedAt)) {
      if (request === "finish" && fields.audit === audit) this.mark(fields.plot, fields.complete);
    }
    this.#listScenes(progress.scenes);
    this.#show();
    return progress.revision;
  }

  mark(number, complete) {
    for (const plot of this.plots) if (plot.plot === number) plot.complete = complete;
  }

  #listScenes(scenes) {
    const menu = byId("filters").elements.scene;
    const [any, ...listed] = menu.options;
    if (listed.map((option) => option.value).join() === scenes.join()) return;
    const chosen = menu.value;
    menu.replaceChildren(any, ...scenes.map((value) => element("option", { value }, value)));
    menu.value = scenes.includes(chosen) ? chosen : "";
  }

  #show() {
    const { counts, has_audit, is_audit_outdated } = this.#progress;
    const total = Object.values(counts).reduce((sum, count) => sum + count);
    const complete = this.plots.filter((plot) => plot.complete).length;
    const judged = `${total - counts.unreviewed} of ${total} judged`;
    const mapped = `${complete} of ${counted(this.plots.length, "plot")} complete`;
    const state = `${judged}, ${mapped}.`;
    const needsDraw = task.audit && (!has_audit || is_audit_outdated);
    Object.assign(byId("progress"), { max: total || 1, value: total - counts.unreviewed });
    byId("draw-audit").hidden = !(needsDraw && this.about.is_georeferenced);
    byId("more-plots").disabled = !this.about.is_georeferenced || needsDraw;
    byId("commands").textContent = task.audit ? "" : `To train on your work:\n${this.about.train}`;

    if (!task.audit) {
      const { confirmed, rejected, unsure } = counts;
      const tally = `${judged}: ${confirmed} confirmed, ${rejected} rejected, ${unsure} unsure.`;
      const plots = this.plots.length ? ` ${mapped}.` : "";
      const again = !counts.unreviewed && unsure && ["See the unsure again", "single", "unsure"];
      this.#say(tally + plots, again);
    } else if (!this.about.is_georeferenced) {
      this.#say("An audit needs a map-projected image.");
    } else if (needsDraw) {
      const stale =
        "The candidates have changed since the audit was drawn. Verdicts and plots stay.";
      this.#say(has_audit ? stale : "An audit corrects the density for false alarms and misses.");
    } else if (counts.unreviewed) {
      const next = `Next: judge ${counted(counts.unreviewed, "candidate")} of the sample and the plots.`;
      this.#say(`${state} ${next}`, ["Judge", "single", ""]);
    } else if (this.nextPlot) {
      const next = `Next: map ${counted(this.plots.length - complete, "plot")}.`;
      this.#say(`${state} ${next}`, ["Map", "plots", ""]);
    } else {
      this.#showDensity(state);
    }
  }

  async #showDensity(state) {
    const version = this.#progress.version;
    if (this.#density?.version !== version) {
      this.#say(`${state} Working out the density.`);
      this.#density = {
        version,
        answer: ask("density").catch(({ message }) => ({ note: message })),
      };
    }
    const found = await this.#density.answer;
    if (version !== this.#progress.version || !task.audit) return;
    // What follows the semicolon is the command that opens this very page.
    const lack = found.note.replace(/; .*`rockfall review.*/, ".");
    const again = this.#progress.counts.unsure && ["See the unsure again", "single", "unsure"];
    if (lack) return this.#say(`${state} ${lack}`, again);
    const [middle, low, high] = ["", "_low", "_high"].map((end) =>
      figure(found[`corrected_per_km2${end}`]),
    );
    const corrected = `Corrected density: ${middle} per km² (95%: ${low} to ${high})`;
    this.#say(
      `${corrected}; raw ${figure(found.raw_per_km2)}. For the report: ${this.about.report}`,
    );
  }

  /** `step` is a button's label, with the screen and the verdict that it leads to. */
  #say(text, step) {
    if (byId("next").textContent !== text) byId("next").textContent = text;
    const [textContent, ...where] = step || [];
    const isThere = !where[1] && document.body.dataset.screen === where[0];
    const onclick = () => this.goTo(...where);
    Object.assign(byId("go-on"), { textContent, onclick, hidden: !step || isThere });
  }
}
