// Keeps the filters and the open cause or finding in the address, as #ID?NAME=VALUE, and shows what an
// address names.

const form = document.getElementById("filters");
const fields = [...(form?.querySelectorAll("input, select") ?? [])];
const isVisible = (/** @type {Element} */ element) => !element.closest("[hidden]");
/** What the address names. @type {HTMLElement | null} */
let subject = null;
let isFollowing = false;

function address() {
  const chosen = fields.filter((field) => (field.type === "checkbox" ? field.checked : field.value));
  const query = String(new URLSearchParams(chosen.map(({ name, value }) => [name, value])));
  return `#${subject?.id ?? ""}${query && "?"}${query}`;
}

function record() {
  history.replaceState(null, "", address());
  // The browser would restore a position from before the subject was opened.
  history.scrollRestoration = subject ? "manual" : "auto";
}

/**
 * Drawings wait in a noscript element, which is plain text to a browser that runs scripts. Hundreds of them
 * would slow the page down.
 * @param {HTMLDetailsElement} details
 */
function open(details) {
  details.open = true;
  const packed = details.querySelector(":scope > noscript, :scope > .body > .card > noscript");
  if (packed) packed.outerHTML = packed.textContent;
  details.dispatchEvent(new Event("unpacked", { bubbles: true }));
}

for (const details of document.querySelectorAll(".finding[open]")) open(details);

function reveal() {
  if (!subject) return;
  const target = subject;
  if (!isVisible(target)) form?.clear.click();
  subject = target;
  for (let details = target.closest("details"); details; details = details.parentElement.closest("details")) open(details);
  target.scrollIntoView();
  target.querySelector(":scope > summary")?.focus({ preventScroll: true });
}

/** @param {URLSearchParams} values */
function setFilters(values) {
  for (const field of fields) {
    if (field.type === "checkbox") field.checked = values.has(field.name);
    else field.value = values.get(field.name) ?? "";
    if (field.selectedIndex < 0) field.value = "";
  }
  isFollowing = true;
  form?.dispatchEvent(new Event("input"));
  isFollowing = false;
}

function follow() {
  const [id, query] = location.hash.slice(1).split("?");
  setFilters(new URLSearchParams(query));
  subject = document.getElementById(id);
  reveal();
  if (subject) record();
}

/** @param {HTMLAnchorElement} link */
async function go(link) {
  if (link.dataset.kernel) setFilters(new URLSearchParams({ ...link.dataset }));
  const isCopy = link.matches(".copy");
  // The entry that is being left keeps its own filters.
  if (!isCopy) history.pushState(null, "", location.href);
  subject = document.getElementById(link.hash.slice(1));
  reveal();
  record();
  if (!isCopy) return;
  const isCopied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
  link.dataset.note = isCopied ? "Copied." : "Copy it from the address bar.";
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    go(link);
  }
  const details = event.target.closest("summary")?.parentElement;
  if (!details?.id) return;
  // It toggles after this event.
  subject = details.open ? details.parentElement.closest("details") : details;
  record();
});
document.addEventListener("toggle", ({ target }) => target.open && open(target), true);
form?.addEventListener("input", () => {
  if (isFollowing) return;
  if (subject && !isVisible(subject)) subject = null;
  record();
});

let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = [...document.querySelectorAll(".cause:not([open], [hidden])")];
  openedForPrint.forEach(open);
});
addEventListener("afterprint", () => openedForPrint.forEach((details) => { details.open = false; }));
addEventListener("popstate", follow);
follow();
