// The live figure: three points, and the textbook sign in f32, f64 and exact arithmetic.

/** @typedef {[number, number]} Point */

// The example of Kettner et al., "Classroom examples of robustness problems" (2008).
const START = [[0.5, 0.5], [12, 12], [24, 24]];
const CELLS = 55;
const [LOW, HIGH] = [0.25, 26];  // of a coordinate
const PIXELS_PER_UNIT = 11;
const MARGIN = 27;
const ROUND = { f32: Math.fround, f64: (/** @type {number} */ x) => x };
const PRECISION = { f32: 24, f64: 53 };
const WORDS = ["right", "collinear", "left"];
const COLOURS = ["#e69f00", "#d3d7db", "#56b4e9"];

const controls = document.getElementById("live-controls");
const scene = document.getElementById("live-scene");
const canvas = document.getElementById("live-map");
const handles = [...scene.querySelectorAll(".handle")];
const chosen = () => controls.point.selectedIndex;
const type = () => controls.type.value;

/** @type {Point[]} */
let points = structuredClone(START);
/** The value at the middle of the map. @type {Point} */
let middle = points[0];

/** @param {Point[]} triple @param {(x: number) => number} r */
function cross(triple, r) {
  const [[ax, ay], [bx, by], [cx, cy]] = triple.map((p) => p.map((x) => r(x)));
  return r(r(r(bx - ax) * r(cy - ay)) - r(r(by - ay) * r(cx - ax)));
}

/** Every coordinate here is a whole multiple of 2^-100. @param {Point[]} triple */
function exactCross(triple) {
  const [[ax, ay], [bx, by], [cx, cy]] = triple.map((p) => p.map((x) => BigInt(x * 2 ** 100)));
  return Number((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) / 2 ** 200;
}

/** The next value of the type, above or below a positive x. @param {number} x @param {number} way */
function next(x, way) {
  let power = 1;
  while (power > x || (way < 0 && power === x)) power /= 2;
  while (2 * power < x || (way > 0 && 2 * power === x)) power *= 2;
  return x + way * power * 2 ** (1 - PRECISION[type()]);
}

/** The values of the map's cells along one axis. @param {number} axis */
function cellValues(axis) {
  const values = [middle[axis]];
  while (values.length < CELLS) {
    values.unshift(next(values[0], -1));
    values.push(next(values.at(-1), 1));
  }
  return values;
}

/** @param {Point} point */
const withChosen = (point) => points.map((p, i) => (i === chosen() ? point : p));
/** @param {Point} point */
const toPixels = ([x, y]) => [MARGIN + x * PIXELS_PER_UNIT, 330 - MARGIN - y * PIXELS_PER_UNIT];

function drawMap() {
  const pen = canvas.getContext("2d");
  const size = canvas.width / CELLS;
  const [xs, ys] = [cellValues(0), cellValues(1).reverse()];
  ys.forEach((y, row) => xs.forEach((x, column) => {
    const triple = withChosen([x, y]);
    const sign = Math.sign(cross(triple, ROUND[type()]));
    pen.fillStyle = COLOURS[sign + 1];
    pen.fillRect(column * size, row * size, size, size);
    pen.fillStyle = "#000";
    if (sign !== Math.sign(exactCross(triple))) pen.fillRect((column + 0.5) * size - 2, (row + 0.5) * size - 2, 4, 4);
  }));
  const [x, y] = points[chosen()];
  pen.lineWidth = 5;
  pen.strokeStyle = "#d55e00";
  pen.strokeRect(xs.indexOf(x) * size - 3, ys.indexOf(y) * size - 3, size + 6, size + 6);
}

function drawSigns() {
  const rows = document.getElementById("live-signs").tBodies[0].rows;
  for (let start = 0; start < 3; ++start) {
    const triple = [0, 1, 2].map((i) => points[(start + i) % 3]);
    const values = [cross(triple, ROUND.f32), cross(triple, ROUND.f64), exactCross(triple)];
    values.forEach((value, row) => {
      const isWrong = Math.sign(value) !== Math.sign(values[2]);
      const cell = rows[row].cells[start + 1];
      cell.textContent = `${isWrong ? "✗ " : ""}${WORDS[Math.sign(value) + 1]} (${Number(value.toPrecision(2))})`;
      cell.className = isWrong ? "bad" : "";
    });
  }
}

function draw() {
  if (!points[chosen()].every((x, axis) => cellValues(axis).includes(x))) middle = points[chosen()];
  handles.forEach((handle, i) => {
    handle.setAttribute("transform", `translate(${toPixels(points[i])})`);
    handle.classList.toggle("chosen", i === chosen());
  });
  document.getElementById("live-line").setAttribute("d", `M${points.map(toPixels).join(" ")}z`);
  const digits = (x) => (type() === "f32" ? Number(x.toPrecision(9)) : x);
  document.getElementById("live-points").textContent =
    points.map((p, i) => `${"ABC"[i]} (${p.map(digits).join(", ")})`).join("  ");
  drawMap();
  drawSigns();
}

/** @param {Point} point */
function moveTo(point) {
  points = withChosen(point.map((x) => ROUND[type()](Math.min(Math.max(x, LOW), HIGH))));
  draw();
}

/** The nearest point in the picture of the line through the two that are not chosen. @param {Point} point */
function footOf([x, y]) {
  const [[ax, ay], [bx, by]] = points.filter((_, i) => i !== chosen());
  let t = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2) || 0;
  for (const [start, step] of [[ax, bx - ax], [ay, by - ay]]) {
    const ends = [(LOW - start) / step, (HIGH - start) / step];
    if (step !== 0) t = Math.min(Math.max(t, Math.min(...ends)), Math.max(...ends));
  }
  return [ax + t * (bx - ax), ay + t * (by - ay)];
}

/**
 * Follows the pointer while it is pressed, in shares of the element's size.
 * @param {Element} element @param {(x: number, y: number, event: PointerEvent) => void} follow
 */
function onDrag(element, follow) {
  const move = (event) => {
    const box = element.getBoundingClientRect();
    follow((event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height, event);
  };
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    move(event);
  });
  element.addEventListener("pointermove", (event) => element.hasPointerCapture(event.pointerId) && move(event));
}

onDrag(scene, (x, y, event) => {
  const point = [(x * 330 - MARGIN) / PIXELS_PER_UNIT, (330 - MARGIN - y * 330) / PIXELS_PER_UNIT];
  const distanceTo = (p) => Math.hypot(p[0] - point[0], p[1] - point[1]);
  if (event.type === "pointerdown") {
    const distances = points.map(distanceTo);
    controls.point.selectedIndex = distances.indexOf(Math.min(...distances));
  }
  moveTo(distanceTo(footOf(point)) < 1 ? footOf(point) : point);
});

onDrag(canvas, (x, y) => {
  const cell = (share) => Math.min(Math.max(Math.floor(share * CELLS), 0), CELLS - 1);
  moveTo([cellValues(0)[cell(x)], cellValues(1)[cell(1 - y)]]);
});

for (const element of [scene, canvas]) {
  element.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowDown: [1, -1], ArrowUp: [1, 1] }[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(points[chosen()].map((x, axis) => (axis === step[0] ? next(x, step[1]) : x)));
  });
}

controls.align.addEventListener("click", () => moveTo(footOf(points[chosen()])));
controls.addEventListener("change", () => {
  points = points.map((p) => p.map((x) => ROUND[type()](x)));
  middle = points[chosen()];
  draw();
});

function start() {
  points = structuredClone(START);
  middle = points[chosen()];
  moveTo([middle[0], next(middle[1], 1)]);
}
// The form has its first values again only after the event.
controls.addEventListener("reset", () => setTimeout(start));

document.getElementById("live").hidden = false;
start();
