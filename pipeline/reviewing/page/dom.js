/** Small helpers for the page. Text always goes in as text, never as markup. */

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Say why a key or a click did nothing, until the next one. */
export function hint(text = "") {
  byId("hint").textContent = text;
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A value that outlasts a reload of this tab; or, in `localStorage`, the tab itself. */
export function remembered(name, otherwise, storage = sessionStorage) {
  return {
    get: () => JSON.parse(storage.getItem(name)) ?? otherwise,
    set: (value) => storage.setItem(name, JSON.stringify(value)),
  };
}
