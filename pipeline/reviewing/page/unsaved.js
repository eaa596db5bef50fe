/** Shows what is not in the file yet, and lets the user settle what the file refused. */

import { byId, counted, element } from "./dom.js";
import { changesBetween, idOf, pick } from "./rows.js";

const PATIENCE_MS = 400; // a save that is quicker needs no mention

export function watchUnsaved(outbox, afterSettling) {
  let listed = "";
  let timer;

  function update() {
    const conflicts = outbox.stored.filter((write) => write.conflict);
    const count = outbox.stored.length;
    const isBehind = count > 0 && (outbox.trouble !== "" || conflicts.length > 0);
    const waiting = `${counted(count, "change")} not saved`;
    const reason = outbox.trouble ? `: ${outbox.trouble} Trying again.` : "";
    clearTimeout(timer);
    if (count && !isBehind) {
      byId("saving").textContent = "Saving";
      timer = setTimeout(() => say(`${waiting} yet`, true), PATIENCE_MS);
    } else {
      say(count ? waiting + reason : "All saved", isBehind);
    }
    const state = JSON.stringify(conflicts);
    if (state === listed) return;
    listed = state;
    const all = element(
      "li",
      {},
      `${conflicts.length} conflicts.`,
      choice("Drop all mine", conflicts),
    );
    byId("conflicts").replaceChildren(
      ...(conflicts.length > 2 ? [all] : []),
      ...conflicts.map(item),
    );
  }

  /** A button that drops writes, and sends the first again if `changes` to its fields are given. */
  function choice(textContent, writes, changes) {
    const onclick = () => {
      for (const write of writes) outbox.discard(write);
      if (changes) outbox.send(writes[0].request, { ...writes[0].fields, ...changes });
      afterSettling(writes);
    };
    return element("button", { type: "button", textContent, onclick });
  }

  function item(write) {
    const text = `Not saved: ${wanted(write)}. ${found(write)}`;
    const choices = choicesFor(write).map(([label, changes]) => choice(label, [write], changes));
    return element("li", {}, text, ...choices);
  }

  outbox.addEventListener("change", update);
  addEventListener("beforeunload", (event) => outbox.trouble && event.preventDefault());
  update();
}

function say(text, isBehind) {
  byId("saving").textContent = text;
  byId("saving").classList.toggle("behind", isBehind);
}

function choicesFor({ request, fields, conflict: { now } }) {
  if (request === "add") return [["Try again", {}], ["Dismiss"]];
  // A verdict on a boulder that has moved was given on another picture.
  const hasMoved = fields.was?.place && fields.was.place !== now?.place;
  if (request !== "judge" || !now || hasMoved) return [["Dismiss"]];
  const was = pick(now, Object.keys(fields.change));
  const choices = [["Keep the file's"], ["Save mine", { was }]];
  const both = { was, change: { notes: `${now.notes}\n${fields.change.notes}` } };
  return "notes" in was ? [...choices, ["Keep both", both]] : choices;
}

function wanted({ request, fields }) {
  if (request === "finish") return `the state of plot ${fields.plot}`;
  if (request === "add") return `the point ${fields.id}`;
  if (request === "place") return `the size of ${idOf(fields.key)}`;
  if (request === "remove") return `the removal of ${idOf(fields.key)}`;
  const { review, notes } = fields.change;
  return `${review ? `“${review}”` : `the note “${notes}”`} for ${idOf(fields.key)}`;
}

function found({ fields, conflict: { now, message } }) {
  if (message) return message;
  if (!now) return "It is no longer in the file.";
  return `Meanwhile ${changesBetween(fields.was, now) || "a search has found it"}.`;
}
