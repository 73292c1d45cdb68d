import js from "@eslint/js";

const browser = [
  "CustomEvent", "DOMPoint", "Event", "URLSearchParams", "addEventListener", "document", "history", "location",
  "navigator", "setTimeout", "structuredClone",
];
const page = {
  files: ["reports/assets/*.js"],
  languageOptions: { globals: Object.fromEntries(browser.map((name) => [name, "readonly"])) },
};

export default [{ ignores: ["build*/"] }, js.configs.recommended, page];
