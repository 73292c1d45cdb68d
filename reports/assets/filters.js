// Filters the findings, and opens the one that the address names.

const FIRST_SHOWN = 25;
const form = document.getElementById("filters");
const more = document.getElementById("more");
const findings = [...document.querySelectorAll(".finding")];
let limit = FIRST_SHOWN;

/** @param {HTMLElement} finding */
function matches(finding) {
  const words = form.text.value.toLowerCase().split(/\s+/);
  const summary = finding.firstElementChild.textContent.toLowerCase();
  return words.every((word) => summary.includes(word)) &&
    [...form.querySelectorAll("select")].every(({ name, value }) => !value || finding.dataset[name] === value) &&
    !(form.sound?.checked && "flawed" in finding.dataset);
}

function filter() {
  let count = 0;
  for (const finding of findings) finding.hidden = !matches(finding) || (++count > limit && !finding.open);
  document.getElementById("shown").value = `${count} of ${findings.length} match.`;
  more.hidden = count <= limit;
  more.textContent = `Show all ${count}`;
}

/**
 * A body waits in a noscript element, which is plain text to a browser that runs scripts. Hundreds of
 * drawings would otherwise slow the page down.
 * @param {HTMLElement} finding
 */
function unpack(finding) {
  const body = finding.querySelector("noscript");
  if (body) body.outerHTML = body.textContent;
}

function clear() {
  for (const field of form.querySelectorAll("select, [type=search]")) field.value = "";
  if (form.sound) form.sound.checked = false;
}

function openLinked() {
  const finding = findings.find(({ id }) => `#${id}` === location.hash);
  if (!finding) return;
  if (!matches(finding)) clear();
  unpack(finding);
  finding.open = true;
  filter();
  finding.scrollIntoView();
  finding.firstElementChild.focus({ preventScroll: true });
}

if (form) {
  form.hidden = false;
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => setTimeout(filter));
  more.addEventListener("click", () => {
    const next = findings.find((finding) => finding.hidden && matches(finding));
    limit = Infinity;
    filter();
    next?.firstElementChild.focus();
  });
  for (const link of document.querySelectorAll("#matrix a")) {
    link.addEventListener("click", () => {
      clear();
      for (const [name, value] of Object.entries(link.dataset)) form.elements[name].value = value;
      filter();
    });
  }
  for (const finding of findings) finding.addEventListener("toggle", () => unpack(finding));
  addEventListener("hashchange", openLinked);
  filter();
  document.documentElement.classList.remove("loading");
  openLinked();
}
