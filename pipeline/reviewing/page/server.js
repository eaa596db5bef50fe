/** Requests to `rockfall review`. */

const STOPPED =
  "The review is not running. Run the same command again: its new page saves what is waiting.";

/** Tells the server which changes this tab already knows of. */
const tab = crypto.randomUUID();

/** The task that the tab is at. The server gives an audit no scores. */
export const task = { audit: false };

export class Problem extends Error {
  constructor(message, status = 0, now = null) {
    super(message);
    Object.assign(this, { status, now });
  }
}

async function post(name, fields) {
  const body = JSON.stringify({ ...task, tab, ...fields });
  const response = await fetch(name, { method: "POST", body }).catch(() => null);
  if (!response || response.status === 403) throw new Problem(STOPPED);
  if (response.ok) return response;
  const { message, now } = await response.json();
  throw new Problem(message ?? "", response.status, now);
}

export async function ask(name, fields = {}) {
  return (await post(name, fields)).json();
}

export async function askForPicture(fields) {
  return createImageBitmap(await (await post("picture", fields)).blob());
}
