/**
 * Pictures of the ground, and painting them with their scale, north and marks.
 *
 * A *camera* is what a canvas shows of a scene: its `centre`, and its `zoom` in pixels of the screen
 * to one of the scene.
 */

import { askForPicture } from "./server.js";

const MOST_KEPT = 120;
const FOCUS_SHARE = 0.16; // of a view's shorter side, where no boulder sets the stretch
const kept = new Map();

export const CONTRASTS = {
  focus: "Contrast: near",
  even: "Contrast: even",
  whole: "Contrast: all",
};
export const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/** The camera that fits a view's square into a canvas of this size. */
export function fitted(view, [width, height]) {
  return { centre: view.centre, size: [width, height], zoom: Math.min(width, height) / view.side };
}

export const onScreen = ({ centre, size, zoom }, point) =>
  point.map((value, axis) => (value - centre[axis]) * zoom + size[axis] / 2);

export const inScene = ({ centre, size, zoom }, point) =>
  point.map((value, axis) => (value - size[axis] / 2) / zoom + centre[axis]);

export function forgetPictures() {
  kept.clear();
}

/** A promise of the picture that fills a camera. */
export function pictureFor(view, camera, contrast) {
  const level = Math.max(0, Math.floor(Math.log2(1 / camera.zoom)));
  const atLevel = (point) => point.map((value) => value / 2 ** level);
  const [col, row] = atLevel(inScene(camera, [0, 0])).map(Math.floor);
  const [right, bottom] = atLevel(inScene(camera, camera.size)).map(Math.ceil);
  const [width, height] = [right - col, bottom - row];
  const isInView = (at, axis) => at >= 0 && at <= camera.size[axis];
  const hasBoulder = view.boulder && onScreen(camera, view.boulder).every(isInView);
  const [focus_col, focus_row] = atLevel(hasBoulder ? view.boulder : camera.centre);
  const focus_radius = hasBoulder
    ? view.focus_radius / 2 ** level
    : FOCUS_SHARE * Math.min(width, height);
  const { scene, signature } = view;
  const where = { scene, signature, level, col, row, width, height };
  const request = { ...where, contrast, focus_col, focus_row, focus_radius };

  const name = JSON.stringify(request);
  const picture = kept.get(name) ?? askForPicture(request).then((image) => ({ ...where, image }));
  kept.delete(name);
  kept.set(name, picture);
  picture.catch(() => kept.delete(name));
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value);
  return picture;
}

/** Paint a picture as the camera sees it, and return the pen for what goes on top. */
export function paint(canvas, picture, camera, gain = 1) {
  [canvas.width, canvas.height] = camera.size.map((side) => side * devicePixelRatio);
  const pen = canvas.getContext("2d");
  const { image, level, col, row, width, height } = picture;
  const scale = camera.zoom * 2 ** level;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.imageSmoothingQuality = "high";
  pen.filter = gain === 1 ? "none" : `contrast(${gain})`;
  const corner = onScreen(camera, [col * 2 ** level, row * 2 ** level]);
  pen.drawImage(image, ...corner, width * scale, height * scale);
  pen.filter = "none";
  return pen;
}

export function stroke(pen, style, draw, width = 2) {
  pen.beginPath();
  draw();
  for (const [strokeStyle, lineWidth] of [
    ["#0009", width + 2],
    [style, width],
  ]) {
    Object.assign(pen, { strokeStyle, lineWidth });
    pen.stroke();
  }
}

export function strokeLine(pen, style, points, width) {
  const draw = () => {
    for (const point of points) pen.lineTo(...point);
  };
  stroke(pen, style, draw, width);
}

/** Two arcs beside the boulder, which leave it and its track uncovered. */
export function markBoulder(pen, camera, view, review) {
  const turn = Math.atan2(view.upslope[1], view.upslope[0]);
  const circle = [...onScreen(camera, view.boulder), view.radius * camera.zoom];
  for (const middle of [turn - Math.PI / 2, turn + Math.PI / 2]) {
    stroke(pen, colour(review), () => pen.arc(...circle, middle - 0.45, middle + 0.45));
  }
}

/** A scale bar, and an arrow to the north where that is known. */
export function markScale(pen, camera, view) {
  const [width, height] = camera.size;
  const [isSmall, perPixel] = [width < 300, (view.pixel_m ?? 1) / camera.zoom];
  const most = perPixel * width * (isSmall ? 0.35 : 0.2);
  const power = 10 ** Math.floor(Math.log10(most));
  const length = power * [5, 2, 1].find((step) => step * power <= most);
  const [margin, arrow] = isSmall ? [8, 18] : [16, 34];
  const write = (text, x, y) => {
    Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#000c", lineWidth: 3 });
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  };
  pen.font = `${isSmall ? 11 : 14}px system-ui, sans-serif`;
  const bar = [margin, margin + length / perPixel].map((x) => [x, height - margin]);
  strokeLine(pen, "#fff", bar, 3);
  write(`${length} ${view.pixel_m ? "m" : "px"}`, margin, height - margin - 6);
  if (!view.north) return;

  const [x, y] = view.north.map((share) => (share * arrow) / 2);
  const at = (along, aside) => [
    width - margin - arrow / 1.3 + along * x - aside * y,
    height - margin - arrow / 1.3 + along * y + aside * x,
  ];
  strokeLine(pen, "#fff", [at(-1, 0), at(0.7, 0)]);
  strokeLine(pen, "#fff", [at(0.2, 0.35), at(0.7, 0), at(0.2, -0.35)]);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  write("N", ...at(1.4, 0));
}
