// Says what the chosen mark of a level is, and lists the places: beside the map, and in each finding.

const LISTED = 100;
const filters = document.getElementById("filters");
const findings = [...document.querySelectorAll(".finding")];
const rank = (/** @type {SVGUseElement} */ mark) => parseInt(mark.dataset.findings ?? findings.length);
const marks = [...document.querySelectorAll(".mark")].reverse().sort((a, b) => rank(a) - rank(b));
const shown = () => marks.filter((mark) => !mark.hasAttribute("hidden"));
/** @type {SVGUseElement | undefined} */
let chosen;

/** @param {string} tag @param {object} properties @param {...(Node | string)} children */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {SVGUseElement} mark */
function nameOf(mark) {
  const hasSeveralMaps = document.querySelector("#maps [name=map]");
  return `${hasSeveralMaps ? `${mark.closest("figure").dataset.name}, ` : ""}${mark.dataset.what}`;
}

/** @param {SVGUseElement} mark */
function pointOf(mark) {
  const [x, y = 0] = mark.style.translate.split(" ").map(parseFloat);
  return { x, y };
}

/** The path data of the drawing's edges that pass within a cell of the mark. @param {SVGUseElement} mark */
function edgesAt(mark) {
  const { x, y } = pointOf(mark);
  let near = "";
  for (const run of mark.ownerSVGElement.firstElementChild.getAttribute("d").split("M").slice(1)) {
    const numbers = run.split(/[ l]/).map(Number);
    for (let i = 2, [u, v] = numbers; i < numbers.length; u += numbers[i++], v += numbers[i++]) {
      const [du, dv] = [numbers[i], numbers[i + 1]];
      const t = Math.min(Math.max(((x - u) * du + (y - v) * dv) / (du * du + dv * dv), 0), 1);
      if (Math.hypot(u + t * du - x, v + t * dv - y) <= 1) near += `M${u} ${v}l${du} ${dv}`;
    }
  }
  return near;
}

/** @param {SVGUseElement} mark */
function describe(mark) {
  const parts = [element("h2", {}, nameOf(mark)), element("p", { className: "faint" }, `at ${mark.dataset.at}`)];
  if (mark.dataset.fault) return [...parts, element("p", {}, `A fault: ${mark.dataset.fault}. No code can mend it.`)];
  const [first, ...others] = mark.dataset.matching.split(" ").map((number) => findings[number]);
  const cause = first.closest(".cause")?.firstElementChild;
  const textOf = (/** @type {Element} */ owner, /** @type {string} */ part) => owner.querySelector(part).textContent;
  parts.push(element("p", {}, element("b", {}, textOf(first, "b")), " ", element("code", {}, textOf(first, "code")), " ",
    element("a", { href: `#${first.id}` }, "Show the finding"), others.length ? `, or one of ${others.length} more here.` : ""));
  if (cause) parts.push(element("p", {}, `${textOf(cause, "b")}. ${textOf(cause, ".cure")}`));
  return parts;
}

/** @param {SVGUseElement[]} list */
const buttonsFor = (list) => list.map((mark) => element("button",
  { type: "button", value: marks.indexOf(mark), className: mark === chosen ? "chosen" : "" },
  nameOf(mark), list.some((other) => other !== mark && other.dataset.what === mark.dataset.what) ? `, at ${mark.dataset.at}` : ""));

/** @param {HTMLElement} finding */
function listPlaces(finding) {
  const body = finding.querySelector(".body");
  const number = String(findings.indexOf(finding));
  const own = marks.filter((mark) => mark.dataset.findings?.split(" ").includes(number));
  if (!body || own.length === 0) return;
  body.querySelector(".own-places")?.remove();
  const here = own.includes(chosen) ? `The chosen place is ${nameOf(chosen)}, at ${chosen.dataset.at}. ` : "";
  body.prepend(element("div", { className: "own-places" },
    element("p", {}, element("b", {}, here), `Its places on the map (${own.length}):`),
    element("div", { className: "places" }, ...buttonsFor(own))));
}

/** @param {SVGUseElement | undefined} mark @param {boolean} closely */
function show(mark, closely) {
  chosen?.classList.remove("chosen");
  chosen?.ownerSVGElement.querySelector(".near").removeAttribute("d");
  const hasMoved = mark !== chosen;
  chosen = mark;
  mark?.classList.add("chosen");
  mark?.ownerSVGElement.querySelector(".near").setAttribute("d", edgesAt(mark));
  if (hasMoved || closely) mark?.dispatchEvent(new CustomEvent("visit", { bubbles: true, detail: { ...pointOf(mark), closely } }));
  document.getElementById("mark").replaceChildren(...(mark ? describe(mark) : []));
  const all = shown();
  const hadFocus = document.activeElement.closest("#places");
  document.getElementById("marks-shown").value =
    `${all.length} of ${marks.length} marks${all.length > LISTED ? `. The first ${LISTED}:` : "."}`;
  document.getElementById("places").replaceChildren(...buttonsFor(all.slice(0, LISTED)));
  if (hadFocus) document.querySelector("#places .chosen")?.focus();
  findings.filter((finding) => finding.open).forEach(listPlaces);
}

/** The reader's choice, which the address keeps. @param {SVGUseElement} mark @param {boolean} closely */
function choose(mark, closely) {
  filters.place.value = marks.indexOf(mark);
  if (mark.hasAttribute("hidden")) filters.clear.click();
  filters.dispatchEvent(new Event("input"));
  show(mark, closely);
}

if (marks.length > 0) {
  document.querySelector("#level aside").hidden = false;
  document.addEventListener("filtered", () => {
    const wanted = marks[filters.place.value];
    show(shown().includes(wanted) ? wanted : shown()[0], false);
  });
  document.addEventListener("unpacked", ({ target }) => listPlaces(target));
  document.addEventListener("click", ({ target }) => {
    if (target.matches(".mark")) choose(target, false);
    if (!target.matches(".places button")) return;
    if (target.closest(".finding")) document.getElementById("level").scrollIntoView();
    choose(marks[target.value], true);
  });
  document.querySelector("#maps form").next.addEventListener("click", () => {
    const all = shown();
    if (all.length > 0) choose(all[(all.indexOf(chosen) + 1) % all.length], true);
  });
}
