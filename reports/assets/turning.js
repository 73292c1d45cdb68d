// Turns the drawings of cases in space. Each has its points in data-model, and each of its parts the
// numbers of its points in data-of.

const MIDDLE = 165;
const LEGEND = [30, 306];
const steps = { ArrowLeft: [-20, 0], ArrowRight: [20, 0], ArrowUp: [0, -20], ArrowDown: [0, 20] };

/** @param {number[]} from @param {number[]} to */
function arrowhead([u, v], [x, y]) {
  const length = Math.hypot(u - x, v - y);
  if (length < 1) return "";
  const [du, dv] = [(u - x) / length, (v - y) / length];
  return `M${x + 15 * du - 6 * dv} ${y + 15 * dv + 6 * du} ${x} ${y} ${x + 15 * du + 6 * dv} ${y + 15 * dv - 6 * du}`;
}

/** @param {Element} element @param {object} values */
function set(element, values) {
  for (const [name, value] of Object.entries(values)) element.setAttribute(name, value);
}

/** @param {SVGSVGElement} svg @param {number[][]} model @param {number} yaw @param {number} pitch */
function draw(svg, model, yaw, pitch) {
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const axes = [[cos, sin * Math.sin(pitch)], [sin, -cos * Math.sin(pitch)], [0, -Math.cos(pitch)]];
  const pixels = model.map((p) => [0, 1].map((i) => p.reduce((sum, x, k) => sum + x * axes[k][i], MIDDLE)));
  const sphere = svg.querySelector("circle");
  if (sphere) set(sphere, { cx: pixels.at(-1)[0], cy: pixels.pop()[1] });
  set(svg.querySelector(".dots"), { d: pixels.map((p) => `M${p}h0`).join("") });
  for (const part of svg.querySelectorAll("[data-of]")) {
    const own = part.dataset.of.split(" ").map((i) => pixels[i]);
    const [x, y] = own[0];
    if (part.matches(".name")) set(part, { x, y: y + (y > MIDDLE ? 26 : -15) });
    else if (part.matches(".zoom")) set(part, { d: `M${x - 9} ${y - 9}h18v18h-18z` });
    else set(part, { d: `M${own.join(" ")}${part.matches(".shot") ? arrowhead(...own) : "z"}` });
  }
  axes.forEach(([x, y], k) => {
    set(svg.querySelectorAll(".axis")[k], { d: `M${LEGEND}l${18 * x} ${18 * y}` });
    set(svg.querySelectorAll("text")[k], { x: LEGEND[0] + 27 * x, y: LEGEND[1] + 27 * y + 4 });
  });
}

/** @param {SVGSVGElement} svg */
function makeTurnable(svg) {
  const model = svg.dataset.model.split(",").map((p) => p.split(" ").map(Number));
  const hasShot = svg.querySelector(".shot") !== null;
  let [yaw, pitch] = [Number(svg.dataset.yaw), Math.PI / 6];
  let last = null;
  const turn = (/** @type {number} */ right, /** @type {number} */ down) => {
    yaw -= right / 100;
    pitch = Math.min(Math.max(pitch + down / 100, -Math.PI / 2), Math.PI / 2);
    draw(svg, model, yaw, pitch);
  };
  const lookAlongShot = () => {
    const [x, y, z] = model[0].map((from, k) => from - model[1][k]);
    if (hasShot) [yaw, pitch] = [Math.atan2(x, -y), Math.atan2(z, Math.hypot(x, y))];
    turn(0, 0);
  };
  const hint = `Drag or arrow keys turn it.${hasShot ? " A double click or Enter looks along the shot." : ""}`;
  set(svg, { tabindex: 0, "aria-label": `The scene. ${hint}` });
  svg.nextElementSibling.append(" ", Object.assign(document.createElement("span"), { className: "turn-hint", textContent: hint }));
  svg.addEventListener("pointerdown", (event) => {
    last = event;
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    if (last && event.buttons === 1) turn(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event.buttons === 1 ? event : null;
  });
  svg.addEventListener("dblclick", lookAlongShot);
  svg.addEventListener("keydown", (event) => {
    if (event.key === "Enter") lookAlongShot();
    if (!steps[event.key] || event.altKey) return;
    event.preventDefault();
    turn(...steps[event.key]);
  });
}

const makeAllTurnable = (/** @type {ParentNode} */ root) =>
  root.querySelectorAll("[data-model]:not([tabindex])").forEach(makeTurnable);
document.addEventListener("unpacked", ({ target }) => makeAllTurnable(target));
makeAllTurnable(document);
