// Moves and zooms the drawing of a level, and says what each mark is.

const MOST_ZOOM = 4000;
const form = document.querySelector("#level form");
const figures = [...document.querySelectorAll("#level figure")];
const note = document.getElementById("mark");
const wholeViews = figures.map((figure) => figure.querySelector("svg").getAttribute("viewBox"));

const current = () => form.map?.selectedIndex ?? 0;
const drawing = () => figures[current()].querySelector("svg");
const wholeWidth = () => Number(wholeViews[current()].split(" ")[2]);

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
  drawing().classList.toggle("zoomed", view.width < 0.99 * wholeWidth());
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

/** @param {SVGPathElement} mark */
function choose(mark) {
  drawing().querySelector(".chosen")?.classList.remove("chosen");
  mark.classList.add("chosen");
  note.firstElementChild.textContent = `${mark.textContent}.`;
  note.lastElementChild.hidden = !mark.dataset.finding;
  note.lastElementChild.href = `#${mark.dataset.finding}`;
}

function goToNextMark() {
  const marks = [...drawing().querySelectorAll("[data-finding]")].reverse();
  const mark = marks[(marks.findIndex((item) => item.classList.contains("chosen")) + 1) % marks.length];
  if (!mark) return;
  choose(mark);
  if (!drawing().classList.contains("zoomed")) zoom(8);
  const view = drawing().viewBox.baseVal;
  const { x, y } = mark.getPointAtLength(0);
  Object.assign(view, { x: x - view.width / 2, y: y - view.height / 2 });
}

function showWhole() {
  figures.forEach((figure, i) => { figure.hidden = i !== current(); });
  drawing().setAttribute("viewBox", wholeViews[current()]);
  drawing().classList.remove("zoomed");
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
  svg.addEventListener("click", ({ target }) => { if ("finding" in target.dataset) choose(target); });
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
  form.hidden = note.hidden = false;
  for (const figure of figures) listenTo(figure.querySelector("svg"));
  form.map?.addEventListener("change", showWhole);
  form.in.addEventListener("click", () => zoom(2));
  form.out.addEventListener("click", () => zoom(0.5));
  form.whole.addEventListener("click", showWhole);
  form.next.addEventListener("click", goToNextMark);
  showWhole();
}
