// Hides the causes, findings and marks that the filters leave out, and then sends "filtered".

const form = document.getElementById("filters");
const findings = [...document.querySelectorAll(".finding")];
const causes = [...document.querySelectorAll(".cause")];
const marks = [...document.querySelectorAll(".mark")].map((mark) => ({
  mark,
  numbers: mark.dataset.findings?.trim().split(" ").map(Number) ?? [],
  text: `${mark.closest("figure").dataset.name} ${mark.dataset.what} ${mark.dataset.fault ?? ""}`.toLowerCase(),
}));

// A finding has a row under each of its causes.
const rows = [...document.querySelectorAll(".finding, .also")].map((row) => {
  const finding = row.hash ? document.getElementById(row.hash.slice(1)) : row;
  const cause = row.closest(".cause");
  const number = findings.indexOf(finding);
  return {
    row,
    number,
    facts: { ...finding.dataset, cause: cause?.dataset.cause },
    text: [row, cause].map((owner) => owner?.querySelector(".title").textContent ?? "").join(" ").toLowerCase(),
    places: marks.filter(({ numbers }) => numbers.includes(number)),
  };
});

/** A number must match whole, so that 12 does not find linedef 120. @returns {(text: string) => boolean} */
function search() {
  const tests = form.text.value.toLowerCase().split(/\s+/).map((word) => {
    const whole = /^\d+$/.test(word) && new RegExp(`\\b${word}\\b`);
    return (/** @type {string} */ text) => (whole ? whole.test(text) : text.includes(word));
  });
  return (text) => tests.every((test) => test(text));
}

function filter() {
  const isFound = search();
  const choices = [...form.querySelectorAll("select")].filter(({ value }) => value);
  const matching = new Map(marks.map((place) => [place, new Set()]));
  for (const { row, number, facts, text, places } of rows) {
    const passes = choices.every(({ name, value }) => facts[name] === value) && !(form.sound?.checked && "flawed" in facts);
    const found = passes ? places.filter((place) => isFound(`${text} ${place.text}`)) : [];
    for (const place of found) matching.get(place).add(number);
    row.hidden = !passes || (!isFound(text) && found.length === 0);
  }
  for (const cause of causes) cause.hidden = !cause.querySelector(":is(.finding, .also):not([hidden])");
  for (const [{ mark, text }, numbers] of matching) {
    mark.toggleAttribute("hidden", mark.dataset.fault ? choices.length > 0 || !isFound(text) : numbers.size === 0);
    mark.dataset.matching = [...numbers].join(" ");
    if (numbers.size > 0) mark.setAttribute("href", `#mark_${findings[[...numbers][0]].dataset.mark}`);
  }
  const left = new Set(rows.filter(({ row }) => !row.hidden).map(({ number }) => number));
  const ofCauses = causes.length > 0 ? `${causes.filter(({ hidden }) => !hidden).length} of ${causes.length} causes and ` : "";
  if (findings.length > 0) document.getElementById("shown").value = `${ofCauses}${left.size} of ${findings.length} findings match.`;
  document.dispatchEvent(new Event("filtered"));
}

if (form) {
  form.hidden = false;
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  // A hidden field keeps its value, and so the chosen place stays.
  form.clear.addEventListener("click", () => {
    form.reset();
    form.dispatchEvent(new Event("input"));
  });
}
