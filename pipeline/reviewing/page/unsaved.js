/** Shows what is not in the file yet, and lets the user settle what the file refused. */

import { byId, counted, element } from "./dom.js";
import { idOf } from "./rows.js";

const PATIENCE_MS = 400; // a save that is quicker needs no mention

export function watchUnsaved(outbox, afterResending) {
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
    const names = conflicts.map((write) => write.name).join();
    if (names !== listed) byId("conflicts").replaceChildren(...conflicts.map(item));
    listed = names;
  }

  function item(write) {
    const { request, fields, conflict } = write;
    const choice = (textContent, resend) => {
      const onclick = () => {
        outbox.discard(write);
        if (!resend) return;
        outbox.send(request, { ...fields, was: conflict.now });
        afterResending(write);
      };
      return element("button", { type: "button", textContent, onclick });
    };
    // A verdict on a boulder that has moved was given on another picture.
    const isInPlace = conflict.now?.place === (fields.was?.place ?? conflict.now?.place);
    const canInsist = request === "judge" && conflict.now && isInPlace;
    const choices = canInsist
      ? [choice("Keep the file's", false), choice("Save mine", true)]
      : [choice("Dismiss", false)];
    return element("li", {}, `Not saved: ${wanted(write)}. ${found(write)}`, ...choices);
  }

  outbox.addEventListener("change", update);
  addEventListener("beforeunload", (event) => outbox.trouble && event.preventDefault());
  update();
}

function say(text, isBehind) {
  byId("saving").textContent = text;
  byId("saving").classList.toggle("behind", isBehind);
}

function wanted({ request, fields }) {
  if (request === "finish") return `the state of plot ${fields.plot}`;
  if (request === "add") return `the point ${fields.id}`;
  if (request === "remove") return `the removal of ${idOf(fields.key)}`;
  const { review, notes } = fields.change;
  return `${review ? `“${review}”` : `the note “${notes}”`} for ${idOf(fields.key)}`;
}

function found({ request, fields, conflict: { now, message } }) {
  if (message) return message;
  if (!now) return "It is no longer in the file.";
  if (request === "finish") return `It has ${counted(now.waiting, "candidate")} to judge.`;
  const has = (name) => name in fields.was && now[name] !== fields.was[name];
  const changes = [
    has("place") && "its point has moved",
    (has("review") || has("reviewed_at")) && `its verdict has become “${now.review}”`,
    has("notes") && `its note has become “${now.notes}”`,
  ].filter(Boolean);
  return `Meanwhile ${changes.join(", and ") || "a search has found it"}.`;
}
