/** The review page: three screens, on all candidates or on an audit's. */

import { listen } from "./controls.js";
import { byId, hint, remembered } from "./dom.js";
import { Guide } from "./guide.js";
import { Outbox } from "./outbox.js";
import { CONTRASTS, forgetPictures } from "./pictures.js";
import { Plots } from "./plots.js";
import { Queue } from "./queue.js";
import { isSame, Rows } from "./rows.js";
import { ask, task } from "./server.js";
import { Sheet } from "./sheet.js";
import { Single } from "./single.js";
import { watchUnsaved } from "./unsaved.js";
import { Viewer } from "./viewer.js";

const POLL_MS = 1500;
const ZOOM_STEP = 1.4;
const VERDICTS = ["confirmed", "rejected", "unsure"];

const about = await ask("about").catch(complain);
const outbox = new Outbox(about.digest);
const rows = new Rows(outbox, about.digest);
const [queue, viewer] = [new Queue(outbox, rows), new Viewer()];
const guide = new Guide({ about, outbox, goTo });
const parts = { outbox, rows, queue, viewer, guide, refresh, open };
const screens = { single: new Single(parts), sheet: new Sheet(parts), plots: new Plots(parts) };
const lastKey = remembered(`place ${about.digest}`, null, localStorage);
const lastFilters = remembered(`filters ${about.digest}`, {});
const filters = byId("filters");
let screen = screens.single;
let revision = null;

rows.whereabouts = () => ({
  ...task,
  name: document.body.dataset.screen,
  plot: screens.plots.number,
});

function complain(problem) {
  Object.assign(byId("problem"), { textContent: problem?.message ?? "", hidden: !problem });
}

/** Catch up with what other tabs and programs have done to the file. */
async function refresh() {
  try {
    const current = await guide.update();
    if (current !== revision) {
      rows.forget();
      forgetPictures();
      await queue.load(() => queue.key, true);
      revision = current;
      screen.changed()?.catch(complain);
    } else {
      screen.retry?.();
    }
    complain(null);
  } catch (problem) {
    complain(outbox.trouble === problem.message ? null : problem);
    revision = null;
  }
}

/** Show a screen on a list that is made anew: at the row `key`, or the first that waits. */
async function enter(name, { key, plot, holds } = {}) {
  screen.leave();
  screen = screens[name];
  history.replaceState(null, "", `#${task.audit ? "audit" : "review"}/${name}`);
  lastFilters.set(Object.fromEntries(new FormData(filters)));
  document.body.dataset.screen = name;
  for (const part of document.querySelectorAll("[data-screens]")) {
    part.hidden = !part.dataset.screens.includes(name);
  }
  for (const part of document.querySelectorAll(".scored")) part.hidden = task.audit;
  for (const button of document.querySelectorAll("nav button")) {
    button.ariaPressed = [name, task.audit ? "audit" : "review"].includes(button.value);
  }
  showContrast();
  hint();
  rows.forget();
  try {
    [revision] = await Promise.all([guide.update(), queue.load(() => key, holds)]);
  } catch (problem) {
    complain(problem);
  }
  if (screen === screens[name]) await screen.show(plot);
}

function goTo(name, verdict) {
  filters.reset();
  filters.elements.verdict.value = verdict;
  enter(name);
}

function open(key) {
  enter("single", { key, holds: true });
}

function showContrast() {
  viewer.contrast = screen.contrastName;
  byId("contrast").textContent = CONTRASTS[viewer.contrast];
}

const SHARED_ACTIONS = {
  /** Goes back to where the step was taken, so that the user sees what was undone. */
  async undo() {
    const where = rows.undo();
    if (!where) return hint("There is nothing to undo.");
    const index = where.key ? queue.find(where.key) : -1;
    const isHere = where.audit === task.audit && screen === screens[where.name];
    task.audit = where.audit;
    if (isHere && screen === screens.plots) {
      await guide.update();
      await screen.show(where.plot);
    } else if (isHere && index >= 0) {
      if (!screen.shows?.(where.key)) queue.index = index;
      await screen.show();
    } else {
      await enter(where.name, { ...where, holds: where.name !== "plots" });
    }
    hint("Undone.");
  },
  contrast() {
    const names = Object.keys(CONTRASTS);
    screen.contrastName = names[(names.indexOf(screen.contrastName) + 1) % names.length];
    showContrast();
    if (screen === screens.sheet) screen.refill();
    else viewer.refresh();
  },
  marks: () => viewer.showMarks(),
  zoomIn: () => viewer.zoomBy(ZOOM_STEP),
  zoomOut: () => viewer.zoomBy(1 / ZOOM_STEP),
};

listen(async (action) => {
  hint();
  try {
    if (VERDICTS.includes(action)) await screen.verdict(action);
    else await (SHARED_ACTIONS[action] ?? screen[action])?.call(screen);
  } catch (problem) {
    hint(problem.message);
  }
});

for (const button of document.querySelectorAll("nav button")) {
  button.addEventListener("click", () => {
    button.blur();
    if (button.value in screens) return enter(button.value, { key: queue.key });
    task.audit = button.value === "audit";
    goTo(document.body.dataset.screen, "");
  });
}
filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("change", ({ target }) => {
  target.blur(); // so that the next key is a verdict
  enter(document.body.dataset.screen);
});
byId("draw-audit").addEventListener("submit", async (event) => {
  event.preventDefault();
  event.submitter.disabled = true;
  await ask("draw", Object.fromEntries(new FormData(event.target))).then(
    () => goTo("single", ""),
    (problem) => hint(problem.message),
  );
  event.submitter.disabled = false;
});
addEventListener("pagehide", () => lastKey.set(queue.key ?? null));

/** Read again what is on show of these writes. */
async function showAfresh(writes) {
  rows.forget();
  const isOnShow = writes.some(({ fields }) => isSame(fields.key ?? "", queue.key ?? ""));
  if (screen === screens.single && isOnShow) screen.show();
  revision = null;
  await refresh();
}
// A refused note stays in its box, since the user may still be typing it.
outbox.addEventListener("refused", ({ detail }) =>
  showAfresh(detail.fields.change?.review ? [detail] : []),
);
watchUnsaved(outbox, showAfresh);

const [taskName, screenName] = location.hash.slice(1).split("/");
task.audit = taskName === "audit";
document.title = `Review of ${about.name}`;
byId("name").textContent = about.name;
byId("unit").textContent = about.is_georeferenced ? "m" : "px";
byId("draw-audit").elements.plots.value = about.fitting_plots;
await guide.update().catch(complain); // which lists the scenes
for (const [name, value] of Object.entries(lastFilters.get())) filters.elements[name].value = value;
await enter(screenName in screens ? screenName : "single", { key: lastKey.get() });
for (;;) {
  await new Promise((wake) => setTimeout(wake, POLL_MS));
  lastKey.set(queue.key ?? null);
  await refresh();
}
