/** What the page says of a row. */

import { byId, element } from "./dom.js";
import { idOf } from "./rows.js";

const fixed = (value, digits, unit = "") =>
  typeof value === "number" ? value.toFixed(digits) + unit : null;
const degrees = (value, sides) =>
  typeof value === "number" && `${Math.abs(value).toFixed(5)}° ${sides[Number(value < 0)]}`;
const listed = (...parts) => parts.filter(Boolean).join(", ");

/** Adding a point confirms it. */
export const verdictOf = (row) =>
  row.status === "added" && row.review === "unreviewed" ? "confirmed" : row.review;

export const sizeOf = (row) => fixed(row.diameter_m, 1, " m") ?? fixed(row.diameter_px, 1, " px");

function trackOf(row) {
  const length = fixed(row.track_length_m, 0, " m");
  return listed(
    length && (row.track_end === "source" ? length : `${length} or more`),
    fixed(row.track_width_m, 1, " m wide"),
    row.track_motion,
    row.track_end && `end: ${row.track_end}`,
  );
}

export function showFacts(row, view) {
  const origin = { added: "added by hand", missed: "missed by the last search" }[row?.status];
  const facts = row && {
    Verdict: listed(verdictOf(row), origin),
    Id: idOf(row.key),
    Score: fixed(row.score, 2),
    Boulder: listed(
      sizeOf(row),
      row.azimuth_deg !== null && fixed(row.azimuth_deg, 0, "° heading"),
    ),
    Track: trackOf(row),
    Slope: fixed(row.slope_deg, 0, "°"),
    Position: listed(degrees(row.lon, "EW"), degrees(row.lat, "NS")),
    Pixel: listed(fixed(row.col, 0), fixed(row.row, 0)),
    Scene: view?.scene ?? row.scene,
    Date: view?.date,
    Here: view?.is_found_here === false && "not detected",
  };
  const shown = Object.entries(facts ?? {}).filter(([, text]) => text);
  const entries = shown.flatMap(([name, text]) => [
    element("dt", {}, name),
    element("dd", { id: name.toLowerCase() }, text),
  ]);
  entries[1]?.setAttribute("data-verdict", verdictOf(row));
  byId("facts").replaceChildren(...entries);
}

/** The button that goes through the `count` scenes of a place. */
export function showSceneChoice(index, count) {
  const label = count > 1 ? `Scene ${index + 1} of ${count} ` : "One scene ";
  byId("other-scene").replaceChildren(label, element("kbd", {}, "O"));
  byId("other-scene").disabled = count < 2;
}
