/** Keys and buttons. One press does one thing, however long or often it lands. */

const LETTERS = {
  y: "confirmed",
  n: "rejected",
  u: "unsure",
  z: "undo",
  t: "track",
  o: "otherScene",
  c: "contrast",
  m: "marks",
  a: "chooseRest",
  f: "finish",
};
const OTHER_KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Delete: "remove",
  Backspace: "remove",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
};
const PLACES = { Digit1: "confirmed", Digit2: "rejected", Digit3: "unsure" };
const MAY_REPEAT = ["back", "forward", "zoomIn", "zoomOut"];
const DOUBLE_CLICK_MS = 600;

/** A Latin letter means what it says. In another script, its place on the keyboard counts. */
function actionOf({ key, code }) {
  const isLatin = /^[a-z]$/i.test(key);
  const letter = isLatin ? key : (/^Key(.)$/.exec(code)?.[1] ?? "");
  return PLACES[code] ?? OTHER_KEYS[key] ?? LETTERS[letter.toLowerCase()];
}

export function listen(act) {
  addEventListener("keydown", (event) => {
    const { target, key, repeat } = event;
    if (target.matches("textarea, select, input[type=number]")) {
      if (key === "Escape") target.blur();
      return;
    }
    if (repeat && key === "Enter") event.preventDefault(); // which would press a button again
    const action = actionOf(event);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!repeat || MAY_REPEAT.includes(action)) act(action);
  });

  for (const button of document.querySelectorAll("[data-action]")) {
    const { action } = button.dataset;
    let lastAt = -Infinity;
    button.addEventListener("click", ({ detail: clicks, timeStamp }) => {
      if (clicks) button.blur(); // or Enter would press it too
      const isEcho = clicks > 1 && timeStamp - lastAt < DOUBLE_CLICK_MS;
      if (isEcho && !MAY_REPEAT.includes(action)) return;
      lastAt = timeStamp;
      act(action);
    });
  }
}
