// Moves and zooms the drawings of a level. A "visit" event on a mark brings it into view.

const MOST_ZOOM = 4000;
const form = document.querySelector("#maps form");
const figures = [...document.querySelectorAll("#maps figure")];
const wholeViews = figures.map((figure) => figure.querySelector("svg").getAttribute("viewBox"));

const current = () => form.map?.selectedIndex ?? 0;
const drawing = () => figures[current()].querySelector("svg");
const wholeWidth = () => Number(wholeViews[current()].split(" ")[2]);

// Marks keep their size on the screen.
function rescale() {
  drawing().style.setProperty("--pixel", 1 / drawing().getScreenCTM().a);
  drawing().classList.toggle("zoomed", drawing().viewBox.baseVal.width < 0.99 * wholeWidth());
}

/**
 * Zooms about a point of the drawing, or else about the middle of the view.
 * @param {number} factor
 * @param {{x: number, y: number}} [point]
 */
function zoom(factor, point) {
  const view = drawing().viewBox.baseVal;
  const scale = Math.min(Math.max(view.width / factor, wholeWidth() / MOST_ZOOM), wholeWidth()) / view.width;
  const { x, y } = point ?? { x: view.x + view.width / 2, y: view.y + view.height / 2 };
  Object.assign(view, {
    x: x + (view.x - x) * scale, y: y + (view.y - y) * scale, width: view.width * scale, height: view.height * scale,
  });
  rescale();
}

/**
 * @param {number} right in pixels
 * @param {number} down
 */
function move(right, down) {
  const view = drawing().viewBox.baseVal;
  const pixelsPerCell = drawing().getScreenCTM().a;
  view.x += right / pixelsPerCell;
  view.y += down / pixelsPerCell;
}

/** @param {MouseEvent} event */
function pointOf(event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing().getScreenCTM().inverse());
}

/** @param {CustomEvent<{x: number, y: number, closely: boolean}>} event */
function visit({ target, detail: { x, y, closely } }) {
  const index = figures.indexOf(target.closest("figure"));
  if (index !== current()) {
    form.map.selectedIndex = index;
    showWhole();
  }
  if (!closely) return;
  if (!drawing().classList.contains("zoomed")) zoom(4);
  const view = drawing().viewBox.baseVal;
  Object.assign(view, { x: x - view.width / 2, y: y - view.height / 2 });
}

function showWhole() {
  figures.forEach((figure, i) => { figure.hidden = i !== current(); });
  drawing().setAttribute("viewBox", wholeViews[current()]);
  rescale();
}

const keys = {
  ArrowLeft: () => move(-60, 0),
  ArrowRight: () => move(60, 0),
  ArrowUp: () => move(0, -60),
  ArrowDown: () => move(0, 60),
  "+": () => zoom(2),
  "=": () => zoom(2),
  "-": () => zoom(0.5),
};

/** @param {SVGSVGElement} svg */
function listenTo(svg) {
  let last = null;
  svg.addEventListener("pointerdown", (event) => { last = event; });
  svg.addEventListener("pointermove", (event) => {
    if (last && event.buttons === 1) move(last.clientX - event.clientX, last.clientY - event.clientY);
    last = event.buttons === 1 ? event : null;
  });
  svg.addEventListener("visit", visit);
  svg.addEventListener("dblclick", (event) => zoom(3, pointOf(event)));
  svg.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(2 ** (-event.deltaY / 200), pointOf(event));
  });
  svg.addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });
}

if (form) {
  form.hidden = false;
  for (const figure of figures) listenTo(figure.querySelector("svg"));
  form.map?.addEventListener("change", showWhole);
  form.in.addEventListener("click", () => zoom(2));
  form.out.addEventListener("click", () => zoom(0.5));
  form.whole.addEventListener("click", showWhole);
  addEventListener("resize", rescale);
  showWhole();
}
